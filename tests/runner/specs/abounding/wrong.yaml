api: wrong
summary: More failures than are confirmed one by one.
requirements:
  holds: {text: It does what its reference does., source: "c11, 6.5"}
include: [cstdio, cstdlib]
declare: |
  // Leaves a byte for each process that gets here.
  inline void count_process() {
    static const bool counted = [] {
      FILE *file = fopen(getenv("PROCESSES_FILE"), "a");
      return fputc('.', file) != EOF && fclose(file) == 0;
    }();
    expect(counted);
  }
cases:
  always:
    verifies: [holds]
    matrix: {m: [1, 2, 3, 4], n: [1, 2, 3, 4, 5]}
    host: |
      count_process();
      expect(m * n == 0);
  in_two_minds:
    verifies: [holds]
    host: |
      count_process();
      FILE *first = fopen(getenv("FLAKY_FILE"), "wx");
      expect(first == nullptr);
