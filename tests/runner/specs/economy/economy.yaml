api: economy
summary: Sound cases around some that do not build, or need another process.
requirements:
  holds: {text: It holds., source: "c11, 5.1.2.4"}
cases:
  before: {verifies: [holds], host: "expect(opaque(1) == 1);"}
  ordered: {verifies: [holds], ordering: true, host: "expect(opaque(1) == 1);"}
  apart: {verifies: [holds], alone: true, host: "expect(opaque(1) == 1);"}
  broken:
    verifies: [holds]
    matrix:
      T: {types: [char, short]}
    host: |
      static_assert(sizeof(T) == 4, "too narrow");
      expect(opaque(1) == 1);
  mended: {verifies: [holds], host: "expect(opaque(1) == 1);"}
  ordered_too: {verifies: [holds], ordering: true, host: "expect(opaque(1) == 1);"}
  after: {verifies: [holds], host: "expect(opaque(1) == 1);"}
