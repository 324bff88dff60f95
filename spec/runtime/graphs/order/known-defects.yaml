# Defects in when a launched graph and its nodes run.

graph-branch-ignores-stream-order:
  title: "`hipGraphLaunch` starts a second root before the stream's earlier work ends"
  ids: ["hipGraphLaunch/several_roots"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - message: '^trace.stays\(0, 1000\)'
    - {message: '^trace.read\(\) == 1223', where: actual == 2123}
  cause: >-
    Each branch but the first runs in an internal stream, after a marker that waits for nothing, so
    a second root overtakes the work queued before the launch.
  workaround: Synchronize the stream before the launch.

graph-root-has-no-barrier:
  title: "`hipGraphLaunch` lets a second root overtake the stream's earlier work"
  ids: ["hipGraphLaunch/several_roots"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - message: '^trace.stays\(0, 1000\)'
    - {message: '^trace.read\(\) == 1223', where: actual == 2123}
  cause: >-
    The second root is dispatched on an internal queue with no barrier before it, so it overtakes the work queued
    before the launch. The runtime's log shows this. Upstream's later change queues the missing marker in the
    scheduler of segments; this release's source was not seen.
  workaround: Synchronize the stream before the launch.
  upstream: https://github.com/ROCm/rocm-systems/pull/3131

graph-launch-not-captured:
  title: "`hipGraphLaunch` runs the graph at once in a capturing stream, and the capture lacks it"
  ids: ["hipGraphLaunch/replayed", "hipGraphLaunch/beside_a_capture/on=invalidated"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: ^without_a_launch == 0, where: actual == 2}
    - {message: ^in_a_launch == 123, where: actual == 13}
    - {message: ^status != hipSuccess, actual: hipSuccess}
    - {message: ^ran == allowed, actual: 'true'}
  cause: The function does not ask whether its stream captures, so it neither refuses nor adds a node.
  workaround: Add the graph to the capture with `hipGraphAddChildGraphNode`.

graph-overtakes-itself:
  title: "`hipGraphLaunch` does not wait for the graph's earlier launch in another stream"
  ids: ["hipGraphLaunch/two_streams"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^trace.read\(\) == 122', where: actual == 212}
  cause: A launch is queued in the stream that it is given, and the executable graph keeps nothing to wait for.
  workaround: Order the two streams with an event, or instantiate the graph twice.

graph-loses-edges:
  title: "`hipGraphLaunch` ignores some edges of a tangled graph"
  ids: ["hipGraphLaunch/each_node_held/shape=mesh,*"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  intermittent: true
  symptoms:
    - message: ^(overtaken|skipped) == 0
  cause: >-
    The graph is cut into chains by a depth-first walk. An edge to a node that was already visited becomes a wait only
    while the walk's present chain is not empty, so a node's later edges are lost.

disabled-node-loses-edges:
  title: Nodes after a disabled node do not wait for those before it
  ids: ["hipGraphLaunch/each_node_held/*,via=disabled"]
  targets: [{hip: {since: 5.7, before: 6.4}}, {hip: {since: 7.2}}]
  intermittent: true
  symptoms:
    - message: ^(overtaken|skipped) == 0
  cause: >-
    A disabled node queues a marker that waits for nothing, in place of the command that holds its waits. HIP 7.2 does
    so for graphs with many branches, according to the upstream report.
  upstream: https://github.com/ROCm/rocm-systems/issues/11359

child-graph-loses-edges:
  title: A child graph with several branches is not wholly ordered with its neighbours
  ids: ["hipGraphLaunch/each_node_held/*,via=child"]
  targets: [{hip: {since: 5.7, before: 7.2}}]
  intermittent: true
  symptoms:
    - message: ^(overtaken|skipped) == 0
  cause: >-
    In 5.7 only the child's first branch gets the node's waits, and only it is waited for. In 6.4 child nodes are left
    out of the lists of what other streams wait for.
  upstream: https://github.com/ROCm/rocm-systems/pull/5687

child-graph-in-wide-graph-crashes:
  title: "`hipGraphLaunch` crashes on a graph with many branches and a child graph"
  ids: ["hipGraphLaunch/each_node_held/*,via=child"]
  targets: [{hip: {since: 7.2}}]
  intermittent: true
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: >-
    A graph of many short branches falls back to the older scheduler, but its children do not, so their nodes get no
    stream and the launch reads before the array of streams. This is from the upstream change; the library has that
    fallback, and a graph of 11 such nodes does not crash.
  workaround: Add the child's nodes to the graph itself.
  upstream: https://github.com/ROCm/rocm-systems/pull/5625

event-node-waits-for-one-parent:
  title: On gfx90a and its successors, an event record node waits for only one of its dependencies
  ids: ["hipGraphLaunch/each_node_held/*,via=event"]
  targets: [{hip: {since: 5.7, before: 7.2}, arch: [gfx90a]}, {hip: {since: 6.4, before: 7.2}, arch: [gfx94*]}]
  intermittent: true
  symptoms:
    - message: ^(overtaken|skipped) == 0
  cause: The event's marker is sent as a barrier-value packet, which has room for one signal, and the rest are dropped.
  workaround: Put an empty node before it.

branching-launch-leaks-markers:
  title: Each launch of a graph with three or more branches leaks host memory
  ids: ["hipGraphLaunch/repeated/branches=3"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^bytes_kept == 0, where: 500 < actual < 3000}
  cause: "`FillCommands` makes a marker for each branch after the first, and only the last of them is queued and released."
