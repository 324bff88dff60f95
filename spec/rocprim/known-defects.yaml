warp-exchange-shuffles-ignore-the-logical-warp:
  title: "`warp_exchange`'s shuffle forms give every logical warp the items of the first"
  ids: ["rocprim::warp_exchange::*_shuffle/*"]
  except: ["rocprim::warp_exchange::*_shuffle/*/Warp=64,*", "rocprim::warp_exchange::*_shuffle/*/Warp=32,*"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    # A value's low 9 bits are its place in the input. A logical warp holds 8 items; a warp, 64 or 128.
    - where: actual % 512 == expected % 8 + index // 128 * 128 or actual % 512 == expected % 8 + index // 64 * 64
  cause: They call `warp_shuffle` without a width, so every logical warp reads from the first.
  workaround: Use `blocked_to_striped` or `striped_to_blocked`, which go through shared memory.

warp-exchange-shuffles-ignore-half-warps:
  title: "`warp_exchange`'s shuffle forms mix up logical warps of 32 on GPUs with 64 lanes"
  ids: ["rocprim::warp_exchange::*_shuffle/*/Warp=32,*"]
  targets: [{hip: {since: 5.2, before: 6.4}, arch: gfx9*}]
  symptoms:
    # A value's low 9 bits are its place in the input. Half a warp holds 128 items.
    - where: index % 256 >= 128 and actual % 512 == expected % 512 - 128
  cause: They call `warp_shuffle` without a width, so the upper 32 lanes of a warp read from the lower.
  workaround: Use `blocked_to_striped` or `striped_to_blocked`, which go through shared memory.

warp-reduce-reorders-through-shared-memory:
  title: "`warp_reduce` reorders its operands if the warp's size is no power of two"
  ids: ["rocprim::warp_reduce/reduce/*Warp=7,valid=Warp*"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    # The upper half of `Compose` is a product, which no order changes.
    - actual: '\(0x\w{8}\)'
      where: actual // 2**16 == expected // 2**16
    - where: expected >= 2**32 and actual // 2**32 == expected // 2**32
  breaks: [in_order]
  cause: >-
    For widths that are no power of two, lane `l` first combines with lane `l + 4`, which needs a commutative operator.
  workaround: For an operator that does not commute, use a logical warp whose size is a power of two.

raking-reduce-reorders:
  title: "`block_reduce` with `raking_reduce` is wrong for operators that do not commute"
  ids: [rocprim::block_reduce/in_order/How=raking]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    # The upper half of `Compose` is a product, which no order changes.
    - where: actual // 2**16 == expected // 2**16
  cause: Each lane first combines the values that are a warp apart, which needs a commutative operator.
  workaround: Use `block_reduce_algorithm::using_warp_reduce`.

iterator-comparisons-are-host-only:
  title: "`counting_iterator` and `constant_iterator` cannot be compared in device code"
  ids: [rocprim::counting_iterator/compares, rocprim::constant_iterator/compares]
  targets: [{hip: {since: 5.2}}]
  outcome: build-error
  symptoms:
    - message: 'reference to __host__ function ''(equal_value|distance_to)'
  cause: Their operators call `equal_value` and `distance_to`, which are not marked as device functions.
  workaround: Keep an index beside the iterator, and compare that.

arg-index-iterator-order-reversed:
  title: "`<` on `arg_index_iterator` gives the opposite order"
  ids: ["rocprim::arg_index_iterator/compares*"]
  targets: [{hip: {since: 5.2, before: 7.2}}]
  symptoms:
    # The lowest bit is `a < b`, and the two are equal at index 1.
    - where: index == 0 and actual == expected + 1 or index == 2 and actual == expected - 1
  cause: "`operator<` tests `iterator_ - other.iterator_ > 0`."
  workaround: Test the sign of the iterators' difference.

thread-reduce-of-arrays-does-not-compile:
  title: "`thread_reduce` of an array with a prefix does not compile"
  ids: [rocprim::thread_reduce/with_prefix]
  targets: [{hip: {since: 5.2, before: 7.2}}]
  outcome: build-error
  symptoms:
    - message: 'thread_reduce\.hpp:.*no matching function for call to ''thread_reduce'''
  cause: It calls `thread_reduce<LENGTH, false>`, whose second template parameter is a type.
  workaround: Write the loop over the array yourself.

flag-read-from-the-wrong-half-of-a-register:
  title: "`select` and `partition` with byte flags pick wrong elements on gfx1100 with clang 21"
  ids: ["rocprim::select/flagged/*,flags=some", "rocprim::partition/flagged/*,flags=some"]
  except: ["rocprim::select/flagged/size=1,*", "rocprim::partition/flagged/size=1,*"]
  targets: [{compiler: {since: 21, before: 22}, arch: gfx1100}]
  symptoms:
    # The count is right. A place that the item missed holds whatever was in shared memory, so any value fits.
    - message: '^out differs'
      where: actual != expected
  breaks: [selects]
  cause: >-
    Four flags share a register. For the third, the compiler tests the register's low half where it needs the high one,
    so that item follows the flag of the first. It does not show with clang 22 and HIP 7.2's rocPRIM; which of the two
    made the difference is not known.

thread-search-has-the-guard-of-thread-scan:
  title: "`lower_bound` and `upper_bound` are missing if `thread_scan.hpp` was included first"
  ids: [rocprim::thread_search.hpp/after_the_scans]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  outcome: build-error
  symptoms:
    - message: '(no matching function for call to|no member named) ''(lower|upper)_bound'''
  cause: Both headers are guarded by `ROCPRIM_THREAD_THREAD_SCAN_HPP_`, so the second to be included is empty.
  workaround: Put `#undef ROCPRIM_THREAD_THREAD_SCAN_HPP_` between the two includes.

radix-merge-mask-shifts-by-the-key-width:
  title: "`radix_sort_pairs` loses items if the bits run from above 0 to the key's top"
  ids: ["rocprim::radix_sort_pairs*/some_bits/size=tiles_top_bits"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    # A key of the input, out of place: the product gives its index there.
    - message: '^sorted_keys differs'
      where: actual // 2**11 * 649301 % 2**21 <= 4096
    # The tiles are not in the order that the merge assumes, so items collide and leave gaps.
    - actual: the poison that it started as
    # Values go with their keys. They are random, so no more can be said of them.
    - message: '^sorted_noise differs'
      where: actual != 0
  cause: >-
    Merging compares keys under a mask made from `1 << end_bit`, which is undefined when the range ends at the key's
    last bit. On the host it gives the mask of the bits below `begin_bit`.
  workaround: Sort from bit 0, or shift the keys so that the range ends below their top bit.
  upstream: https://github.com/ROCm/rocPRIM/issues/775

block-shuffle-goes-the-other-way:
  title: "`block_shuffle::offset` and `rotate` move values the opposite way to the manual"
  ids: ["rocprim::block_shuffle::offset", "rocprim::block_shuffle::rotate"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    # A value's low 7 bits are the rank that it came from, of 100.
    - where: (actual % 128 + expected % 128 - 2 * index) % 100 == 0
    # With `offset`, the threads that have no partner are at the wrong end.
    - expected: 0x5a5a5a5a
      where: actual % 128 - index == 1 or actual % 128 - index == -3 or actual % 128 - index == 70
    - actual: the poison that it started as
      where: not 0 <= 2 * index - expected % 128 < 100
  cause: A thread reads from rank `i + distance`, where the manual says `i - distance`.
  workaround: Pass `-distance` to `offset`, and the block's size less `distance` to `rotate`.

scan-by-key-reads-an-overwritten-key:
  title: "`inclusive_scan_by_key` starts runs anew at tile boundaries if the output is written over the keys"
  ids: ["rocprim::inclusive_scan_by_key/in_order/*,length=5000,place=over_input"]
  except: ["rocprim::inclusive_scan_by_key/in_order/size=1,*", "rocprim::inclusive_scan_by_key/in_order/size=255,*"]
  targets: [{hip: {since: 5.2, before: 7.2}}]
  intermittent: true
  symptoms:
    # A sum that starts anew can be any value; but the first tile, of 256 items or more, has no predecessor.
    - message: '^keys differs'
      where: index >= 256
  cause: >-
    A block reads the last key of the tile before its own, `block_keys[-1]`, which that tile's block may already have
    replaced by a result. The key then differs, and the block starts a new run.
  workaround: Give the output a buffer of its own.
  upstream: https://github.com/ROCm/rocm-libraries/pull/1835

merge-writes-past-its-storage:
  title: "`merge` writes past the end of its temporary storage"
  ids: [rocprim::merge]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - message: 'partition_kernel<.*a write of 4 bytes at .* past the end'
  cause: >-
    Every thread of `partition_kernel` stores an index, but the storage has room for only one more than there are tiles.
    The kernel lacks the test that later releases have.
  workaround: Allocate a few KiB more than it asks for.

signed-high-half-in-a-wide-product:
  title: A `short` times a 64-bit constant is wrong for negative values
  ids: [rocprim::transform]
  except: ["rocprim::transform/applies/size=0,*", "rocprim::transform/applies/size=1,skip=0"]
  targets: [{compiler: {since: 15, before: 21}}]
  symptoms:
    - message: '^wide differs'
      where: expected < 0 and actual == expected - 3 * 2**32
  cause: >-
    For `long(x) * 0x100000003` the compiler takes the high half of the low words' product from the signed
    `v_mul_hi_i32_i24`, where the sum of partial products needs the unsigned one.

adjacent-find-overwrites-its-tile:
  title: "`rocprim::adjacent_find` can miss the first pair of equal neighbours"
  ids: ["rocprim::adjacent_find/finds"]
  targets: [{hip: {since: 7.2}}]
  intermittent: true
  symptoms:
    - {message: ^found differs, where: actual > expected}
  cause: >-
    The tile's number shares a union with the best index so far. `ordered_block_id::get` has no barrier after its read,
    so the first thread may store that index before another wave has read the number.

segmented-sort-scans-past-its-storage:
  title: "`segmented_radix_sort_pairs` reads past the end of shared memory for a segment of several tiles"
  severity: crash-or-hang
  ids: ["rocprim::segmented_radix_sort_pairs*(double_buffer)/current_buffer/size=9001,*"]
  targets: [{hip: 5.7, arch: [gfx10*, gfx11*]}, {hip: {since: 7.2}, arch: [gfx90a, gfx1151]}]
  symptoms:
    - message: 'segmented_radix_sort.*`ds_(read|load)_b32 .* a read of 4 bytes .* is outside the \d+ bytes of the block''s LDS'
  cause: >-
    A `block_scan` that is sized for one thread a digit runs in a larger block, whose further waves read beyond its
    prefixes. Where those lie last in the kernel's shared memory, the virtual GPU's check stops it. Nothing uses what
    was read.
