// The quick way to memory: nearly always, all lanes of an access fall in one range that is allowed.
#pragma once

#include <cstddef>
#include <cstdint>

#include "checks/pages.h"
#include "isa/memory/addressing.h"

namespace vgpu::isa {

struct Window {
  // The last two need every lane to be active. Then `base` is the place of lane 0.
  enum class Layout : uint8_t { kScattered, kConsecutive, kSame };

  uint64_t base;  // on the host
  const uint32_t *offsets;
  uint32_t bias;    // added to each offset, modulo 2^32
  uint32_t stride;  // between the lanes' own memories: 0 except for scratch
  Layout layout;
  bool is_shared;  // whether other waves can see it

  std::byte *at(unsigned lane) const {
    return reinterpret_cast<std::byte *>(base + (offsets[lane] + bias) + uint64_t{lane} * stride);
  }
};

// Like locate(), but it changes nothing and never refuses: it returns false to leave the access to
// that. The window refers to the address's registers.
bool open_window(Wave &wave, const Address &address, int64_t extra, unsigned size, Use use,
                 Window &window);

// Later waves mostly go on where this one ends, but in an order that the host cannot foresee.
inline void prefetch_after(uint64_t begin, uint64_t size) {
  constexpr uint64_t kWavesAhead = 32;
  constexpr uint64_t kCacheLine = 64;
  for (uint64_t offset = 0; offset < size; offset += kCacheLine) {
    __builtin_prefetch(pointer_to(begin + kWavesAhead * size + offset));
  }
}

}  // namespace vgpu::isa
