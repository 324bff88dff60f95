api: rocprim::merge_sort(pairs)
signature: >-
  hipError_t merge_sort(void *storage, size_t &storage_size, Keys keys_input, KeysOutput keys_output, Values
  values_input, ValuesOutput values_output, size_t size, BinaryFunction compare_function, hipStream_t stream = 0)
include: [rocprim/rocprim.hpp, hipspec/primitives.hpp]
needs: {platform: amd}
summary: Sorts pairs in the order of a comparison of their keys.
description: Each value moves with its key, and the inputs are left as they were.
parameters:
  storage: Scratch space in device memory. If it is null, the call only sets `storage_size`.
  storage_size: The size of `storage` in bytes.
  keys_input: The keys to sort.
  keys_output: Receives the sorted keys.
  values_input: A value for each key.
  values_output: Receives the values, in the order of the sorted keys.
  size: The number of pairs.
  compare_function: True if its first argument goes before its second; less-than by default.
  stream: The stream in which the work is queued.
header: rocprim/rocprim.hpp
example: |
  #include <cstring>
  #include <rocprim/rocprim.hpp>

  // Call it first with a null `storage`, to learn `bytes`.
  hipError_t rank(void *storage, size_t &bytes, float *scores, float *sorted, int *ids, int *best_first, size_t size) {
    return rocprim::merge_sort(storage, bytes, scores, sorted, ids, best_first, size, rocprim::greater<float>());
  }
related: ["rocprim::merge_sort", "rocprim::radix_sort_pairs"]

requirements:
  sorts:
    text: The pairs end in the order that the comparison gives their keys.
    source: rocprim, merge_sort

cases:
  pairs:
    verifies: [sorts]
    matrix:
      size: {use: device_wide_sizes_above_0}
    buffers:
      in: {type: int, count: size, fill: random}
      tags: {type: int, count: size, fill: {each: "~in[k]"}}
      out: {type: int, count: size}
      moved: {type: int, count: size}
    host: |
      with_storage([&](void *storage, size_t &bytes) {
        return rocprim::merge_sort(storage, bytes, in, out, tags, moved, size, rocprim::greater<int>());
      });
    reference: |
      std::partial_sort_copy(in, in + size, out, out + size, std::greater<>());
      for (int k = 0; k < size; ++k) moved[k] = ~out[k];
