too-narrow:
  ids: [economy/broken, economy/mended]
  targets: [{platform: amd}]
  outcome: build-error
  symptoms: [{message: too narrow}]
  cause: It is made so.
no-header:
  ids: [headless]
  targets: [{platform: amd}]
  outcome: build-error
  symptoms: [{message: no_such_header}]
  cause: It is made so.
