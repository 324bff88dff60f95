// For the specs of virtual memory: scoped reservations, physical memory and mappings.
#pragma once

#include <utility>

#include "hipspec/memory.hpp"

namespace hipspec {

#if HIPSPEC_SINCE(5, 3)
inline hipMemAllocationProp physical_properties(
    int ordinal, hipMemAllocationHandleType handles = hipMemHandleTypeNone) {
  hipMemAllocationProp properties{};
  properties.type = hipMemAllocationTypePinned;
  properties.location = device_location(ordinal);
#if HIPSPEC_NVIDIA
  properties.requestedHandleTypes = handles;
#else
  properties.requestedHandleType = handles;
#endif
  return properties;
}

inline std::size_t granule() {
  const hipMemAllocationProp properties = physical_properties(0);
  std::size_t bytes = 0;
  harness::require(
      hipMemGetAllocationGranularity(&bytes, &properties, hipMemAllocationGranularityMinimum),
      "ask for the granularity");
  return bytes;
}

// It is never freed. HIP 6.4 destroys its record of a freed range late, on another thread, and with
// it that of any new range at the same address: a later variant would then crash at random.
class Reservation : harness::Pinned {
 public:
  explicit Reservation(std::size_t size, std::size_t alignment = 0) {
    harness::require(hipMemAddressReserve(&start_, size, alignment, hipDeviceptr_t{}, 0),
                     "reserve addresses");
  }
  [[nodiscard]] char *bytes() const { return reinterpret_cast<char *>(start_); }

 private:
  hipDeviceptr_t start_{};
};

class Physical : harness::Pinned {
 public:
  explicit Physical(std::size_t size, hipMemAllocationProp properties = physical_properties(0))
      : size_(size) {
    harness::require(hipMemCreate(&handle_, size, &properties, 0), "create physical memory");
  }
  ~Physical() { static_cast<void>(hipMemRelease(handle_)); }
  operator hipMemGenericAllocationHandle_t() const { return handle_; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  hipMemGenericAllocationHandle_t handle_{};
  std::size_t size_;
};

// Device 0 may read and write it.
class Mapping : harness::Pinned {
 public:
  Mapping(char *start, const Physical &memory) : Mapping(start, memory, memory.size()) {}
  Mapping(char *start, hipMemGenericAllocationHandle_t handle, std::size_t size)
      : start_(start), size_(size) {
    const hipMemAccessDesc access{device_location(0), hipMemAccessFlagsProtReadWrite};
    harness::require(hipMemMap(address(), size, 0, handle, 0), "map memory");
    harness::require(hipMemSetAccess(address(), size, &access, 1), "grant access");
  }
  ~Mapping() {
    if (size_ != 0) static_cast<void>(unmap());
  }

  hipError_t unmap() { return hipMemUnmap(address(), std::exchange(size_, 0)); }

  void store(std::size_t offset, int value) const {
    harness::require(hipMemcpy(start_ + offset, &value, sizeof value, hipMemcpyHostToDevice),
                     "store in mapped memory");
    harness::require(hipDeviceSynchronize(), "wait for a store");
  }
  [[nodiscard]] int load(std::size_t offset) const {
    return fetch(reinterpret_cast<int *>(start_ + offset));
  }

 private:
  [[nodiscard]] hipDeviceptr_t address() const { return reinterpret_cast<hipDeviceptr_t>(start_); }

  char *start_;
  std::size_t size_;
};

// Unequal pieces side by side, which device 0 may read and write. They stay mapped unless the case
// unmaps them, so it should run alone.
struct Patchwork {
  Patchwork() {
    for (const std::size_t granules : {3, 1, 7, 2, 1, 5, 4, 1}) {
      const Physical memory(granules * granule());
      harness::require(hipMemMap(hipDeviceptr_t(range.bytes() + size), memory.size(), 0, memory, 0),
                       "map a piece");
      size += memory.size();
    }
    const hipMemAccessDesc access{device_location(0), hipMemAccessFlagsProtReadWrite};
    harness::require(hipMemSetAccess(hipDeviceptr_t(range.bytes()), size, &access, 1),
                     "grant access to all pieces");
  }

  Reservation range{24 * granule()};
  std::size_t size = 0;
};

// All three, for at least so many bytes.
struct Mapped {
  explicit Mapped(std::size_t bytes) : memory((bytes + granule() - 1) / granule() * granule()) {}

  Physical memory;
  Reservation range{memory.size()};
  Mapping mapping{range.bytes(), memory};
};
#endif

}  // namespace hipspec
