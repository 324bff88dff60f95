non-coherent-overrides-mapped:
  title: "`hipHostMalloc` gives coarse-grained memory for `Mapped` with `NonCoherent`"
  ids: ["fine-grained-memory/pinned/flags=mapped_non_coherent"]
  targets: [{hip: {since: 5.2}, arch: [gfx906, gfx908, gfx10*, gfx11*]}]
  intermittent: true
  symptoms:
    - message: violations == 0
  cause: >-
    `hipHostMalloc` makes the memory fine-grained for `hipHostMallocMapped`, and then undoes that for
    `hipHostMallocNonCoherent`, which the documents say is ignored.
  workaround: Leave out `hipHostMallocNonCoherent`.

handler-outlives-teardown:
  title: A program can crash at exit, just after its last work has finished
  ids: [fine-grained-memory/on_device, hipGraphLaunch/long_chain]
  targets: [{hip: {since: 7.2}}]
  intermittent: true
  outcome: crash
  symptoms:
    - message: ended by SIG(ABRT|SEGV) at exit
  breaks: [ends]
  cause: >-
    The thread that runs HIP's completion handlers is still releasing finished commands while the main thread tears
    the runtime down. With that thread slowed, a backtrace shows it failing inside `libamdhip64` after `main` has
    returned; 7.2's own source was not read. On a busy machine it strikes other programs too.
  upstream: https://github.com/ROCm/rocm-systems/pull/4148
