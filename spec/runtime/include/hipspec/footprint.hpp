// What a process holds, and how that grows.
#pragma once

#include <hip/hip_runtime.h>
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>

#include "hipspec/checks.hpp"

namespace hipspec {

inline std::int64_t heap_in_use() {
  const auto heap = mallinfo2();
  return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
}

inline std::int64_t open_files() {
  const std::filesystem::directory_iterator files("/proc/self/fd");
  return std::distance(begin(files), end(files));
}

namespace harness {

inline int running_threads() {
  int running = 0;
  for (const auto &thread : std::filesystem::directory_iterator("/proc/self/task")) {
    std::string status;
    std::getline(std::ifstream(thread.path() / "stat"), status);
    running += status.find(") R ") != std::string::npos ? 1 : 0;
  }
  return running;
}

// A runtime may release finished work on a thread of its own, after the wait for it has returned.
// One whose thread never rests gets a second.
inline void wait_for_releases() {
  require(hipDeviceSynchronize(), "wait for deferred releases");
  for (int calm = 0, looks = 0; calm < 2 && looks < 1000; ++looks) {
    usleep(1000);
    calm = running_threads() == 1 ? calm + 1 : 0;
  }
}

// In bytes, but for the files. Pinned memory shows only among the process's pages.
struct Footprint {
  std::int64_t heap, device, mapped, resident, files;
};

inline Footprint footprint() {
  wait_for_releases();
  std::size_t free = 0, total = 0;
  require(hipMemGetInfo(&free, &total), "ask for the free memory");
  std::int64_t mapped = 0, resident = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident;
  const std::int64_t page = sysconf(_SC_PAGESIZE);
  return {heap_in_use(), static_cast<std::int64_t>(total - free), mapped * page, resident * page,
          open_files()};
}

// Pools and caches stop growing, so only what grows with each of twelve rounds counts.
template <class Round, class IsSlight>
Footprint steady_growth(Round round, IsSlight is_slight) {
  Footprint least{INT64_MAX, INT64_MAX, INT64_MAX, INT64_MAX, INT64_MAX};
  for (int done = 0; done < 12 && !is_slight(least); ++done) {
    const Footprint before = footprint();
    round();
    const Footprint after = footprint();
    for (const auto part : {&Footprint::heap, &Footprint::device, &Footprint::mapped,
                            &Footprint::resident, &Footprint::files}) {
      least.*part = std::min(least.*part, after.*part - before.*part);
    }
  }
  return least;
}

}  // namespace harness
}  // namespace hipspec
