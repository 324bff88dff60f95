api: hipMemUnmap
signature: hipError_t hipMemUnmap(void *ptr, size_t size)
summary: Takes the physical memory away from a range of addresses.
description: >-
  The addresses stay reserved, and can be mapped again, after which access must be granted anew. A mapping can only
  be removed whole. Let the work that uses it finish first. The memory is freed if its handle was already released
  and it is mapped nowhere else.
parameters:
  ptr: The start of the mapping.
  size: Its size in bytes.
example: |
  hipError_t shrink(char *last_part, size_t size) {
    hipError_t status = hipDeviceSynchronize();
    return status != hipSuccess ? status : hipMemUnmap(last_part, size);
  }
related: [hipMemMap, hipMemRelease, hipMemAddressFree]
include: [hipspec/virtual_memory.hpp, hipspec/leaks.hpp]
needs: {since: 5.3, gpu: attribute(hipDeviceAttributeVirtualMemoryManagementSupported)}

requirements:
  unmaps:
    text: The range is a bare reservation again, where other memory can be mapped.
    source: cuda-driver, cuMemUnmap
  invalid:
    text: A null pointer is refused.
    source: cuda-driver, cuMemUnmap
    inferred: true
  whole:
    text: Part of a mapping cannot be unmapped.
    source: cuda-driver, cuMemUnmap
  several:
    text: One call may unmap several whole mappings that lie side by side.
    source: cuda-driver, cuMemUnmap
    inferred: true

cases:
  map_anew:
    verifies: [unmaps]
    host: |
      const size_t size = granule();
      Physical old(size), fresh(size), beside(size);
      Reservation range(2 * size);
      Mapping neighbour(range.bytes(), beside);
      neighbour.store(0, 33);
      for (const int value : {11, 22}) {
        Mapping mapping(range.bytes() + size, value == 11 ? old : fresh);
        mapping.store(0, value);
        ok(mapping.unmap());
      }
      expect(Mapping(range.bytes() + size, old).load(0) == 11);
      expect(neighbour.load(0) == 33);

  many_pieces:
    verifies: [several]
    alone: true
    host: |
      Patchwork pieces;
      ok(hipMemUnmap((hipDeviceptr_t)pieces.range.bytes(), pieces.size));
      Physical whole(pieces.size);
      Mapping mapping(pieces.range.bytes(), whole);
      mapping.store(pieces.size - 4, 11);
      expect(mapping.load(pieces.size - 4) == 11);

  over_and_over:
    verifies: [unmaps]
    alone: true
    host: |
      Reservation range(granule());
      int round = 0;
      expect_no_growth(50, [&] {
        Physical memory(granule());
        Mapping mapping(range.bytes(), memory);
        mapping.store(0, ++round);
        expect(mapping.load(0) == round);
        ok(mapping.unmap());
      });

  refuses:
    verifies: {invalid: error == null_pointer, whole: error == part}
    alone: true
    host: |
      const size_t whole = 2 * granule();
      Physical memory(whole);
      hipDeviceptr_t start{};
      ok(hipMemAddressReserve(&start, whole, 0, 0, 0));
      ok(hipMemMap(start, whole, 0, memory, 0));
    call: {ptr: start, size: whole}
    errors:
      null_pointer: {with: {ptr: 0}, returns: hipErrorInvalidValue}
      part: {with: {size: granule()}, returns: hipErrorInvalidValue}
