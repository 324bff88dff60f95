api: headless
summary: Every instance lacks the same header.
include: [no_such_header.h]
requirements:
  holds: {text: It holds., source: "c11, 5.1.2.4"}
cases:
  each:
    verifies: [holds]
    matrix:
      T: {types: [char, short, int, long, float, double]}
    host: expect(opaque(T(1)) == 1);
