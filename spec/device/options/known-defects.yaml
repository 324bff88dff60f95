debug-mode-checks-are-host-code:
  title: With `-D_GLIBCXX_DEBUG`, kernels cannot use `std::array`
  ids: ["option(-D_GLIBCXX_DEBUG)"]
  targets: [{compiler: {since: 21}}]
  outcome: build-error
  symptoms:
    - message: reference to __host__ function '_S_at'
  cause: >-
    In its debug mode, libstdc++ reports a failed check through a formatter that is not `constexpr`, and the compiler's
    wrappers have no device form of that.
  workaround: Use `-D_GLIBCXX_ASSERTIONS` for files with device code.

library-assertions-are-host-code:
  title: Kernels cannot call `std::clamp`, or other functions that check a precondition
  ids: ["option(-D_GLIBCXX_ASSERTIONS)", "option(-D_GLIBCXX_DEBUG)", "option(-O0)"]
  targets: [{compiler: {since: 15, before: 21}}]
  outcome: build-error
  symptoms:
    - message: reference to __host__ function '__glibcxx_assert_fail'
  cause: >-
    libstdc++ reports a failed check by calling a function that exists only on the host. Its release 14 has that call in
    many functions even where the checks are off. Later compilers supply a device function of that name.
  workaround: Write such small functions out in device code.
  upstream: https://github.com/llvm/llvm-project/pull/144886

deduction-guides-are-host-code:
  title: In device code, `std::tuple(a, b)` does not deduce its element types
  ids: ["option(-std=c++17)"]
  targets: [{compiler: {since: 15, before: 22}}]
  outcome: build-error
  symptoms:
    - message: no viable constructor or deduction guide for deduction of template arguments of 'tuple'
  cause: The compiler takes a deduction guide without `__device__` for a host function, and passes over it in device code.
  workaround: Call `std::make_tuple`, or name the types.

safe-float-add-obeys-unsafe-option:
  title: With `-munsafe-fp-atomics`, `safeAtomicAdd` does nothing to a `float` in pinned memory
  ids: ["option(-munsafe-fp-atomics)/sums/T=float,kind=fine_grained"]
  targets: [{hip: {since: 5.7, before: 7.2}, arch: "gfx11*"}]
  symptoms:
    - message: '`(global|flat)_atomic_add_f32 .* does nothing: .* only in its L2'
  cause: >-
    The header forces a compare-and-swap loop only on some of the gfx9 GPUs. Elsewhere it uses the same builtin as
    `atomicAdd`, which the option turns into the instruction that adds.
  workaround: Write a loop around `atomicCAS` on the number's bits.

select-reads-stale-scalar-condition:
  title: "`==` on two equal `int2` that a whole wave shares can be false"
  ids: ["option(-std=c++20)", "option(-D_FORTIFY_SOURCE)"]
  targets: [{compiler: 17, arch: wave32}]
  symptoms:
    - where: expected == 0 and actual == 1000
  cause: >-
    The header's comparison becomes a loop that counts down with the carry of `v_add_co_u32`. The `s_cselect_b32` after it
    reads the scalar condition code, which nothing has set for it: it holds what the loop's branch left there.
  workaround: Compare the lanes one by one.

pair-deduction-guide-is-host-code:
  title: In C++20 device code, `std::pair(a, b)` does not deduce its types with libstdc++ 16
  ids: ["option(-std=c++20)", "option(-D_GLIBCXX_ASSERTIONS)"]
  targets: [{compiler: 21}]
  outcome: build-error
  symptoms:
    - message: no viable constructor or deduction guide for deduction of template arguments of 'std::pair'
  cause: >-
    The compiler passes over the library's deduction guide as host code. With earlier libraries a constructor deduces
    the types, but this one's hides the first behind `type_identity_t`.
  workaround: Call `std::make_pair`, or name the types.
