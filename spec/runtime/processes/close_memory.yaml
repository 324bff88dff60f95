api: hipIpcCloseMemHandle
signature: hipError_t hipIpcCloseMemHandle(void *devPtr)
summary: Unmaps memory that another process has shared.
description: >-
  Ends this process's use of an address from `hipIpcOpenMemHandle`. The memory itself stays, for the process that
  allocated it and for any other that has it open. Finish the work that uses the address first.
parameters:
  devPtr: The address that `hipIpcOpenMemHandle` stored.
example: |
  hipError_t stop_using(void *shared, hipStream_t stream) {
    hipError_t status = hipStreamSynchronize(stream);
    return status != hipSuccess ? status : hipIpcCloseMemHandle(shared);
  }
related: [hipIpcOpenMemHandle, hipIpcGetMemHandle]
include: [hipspec/sharing.hpp, hipspec/leaks.hpp]

requirements:
  unmaps:
    text: The memory is unmapped.
    source: hip-header, hipIpcCloseMemHandle
  keeps:
    text: The allocation in the exporting process is not affected.
    source: hip-header, hipIpcCloseMemHandle
  releases:
    text: Opening and closing over and over leaves nothing behind.
    source: hip-header, hipIpcCloseMemHandle
    inferred: true
  invalid:
    text: >-
      An address that `hipIpcOpenMemHandle` did not give is refused with `hipErrorMapFailed`, `hipErrorInvalidHandle` or
      `hipErrorInvalidValue`, and its memory stays.
    source: hip-header, hipIpcCloseMemHandle
    inferred: true

cases:
  after_use:
    summary: Two processes in turn open the memory, write it and close it.
    verifies: [unmaps, keeps]
    host: |
      Block shared(4099);
      const hipIpcMemHandle_t handle = memory_handle(shared);
      for (unsigned seed : {1, 2}) {
        other.start();
        other.send(handle), other.send(seed);
        other.wait();
        // Verifies `keeps`.
        expect(bytes_unlike(shared, 4099, seed) == 0u);
      }
    second_process: |
      void *shared = nullptr;
      ok(hipIpcOpenMemHandle(&shared, other.receive<hipIpcMemHandle_t>(), hipIpcMemLazyEnablePeerAccess));
      store_pattern(shared, 4099, other.receive<unsigned>());
      expect(is_allocated(shared));
      ok(hipIpcCloseMemHandle(shared));
      expect(!is_allocated(shared));

  over_and_over:
    verifies: [releases]
    host: |
      Block shared(4096);
      other.start();
      other.send(memory_handle(shared));
      other.wait();
    second_process: |
      const auto handle = other.receive<hipIpcMemHandle_t>();
      expect_no_growth(100, [&] {
        void *shared = nullptr;
        ok(hipIpcOpenMemHandle(&shared, handle, hipIpcMemLazyEnablePeerAccess));
        ok(hipIpcCloseMemHandle(shared));
      });

  own_allocation:
    verifies: [invalid]
    alone: true
    host: |
      Block block(4096);
      const hipError_t status = hipIpcCloseMemHandle(block);
      // HIP's header lists the first two, and CUDA's manual the third.
      if (status != hipErrorMapFailed && status != hipErrorInvalidHandle) expect(status == hipErrorInvalidValue);
      expect(is_allocated(block));
