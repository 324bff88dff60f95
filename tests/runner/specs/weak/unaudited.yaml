api: unaudited
summary: Cases that no sabotage can reach, each for its own reason.
requirements:
  holds: {text: It holds., source: "c11, 5.1.2.4"}
cases:
  fails: {verifies: [holds], host: "expect(opaque(1) == 2);"}
  elsewhere: {verifies: [holds], needs: {platform: nvidia}, host: "expect(opaque(1) == 1);"}
  lacking: {verifies: [holds], needs: {gpu: runtime.devices > 99}, host: "expect(opaque(1) == 1);"}
  blind:
    verifies: [holds]
    cannot_tell: {arch: [gfx*], why: the lanes run in step}
    host: expect(opaque(1) == 1);
  on_clang: {verifies: [holds], needs: {clang: 15}, host: "expect(opaque(1) == 1);"}
  untouched: {verifies: [holds], host: "expect(opaque(1) == 1);"}
