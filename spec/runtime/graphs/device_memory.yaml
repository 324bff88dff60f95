api: $name
signature: hipError_t $name(int device, $more)
summary: $does
description: >-
  The runtime keeps memory for the allocation nodes of graphs, and may hold on to it after they have freed it.
  Memory is "used" while a graph has it, and "reserved" while the runtime does. $note
parameters:
  device: The device's ordinal.
  attr: "Which amount: one of `hipGraphMemAttr*`."
  value: Points to a 64-bit count of bytes.
example: $sample
related: [hipDeviceGetGraphMemAttribute, hipDeviceSetGraphMemAttribute, hipDeviceGraphMemTrim,
  hipGraphAddMemAllocNode]
include: [hipspec/untested.hpp, hipspec/work.hpp, optional]
needs: {since: 5.5, gpu: has_pools()}
defaults: {more: [hipGraphMemAttributeType attr, void *value], graph_lives_on: false}
for_each:
  - name: hipDeviceGetGraphMemAttribute
    does: Reports how much of a device's memory graphs hold.
    promise: It reports the bytes that graphs use and that are reserved for them, now or at the high-water mark
    check: |
      expect(bytes(hipGraphMemAttrUsedMemHigh) >= size);
      expect(bytes(hipGraphMemAttrReservedMemHigh) >= size);
      expect(bytes(hipGraphMemAttrUsedMemCurrent) <= bytes(hipGraphMemAttrUsedMemHigh));
      expect(bytes(hipGraphMemAttrReservedMemCurrent) <= bytes(hipGraphMemAttrReservedMemHigh));
    cuda: cudaDeviceGetGraphMemAttribute
    note: Each amount has a present value and a high-water mark.
    sample: |
      hipError_t peak_graph_memory(int device, uint64_t *bytes) {
        return hipDeviceGetGraphMemAttribute(device, hipGraphMemAttrUsedMemHigh, bytes);
      }
  - name: hipDeviceSetGraphMemAttribute
    does: Resets a high-water mark of the memory that graphs hold.
    promise: A high-water mark can be reset to 0
    check: |
      ok(hipDeviceGraphMemTrim(0));
      for (auto mark : {hipGraphMemAttrUsedMemHigh, hipGraphMemAttrReservedMemHigh}) {
        uint64_t zero = 0;
        expect(bytes(mark) >= size);
        ok(hipDeviceSetGraphMemAttribute(0, mark, &zero));
        expect(bytes(mark) < size);
      }
    cuda: cudaDeviceSetGraphMemAttribute
    note: Only the two high-water marks can be set, and only to 0.
    sample: |
      hipError_t forget_peak(int device) {
        uint64_t zero = 0;
        return hipDeviceSetGraphMemAttribute(device, hipGraphMemAttrUsedMemHigh, &zero);
      }
  - name: hipDeviceGraphMemTrim
    does: Gives back the memory that no running graph needs.
    promise: Cached memory that no running or queued graph uses is given back
    check: |
      if (bytes(hipGraphMemAttrReservedMemCurrent) < size) target_lacks("a runtime that keeps what a graph has freed");
      ok(hipDeviceGraphMemTrim(0));
      expect(bytes(hipGraphMemAttrReservedMemCurrent) < size);
    graph_lives_on: true
    more: []
    cuda: cudaDeviceGraphMemTrim
    note: Memory that a running or queued graph needs is kept, so synchronize first to get the most back.
    sample: |
      hipError_t release_graph_memory(int device, hipStream_t stream) {
        if (hipError_t error = hipStreamSynchronize(stream)) return error;
        return hipDeviceGraphMemTrim(device);
      }

requirements:
  accounts:
    text: $promise.
    source: cuda-runtime, $cuda
  invalid:
    text: A device that does not exist is refused.
    source: hip-header, $name
    inferred: true

cases:
  after_a_launch:
    verifies: [accounts]
    host: |
      const auto bytes = [](hipGraphMemAttributeType which) {
        uint64_t found = 0;
        ok(hipDeviceGetGraphMemAttribute(0, which, &found));
        return found;
      };
      const uint64_t size = 1 << 20;
      std::optional<Graph> graph(std::in_place);
      hipMemAllocNodeParams params = allocation_of(size);
      const hipGraphNode_t node = graph->add(hipGraphAddMemAllocNode, {}, &params);
      graph->add(hipGraphAddMemFreeNode, {node}, params.dptr);
      graph->run();
      if (!$graph_lives_on) graph.reset();
      $check

  refuses:
    verifies: [invalid]
    host: "[[maybe_unused]] uint64_t zero = 0;"
    call: {device: 0, attr: hipGraphMemAttrUsedMemHigh, value: "&zero"}
    errors:
      negative_device: {with: {device: -1}, returns: hipErrorInvalidDevice}
      device_past_the_last: {with: {device: runtime.devices}, returns: hipErrorInvalidDevice}
