api: hipLaunchCooperativeKernel
signature: hipError_t hipLaunchCooperativeKernel(const void *f, dim3 gridDim, dim3 blockDim, void **kernelParams, unsigned sharedMemBytes, hipStream_t stream)
summary: Launches a kernel whose blocks all run at once.
description: >-
  Because every block is resident, the kernel can synchronize its whole grid with cooperative groups. The grid may
  therefore be no larger than the blocks that fit on one multiprocessor times their number. The device must have the
  property `cooperativeLaunch`. Note that the arguments come before the shared memory.
parameters:
  f: The kernel.
  gridDim: The blocks of the grid.
  blockDim: The threads of a block.
  kernelParams: One pointer for each parameter of the kernel, to its argument.
  sharedMemBytes: The dynamic shared memory of each block, in bytes.
  stream: The stream; null means the default stream.
example: |
  __global__ void relax(float *data) { data[blockIdx.x * blockDim.x + threadIdx.x] *= 0.5f; }
  hipError_t fill_device(float *data, int multiprocessors, hipStream_t stream) {
    const void *kernel = reinterpret_cast<const void *>(relax);
    int each = 0;
    if (hipError_t error = hipOccupancyMaxActiveBlocksPerMultiprocessor(&each, kernel, 256, 0)) return error;
    void *arguments[] = {&data};
    return hipLaunchCooperativeKernel(kernel, dim3(each * multiprocessors), dim3(256), arguments, 0, stream);
  }
related: [hipLaunchKernel, hipOccupancyMaxActiveBlocksPerMultiprocessor, hipModuleLaunchCooperativeKernel,
  hipLaunchCooperativeKernelMultiDevice]
include: [hipspec/modules.hpp]
flags: [-lhiprtc]
needs: {gpu: gpu.cooperativeLaunch}
for_each:
  - use: queues_work
    queue_step: hipLaunchCooperativeKernel(step.func, step.gridDim, step.blockDim, step.arguments, 0, stream)
declare: |
  __global__ void meet(unsigned *arrived) {
    atomicAdd(arrived, 1u);
    while (atomicAdd(arrived, 0u) < gridDim.x) {}
  }

requirements:
  launches:
    text: The kernel runs in the stream, with the shape, shared memory and arguments given.
    source: hip-header, hipLaunchCooperativeKernel
  together:
    text: Its blocks can synchronize with each other as they run.
    source: hip-header, hipLaunchCooperativeKernel
  too_large:
    text: A cooperative launch of more blocks than the device allows gives `hipErrorCooperativeLaunchTooLarge`.
    source: hip-7-header, hipErrorCooperativeLaunchTooLarge
  any_stream: $any_stream
  captured: $captured
  after_invalidation: $after_invalidation
  null_stream_barred: $null_stream_barred
  null_stream_free: $null_stream_free
  whole_grid: $whole_grid

cases:
  between_copies:
    verifies: [launches]
    buffers:
      zeros: {type: unsigned long long, count: 210, fill: 0}
      out: {type: unsigned long long, count: 210}
      after: {type: unsigned long long, count: 210}
    host: |
      Stream stream(hipStreamNonBlocking);
      Stamp stamp(out, 512);
      Gate gate(stream);
      Opener opener(gate);
      ok(hipMemcpyAsync(out, zeros, 210 * sizeof *out, hipMemcpyDeviceToDevice, stream));
      ok(hipLaunchCooperativeKernel(stamp_kernel(), dim3(1, 2), dim3(7, 5, 3), stamp.arguments, 512, stream));
      ok(hipMemcpyAsync(after, out, 210 * sizeof *out, hipMemcpyDeviceToDevice, stream));
    reference: |
      for (auto *buffer : {out, after}) Stamp(buffer).run_on_host(dim3(1, 2), dim3(7, 5, 3));

  rendezvous:
    verifies: [together]
    buffers:
      arrived: {type: unsigned, count: 1, fill: 0}
    host: |
      void *arguments[] = {&arrived};
      ok(hipLaunchCooperativeKernel(meet, gpu.multiProcessorCount, 1, arguments, 0, nullptr));
    reference: arrived[0] = gpu.multiProcessorCount;

  in_a_capture:
    verifies: [captured]
    buffers:
      out: {type: unsigned long long, count: 64}
    host: |
      Stream stream;
      Capturing capture(stream);
      ok(hipLaunchCooperativeKernel(stamp_kernel(), 1, 64, Stamp(out, 256).arguments, 256, stream));
      Graph graph(capture.end());
      ok(hipMemset(out, 0, 64 * sizeof *out));
      graph.run();
    reference: Stamp(out).run_on_host(1, 64);

  in_any_stream: $in_any_stream
  replayed: $replayed
  beside_a_capture: $beside_a_capture
  beyond_32_bits: $beyond_32_bits

  full_device:
    verifies: {together: extra == 0, too_large: extra == 1}
    summary: The grid is as large as the occupancy says, or one block larger.
    matrix:
      size: [64, 1024]
      extra: [0, 1]
    declare: |
      __global__ void meet_by_blocks(unsigned *arrived, bool waits) {
        if (threadIdx.x == 0) atomicAdd(arrived, 1u);
        while (threadIdx.x == 0 && waits && atomicAdd(arrived, 0u) < gridDim.x) {}
        __syncthreads();
      }
    host: |
      int each = 0;
      ok(hipOccupancyMaxActiveBlocksPerMultiprocessor(&each, meet_by_blocks, size, 0));
      const unsigned blocks = each * gpu.multiProcessorCount + extra;
      bool fits = extra == 0;
      const Block counter(sizeof(unsigned));
      unsigned *arrived = counter.as<unsigned>();
      ok(hipMemset(arrived, 0, sizeof *arrived));
      void *arguments[] = {&arrived, &fits};
      const hipError_t status = hipLaunchCooperativeKernel(meet_by_blocks, blocks, size, arguments, 0, nullptr);
      expect(status == (fits ? hipSuccess : hipErrorCooperativeLaunchTooLarge));
      expect(fetch(arrived) == (fits ? blocks : 0));

  refuses:
    verifies: [too_large]
    host: |
      Block block(256 * 8);
      Stamp stamp(block.as<unsigned long long>());
    call: {f: stamp_kernel(), gridDim: 1, blockDim: 256, kernelParams: stamp.arguments, sharedMemBytes: 0, stream: nullptr}
    errors:
      too_many_blocks: {with: {gridDim: 1 << 20}, returns: hipErrorCooperativeLaunchTooLarge}
