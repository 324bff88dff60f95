api: hipStreamEndCapture
signature: hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *pGraph)
summary: Ends a capture, and gives its graph.
description: >-
  Call it on the stream that began the capture and, unless the mode was relaxed, from the same thread. Every stream
  that joined through an event must have been joined back first. Afterwards all of them run work as usual. Destroy
  the graph when you no longer need it.
parameters:
  stream: The stream that began the capture.
  pGraph: Receives the graph.
example: |
  hipError_t join_and_end(hipStream_t origin, hipStream_t side, hipEvent_t joined, hipGraph_t *graph) {
    if (hipError_t error = hipEventRecord(joined, side)) return error;
    if (hipError_t error = hipStreamWaitEvent(origin, joined, 0)) return error;
    return hipStreamEndCapture(origin, graph);
  }
related: [hipStreamBeginCapture, hipGraphInstantiate, hipGraphExecUpdate, hipStreamWaitEvent]
include: [hipspec/crossings.hpp, hipspec/growth.hpp]
declare: |
  hipGraph_t end_capture(hipStream_t stream) {
    hipGraph_t graph = nullptr;
    ok(hipStreamEndCapture(stream, &graph));
    return graph;
  }
  void expect_usable(hipStream_t stream) {
    expect(capture_status(stream) == hipStreamCaptureStatusNone);
    Trace trace;
    trace.mark(1, stream);
    ok(hipStreamSynchronize(stream));
    ok(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    trace.mark(2, stream);
    Graph(end_capture(stream)).run();
    expect(trace.read() == 12);
  }

requirements:
  graph:
    text: It stops the capture, and gives a graph of the work that was captured.
    source: hip-graphs, Capture graphs from a stream
  unjoined:
    text: A capture with a fork that never joined the stream again gives `hipErrorStreamCaptureUnjoined`.
    source: hip-header, hipErrorStreamCaptureUnjoined
  same_thread:
    text: Only a relaxed capture may be ended by another thread.
    source: cuda-runtime, cudaStreamEndCapture
  invalid:
    text: A stream that does not capture is refused.
    source: observed, no document gives the code
  joined:
    text: >-
      Streams that join the capture through events add their work to the graph, with the events' order as edges, and
      stop capturing with it.
    source: cuda-guide, Cross-stream Dependencies and Events
  invalidated:
    text: After a forbidden call it returns an error and a null graph.
    source: cuda-guide, Invalidation
  recovers:
    text: It takes the streams of an invalidated capture out of capture mode too.
    source: cuda-guide, Invalidation
  unmatched:
    text: A stream that only joined the capture gives `hipErrorStreamCaptureUnmatched`.
    source: hip-7-header, hipErrorStreamCaptureUnmatched
  steady:
    text: A capture whose graph is destroyed keeps no memory.
    source: hip-graphs, Capture graphs from a stream
    inferred: true

cases:
  nothing_captured:
    verifies: [graph]
    host: |
      Stream stream;
      Capturing capture(stream);
      Graph graph(end_capture(stream));
      expect(nodes_of(graph).size() == 0u);
      expect(capture_status(stream) == hipStreamCaptureStatusNone);

  fork_and_join:
    verifies: [joined]
    matrix:
      fork: {labels: [after_work, at_once]}
    host: |
      Stream origin, side;
      Event forked, joined;
      Trace trace;
      Capturing capture(origin);
      if (fork == after_work) trace.mark(1, origin);
      ok(hipEventRecord(forked, origin));
      ok(hipStreamWaitEvent(side, forked, 0));
      trace.mark(2, origin);
      trace.mark(2, side);
      ok(hipEventRecord(joined, side));
      ok(hipStreamWaitEvent(origin, joined, 0));
      trace.mark(3, origin);
      Graph graph(end_capture(origin));
      expect(capture_status(side) == hipStreamCaptureStatusNone);
      size_t edges = 0;
      ok(hipGraphGetEdges(graph, nullptr, nullptr, &edges));
      expect(edges == (fork == after_work ? 4u : 2u));
      graph.run();
      expect(trace.read() == (fork == after_work ? 1223 : 223));

  event_used_again:
    verifies: [joined]
    summary: An event marks work in one capture, and then the very start of another.
    alone: true
    host: |
      Stream origin, side;
      Event forked, joined;
      Trace trace;
      Capturing first(origin);
      trace.mark(1, origin);
      ok(hipEventRecord(forked, origin));
      Graph earlier(end_capture(origin));
      Capturing second(origin);
      ok(hipEventRecord(forked, origin));
      ok(hipStreamWaitEvent(side, forked, 0));
      trace.mark(2, side);
      ok(hipEventRecord(joined, side));
      ok(hipStreamWaitEvent(origin, joined, 0));
      Graph graph(end_capture(origin));
      graph.run();
      expect(trace.read() == 2);

  fork_alone:
    verifies: [unjoined]
    alone: true
    host: |
      Stream origin, side;
      Event forked;
      Trace trace;
      Capturing capture(origin);
      trace.mark(1, origin);
      ok(hipEventRecord(forked, origin));
      ok(hipStreamWaitEvent(side, forked, 0));
      trace.mark(2, side);
      hipGraph_t graph = nullptr;
      expect(hipStreamEndCapture(origin, &graph) == hipErrorStreamCaptureUnjoined);

  second_thread:
    verifies: [same_thread]
    matrix:
      mode, code:
        relaxed: [hipStreamCaptureModeRelaxed, hipSuccess]
        thread_local: [hipStreamCaptureModeThreadLocal, hipErrorStreamCaptureWrongThread]
    host: |
      Stream stream;
      Capturing capture(stream, mode);
      hipGraph_t graph = nullptr;
      std::thread([&] { expect(hipStreamEndCapture(stream, &graph) == code); }).join();
      if (code == hipSuccess) expect(nodes_of(Graph(graph)).size() == 0u);

  after_a_breach:
    verifies: [invalidated, recovers]
    alone: true
    matrix:
      breach: {use: breaches}
    host: |
      Forked scene;
      const hipError_t refusal = breach(scene);
      hipGraph_t graph = nullptr;
      const hipError_t ending = hipStreamEndCapture(scene.origin, &graph);
      if (refusal == hipSuccess) target_lacks("a runtime that refuses this call during a capture");
      expect(ending != hipSuccess);
      expect(graph == nullptr);
      // Verifies `recovers`.
      const hipStreamCaptureStatus of_origin = capture_status(scene.origin), of_branch = capture_status(scene.side);
      expect(of_origin == hipStreamCaptureStatusNone);
      expect(of_branch == hipStreamCaptureStatusNone);
      if (of_origin == hipStreamCaptureStatusNone) expect_usable(scene.origin);
      if (of_branch == hipStreamCaptureStatusNone) expect_usable(scene.side);
      Block allocates_again(64);

  after_a_loose_branch:
    verifies: [joined]
    alone: true
    host: |
      Forked scene;
      scene.trace.mark(3, scene.side);
      hipGraph_t graph = nullptr;
      if (hipStreamEndCapture(scene.origin, &graph) == hipSuccess) target_lacks("a runtime that notices the branch");
      const hipStreamCaptureStatus of_origin = capture_status(scene.origin), of_branch = capture_status(scene.side);
      expect(of_origin == hipStreamCaptureStatusNone);
      expect(of_branch == hipStreamCaptureStatusNone);
      if (of_origin == hipStreamCaptureStatusNone) expect_usable(scene.origin);
      if (of_branch == hipStreamCaptureStatusNone) expect_usable(scene.side);

  in_a_branch:
    verifies: [unmatched]
    alone: true
    host: |
      Forked scene;
      Capturing capture(scene.origin, hipSuccess);
      hipGraph_t graph = nullptr;
      expect(hipStreamEndCapture(scene.side, &graph) == hipErrorStreamCaptureUnmatched);

  crossing_waits:
    verifies: [joined]
    summary: >-
      Each pair of digits makes the second stream wait for the first, and queues a step in it. Every step must come
      after just those that the waits imply.
    alone: true
    matrix:
      waits:
        star: '"01 02 03 10 20 30"'
        nested: '"01 12 23 32 21 10"'
        past_the_parent: '"01 12 23 30"'
        siblings: '"01 02 12 21 12 20"'
        ring: '"01 12 23 31 10"'
        forked_again: '"01 10 01 02 20 10 02 21 10"'
      third: {own: On::own, per_thread: On::per_thread}
    where: third == own || waits == star || waits == past_the_parent
    declare: |
      unsigned steps_up_to(hipGraphNode_t node) {
        hipKernelNodeParams params{};
        ok(hipGraphKernelNodeGetParams(node, &params));
        unsigned steps = 1u << *static_cast<int *>(params.kernelParams[1]);
        for (const hipGraphNode_t parent : parents_of(node)) steps |= steps_up_to(parent);
        return steps;
      }
    host: |
      Queue streams[] = {Queue(On::blocking), Queue(On::own), Queue(third), Queue(On::blocking)};
      Event events[9];
      Trace trace;
      Capturing capture(streams[0]);
      trace.mark(0, streams[0]);
      std::vector<unsigned> implied{1}, found;
      unsigned behind[4] = {1};
      for (size_t k = 0; 3 * k < std::strlen(waits); ++k) {
        const int from = waits[3 * k] - '0', to = waits[3 * k + 1] - '0';
        ok(Forked::order(streams[from], streams[to], events[k]));
        trace.mark(k + 1, streams[to]);
        implied.push_back(behind[to] |= behind[from] | 2u << k);
      }
      Graph graph(end_capture(streams[0]));
      for (const hipGraphNode_t node : nodes_of(graph)) found.push_back(steps_up_to(node));
      std::sort(found.begin(), found.end());
      expect((found == implied));
      for (const Queue &stream : streams) expect(capture_status(stream) == hipStreamCaptureStatusNone);

  repeated:
    verifies: [steady]
    host: |
      Stream stream;
      Trace trace;
      const auto bytes_kept = bytes_kept_by(200, [&] {
        ok(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
        trace.mark(0, stream);
        ok(hipGraphDestroy(end_capture(stream)));
      });
      expect(bytes_kept == 0);

  refuses:
    verifies: [invalid]
    host: |
      Stream own(hipStreamNonBlocking), idle;  // A blocking stream's capture would bar the null stream.
      Capturing capture(own);
      hipGraph_t made = nullptr;
      Defer destroy([&] { if (made) (void)hipGraphDestroy(made); });
    call: {stream: own, pGraph: "&made"}
    errors:
      not_capturing: {with: {stream: idle}, returns: hipErrorIllegalState}
      null_stream: {with: {stream: nullptr}, returns: hipErrorIllegalState}
      per_thread: {with: {stream: hipStreamPerThread}, returns: hipErrorIllegalState}
      legacy: {with: {stream: Queue(On::legacy)}, returns: hipErrorIllegalState}
