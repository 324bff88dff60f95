for_each:
  scope:
    - {segmented: "", segments: 1, bounds: [], bound_parameters: [], where: a range}
    - {segmented: segmented_, segments: 3, bounds: [3, offsets, offsets + 1], where: each of several ranges,
       bound_parameters: [unsigned segments, Offsets begin_offsets, Offsets end_offsets]}
  what:
    - {what: keys, has_values: false, values: [], value_parameters: [], ascending_level: full}
    - {what: pairs, has_values: true, values: [values], value_parameters: [double_buffer<Value> &values],
       ascending_level: quick}
  desc:
    - {desc: "", order: <, direction: ascending, level: $ascending_level}
    - {desc: _desc, order: ">", direction: descending, level: full}
defaults:
  name: ${segmented}radix_sort_$what$desc

api: rocprim::$name(double_buffer)
signature: >-
  hipError_t $name(void *storage, size_t &storage_size, double_buffer<Key> &keys, $value_parameters, unsigned size,
  $bound_parameters, unsigned begin_bit, unsigned end_bit, hipStream_t stream = 0)
include: [rocprim/rocprim.hpp, hipspec/primitives.hpp]
needs: {platform: amd}
summary: Sorts the $what of $where in $direction order, between two buffers.
description: |
  The sort writes to both buffers, and so needs less scratch space than the form that keeps its input. Ask `current()`
  afterwards for the buffer that holds the result.
parameters:
  storage: Scratch space in device memory. If it is null, the call only sets `storage_size`.
  storage_size: The size of `storage` in bytes.
  keys: Two buffers, of which the current one holds the keys.
  values: Likewise, a value for each key.
  size: The number of input elements.
  segments: The number of segments.
  begin_offsets: Each segment's first index, in device memory.
  end_offsets: One past each segment's last index, in device memory.
  begin_bit: The lowest bit of a key that is compared; 0 by default.
  end_bit: One past the highest bit that is compared; the key's width by default.
  stream: The stream in which the work is queued.
header: rocprim/rocprim.hpp
example: |
  #include <cstring>
  #include <rocprim/rocprim.hpp>

  // Call it first with a null `storage`, to learn `bytes`.
  hipError_t sort_ids(void *storage, size_t &bytes, rocprim::double_buffer<unsigned> &keys,
                      rocprim::double_buffer<unsigned> &values, unsigned size, unsigned *offsets) {
    return rocprim::$name(storage, bytes, keys, $values, size, $bounds);
  }
related: ["rocprim::$name"]

requirements:
  sorts:
    text: The current buffers hold the input before the call, and after it the $what in $direction order.
    source: rocprim, $name

cases:
  current_buffer:
    summary: An odd and an even number of passes end in different buffers.
    verifies: [sorts]
    level: $level
    matrix:
      size: [255, 9001]
      bits: [16, 21, 32]
    buffers:
      in: {type: unsigned, count: size, fill: {each: "k * 2654435761u & ~0u >> (32 - bits)"}}
      tags: {type: unsigned, count: size, fill: {each: "~in[k]"}}
      offsets: {type: unsigned, count: 4, fill: {each: k * k * size / 9}}
      out: {type: unsigned, count: size}
      moved: {type: unsigned, count: size}
    host: |
      rocprim::double_buffer<unsigned> keys(in, out), values(tags, moved);
      with_storage([&](void *storage, size_t &bytes) {
        return rocprim::$name(storage, bytes, keys, $values, unsigned(size), $bounds, 0, bits);
      });
      if (keys.current() != out) ok(hipMemcpy(out, keys.current(), 4 * size, hipMemcpyDeviceToDevice));
      if (values.current() != moved) ok(hipMemcpy(moved, values.current(), 4 * size, hipMemcpyDeviceToDevice));
    reference: |
      std::copy_n(in, size, out);
      for (int k = 0; k < $segments; ++k) {
        std::sort(out + offsets[k], out + offsets[k + 3 / $segments], [](unsigned a, unsigned b) { return a $order b; });
      }
      for (int k = 0; k < size; ++k) moved[k] = $has_values ? ~out[k] : tags[k];
      for (int k = 0; k < size; ++k) unspecified(in[k]), unspecified(tags[k]);
