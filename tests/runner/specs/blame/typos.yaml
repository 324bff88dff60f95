api: typos
summary: Build errors of the spec's own, and ones that may be the stack's.
requirements:
  holds: {text: The case holds., source: "c11, 1"}

cases:
  inconclusive_in_the_reference:
    verifies: [holds]
    result: int
    host: "1"
    reference: misspelt + 1
  inconclusive_in_a_fill:
    verifies: [holds]
    buffers:
      x: {type: int, count: 4, fill: {each: kk}}
    host: ok(hipMemset(x, 0, 16));
  inconclusive_beside_a_warning:
    verifies: [holds]
    buffers:
      x: {type: int, count: 4, fill: {each: kk}}
    host: ok(hipMemset(x, 0, HIP_SYMBOL(16.5)));
  build-error_reference_names_the_stack:
    verifies: [holds]
    result: int
    host: "1"
    reference: hipNotYetDeclared
  build-error_in_both:
    verifies: [holds]
    result: int
    host: missing(1)
    reference: missing(1)
  build-error_wrong_type:
    verifies: [holds]
    result: {type: float, compare: {ulp: 1}}
    host: "1.0"
    reference: 1.0
