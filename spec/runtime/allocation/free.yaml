api: $name
signature: hipError_t $name(void *ptr)
summary: Frees $what memory.
description: |
  Ends an allocation that `$maker` or one of its relatives made. A null pointer is accepted, and frees nothing.

  The call first waits for all the work of the device, in every stream. That makes it safe to free memory that
  queued work still uses, but it also stalls the host, so keep it out of loops that should overlap with the device.
parameters:
  ptr: The address that the allocation returned, or null.
example: |
  hipError_t use_scratch(size_t bytes) {
    void *scratch = nullptr;
    if (hipError_t status = $maker(&scratch, bytes); status != hipSuccess) return status;
    // Queue the work that uses it here.
    return $name(scratch);
  }
related: [hipMalloc, hipHostMalloc, hipFree, hipHostFree, hipFreeAsync]
include: [hipspec/memory.hpp, hipspec/leaks.hpp]
defaults:
  {what: pinned host, allocate: "hipHostMalloc(&block, 256, 0)", other: device, refusal: hipErrorInvalidValue,
   maker: hipHostMalloc, code: hipErrorInvalidValue, on_device: false}
for_each:
  - name: hipFree
    what: device
    allocate: hipMalloc(&block, 256)
    other: pinned
    refusal: "runtime.amd ? hipErrorInvalidDevicePointer : hipErrorInvalidValue"
    maker: hipMalloc
    on_device: true
    code: hipErrorInvalidDevicePointer
  - {name: hipHostFree}
  - {name: hipFreeHost}
declare: |
  void *allocate() {
    void *block = nullptr;
    ok($allocate);
    return block;
  }
  // For `hipFree`, HIP's header names the second code and CUDA's the first.
  bool is_refusal(hipError_t status) { return status == hipErrorInvalidValue || status == hipErrorInvalidDevicePointer; }

requirements:
  frees:
    text: The memory is freed. A null pointer is accepted.
    source: hip-7-header, $name
  leaves_pool:
    when: $on_device
    text: A pool's count of memory in use holds only what the application now uses, so not a block that it has freed.
    source: hip-7-header, hipMemPoolAttrUsedMemCurrent
  waits:
    text: The call waits for the device, as `hipDeviceSynchronize` does.
    source: hip-7-header, $name
  invalid:
    text: An invalid pointer is refused.
    source: hip-7-header, $name
  other_kind:
    text: For $other memory, the call returns `$code`.
    source: hip-7-header, $name
  interior:
    text: An address inside an allocation, past its start, is invalid, and nothing is freed.
    source: hip-7-header, $name
    inferred: true

cases:
  ends_allocation:
    verifies: [frees]
    host: |
      void *const first = allocate(), *const second = allocate();
      ok($name(first));
      ok($name(nullptr));
      expect(!is_allocated(first));
      expect(is_allocated(second));
      ok($name(second));

  waits_for_work:
    verifies: [waits]
    buffers:
      src: {type: uint8_t, count: 256, fill: random}
      dst: {type: uint8_t, count: 256}
    host: |
      void *const block = allocate();
      Stream stream(hipStreamNonBlocking);
      Hold hold(stream, Host::waits);
      hold.copy(block, src, 256);
      hold.copy(dst, block, 256);
      ok($name(block));
      expect(hold.has_ended());
      hold.release();
    reference: std::copy_n(src, 256, dst);

  pageable_pointer:
    verifies: [invalid]
    host: |
      int local = 0;
      expect(is_refusal($name(&local)));

  interior_pointer:
    verifies: [interior]
    alone: true
    host: |
      void *const block = allocate();
      expect(is_refusal($name(static_cast<char *>(block) + 16)));
      expect(is_allocated(block));

  other_kind:
    verifies: [other_kind]
    host: |
      void *pinned = nullptr, *device = nullptr;
      ok(hipHostMalloc(&pinned, 64, 0));
      ok(hipMalloc(&device, 64));
      Defer release([&] {
        if (is_allocated(pinned)) (void)hipHostFree(pinned);
        if (is_allocated(device)) (void)hipFree(device);
      });
      expect($name($other) == ($refusal));

  over_and_over:
    verifies: [frees]
    alone: true
    host: expect_no_growth(200, [] { ok($name(allocate())); });

  returns_to_the_device:
    when: $on_device
    verifies: [frees]
    host: |
      const auto make = [] {
        void *block = nullptr;
        ok(hipMalloc(&block, 64 << 20));
        return Defer([block] { ok($name(block)); });
      };
      expect(free_memory_change(64 << 20, make).given_back > 32 << 20);

  managed_or_pooled:
    when: $on_device
    verifies: {frees: is_pooled == managed, leaves_pool: is_pooled == pooled}
    needs: {gpu: "!is_pooled || has_pools()"}
    matrix:
      is_pooled: {managed: false, pooled: true}
    alone: true
    host: |
      Stream stream;
      expect_no_growth(50, [&] {
        void *block = nullptr;
        ok(is_pooled ? hipMallocAsync(&block, 4099, stream) : hipMallocManaged(&block, 4099, hipMemAttachGlobal));
        ok(hipStreamSynchronize(stream));
        ok($name(block));
        if (is_pooled) expect(pool_bytes(current_pool(0), hipMemPoolAttrUsedMemCurrent) == 0u);
        else expect(!is_allocated(block));
      });
