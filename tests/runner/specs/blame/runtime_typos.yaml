api: hipTypos
summary: Names that a spec of the runtime misses by its own fault, and ones that may be the stack's.
include: [hipspec/queues.hpp]
requirements:
  holds: {text: The case holds., source: "c11, 1"}

cases:
  inconclusive_in_the_body:
    verifies: [holds]
    host: expect(misspelt(1) == 1);
  inconclusive_member_of_a_helper:
    verifies: [holds]
    declare: |
      inline void end(Hold &hold) { hold.finish(); }
    host: expect(true);
  build-error_function_of_the_runtime:
    verifies: [holds]
    host: ok(hipNotYetDeclared());
  build-error_from_a_macro:
    verifies: [holds]
    host: expect(HIP_SYMBOL(missing) == 0);
  build-error_in_a_kernel:
    verifies: [holds]
    result: int
    device: notYetDeclared(1)
    reference: "1"
