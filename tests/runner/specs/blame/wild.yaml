api: wild
summary: A variant that always crashes, in a way that depends on its neighbour.
include: [csignal]
declare: inline int signal_number = SIGSEGV;
requirements:
  holds: {text: The case holds., source: "c11, 1"}

cases:
  pass_leaves_a_trace: {verifies: [holds], host: signal_number = SIGBUS; expect(true);}
  crash_anyway: {verifies: [holds], host: expect(std::raise(signal_number) == 0);}
