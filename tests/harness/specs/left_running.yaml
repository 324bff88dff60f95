api: left_running
summary: A variant that turns out to be unsupported once it has buffers, and work under way.
include: [hipspec/untested.hpp]
requirements:
  holds: {text: It holds., source: "c11, 5.1.2.4"}
cases:
  unsupported:
    verifies: [holds]
    launch: {grid: 1, block: 1}
    buffers:
      freed_at_once: {type: int, count: 1, memory: Memory::pageable}
    device: spin(5000000);
    host: |
      launch();
      target_lacks("something else");
    reference: "*freed_at_once = 1;"
  next:
    verifies: [holds]
    host: expect(hipStreamQuery(nullptr) == hipSuccess);
