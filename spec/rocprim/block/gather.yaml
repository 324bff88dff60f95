api: rocprim::block_exchange::gather_from_striped
signature: void gather_from_striped(const T (&input)[Items], U (&output)[Items], const Offset (&ranks)[Items])
include: [rocprim/rocprim.hpp, hipspec/primitives.hpp]
needs: {platform: amd}
summary: Fetches the items of given ranks from a block's striped arrangement.
description: |
  All threads of the block call this member of `block_exchange<T, Threads, Items>`, which goes through shared
  memory. Rank `r` is item `r / Threads` of thread `r % Threads`.
parameters:
  input: The calling thread's items.
  output: Receives the items that it asks for.
  ranks: The rank of each item that it wants, below `Threads * Items`.
header: rocprim/rocprim.hpp
example: |
  #include <cstring>
  #include <rocprim/rocprim.hpp>

  __global__ void reverse_tile(int *data) {  // For 128 threads.
    int items[2], fetched[2];
    rocprim::block_load_direct_striped<128>(threadIdx.x, data, items);
    const unsigned ranks[] = {255 - threadIdx.x, 127 - threadIdx.x};
    rocprim::block_exchange<int, 128, 2>().gather_from_striped(items, fetched, ranks);
    rocprim::block_store_direct_striped<128>(threadIdx.x, data, fetched);
  }
related: ["rocprim::block_exchange::scatter_to_striped"]

requirements:
  gathers:
    text: Each output is the item of its rank in the striped arrangement.
    source: rocprim-7, block_exchange::gather_from_striped

cases:
  permutes:
    verifies: [gathers]
    launch: {grid: 1, block: 100}
    buffers:
      in: {type: short, count: 300, fill: random}
      ranks: {type: unsigned, count: 300, fill: {each: (k * 77 + 5) % 300}}
      out: {type: short, count: 300}
    device: |
      short items[3], fetched[3];
      unsigned places[3];
      for (int k = 0; k < 3; ++k) items[k] = in[100 * k + i], places[k] = ranks[3 * i + k];
      rocprim::block_exchange<short, 100, 3>().gather_from_striped(items, fetched, places);
      for (int k = 0; k < 3; ++k) out[3 * i + k] = fetched[k];
    reference: for (unsigned k = 3 * i; k < 3 * i + 3; ++k) out[k] = in[ranks[k]];
