api: $name
signature: hipError_t $name($leading, const hipKernelNodeParams *params)
call: $target
summary: $does launches a kernel.
description: >-
  The values of the arguments are copied during the call, so their variables need not outlive it, and changing them
  afterwards has no effect. Memory that a pointer argument names is read at each launch. $effect
parameters:
  pGraphNode: Receives the new node.
  graph: The graph.
  pDependencies: The nodes that must finish first, each named once. May be null if there are none.
  numDependencies: The number of dependencies; 0 makes the node a root.
  params: The kernel, its grid and block, its dynamic shared memory, and pointers to its arguments.
  node: The node.
  exec: An executable graph that was made from the node's graph.
example: |
  __global__ void scale(float *data, float factor) { data[threadIdx.x] *= factor; }
  hipError_t scale_by($subject, float *data, float factor) {
    void *arguments[] = {&data, &factor};
    hipKernelNodeParams params{};
    params.func = reinterpret_cast<void *>(scale);
    params.gridDim = dim3(1);
    params.blockDim = dim3(256);
    params.kernelParams = arguments;
    return $name($handles, &params);
  }
related: [hipGraphAddKernelNode, hipGraphKernelNodeGetParams, hipGraphKernelNodeSetParams,
  hipGraphExecKernelNodeSetParams, hipGraphKernelNodeSetAttribute, hipLaunchKernel]
include: [hipspec/probes.hpp, hipspec/growth.hpp]
for_each:
  - {name: hipGraphAddKernelNode, use: adds_node, is_setter: false}
  - {name: hipGraphKernelNodeSetParams, use: changes_node, is_setter: true}
  - {name: hipGraphExecKernelNodeSetParams, use: changes_executable_node, is_setter: true}
declare: |
  __device__ int calls;
  __global__ void count_call() { ++calls; }
  __global__ void reverse(char tag, unsigned *out, long long base) {
    unsigned *const slots = dynamic_shared<unsigned>();
    const unsigned rank = threadIdx.x + 5 * threadIdx.y;
    slots[rank] = rank;
    __syncthreads();
    out[15 * blockIdx.y + rank] = slots[14 - rank] * tag + (base >> 32);
  }

requirements:
  launches:
    text: A kernel node launches `func` with its shape, shared memory and arguments.
    source: cuda-runtime, cudaGraphAddKernelNode
  own_arguments:
    text: The values of the arguments are copied during the call.
    source: cuda-runtime, cudaGraphAddKernelNode
    inferred: $is_setter
  placed:
    when: $adds
    text: The call adds a node of its type to the graph, with the dependencies given.
    source: hip-header, $name
  original_kept:
    when: $executable
    text: The node of the original graph is not changed.
    source: cuda-runtime, cudaGraphExecKernelNodeSetParams
  invalid:
    text: Null parameters are refused.
    source: hip-header, $name
    inferred: true
  queued_kept:
    when: $executable
    text: A launch that is already queued keeps the old parameters.
    source: cuda-runtime, cudaGraphExecKernelNodeSetParams
  given:
    text: The node takes what the call gives it as its parameters.
    source: hip-header, $name
  ordered:
    when: $adds
    text: A launch runs the node after those that it depends on, and before those that depend on it.
    source: hip-graphs, Using HIP graphs
  whole_grid:
    text: The node runs its whole grid, or is refused for having more threads or blocks than the device can run.
    source: cuda-runtime, cudaErrorInvalidConfiguration
  steady:
    when: $executable
    text: Parameters that have been replaced keep no memory.
    source: hip-header, $name
    inferred: true

cases:
  shape_and_arguments:
    verifies: [launches, given, own_arguments]
    buffers:
      out: {type: unsigned, count: 30}
    host: |
      Trace trace;
      Graph graph;
      hipGraphNode_t node = $adds ? nullptr : graph.mark(trace, 1);
      char tag = 3;
      long long base = 7LL << 32;
      void *arguments[] = {&tag, &out, &base};
      hipKernelNodeParams params{};
      params.func = reinterpret_cast<void *>(reverse);
      params.gridDim = dim3(1, 2);
      params.blockDim = dim3(5, 3);
      params.sharedMemBytes = 60;
      params.kernelParams = arguments;
      // Verifies `given`.
      ok($call(&params));
      // Verifies `launches`.
      tag = base = 0;
      graph.run();
      expect(trace.read() == 0);
    reference: for (int k = 0; k < 30; ++k) out[k] = (14 - k % 15) * 3 + 7;

  no_arguments:
    verifies: [launches, given]
    host: |
      Trace trace;
      Graph graph;
      hipGraphNode_t node = $adds ? nullptr : graph.mark(trace, 1);
      KernelStep params(trace, 1);
      params.func = reinterpret_cast<void *>(count_call);
      params.kernelParams = nullptr;
      int count = 40;
      ok(hipMemcpyToSymbol(HIP_SYMBOL(calls), &count, sizeof count));
      // Verifies `given`.
      ok($call(&params));
      // Verifies `launches`.
      graph.run();
      ok(hipMemcpyFromSymbol(&count, HIP_SYMBOL(calls), sizeof count));
      expect(count == 41);

  between_kernels:
    when: $adds
    verifies: [placed, ordered]
    host: |
      Trace trace;
      KernelStep step(trace, 3);
      const Placement node = place_between(trace, $name, &step);
      expect(node.type == hipGraphNodeTypeKernel);
      expect(node.has_its_edges);
      // Verifies `ordered`.
      expect(node.order == 1234);

  original:
    when: $executable
    verifies: [original_kept]
    host: |
      Trace trace;
      Graph graph;
      const hipGraphNode_t node = graph.mark(trace, 1);
      graph.run();
      KernelStep step(trace, 2);
      ok($call(&step));
      graph.run();
      graph.run_afresh();
      expect(trace.read() == 121);

  while_queued:
    when: $executable
    verifies: [queued_kept]
    host: |
      Trace trace;
      KernelStep before(trace, 1), step(trace, 2);
      Stream stream;
      Graph graph;
      const hipGraphNode_t node = graph.add(hipGraphAddKernelNode, {}, &before);
      graph.exec();
      Gate gate(stream);
      ok(hipGraphLaunch(graph.exec(), stream));
      ok($call(&step));
      gate.open();
      ok(hipStreamSynchronize(stream));
      graph.run();
      expect(trace.read() == 12);

  reported_parameters:
    verifies: [launches, given]
    summary: The parameters come from `hipGraphKernelNodeGetParams`, so the node owns their arguments.
    host: |
      Trace trace;
      Graph graph;
      hipGraphNode_t node = graph.mark(trace, 1);
      hipKernelNodeParams params{};
      ok(hipGraphKernelNodeGetParams(node, &params));
      params.gridDim = dim3(3);
      // Verifies `given`.
      ok($call(&params));
      // Verifies `launches`.
      graph.run();
      expect(trace.read() == ($adds ? 1111 : 111));

  beyond_32_bits:
    verifies: [whole_grid]
    summary: The refusal may come as late as the launch.
    matrix:
      grid, block: {use: grids_beyond_32_bits}
    host: |
      Trace trace;
      Survey before(trace, 1, 1), step(trace, grid, block);
      Graph graph;
      hipGraphNode_t node = $adds ? nullptr : graph.add(hipGraphAddKernelNode, {}, &before);
      hipGraphExec_t exec = $executable ? graph.exec() : nullptr;
      hipError_t status = $call(&step);
      if (status == hipSuccess && !exec) {
        status = hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0);
        if (status == hipSuccess) graph.adopt(exec);
      }
      if (status == hipSuccess) status = hipGraphLaunch(exec, nullptr);
      const bool accepted = status == hipSuccess;
      ok(hipDeviceSynchronize());
      const unsigned blocks_run = trace.read();
      expect(blocks_run == (accepted ? grid.x * grid.y * grid.z : 0));
      // HIP's header lists this one for the call as well.
      if (!accepted && status != hipErrorInvalidValue) expect(status == hipErrorInvalidConfiguration);

  repeated:
    when: $executable
    verifies: [steady, given]
    host: |
      Trace trace;
      Turn step(trace);
      Graph graph;
      const hipGraphNode_t node = graph.add(hipGraphAddKernelNode, {}, &step);
      Stream stream;
      int changes = 0;
      const auto bytes_kept = bytes_kept_by(6000, [&] {
        ok($call(&step));
        if (++changes % 100 != 0) return;
        ok(hipGraphLaunch(graph.exec(), stream));
        ++step.digit;
      });
      expect(bytes_kept == 0);
      // Verifies `given`.
      expect(trace.read() == step.digit);

  refuses:
    verifies: [invalid]
    host: |
      Trace trace;
      KernelStep step(trace, 2);
      Graph graph;
      hipGraphNode_t node = graph.mark(trace, 1);
    call: {params: "&step"}
    errors:
      null_parameters: {with: {params: nullptr}, returns: hipErrorInvalidValue}
