range-attributes-loop-bound:
  title: "`hipMemRangeGetAttributes` reads past `data`, and may refuse a valid call"
  ids: ["hipMemRangeGetAttributes/several/asked=1"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - {message: '^hipMemRangeGetAttributes\(.* failed', actual: hipErrorInvalidValue}
  cause: >-
    The null check of `data` runs over as many entries as the first result has bytes, and not over
    the number of attributes.
  workaround: Call `hipMemRangeGetAttribute` for each attribute.

range-attributes-index-stuck:
  title: "`hipMemRangeGetAttributes` gives later attributes the wrong values"
  ids: ["hipMemRangeGetAttributes/several/asked=4"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^query.values\[k\] ==', where: expected == -2 and actual == 1}
  cause: >-
    The index into the driver's answers is not advanced after a single value, so later attributes
    get the wrong one.
  upstream: https://github.com/ROCm/clr/commit/50e0ddb05
  workaround: Call `hipMemRangeGetAttribute` for each attribute.

attach-refuses-zero-length:
  title: "`hipStreamAttachMemAsync` refuses its default length of zero"
  ids:
    - "hipStreamAttachMemAsync/then_used/flags=single"
    - hipStreamAttachMemAsync/refuses
    - "hipStreamAttachMemAsync/each_kind/kind=managed*"
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^hipStreamAttachMemAsync\(.* failed', actual: hipErrorInvalidValue}
  cause: A length of zero, the default, which stands for the whole allocation, is refused.
  workaround: Pass the size of the allocation.

nvidia-no-managed-bytes-accepted:
  title: On NVIDIA, `hipMallocManaged` accepts a size of zero
  severity: wrong-error-code
  ids: ["hipMallocManaged/refuses/error=no_bytes"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms:
    - {message: ^the call with size = 0, actual: cudaSuccess}
  cause: >-
    The wrapper passes the size on, and `cudaMallocManaged` succeeds, against its own manual.

prefetch-location-type-unchecked:
  title: "`hipMemPrefetchAsync_v2` takes a location of no type for a device"
  severity: wrong-error-code
  ids: ["hipMemPrefetchAsync_v2/refuses/error=no_type"]
  targets: [{hip: {since: 7.2}}]
  symptoms: [{actual: hipSuccess}]
  cause: >-
    Every type of location that is not the host's is taken for a device. Seen in an upstream revision, not
    in 7.2's own source.
  upstream: https://github.com/ROCm/rocm-systems/pull/1220
