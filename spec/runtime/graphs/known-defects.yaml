graph-kernel-without-arguments:
  title: "`hipGraphAddKernelNode` refuses a kernel that has no parameters"
  breaks: [launches]
  ids: ["hipGraphAddKernelNode/no_arguments"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: '^hipGraphAddKernelNode\(.* failed', actual: hipErrorInvalidValue}
  cause: >-
    The node is refused if kernelParams and extra are both null, whatever the kernel's parameters.
  upstream: https://github.com/ROCm/clr/commit/315082e55
  workaround: Point `kernelParams` at an array, though nothing is read from it.

kernel-node-frees-null-extra:
  title: A kernel node that is changed to have no arguments crashes the program
  breaks: [launches]
  ids:
    - "hipGraphKernelNodeSetParams/no_arguments"
    - "hipGraphExecKernelNodeSetParams/no_arguments"
  targets: [{hip: {since: 5.7, before: 6.4}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: >-
    A kernel node without kernelParams takes it that it has extra, and reads through that null
    pointer when it is destroyed.

memset-node-2d-width-in-bytes:
  title: A memset node of several rows of 2 or 4-byte elements writes past each row
  breaks: [fills]
  ids:
    - "hipGraph*Memset*/rows/size=2u,height=3u"
    - "hipGraph*Memset*/rows/size=4u,height=3u"
    - "hipDrvGraph*Memset*/rows/height=3"
  except: ["hipGraphMemsetNodeSetParams/*"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - message: ^bytes differs
      where: expected == bytes and 0xC1 <= actual <= 0xC4 and 8 + 37 * 2 <= index < 8 + 160 * 2 + 48 * 4
    - {message: ^halves differs, where: expected == halves and actual == 0xC2C1 and 4 + 7 <= index < 4 + 16 * 3}
  cause: >-
    The 2D fill kernel counts elements but is given the width in bytes, so it writes past each row,
    up to the next multiple of 16 elements.
  workaround: Use a node for each row.

memset-node-2d-needs-pitched-allocation:
  title: "`hipGraphMemsetNodeSetParams` refuses several rows in memory from `hipMalloc`"
  breaks: [given]
  ids: ["hipGraphMemsetNodeSetParams/rows/*,height=3u"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - {message: '^hipGraphMemsetNodeSetParams\(.* failed', actual: hipErrorInvalidValue}
  cause: >-
    The new rows are checked against a width and height that only the pitched allocators record, so
    memory from hipMalloc is refused.
  workaround: Use a node for each row.
  upstream: https://github.com/ROCm/hip/issues/3888

memset-node-2d-stores-element-size:
  title: A memset node of several rows stores its element size instead of its value
  breaks: [fills]
  ids: ["hipGraph*Memset*/rows/*,height=3u"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - message: ^bytes differs
      where: 8 <= index < 8 + 160 * 3 and (index - 8) % 160 < 37 and (actual == 1 or actual == 2 or actual == 4)
  cause: A node of several rows passes its element size where the value belongs.
  workaround: Use a node for each row.

memset-node-2d-counts-bytes:
  title: A memset node of several rows of 2 or 4-byte elements fills only part of each
  breaks: [fills]
  ids: ["hipGraph*Memset*/rows/size=2u,height=3u", "hipGraph*Memset*/rows/size=4u,height=3u"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^bytes differs, where: (index - 8) % 160 >= 37 and actual == bytes}
  cause: >-
    A node of several rows passes its width in elements to a fill that counts bytes, so each row ends early.
  workaround: Use a node for each row.

memcpy-node-on-host-ignores-layout:
  title: "`hipGraphAddMemcpyNode` ignores pitches and positions between pageable buffers"
  breaks: [copies]
  ids: ["hipGraphAddMemcpyNode/box/from=on_host"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - {message: ^dst differs, where: index < 13 * 3 * 2 and actual == src}
    - {message: ^dst differs, actual: poison, where: index >= 13 * 3 * 2}
  cause: >-
    A box between pageable buffers is copied as one run of bytes, without its pitches and positions.
  workaround: Do the copy yourself in a host node.

memcpy-node-on-host-refused:
  title: "`hipGraphMemcpyNodeSetParams` and its `Exec` form refuse host-to-host copies"
  breaks: [given]
  ids:
    - "hipGraphMemcpyNodeSetParams/box/from=on_host"
    - "hipGraphExecMemcpyNodeSetParams/box/from=on_host"
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - {message: '^hipGraph(Exec)?MemcpyNodeSetParams\(.* failed', actual: hipErrorInvalidValue}
  cause: The check of new parameters has a branch for each direction but host to host.

memcpy-node-on-host-has-no-command:
  title: "`hipGraphLaunch` crashes on a 3D copy node between pageable buffers"
  breaks: [copies]
  ids: ["hipGraph*MemcpyNode*/box/from=on_host"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIG(SEGV|BUS)
  cause: >-
    No command is made for a box between pageable buffers, and the launch then uses the unset
    pointer.

memcpy-node-1d-read-as-3d:
  title: "`hipGraphMemcpyNodeGetParams` reports garbage for a 1D copy node"
  ids: ["hipGraphMemcpyNodeGetParams/one_dimension"]
  targets: [{hip: {since: 5.2, before: 7.2}}]
  symptoms:
    - message: '^\(found.dstPtr.ptr == to && found.srcPtr.ptr == from\)'
    - message: '^same_bytes\(found.extent,'
  cause: >-
    The node is cast to the class of 3D copies, which a 1D copy is not, so its bytes are reported as
    if they were hipMemcpy3DParms.

from-symbol-node-needs-dependencies:
  title: "`hipGraphAddMemcpyNodeFromSymbol` refuses a node without dependencies"
  ids: ["hipGraphAddMemcpyNodeFromSymbol"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^hipGraphAddMemcpyNodeFromSymbol\(&node, graph, nullptr, 0,.* failed', actual: hipErrorInvalidValue}
  cause: A null list of dependencies is refused even when its length is 0.
  workaround: Make the node depend on an empty node.

from-symbol-node-directions-swapped:
  title: "`hipGraph*SetParamsFromSymbol` refuses copies to the host and `hipMemcpyDefault`"
  ids:
    - "hipGraph*SetParamsFromSymbol/at_an_offset/to=host"
    - "hipGraph*SetParamsFromSymbol/at_an_offset/to=inferred"
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^hipGraph(Exec)?MemcpyNodeSetParamsFromSymbol\(.* failed', actual: hipErrorInvalidMemcpyDirection}
  cause: >-
    The check of the direction is that of a copy to a symbol, and it does not know hipMemcpyDefault.

to-symbol-node-cannot-change:
  title: "`hipGraph*SetParamsToSymbol` refuses every change"
  ids: ["hipGraph*SetParamsToSymbol"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^hipGraph(Exec)?MemcpyNodeSetParamsToSymbol\(.* failed', actual: hipErrorInvalidValue}
  cause: >-
    Both sides of the copy are looked up by the wrong address and so count as host memory, which
    matches no direction that a symbol allows.

to-symbol-node-update-swaps-sides:
  title: "`hipGraphExecUpdate` fails for a graph that copies to a symbol"
  ids: ["hipGraphExecUpdate/memory_nodes/kind=to_symbol"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^hipGraphExecUpdate\(.* failed', actual: hipErrorGraphExecUpdateFailure}
  cause: The update passes the new node's source as its symbol, and its symbol as its source.
  workaround: Instantiate the new graph instead.

graph-update-ignores-edges:
  title: "`hipGraphExecUpdate` accepts a graph with other edges, and keeps the old ones"
  ids: ["hipGraphExecUpdate/other_shape/change=missing_edge"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: '^hipGraphExecUpdate\(.* == hipErrorGraphExecUpdateFailure', actual: hipSuccess}
    - {message: ^reason ==, actual: ^0$}
  cause: The update compares only the number and types of the nodes, and keeps the old edges.
  workaround: Instantiate the new graph whenever its edges may differ.

child-update-compares-with-parent:
  title: "`hipGraphExecChildGraphNodeSetParams` refuses a child of the same shape"
  ids: ["hipGraphExecChildGraphNodeSetParams"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^hipGraphExecChildGraphNodeSetParams\(.* failed', actual: hipErrorGraphExecUpdateFailure}
  cause: The new child is checked against the whole executable graph instead of the old child.

empty-child-graph:
  title: A graph with an empty child graph crashes the program
  breaks: [placed]
  ids: ["hipGraphAddChildGraphNode/other_shapes/branches=0"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: A child node takes the first of its graph's branches without looking whether there is one.
  workaround: Add an empty node in place of the child.

host-node-update-reaches-queued-launch:
  title: "`hipGraphExecHostNodeSetParams` also changes launches that are already queued"
  ids: ["hipGraphExecHostNodeSetParams/while_queued"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^trace.read\(\) == 12', where: actual == 22}
  cause: A queued launch holds a pointer to the node's parameters rather than a copy.
  workaround: Wait for earlier launches before you change the node.

host-node-reuses-first-command:
  title: A second `hipGraphLaunch` calls a host node too early, or crashes
  breaks: [calls, updates]
  ids: ["hipGraph*HostNode*/each_launch", "hipGraphExecUpdate/kernel_and_host"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  intermittent: true
  outcome: [fail, crash]
  symptoms:
    - {message: '^trace.read\(\) == 1234', where: actual == 1243}
    - message: ended by SIG(SEGV|ABRT)
  cause: >-
    A host node never clears its commands, so a second launch queues the first one's again. That has
    completed, so the function is called at once, whatever it depends on; and it goes to the first
    launch's stream, which may have been destroyed.
  upstream: https://github.com/ROCm/clr/commit/85296e280a18ac80f30f6cf72973bd79e824528b
  workaround: Instantiate the graph afresh for each launch.

destroy-node-skips-dependents:
  title: "`hipGraphDestroyNode` leaves some dependents waiting for the destroyed node"
  ids: ["hipGraphDestroyNode/with_dependents/dependents=3"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - message: '^same_nodes\(roots_of\(graph\), rest\)'
    - {message: ^could not count nodes, actual: hipErrorInvalidValue}
  cause: >-
    The node's edges are erased from the list that is being walked, so some dependents keep counting
    it and never become roots.

destroy-node-keeps-in-degree:
  title: "`hipGraphDestroyNode` leaves its dependents waiting, and a launch may crash"
  ids:
    - "hipGraphDestroyNode/with_dependents/dependents=1"
    - "hipGraphDestroyNode/with_dependents/dependents=3"
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: [fail, crash]
  symptoms:
    - message: '^same_nodes\(roots_of\(graph\), rest\)'
    - {message: ^could not count nodes, actual: hipErrorInvalidValue}
    - message: ended by SIGSEGV
  cause: >-
    The dependents keep counting the destroyed node, so they are no roots, and a launch meets nodes
    that were never scheduled.

graph-cycle-recurses:
  title: "`hipGraphAddDependencies` crashes on an edge that closes a cycle"
  ids: ["hipGraphInstantiate*/cycle"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: >-
    Adding an edge updates the levels of the nodes after it recursively, which never ends in a
    cycle.

node-dependencies-unchecked:
  title: "`hipGraphAddEmptyNode` accepts repeated dependencies, and those of other graphs"
  severity: wrong-error-code
  ids: ["hipGraphAddEmptyNode/refuses/error=*_dependency"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^the call with pDependencies = (repeated|foreign)', actual: hipSuccess}
  cause: A new node's dependencies are not checked for repeats or for their graph.

remove-no-dependencies:
  title: "`hipGraphRemoveDependencies` refuses null arrays with a count of 0"
  severity: wrong-error-code
  ids: ["hipGraphRemoveDependencies/no_edges"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^hipGraphRemoveDependencies\(graph, nullptr, nullptr, 0\) failed', actual: hipErrorInvalidValue}
  cause: Null arrays are refused even when the count is 0.
  workaround: Skip the call when the count is 0.

kernel-attributes-not-exported:
  title: "`hipGraphKernelNodeSetAttribute` and `hipGraphKernelNodeGetAttribute` do not link"
  ids: ["hipGraphKernelNodeSetAttribute", "hipGraphKernelNodeGetAttribute"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: build-error
  symptoms:
    - message: 'undefined reference to .hipGraphKernelNode[GS]etAttribute\b'
  cause: The header declares both functions, but the library does not export them.

kernel-attributes-share-storage:
  title: "`hipGraphKernelNodeSetAttribute` loses the attribute that was set before"
  ids: ["hipGraphKernelNode?etAttribute/set_then_get/other=set_later"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - message: '^hipGraphKernelNodeGetAttribute\(node, hipKernelNodeAttributeCooperative, &found\) failed'
      actual: hipErrorInvalidValue
  cause: A node keeps its attributes in one union, so setting one loses the other.
  upstream: https://github.com/ROCm/rocm-systems/pull/11278

node-enabled-not-normalised:
  title: "`hipGraphNodeGetEnabled` reports values other than 0 and 1"
  ids: ["hipGraphNodeGetEnabled/set_then_get/given=2u"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - {message: '^state == std::min\(given, 1u\)', actual: ^2$}
  cause: The value that enabled the node is given back as it is, not as 1.
  workaround: Compare the result with 0, not with 1.

graph-drops-one-reference:
  title: "`hipGraphDestroy` drops only one of a graph's references to a user object"
  breaks: [dropped_with_graph]
  ids: ["hipGraphRetainUserObject/until_the_graph_goes/*,count=3u"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - message: '^owned.dies\(\)'
  cause: >-
    A graph keeps a set of its user objects without their counts, and drops one reference to each
    when it is destroyed.
  workaround: Give a graph only one reference to each object.

executable-graph-holds-no-user-objects:
  title: "`hipGraphDestroy` frees user objects that an executable graph still needs"
  ids: ["hipGraphExecDestroy/with_a_user_object"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - message: '^owned.lives\(\)'
  cause: >-
    Instantiation takes the user objects of a clone of the graph, and cloning does not copy them.
  upstream: https://github.com/ROCm/clr/commit/3fdd46ae5
  workaround: Keep the graph until its executable graphs are destroyed.

moved-user-object-never-released:
  title: "`hipGraphReleaseUserObject` never frees an object whose references were moved"
  breaks: [drops]
  ids: ["hipGraphReleaseUserObject/in_two_steps/flags=moved"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - message: '^owned.dies\(\)'
  cause: >-
    Moving references to a graph takes the object off the list of valid ones, and releasing an
    object that is not on it does nothing.
  workaround: Retain with flags of 0, and release your own references.

reserved-mark-reset-falls-through:
  title: "`hipDeviceSetGraphMemAttribute` reports an error when it resets the reserved mark"
  severity: wrong-error-code
  ids: ["hipDeviceSetGraphMemAttribute/after_a_launch"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - {message: '^hipDeviceSetGraphMemAttribute\(0, mark, &zero\) failed', actual: hipErrorInvalidValue}
  cause: >-
    The pool's switch lacks a break after resetting the reserved mark, and falls into the refusal of
    the next attribute.

memcpy-node-on-host-changed-ignores-layout:
  title: A copy node that is changed to pageable buffers ignores pitches and positions
  breaks: [copies]
  ids:
    - "hipGraphMemcpyNodeSetParams/box/from=on_host"
    - "hipGraphExecMemcpyNodeSetParams/box/from=on_host"
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - {message: ^dst differs, where: index < 13 * 3 * 2 and actual == src}
    - {message: ^dst differs, actual: poison, where: index >= 13 * 3 * 2}
  cause: >-
    A box between pageable buffers is copied as one run of bytes, without its pitches and positions.
  workaround: Do the copy yourself in a host node.

kernel-node-checked-against-old-kernel:
  title: "`hipGraph*KernelNodeSetParams` refuses a change to a kernel without parameters"
  breaks: [given]
  ids:
    - "hipGraphKernelNodeSetParams/no_arguments"
    - "hipGraphExecKernelNodeSetParams/no_arguments"
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - {message: '^hipGraph(Exec)?KernelNodeSetParams\(.* failed', actual: hipErrorInvalidValue}
  cause: The new parameters are checked against the node's old kernel, which had arguments.

memset-node-on-host-runs-at-instantiation:
  title: A memset node on pinned memory runs in `hipGraphInstantiate`, not at launch
  breaks: [ordered, switches]
  ids: ["hipGraphAddMemsetNode/between_kernels", "hipGraphNodeSetEnabled/off_then_on/kind=fills"]
  targets: [{hip: {since: 6.4, before: 7.2}}]
  symptoms:
    - {message: '^trace.read\(\) ==', where: actual == 713 or actual == 71313}
    - {message: '^node\.order ==', where: actual == 3124}
  cause: >-
    Instantiation submits each fill to record its packets. A fill of pinned memory is done by the
    host instead, so it happens then, and in no launch.
  workaround: Fill pinned memory with a kernel node.

nvidia-copies-attributes-backwards:
  title: "`hipGraphKernelNodeCopyAttributes` copies from the destination to the source"
  ids: ["hipGraphKernelNodeCopyAttributes/cooperative"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms:
    - {message: ^value.cooperative == source, where: actual == 1 - expected}
  cause: >-
    The wrapper passes the source first, as CUDA's runtime names its parameters. CUDA copies from the second node to
    the first, as its driver declares.
  workaround: Copy each attribute with `hipGraphKernelNodeGetAttribute` and `hipGraphKernelNodeSetAttribute`.

nvidia-retain-releases:
  title: "`hipUserObjectRetain` releases references instead of adding them"
  breaks: [counts]
  ids: ["hipUserObjectRetain/to_the_last_reference"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms:
    - message: '^owned.dies\(\)'
  cause: >-
    The wrapper calls `cudaUserObjectRelease`.
  workaround: Call `cudaUserObjectRetain`.

driver-copy-parameters-unchecked:
  title: "`hipDrvGraphExecMemcpyNodeSetParams` crashes on null parameters"
  ids: [hipDrvGraphExecMemcpyNodeSetParams/refuses]
  targets: [{hip: {since: 6.4}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: It hands `copyParams` to the validation of a 3D copy, which reads it, without testing it for null.

changed-kernel-node-cuts-grid:
  title: "`hipGraph*KernelNodeSetParams` accepts more than 2^32 threads in a dimension, and a few blocks run"
  ids: ["hipGraph*KernelNodeSetParams/beyond_32_bits"]
  except: ["*/grid=x_exactly"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: ^blocks_run ==, where: 0 < actual <= 2 and (expected - actual) % 2**22 == 0}
  cause: The counts of threads are cut to 32 bits before they are checked. Only adding a node compares them with 2^32.
  workaround: Keep the grid times the block below 2^32 in each dimension.

graph-updates-keep-memory:
  title: Each update of an executable graph's kernel node keeps memory until the graph is destroyed
  breaks: [steady]
  ids: ["hipGraphExecUpdate/repeated", "hipGraphExecKernelNodeSetParams/repeated"]
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - {message: ^bytes_kept == 0, where: actual < 4096}
  cause: >-
    Each update takes a new slot for the kernel's arguments from the graph's pool, whose offset only ever advances.
  workaround: Destroy the executable graph from time to time, and instantiate it again.
  upstream: https://github.com/ROCm/rocm-systems/issues/10713
