dpp-folded-into-24-bit-product:
  title: A 24-bit product with a DPP move whose `old` is 1 keeps the other factor's high bits
  ids: ["__builtin_amdgcn_update_dpp/folded/operation=times_24"]
  targets: [{compiler: {since: 15}}]
  symptoms:
    - where: actual == own and expected == own % 2**24
  cause: >-
    The compiler takes 1 for the neutral element of `v_mul_u32_u24`, folds the move into that instruction, and leaves the
    other factor as the result of the lanes that get no value. But multiplying by 1 would have cut it to 24 bits.
  workaround: Pass another `old` than the constant 1, or hide it from the optimizer.

med3-with-constant-nan-gives-maximum:
  title: The median of two numbers and a constant NaN is the greater, not the lesser
  ids: ["__builtin_amdgcn_fmed3?/constant_nan/place=2"]
  targets: [{compiler: {since: 15, before: 21}}]
  symptoms:
    - where: (actual == a and expected == b and a > b) or (actual == b and expected == a and b > a)
  cause: >-
    Where the third operand is a constant NaN, the compiler replaces the median by the maximum of the other two. The
    instruction, given the same values at run time, yields their minimum.

lds-copies-beyond-eight-not-awaited:
  title: With loads to more than eight shared arrays in flight, later arrays are read too early
  ids: ["__builtin_amdgcn_*_lds/many_in_flight/arrays=12,*", "__builtin_amdgcn_*_lds/many_in_flight/arrays=24,*"]
  except: ["__builtin_amdgcn_global_load_lds/*,backwards=false"]
  targets: [{compiler: 21}]
  symptoms:
    - message: '`ds_read\w* .* without `s_waitcnt vmcnt'
  cause: >-
    The compiler tracks the destinations of only eight loads to LDS. A read that overlaps none of those gets no wait at
    all, although it may need one of the loads that are not tracked.
  workaround: Call `__builtin_amdgcn_s_waitcnt(0)` before the reads, or cut the tiles from one array.
  upstream: https://github.com/llvm/llvm-project/pull/170660

readfirstlane-merged-across-branch:
  title: In a branch, `__builtin_amdgcn_readfirstlane` gives the result of the same call before the branch
  ids: ["__builtin_amdgcn_readfirstlane/in_branches"]
  except: ["*/mask=~0ULL"]
  targets: [{compiler: {since: 15, before: 17}}]
  symptoms:
    - where: actual[1] == actual[0] or actual[1] == -actual[0] - 1
  cause: >-
    The compiler takes calls with equal arguments for one, although fewer lanes are active at the later ones. The
    emitted code has a single `v_readfirstlane_b32`, ahead of the branch.
