api: hanging
summary: Every variant waits for ever.
requirements:
  holds: {text: It does what its reference does., source: "c11, 6.5"}
include: [unistd.h]
cases:
  asleep:
    verifies: [holds]
    matrix: {n: [1, 2, 3, 4]}
    host: expect(pause() == n);
