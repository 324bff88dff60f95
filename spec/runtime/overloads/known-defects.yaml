block-size-template-calls-itself:
  title: "`hipOccupancyMaxPotentialBlockSize` never returns if its limit is `unsigned`"
  ids: ["hipOccupancyMaxPotentialBlockSize(typed)/unsigned_limit"]
  targets: [{hip: {since: 5.2}}]
  outcome: crash
  symptoms:
    - message: SIGSEGV
  cause: >-
    The template for a `uint32_t` limit casts the kernel to `hipFunction_t` and calls the same name again. The best match
    for that call is the template itself, so it recurses until the stack is full.
  workaround: Pass the limit as an `int`.

nvidia-lacks-overloads:
  title: On NVIDIA, `hipMallocAsync` and `hipGetSymbolAddress` and their kin have only their C forms
  ids: ["hipMalloc*Async(*)", "hipGetSymbol*(typed)"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  outcome: build-error
  symptoms:
    - message: argument of type .* is incompatible with parameter of type
  cause: "`hip_runtime_api.h` declares the C++ overloads in its part for AMD alone, and the wrappers have none."
  workaround: Cast to the C function's types, and use `hipMallocFromPoolAsync` for a pool.
