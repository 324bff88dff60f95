atomic-float-min-max-return-new-value:
  title: "`atomicMin` and `atomicMax` on floating point return the new value, not the old"
  ids:
    - "atomicM??/floats/*,checks=returned,*"
    - "atomicM??/contended_floats/*"
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - message: '^result differs'
      where: expected == word and actual == value
    # Under contention a first value is lost, and one that was stored is seen once more.
    - message: '^held is no reordering'
      where: abs(expected) <= 20 and abs(expected) < abs(actual) <= 100
  breaks: [stores]
  cause: >-
    The header's compare-and-swap loop goes round once more after it has succeeded, so it returns
    the value that it stored and not the one that it replaced.
  workaround: If you need the old value, write a loop around `atomicCAS` on the number's bits.
  upstream: https://github.com/ROCm/clr/commit/4375b9f5b

atomic-float-min-max-system-return-new-value:
  title: "`atomicMin_system` and `atomicMax_system` on floating point return the new value"
  ids:
    - "atomicM??_system/floats/*,checks=returned,*"
    - "atomicM??_system/contended_floats/*"
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - message: '^result differs'
      where: expected == word and actual == value
    # Under contention a first value is lost, and one that was stored is seen once more.
    - message: '^held is no reordering'
      where: abs(expected) <= 20 and abs(expected) < abs(actual) <= 100
  breaks: [stores]
  cause: >-
    The header's compare-and-swap loop goes round once more after it has succeeded, so it returns
    the value that it stored and not the one that it replaced.
  workaround: If you need the old value, write a loop around `atomicCAS_system` on the number's bits.
  upstream: https://github.com/ROCm/clr/commit/d69cc3575

system-bitwise-atomics-dropped-over-pcie:
  title: "`atomicAnd_system`, `atomicOr_system` and `atomicXor_system` skip host memory"
  ids:
    - "atomicAnd_system/*space=pinned"
    - "atomicAnd_system/*space=managed"
    - "atomicOr_system/*space=pinned"
    - "atomicOr_system/*space=managed"
    - "atomicXor_system/*space=pinned"
    - "atomicXor_system/*space=managed"
  targets: [{compiler: {since: 15, before: 21}, arch: [gfx906, gfx908, gfx90a, gfx1030, "gfx110?"]}]
  symptoms:
    - message: '`(global|flat)_atomic_(and|or|xor)\w* .* does nothing: .* across PCIe'
  breaks: [reach]
  cause: >-
    The compiler emits the bitwise instruction even for the system's scope. PCIe has only add, swap
    and compare-and-swap, so on the host's fine-grained memory these GPUs drop it and return 0.
  workaround: Write a loop around `atomicCAS_system`, which PCIe carries.
  upstream: https://reviews.llvm.org/D157437

system-min-max-dropped-over-pcie:
  title: Integer `atomicMin_system` and `atomicMax_system` do nothing to host memory
  ids: ["atomicM??_system/integers/*space=pinned", "atomicM??_system/integers/*space=managed"]
  targets: [{compiler: {since: 15, before: 17}, arch: [gfx906, gfx908, gfx90a, gfx1030, "gfx110?"]}]
  symptoms:
    - message: '`(global|flat)_atomic_[su]m(in|ax)\w* .* does nothing: .* across PCIe'
  breaks: [reach]
  cause: >-
    The compiler emits the instruction for a minimum or maximum even for the system's scope, and
    these GPUs drop it on its way over PCIe. Later compilers emit a compare-and-swap loop.
  workaround: Write a loop around `atomicCAS_system`, which PCIe carries.

system-bitwise-atomics-assume-local-memory:
  title: With clang 21, `atomicAnd_system` and its `Or` and `Xor` kin skip host memory
  ids:
    - "atomicAnd_system/*space=pinned"
    - "atomicAnd_system/*space=managed"
    - "atomicOr_system/*space=pinned"
    - "atomicOr_system/*space=managed"
    - "atomicXor_system/*space=pinned"
    - "atomicXor_system/*space=managed"
  targets: [{hip: 6.4, compiler: {since: 21}, arch: [gfx906, gfx908, gfx90a, gfx1030, "gfx110?"]}]
  symptoms:
    - message: '`(global|flat)_atomic_(and|or|xor)\w* .* does nothing: .* across PCIe'
  breaks: [reach]
  cause: >-
    The header does not tell the compiler that the word may be fine-grained or remote, as HIP 7.2's
    does with `[[clang::atomic(fine_grained_memory, remote_memory)]]`. So the compiler emits the
    bitwise instruction, which these GPUs drop on its way over PCIe.
  workaround: Write a loop around `atomicCAS_system`, which PCIe carries.
  upstream: https://github.com/ROCm/rocm-systems/pull/902

system-double-add-assumes-coarse-memory:
  title: "`atomicAdd_system` and `atomicSub_system` do nothing to a `double` in host memory"
  ids:
    - "atomicAdd_system/updates/T=double,space=pinned"
    - "atomicAdd_system/updates/T=double,space=managed"
    - "atomicSub_system/more_types/T=double,space=pinned"
    - "atomicSub_system/more_types/T=double,space=managed"
  targets: [{hip: 6.4, compiler: {since: 21}, arch: [gfx90a]}]
  symptoms:
    - message: '`(global|flat)_atomic_add_f64 .* does nothing: .* only in its L2'
  breaks: [reach]
  cause: >-
    The header does not tell the compiler that the word may be fine-grained, so the compiler emits
    the instruction that adds doubles, which does nothing on such memory.
  workaround: Write a loop around `atomicCAS_system` on the number's bits.
  upstream: https://github.com/ROCm/rocm-systems/pull/902

system-float-add-assumes-coarse-memory:
  title: "`atomicAdd_system` and `atomicSub_system` do nothing to a `float` in host memory"
  ids:
    - "atomicAdd_system/updates/T=float,space=pinned"
    - "atomicAdd_system/updates/T=float,space=managed"
    - "atomicSub_system/more_types/T=float,space=pinned"
    - "atomicSub_system/more_types/T=float,space=managed"
  targets: [{hip: 6.4, compiler: {since: 21}, arch: ["gfx11*"]}]
  symptoms:
    - message: '`(global|flat)_atomic_add_f32 .* does nothing: .* only in its L2'
  breaks: [reach]
  cause: >-
    The header does not tell the compiler that the word may be fine-grained, so the compiler emits
    the instruction that adds floats, which does nothing on such memory.
  workaround: Write a loop around `atomicCAS_system` on the number's bits.
  upstream: https://github.com/ROCm/rocm-systems/pull/902

release-orders-one-address-space:
  title: A `__hip_atomic_` release in global memory does not order writes to shared memory
  ids: ["__hip_atomic_*/message_passing/scope=workgroup,order=release_acquire"]
  except: [__hip_atomic_load, __hip_atomic_store]
  targets: [{compiler: {since: 15, before: 21}}]
  intermittent: true
  symptoms:
    - message: ^tally\.only_in_shared == 0
  cause: >-
    For every order but the sequentially consistent, clang emits a `one-as` scope, which orders only the
    word's own address space. So a release of a word in global memory does not wait for writes to shared memory.
  workaround: Use `__ATOMIC_SEQ_CST`, which orders every address space.
  upstream: https://github.com/llvm/llvm-project/pull/120095

safe-float-add-flushes-denormals:
  title: "`safeAtomicAdd` flushes subnormal `float` values to zero on gfx90a"
  ids:
    - "safeAtomicAdd/updates/T=float,space=global"
    - "safeAtomicAdd/updates/T=float,space=flat_global"
    - "option(-munsafe-fp-atomics)/sums/T=float,kind=subnormal"
  targets: [{hip: {since: 7.2}, arch: gfx90a}]
  symptoms:
    - where: abs(actual - expected) < 2**-125 and (abs(word) < 2**-126 or abs(values) < 2**-126 or actual == 0)
    - message: ^words differs
      where: expected < 2**-126 and actual == 0
  breaks: [safe]
  cause: >-
    The header tells the compiler to ignore the denormal mode, so it emits the hardware's atomic addition and no
    compare-and-swap loop. On gfx90a that instruction flushes denormals.
  workaround: Write a loop around `atomicCAS` on the number's bits.

device-atomics-dropped-over-pcie:
  title: "`atomicMin`, `atomicMax`, `atomicInc`, `atomicDec` and the bitwise ones skip host memory"
  ids: [atomics-on-host-memory/integers]
  except: ["*=atomicAdd", "*=atomicSub", "*=atomicExch", "*=atomicCAS"]
  targets: [{compiler: {since: 15}, arch: [gfx906, gfx908, gfx90a, gfx1030, "gfx110?"]}]
  symptoms:
    - message: '`(global|flat)_atomic_(u?min|u?max|and|or|xor|inc|dec)\w* .* does nothing: .* across PCIe'
  cause: >-
    For the device's scope the compiler emits the instruction itself, as if the word were in the GPU's own memory. PCIe
    has only add, swap and compare-and-swap, so on the host's fine-grained memory these GPUs drop it and return 0.
  workaround: Keep the word in device memory and copy it back, or write a loop around `atomicCAS`.
  upstream: https://github.com/ROCm/hip/issues/815

safe-double-add-dropped-on-fine-grained:
  title: "`safeAtomicAdd` does nothing to a `double` in pinned memory"
  ids:
    - "atomics-on-host-memory/floats/T=double,function=safeAtomicAdd"
    - "option(-munsafe-fp-atomics)/sums/T=double,kind=fine_grained"
  targets: [{hip: {since: 6.4}, compiler: {since: 21}, arch: gfx90a}]
  symptoms:
    - message: '`(global|flat)_atomic_add_f64 .* does nothing: .* only in its L2'
  cause: >-
    The header counts on the system's scope to get a compare-and-swap loop. But the compiler now assumes that memory is
    not fine-grained unless it is told so, and emits the instruction that adds.
  workaround: Write a loop around `atomicCAS` on the number's bits.

safe-float-add-dropped-on-fine-grained:
  title: "`safeAtomicAdd` does nothing to a `float` in pinned memory"
  ids:
    - "atomics-on-host-memory/floats/T=float,function=safeAtomicAdd"
    - "option(-munsafe-fp-atomics)/sums/T=float,kind=fine_grained"
  targets: [{hip: {since: 7.2}, arch: [gfx90a, "gfx11*"]}]
  symptoms:
    - message: '`(global|flat)_atomic_add_f32 .* does nothing: .* only in its L2'
  cause: >-
    The header counts on the system's scope to get a compare-and-swap loop. But the compiler now assumes that memory is
    not fine-grained unless it is told so, and since the header lets it ignore the denormal mode, it emits the
    instruction that adds.
  workaround: Write a loop around `atomicCAS` on the number's bits.

double-add-assumes-coarse-memory:
  title: "`atomicAdd` does nothing to a `double` in pinned memory"
  ids:
    - "atomics-on-host-memory/floats/T=double,function=atomicAdd"
    - "option(-mno-unsafe-fp-atomics)/sums/T=double,kind=fine_grained"
  targets: [{hip: 6.4, compiler: {since: 21}, arch: gfx90a}]
  symptoms:
    - message: '`(global|flat)_atomic_add_f64 .* does nothing: .* only in its L2'
  cause: >-
    The header does not tell the compiler that the word may be fine-grained, as HIP 7.2's does, so the compiler emits the
    instruction that adds doubles.
  workaround: Write a loop around `atomicCAS` on the number's bits.

unsafe-float-add-dropped-on-fine-grained:
  title: "`unsafeAtomicAdd` does nothing to a `float` in pinned memory"
  ids: ["atomics-on-host-memory/floats/T=float,function=unsafeAtomicAdd"]
  targets: [{hip: {since: 5.2}, arch: gfx90a}, {compiler: {since: 21}, arch: "gfx11*"}]
  symptoms:
    - message: '`(global|flat)_atomic_add_f32 .* does nothing: .* only in its L2'
  cause: The function uses the instruction that adds, which this GPU carries out only in its L2 cache.
  deliberate: Its header says that an address in a fine-grained allocation is undefined behavior.
  workaround: Use it only on memory from `hipMalloc`.

unsafe-double-add-dropped-on-fine-grained:
  title: "`unsafeAtomicAdd` does nothing to a `double` in pinned memory"
  ids: ["atomics-on-host-memory/floats/T=double,function=unsafeAtomicAdd"]
  targets: [{hip: {since: 5.2}, arch: gfx90a}]
  symptoms:
    - message: '`(global|flat)_atomic_add_f64 .* does nothing: .* only in its L2'
  cause: The function uses the instruction that adds, which this GPU carries out only in its L2 cache.
  deliberate: Its header says that an address in a fine-grained allocation is undefined behavior.
  workaround: Use it only on memory from `hipMalloc`.

float-atomics-summed-per-wave:
  title: Floating-point `atomicAdd` on one word gives totals that no order of the calls could
  ids: [atomic-float-sums]
  except: ["*/T=float,terms=different,space=shared"]
  targets: [{compiler: {since: 21}}]
  symptoms:
    - message: ^epsilons_off == 0
      where: actual < 64
    # The 300 terms of a word, each below 1/2, were added in whole waves.
    - message: ^total differs
      where: 0 < actual - expected < 150
  cause: >-
    Where a wave's lanes add to the same address, the compiler's atomic optimizer sums their values first, or multiplies
    an equal value by their number, and makes one update. It does so without any option that allows reassociation.
  workaround: Build with `-mllvm -amdgpu-atomic-optimizer-strategy=None`.
  upstream: https://github.com/llvm/llvm-project/issues/223608

subtraction-dropped-over-pcie:
  title: "`atomicSub` skips host memory"
  ids: ["atomics-on-host-memory/integers/function=atomicSub"]
  targets: [{compiler: {since: 24}, arch: [gfx906, gfx908, gfx90a, gfx1030, "gfx110?"]}]
  symptoms:
    - message: '`(global|flat)_atomic_sub\w* .* does nothing: .* across PCIe'
  cause: The compiler now emits the instruction that subtracts, which PCIe lacks.
  workaround: Add the negated value with `atomicAdd`.

unequal-shared-floats-summed-per-wave:
  title: "`atomicAdd` of unequal `float` values on one shared word gives totals that no order of the calls could"
  ids: ["atomic-float-sums/*/T=float,terms=different,space=shared"]
  targets: [{compiler: {since: 21, before: 24}}]
  symptoms:
    - message: ^epsilons_off == 0
      where: actual < 64
    - message: ^total differs
      where: 0 < actual - expected < 150
  cause: The compiler's atomic optimizer sums a wave's values first, as in `float-atomics-summed-per-wave`.
