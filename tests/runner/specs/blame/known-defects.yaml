exits-badly:
  ids: [harm/crash_at_exit_as_known]
  targets: [{platform: amd}]
  outcome: crash
  symptoms: [{message: status 3 at exit}]
  cause: It sets the exit status.

crashes-anyway:
  ids: [wild/crash_anyway]
  targets: [{platform: amd}]
  outcome: crash
  symptoms: [{message: ended by SIGSEGV}]
  cause: It raises a signal.
