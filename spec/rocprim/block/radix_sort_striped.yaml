for_each:
  - {name: sort_to_striped, order: <, direction: ascending}
  - {name: sort_desc_to_striped, order: ">", direction: descending}

api: rocprim::block_radix_sort::$name
signature: void $name(Key (&keys)[Items], Value (&values)[Items], unsigned begin_bit, unsigned end_bit)
include: [rocprim/rocprim.hpp, hipspec/primitives.hpp]
needs: {platform: amd}
summary: Sorts the pairs of a block in $direction order, into the striped arrangement.
description: |
  All threads of the block call this member of `block_radix_sort<Key, Threads, Items, Value>`. The pair of rank `r`
  becomes item `r / Threads` of thread `r % Threads`, from where neighbouring threads store to neighbouring addresses.
parameters:
  keys: The calling thread's keys, which are replaced by its part of the result.
  values: A value for each key, which moves with it.
  begin_bit: The lowest bit of a key that is compared; 0 by default.
  end_bit: One past the highest bit that is compared; the key's width by default.
header: rocprim/rocprim.hpp
example: |
  #include <cstring>
  #include <rocprim/rocprim.hpp>

  __global__ void sort_tile(unsigned *cells, int *ids) {  // For 128 threads.
    unsigned keys[4];
    int values[4];
    rocprim::block_load_direct_blocked(threadIdx.x, cells, keys);
    rocprim::block_load_direct_blocked(threadIdx.x, ids, values);
    rocprim::block_radix_sort<unsigned, 128, 4, int>().$name(keys, values);
    rocprim::block_store_direct_striped<128>(threadIdx.x, ids, values);
  }
related: ["rocprim::block_radix_sort::sort", "rocprim::block_exchange::blocked_to_striped"]

requirements:
  sorts:
    text: The pairs end in $direction order of their keys, in the striped arrangement.
    source: rocprim, block_radix_sort::$name

cases:
  pairs:
    verifies: [sorts]
    launch: {grid: 1, block: 128}
    buffers:
      keys: {type: short, count: 3 * threads, fill: random}
      values: {type: int, count: 3 * threads, fill: {each: "3 * keys[k]"}}
    device: |
      short items[3];
      int carried[3];
      for (int k = 0; k < 3; ++k) items[k] = keys[3 * i + k], carried[k] = values[3 * i + k];
      __syncthreads();
      rocprim::block_radix_sort<short, 128, 3, int>().$name(items, carried);
      for (int k = 0; k < 3; ++k) keys[128 * k + i] = items[k], values[128 * k + i] = carried[k];
    reference: |
      if (i == 0) std::sort(keys, keys + 3 * threads, [](short a, short b) { return a $order b; });
      for (unsigned k = i; k < 3 * threads; k += threads) values[k] = 3 * keys[k];
