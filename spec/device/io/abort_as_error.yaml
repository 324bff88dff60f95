api: abort(error)
signature: void abort()
summary: Ends a kernel, whose failure the host then learns as an error.
description: |
  From HIP 7.0, a trap in a kernel no longer ends the process, unless core dumps are enabled. The launch itself
  succeeds, and a later call that waits for the kernel returns an error.

  So a program that relied on `abort` to end it must now check that status. The kernel's output is incomplete.
example: |
  __global__ void check(const int *values) {
    if (values[threadIdx.x] < 0) abort();
  }
  hipError_t check_all(const int *values) {
    check<<<1, 64>>>(values);
    return hipDeviceSynchronize();  // Not hipSuccess if any thread aborted.
  }
related: [abort, assert, hipDeviceSynchronize]
include: [cstdio]
needs: {platform: amd, since: 7.0}

requirements:
  reported:
    text: Unless core dumps are enabled, a kernel's exception is returned as an error and does not end the process.
    source: hip-7-changelog, HIP 7.0 for ROCm 7.0

cases:
  not_reached:
    summary: The control. A call that no thread reaches is no error.
    verifies: [reported]
    launch: {grid: 2, block: 32}
    buffers:
      went_on: {type: int, count: 64}
    device: |
      if (i == opaque(64u)) abort();
      went_on[i] = 1;
    host: |
      launch();
      expect(hipDeviceSynchronize() == hipSuccess);
    reference: std::fill_n(went_on, 64, 1);

  one_thread:
    summary: A gate holds the kernel back, or a quick one would make the launch itself return the error.
    verifies: [reported]
    launch: {grid: 2, block: 32}
    device: if (i == opaque(40u)) abort();
    host: |
      Gate gate(nullptr);
      launch();
      gate.open();
      expect(hipDeviceSynchronize() != hipSuccess);
      std::puts("the process goes on");
    outcome: {prints: the process goes on}
