api: $name
signature: hipError_t $name(const void *function, dim3 grid, dim3 block, void **args, size_t sharedMemBytes, hipStream_t stream, $more)
call: {startEvent: nullptr, stopEvent: nullptr, flags: 0}
summary: $does
description: >-
  $note The call returns before the kernel runs. The arguments are not checked or converted: each must have exactly
  its parameter's type. Their values are copied, so the variables need not outlive the call.
parameters:
  function: The address of a `__global__` function.
  grid: The blocks of the grid.
  block: The threads of a block.
  args: One pointer for each parameter of the kernel, to its argument.
  sharedMemBytes: The dynamic shared memory of each block, in bytes.
  stream: The stream; null means the default stream.
  startEvent: An event that marks the kernel's start, or null.
  stopEvent: An event that marks the kernel's end, or null.
  flags: 0, or `hipExtAnyOrderLaunch` to let the kernel overtake the stream's earlier work.
example: |
  __global__ void scale(float *data, float factor) { data[blockIdx.x * 256 + threadIdx.x] *= factor; }
  hipError_t launch_scale(float *data, float factor, hipStream_t stream$wanted) {
    const void *kernel = reinterpret_cast<const void *>(scale);
    void *arguments[] = {&data, &factor};
    return $name(kernel, dim3(4), dim3(256), arguments, 0, stream$passed);
  }
related: [hipLaunchKernel, hipExtLaunchKernel, hipLaunchKernelEx, hipLaunchCooperativeKernel, hipModuleLaunchKernel]
include: [hipspec/modules.hpp, hipspec/growth.hpp]
flags: [-lhiprtc]
needs: $needs
defaults: {queue_step: "$name(step.func, step.gridDim, step.blockDim, step.arguments, 0, stream, $no_more)"}
for_each:
  - name: hipLaunchKernel
    use: queues_work
    no_more: []
    does: Launches a kernel.
    more: []
    needs: {}
    timed: "false"
    note: It does what `<<<...>>>` does, as a function that returns a status.
    wanted: ""
    passed: ""
  - name: hipExtLaunchKernel
    use: queues_work
    no_more: [nullptr, nullptr, 0]
    does: Launches a kernel between two events.
    more: [hipEvent_t startEvent, hipEvent_t stopEvent, int flags]
    needs: {platform: amd}
    timed: "true"
    note: It is `hipLaunchKernel` with two events that time the kernel, and exists only on AMD's platform.
    wanted: ", hipEvent_t start, hipEvent_t stop"
    passed: ", start, stop, 0"

requirements:
  launches:
    text: The kernel runs in the stream, with the shape, shared memory and arguments given.
    source: hip-header, $name
  events:
    when: $timed
    text: The two events track the kernel's start and its end.
    source: hip-header, $name
  bad_shape:
    text: A launch with no threads along a dimension, or with too many in a block, is refused.
    source: hip-7-changes, Kernel launch APIs
  invalid:
    text: A null kernel is refused.
    source: cuda-runtime, cudaLaunchKernel
    inferred: true
  codes:
    text: >-
      Too many threads give `hipErrorInvalidConfiguration` before HIP 5.7, from HIP 7 on and before CUDA 13, and
      otherwise `hipErrorInvalidValue`.
    source: observed, the documents list both codes
  own_arguments:
    text: The arguments are taken as they were at the call.
    source: hip-header, $name
    inferred: true
  too_much_shared:
    text: More shared memory than the limit gives `hipErrorInvalidValue`.
    source: hip-7-changes, Kernel launch APIs
  any_stream: $any_stream
  captured: $captured
  after_invalidation: $after_invalidation
  null_stream_barred: $null_stream_barred
  null_stream_free: $null_stream_free
  whole_grid: $whole_grid
  steady:
    text: Launches that have finished keep no memory.
    source: hip-header, $name
    inferred: true

cases:
  shapes:
    verifies: [launches, own_arguments]
    matrix:
      grid, block:
        single: [dim3(1), dim3(1)]
        boxes: ["dim3(4, 3, 2)", "dim3(7, 5, 3)"]
        largest_block: [dim3(2), dim3(gpu.maxThreadsPerBlock)]
      shared: [0u, 32768u]
    buffers:
      out: {type: unsigned long long, count: 2520}
    host: |
      Stream stream;
      Stamp stamp(out, shared);
      Gate gate(stream);
      ok($call(stamp_kernel(), grid, block, stamp.arguments, shared, stream));
      stamp.packed = {};
    reference: Stamp(out).run_on_host(grid, block);

  in_stream_order:
    verifies: [launches]
    needs: {gpu: ordinal < runtime.devices}
    matrix:
      on, ordinal:
        own: [On::own, 0]
        null_stream: [On::null_stream, 0]
        per_thread: [On::per_thread, 0]
        second_device: [On::own, 1]
    host: |
      ok(hipSetDevice(ordinal));
      Queue stream(on);
      Trace trace;
      KernelStep step(trace, 2);
      Gate gate(stream);
      trace.mark(1, stream);
      ok($call(step.func, 1, 1, step.arguments, 0, stream));
      expect(trace.stays(0));
      gate.open();
      ok(hipStreamSynchronize(stream));
      expect(trace.read() == 12);

  between_events:
    when: $timed
    verifies: [events]
    host: |
      Stream stream;
      Event start, stop;
      Trace trace;
      KernelStep step(trace, 1);
      Gate gate(stream);
      ok($name(step.func, 1, 1, step.arguments, 0, stream, start, stop, 0));
      expect(hipEventQuery(stop) == hipErrorNotReady);
      gate.open();
      ok(hipEventSynchronize(stop));
      expect(trace.read() == 1);
      float ms = -1;
      ok(hipEventElapsedTime(&ms, start, stop));
      expect(ms >= 0.0f);

  timed_kernel:
    when: $timed
    verifies: [events]
    summary: The time lies between how long the kernel was seen to run and how long all of it took, give or take a tenth.
    declare: |
      __global__ void linger(volatile int *state) {
        for (*state = 1; *state == 1;) {}
      }
    host: |
      Stream stream;
      Event start, stop;
      Watch watch;
      int *state = watch.word();
      void *arguments[] = {&state};
      ok($name(reinterpret_cast<void *>(linger), 1, 1, arguments, 0, stream, start, stop, 0));
      const double seen = watch.let_run();
      ok(hipEventSynchronize(stop));
      float ms = -1;
      ok(hipEventElapsedTime(&ms, start, stop));
      expect(ms >= 0.9 * seen);
      expect(ms <= 1.1 * watch.age());

  in_a_capture:
    verifies: [captured]
    buffers:
      out: {type: unsigned long long, count: 64}
    host: |
      Stream stream;
      Capturing capture(stream);
      ok($call(stamp_kernel(), 1, 64, Stamp(out, 256).arguments, 256, stream));
      Graph graph(capture.end());
      ok(hipMemset(out, 0, 64 * sizeof *out));
      graph.run();
    reference: Stamp(out).run_on_host(1, 64);

  impossible_shapes:
    verifies: [bad_shape]
    matrix:
      grid, block:
        no_blocks: ["dim3(1, 0)", dim3(1)]
        no_threads: [dim3(1), "dim3(1, 1, 0)"]
        too_many_threads: [dim3(1), "dim3(gpu.maxThreadsPerBlock / 2 + 1, 2)"]
        threads_beyond_32_bits: [dim3(1), "dim3(1 << 16, 1 << 16)"]
    host: |
      Trace trace;
      KernelStep step(trace, 0);
      trace.append(1);
      const hipError_t code = $call(step.func, grid, block, step.arguments, 0, nullptr);
      expect((code == hipErrorInvalidValue || code == hipErrorInvalidConfiguration));
      ok(hipDeviceSynchronize());
      expect(trace.read() == 1);

  in_any_stream: $in_any_stream
  replayed: $replayed
  beside_a_capture: $beside_a_capture
  beyond_32_bits: $beyond_32_bits
  long_grids: $long_grids

  many_queued:
    verifies: [launches]
    host: |
      Trace trace;
      Turn step(trace);
      Stream stream;
      const int count = by_level(20000, 200000);
      for (; step.digit < count; ++step.digit) ok($queue_step);
      ok(hipStreamSynchronize(stream));
      expect(trace.read() == count);

  repeated:
    verifies: [steady]
    host: |
      Trace trace;
      KernelStep step(trace, 0);
      Stream stream;
      const auto bytes_kept = bytes_kept_by(500, [&] { ok($queue_step); });
      expect(bytes_kept == 0);

  refuses:
    verifies:
      too_much_shared: error == too_much_shared || error == shared_beyond_32_bits
      invalid: error == null_kernel
    host: |
      Trace trace;
      KernelStep step(trace, 1);
    call: {function: step.func, grid: 1, block: 1, args: step.arguments, sharedMemBytes: 0, stream: nullptr}
    errors:
      null_kernel: {with: {function: static_cast<const void *>(nullptr)}, returns: hipErrorInvalidDeviceFunction}
      too_much_shared: {with: {sharedMemBytes: 1 << 20}, returns: hipErrorInvalidValue}
      shared_beyond_32_bits: {with: {sharedMemBytes: (1ull << 32) + 64}, returns: hipErrorInvalidValue}

  shape_codes:
    verifies: [codes]
    host: |
      Trace trace;
      KernelStep step(trace, 1);
      const bool configuration = runtime.amd ? runtime.since(7) || !runtime.since(5, 7) : runtime.cuda_major < 13;
    call: {function: step.func, grid: 1, block: 1, args: step.arguments, sharedMemBytes: 0, stream: nullptr}
    errors:
      too_many_threads: {with: {block: gpu.maxThreadsPerBlock + 1}, returns: "configuration ? hipErrorInvalidConfiguration : hipErrorInvalidValue"}
