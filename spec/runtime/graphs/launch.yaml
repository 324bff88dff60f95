api: hipGraphLaunch
signature: hipError_t hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream)
summary: Runs an executable graph in a stream.
description: >-
  The call queues the whole graph and returns. In the stream it counts as one piece of work, though its independent
  branches may run side by side. The stream need not be the one that was captured. To run the same work twice at
  once, instantiate the graph twice.
parameters:
  graphExec: The executable graph.
  stream: The stream; null means the default stream.
example: |
  hipError_t iterate(hipGraphExec_t step, hipStream_t stream, int steps) {
    for (int k = 0; k < steps; ++k) {
      if (hipError_t error = hipGraphLaunch(step, stream)) return error;
    }
    return hipStreamSynchronize(stream);
  }
related: [hipGraphInstantiate, hipGraphUpload, hipGraphExecUpdate, hipStreamSynchronize]
include: [hipspec/crossings.hpp, hipspec/probes.hpp, hipspec/growth.hpp, hipspec/web.hpp]
for_each:
  - use: queues_work_or_refuses
    prepare: |-
      Graph one_step;
      one_step.mark(trace, 2);
      one_step.exec();
    queue_step: hipGraphLaunch(one_step.exec(), stream)

requirements:
  in_stream_order:
    text: The graph runs in the stream, behind the stream's earlier work and its own earlier launches.
    source: cuda-runtime, cudaGraphLaunch
  edges:
    text: A node starts only when those that it depends on have finished.
    source: hip-graphs, Using HIP graphs
  invalid:
    text: A null executable graph is refused.
    source: hip-header, hipGraphLaunch
    inferred: true
  any_stream: $any_stream
  captured: $captured
  after_invalidation: $after_invalidation
  null_stream_barred: $null_stream_barred
  null_stream_free: $null_stream_free
  steady:
    text: Launches that have finished keep no memory.
    source: hip-graphs, Using HIP graphs
    inferred: true
  ends:
    text: A program whose graph has finished, and is destroyed, ends normally.
    source: hip-graphs, Using HIP graphs
    inferred: true

cases:
  chain_twice:
    verifies: [in_stream_order]
    matrix:
      on: {use: any_queue}
    host: |
      Trace trace;
      Graph graph;
      graph.mark(trace, 3, {graph.mark(trace, 2)});
      graph.exec();
      Queue stream(on);
      Gate gate(stream);
      trace.mark(1, stream);
      for (int launches = 0; launches < 2; ++launches) ok(hipGraphLaunch(graph.exec(), stream));
      trace.mark(4, stream);
      expect(trace.stays(0));
      gate.open();
      ok(hipStreamSynchronize(stream));
      expect(trace.read() == 123234);

  several_roots:
    verifies: [in_stream_order]
    summary: No branch may start while a gate holds the stream.
    alone: true
    host: |
      Trace trace;
      Graph graph;
      for (int root = 0; root < 2; ++root) graph.mark(trace, 2);
      Stream stream;
      graph.exec();
      Gate gate(stream);
      trace.mark(1, stream);
      ok(hipGraphLaunch(graph.exec(), stream));
      trace.mark(3, stream);
      expect(trace.stays(0, 1000));
      gate.open();
      ok(hipStreamSynchronize(stream));
      expect(trace.read() == 1223);

  fork_and_join:
    verifies: [edges]
    matrix:
      branches: [2, 5]
    host: |
      Trace trace;
      Graph graph;
      const hipGraphNode_t top = graph.mark(trace, 1);
      Nodes sides;
      for (int k = 0; k < branches; ++k) sides.push_back(graph.mark(trace, 2, {top}));
      graph.mark(trace, 3, sides);
      graph.exec();
      Stream stream;
      Gate gate(stream);
      ok(hipGraphLaunch(graph.exec(), stream));
      expect(trace.stays(0));
      gate.open();
      ok(hipStreamSynchronize(stream));
      expect(trace.read() == std::stoi("1" + std::string(branches, '2') + "3"));

  in_any_stream: $in_any_stream
  replayed: $replayed
  beside_a_capture: $beside_a_capture

  two_streams:
    verifies: [in_stream_order]
    summary: The first launch is held back, and the second is in another stream.
    alone: true
    host: |
      Trace trace;
      Graph graph;
      graph.mark(trace, 2);
      graph.exec();
      Stream first(hipStreamNonBlocking), second(hipStreamNonBlocking);
      Gate gate(first);
      trace.mark(1, first);
      ok(hipGraphLaunch(graph.exec(), first));
      ok(hipGraphLaunch(graph.exec(), second));
      static_cast<void>(trace.stays(0, 1000));
      gate.open();
      ok(hipDeviceSynchronize());
      expect(trace.read() == 122);

  each_node_held:
    verifies: [edges]
    summary: >-
      Each step of a wide or tangled graph is held back in turn, and none that follows it may start, nor the stream's
      next work. The edges pass through nodes of one kind.
    needs: {since: 5.5}
    alone: true
    matrix:
      shape: {fan: false, mesh: true}
      via:
        nothing: Via::nothing
        empty: Via::empty
        disabled: Via::disabled
        fill: Via::fill
        copy: Via::copy
        host: Via::host
        event: Via::event
        child: Via::child
    host: |
      Web web(shape ? Web::mesh() : Web::fan(), via);
      Stream stream;
      int overtaken = 0, skipped = 0;
      for (int held = 0; held < Web::steps; ++held) {
        std::thread watcher = web.hold(held, overtaken);
        const hipError_t launched = hipGraphLaunch(web.exec(), stream);
        web.follow(stream);
        watcher.join();
        ok(launched);
        ok(hipStreamSynchronize(stream));
        skipped += web.unfinished();
      }
      expect(overtaken == 0);
      expect(skipped == 0);

  long_chain:
    verifies: [edges, ends]
    alone: true
    host: |
      Trace trace;
      Turn step(trace);
      Graph graph;
      const int count = by_level(10000, 100000);
      for (Nodes last; step.digit < count; ++step.digit) last = {graph.add(hipGraphAddKernelNode, last, &step)};
      graph.run();
      expect(trace.read() == count);

  many_queued:
    verifies: [in_stream_order]
    alone: true
    declare: |
      __global__ void count_launch(int *launches, int) { ++*launches; }
    host: |
      Trace trace;
      KernelStep step(trace, 0);
      step.func = reinterpret_cast<void *>(count_launch);
      Graph graph;
      graph.add(hipGraphAddKernelNode, {}, &step);
      Stream stream;
      const int count = by_level(10000, 100000);
      for (int k = 0; k < count; ++k) ok(hipGraphLaunch(graph.exec(), stream));
      ok(hipStreamSynchronize(stream));
      expect(trace.read() == count);

  repeated:
    verifies: [steady]
    matrix:
      branches: [1, 3]
    host: |
      Trace trace;
      Graph graph;
      const hipGraphNode_t top = graph.mark(trace, 0);
      for (int k = 0; k < branches; ++k) graph.mark(trace, 0, {top});
      Stream stream;
      const auto bytes_kept = bytes_kept_by(200, [&] { ok(hipGraphLaunch(graph.exec(), stream)); });
      expect(bytes_kept == 0);

  refuses:
    verifies: [invalid]
    host: |
      Stream own;
      Diamond graph;
    call: {graphExec: graph.exec(), stream: own}
    errors:
      null_graph: {with: {graphExec: nullptr}, returns: hipErrorInvalidValue}
