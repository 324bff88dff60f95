# For the zipped axes `on, around`: a stream, and the one that holds the work before and after its own.
ordered_streams:
  own: [On::own, On::own]
  null_stream: [On::null_stream, On::null_stream]
  per_thread: [On::per_thread, On::per_thread]
  blocking: [On::blocking, On::blocking]
  legacy: [On::legacy, On::null_stream]
  null_beside_blocking: [On::null_stream, On::blocking]
  null_beside_per_thread: [On::null_stream, On::per_thread]
  legacy_beside_blocking: [On::legacy, On::blocking]
  blocking_beside_null: [On::blocking, On::null_stream]
  per_thread_beside_null: [On::per_thread, On::null_stream]

# Requirements and cases for every call that queues work. A row's `queue_step` is the call: it queues `step`, a
# `KernelStep`, or whatever else makes a trace of 1 into 12, in `stream`. `prepare` declares what it needs.
queues_work:
  - prepare: ""
    crosses: true
    counts_blocks: $crosses
    fitting_streams: on == on
    capturable: capturable_streams
    capture_status: ""
    may_refuse: false
    or_refused: ""

    any_stream:
      when: $crosses
      text: >-
        The stream may be one that you made, the null stream, `hipStreamLegacy` or `hipStreamPerThread`. Work in the
        null or legacy stream waits for the blocking streams, and they wait for it.
      source: cuda-driver, Stream synchronization behavior
    captured:
      when: $crosses
      text: In a stream that captures, the work does not run, but is recorded for the graph$or_refused.
      source: hip-graphs, Capture graphs from a stream
    after_invalidation:
      when: $crosses
      text: A stream whose capture was invalidated refuses the work.
      source: cuda-guide, Invalidation
    null_stream_barred:
      when: $crosses
      text: While a blocking stream captures, the null or legacy stream cannot be used.
      source: cuda-guide, Prohibited and Unhandled Operations
    null_stream_free:
      when: $crosses
      text: A capture in a non-blocking stream leaves the null stream usable.
      source: cuda-guide, Prohibited and Unhandled Operations
      inferred: true
    whole_grid:
      when: $counts_blocks
      text: A launch runs its whole grid, or is refused for having more threads or blocks than the device can run.
      source: cuda-runtime, cudaErrorInvalidConfiguration

    in_any_stream:
      when: $crosses
      verifies: [any_stream]
      matrix:
        on, around: {use: ordered_streams}
      where: $fitting_streams
      host: |
        Trace trace;
        KernelStep step(trace, 2);
        $prepare
        Between stream(trace, on, around);
        ok($queue_step);
        stream.finish();
        expect(trace.read() == 123);

    replayed:
      when: $crosses
      verifies: [captured]
      alone: $may_refuse  # A refusal invalidates the capture, and some runtimes never mend the per-thread stream.
      matrix:
        on: {use: $capturable}
      host: |
        Trace trace;
        KernelStep step(trace, 2);
        $prepare
        Queue stream(on);
        Capturing capture(stream);
        trace.mark(1, stream);
        ok($capture_status($queue_step));
        step.digit = 9;
        trace.mark(3, stream);
        Graph graph(capture.end());
        ok(hipDeviceSynchronize());
        const int without_a_launch = trace.take();
        expect(without_a_launch == 0);
        for (int launches = 0; launches < 2; ++launches) {
          graph.run();
          const int in_a_launch = trace.take();
          expect(in_a_launch == 123);
        }

    beside_a_capture:
      when: $crosses
      verifies:
        after_invalidation: on == invalidated
        null_stream_barred: on == null_beside_blocking || on == legacy_beside_blocking
        null_stream_free: on == null_beside_non_blocking
      matrix:
        on, captured, allowed:
          invalidated: [On::own, On::own, false]
          null_beside_blocking: [On::null_stream, On::blocking, false]
          legacy_beside_blocking: [On::legacy, On::blocking, false]
          null_beside_non_blocking: [On::null_stream, On::own, true]
      host: |
        Trace trace;
        KernelStep step(trace, 2);
        $prepare
        BesideCapture stream(on, captured);
        const hipError_t status = $queue_step;
        stream.finish();
        if (allowed) ok(status);
        else expect(status != hipSuccess);
        const bool ran = trace.read() != 0;
        expect(ran == allowed);
        if (status != hipSuccess && !is_error_of_capture(status)) {
          target_lacks("a runtime with no other reason to refuse this call");
        }

    # For launches, whose `queue_step` takes its shape from `step`.
    beyond_32_bits:
      when: $counts_blocks
      verifies: [whole_grid]
      matrix:
        grid, block: {use: grids_beyond_32_bits}
        how: {use: direct_or_captured}
      host: |
        Trace trace;
        Survey step(trace, grid, block);
        $prepare
        Stream stream;
        Submission work(stream, how);
        const hipError_t status = $queue_step;
        const bool accepted = status == hipSuccess;
        if (accepted || how == How::direct) {
          work.finish();
          ok(hipDeviceSynchronize());
        }
        const unsigned blocks_run = trace.read();
        expect(blocks_run == (accepted ? grid.x * grid.y * grid.z : 0));
        // HIP's header lists these two for launches as well.
        if (accepted || status == hipErrorInvalidValue || status == hipErrorCooperativeLaunchTooLarge) return;
        expect(status == hipErrorInvalidConfiguration);

    long_grids:
      when: $counts_blocks
      verifies: [whole_grid]
      summary: The last row is left to devices that get through it in seconds.
      needs: {gpu: block.x == 1 || gpu.multiProcessorCount >= 16}
      matrix:
        grid, block:
          x_past_16_bits: [dim3(65537), dim3(1)]
          y_at_16_bits: ["dim3(1, 65535)", dim3(1)]
          z_at_16_bits: ["dim3(1, 1, 65535)", dim3(1)]
          x_below_32_bits: [dim3((1 << 22) - 1), dim3(1024)]
      host: |
        Trace trace;
        Survey step(trace, grid, block);
        $prepare
        Stream stream;
        ok($queue_step);
        ok(hipStreamSynchronize(stream));
        const unsigned blocks_run = trace.read();
        expect(blocks_run == grid.x * grid.y * grid.z);

# For a call that no document says can be captured.
queues_work_or_refuses:
  - {use: queues_work, capture_status: if_capturable, may_refuse: true, or_refused: "; or else the call is refused"}

queues_module_kernel:
  - use: queues_work
    prepare: |-
      Module module(probe_program().code());
      const hipFunction_t function = module[step.name];
      [[maybe_unused]] const dim3 blocks = step.gridDim, size = step.blockDim;

# The launches on several devices take only streams that you made.
made_streams: {own: On::own, blocking: On::blocking}
queues_on_devices: [{use: queues_work_or_refuses, capturable: made_streams}]

# To an `_spt` form the null stream is the thread's own, which does not wait for other blocking streams.
per_thread_twin:
  - use: queues_work
    crosses: false
    fitting_streams: on != null_beside_blocking
    prepare: |-
      HostStep host_step(trace, 2);
      Graph graph;
      graph.mark(trace, 2);
      graph.exec();

# 2^32 threads or more along one dimension. Little is left of each if its size is cut to 32 bits.
grids_beyond_32_bits:
  x_exactly: [dim3(1 << 22), dim3(1024)]
  x: [dim3((1 << 23) + 1), dim3(512)]
  x_twice: [dim3((1 << 27) + 2), dim3(64)]
  y: ["dim3(1, (1 << 24) + 1)", "dim3(1, 256)"]
  z: ["dim3(1, 1, (1 << 26) + 1)", "dim3(1, 1, 64)"]
