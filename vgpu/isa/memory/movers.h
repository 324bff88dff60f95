// Moves elements between registers and the memory that a window shows.
#pragma once

#include <cstring>

#include "isa/bits.h"
#include "isa/memory/transfers.h"
#include "isa/memory/window.h"

namespace vgpu::isa {

// Moves the active lanes' elements between a window and the registers from `rows` on.
using Mover = void (*)(Row *rows, const Window &window, uint64_t lanes);

// Calls move(lane, place) for each active lane. Every lane moves `kSize` bytes.
template <unsigned kSize, Use kUse, typename Move>
void for_places(const Window &window, uint64_t lanes, Move move) {
  if (window.layout == Window::Layout::kScattered) {
    // A copy, which the compiler knows that no store changes.
    return for_active_lanes(lanes, [move, window](unsigned lane) { move(lane, window.at(lane)); });
  }
  const size_t count = lanes >> 32 != 0 ? 64 : 32;
  std::byte *first = pointer_to(window.base);
  if (window.layout == Window::Layout::kConsecutive) {
#pragma GCC ivdep
    for (size_t lane = 0; lane < count; ++lane) move(lane, first + lane * kSize);
  } else if (kUse == Use::kRead) {
    std::byte element[kSize];
    std::memcpy(element, first, kSize);
    for (size_t lane = 0; lane < count; ++lane) move(lane, element);
  } else {
    move(count - 1, first);
  }
}

// Other host threads may be watching, so each pair of words moves in one access, as on hardware.
template <unsigned kWords>
void load_words(Row *rows, const Window &window, uint64_t lanes) {
  for_places<4 * kWords, Use::kRead>(window, lanes, [rows](size_t lane, const std::byte *place) {
    for (unsigned word = 0; word + 1 < kWords; word += 2) {
      uint64_t pair;
      std::memcpy(&pair, place + 4 * word, 8);
      rows[word][lane] = static_cast<uint32_t>(pair);
      rows[word + 1][lane] = static_cast<uint32_t>(pair >> 32);
    }
    if (kWords % 2 != 0) std::memcpy(&rows[kWords - 1][lane], place + 4 * (kWords - 1), 4);
  });
}

template <unsigned kWords>
void store_words(Row *rows, const Window &window, uint64_t lanes) {
  for_places<4 * kWords, Use::kWrite>(window, lanes, [rows](size_t lane, std::byte *place) {
    for (unsigned word = 0; word + 1 < kWords; word += 2) {
      const uint64_t pair = join(rows[word][lane], rows[word + 1][lane]);
      std::memcpy(place + 4 * word, &pair, 8);
    }
    if (kWords % 2 != 0) std::memcpy(place + 4 * (kWords - 1), &rows[kWords - 1][lane], 4);
  });
}

Mover loader(Element element, const Target &target);
Mover storer(Element element);

}  // namespace vgpu::isa
