// Managed memory: ranges of the host's own memory, with the attributes that HMM keeps for them.
// Nothing migrates, so the attributes are only remembered.
#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>
#include <sys/mman.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <mutex>
#include <vector>

#include "checks/address_space.h"
#include "checks/pages.h"
#include "events.h"
#include "hsa/arguments.h"
#include "hsa/copies.h"
#include "hsa/topology.h"
#include "settings.h"

namespace vgpu::hsa {
namespace {

// An attribute and, for access rights, the agent that they are for.
using Key = std::pair<uint64_t, uint64_t>;

// The values of one attribute over all addresses: each entry holds until the next.
class Steps {
 public:
  explicit Steps(uint64_t initial) : steps_{{0, initial}} {}

  void set(uint64_t begin, uint64_t end, uint64_t value) {
    const uint64_t after = std::prev(steps_.upper_bound(end))->second;
    steps_.erase(steps_.lower_bound(begin), steps_.lower_bound(end));
    steps_[begin] = value;
    steps_[end] = after;
  }

  // Nothing if it varies within the range.
  std::optional<uint64_t> get(uint64_t begin, uint64_t end) const {
    const auto first = std::prev(steps_.upper_bound(begin));
    const bool uniform = std::all_of(first, steps_.lower_bound(end), [&](const auto &step) {
      return step.second == first->second;
    });
    return uniform ? std::optional(first->second) : std::nullopt;
  }

 private:
  std::map<uint64_t, uint64_t> steps_;
};

uint64_t initial_value(const Key &key) {
  return key.first == HSA_AMD_SVM_ATTRIB_ACCESS_QUERY ? HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS : 0;
}

class ManagedMemory {
 public:
  static ManagedMemory &instance() {
    static auto *memory = new ManagedMemory;
    return *memory;
  }

  void set(Extent range, const Key &key, uint64_t value) {
    const std::lock_guard lock(mutex_);
    forget_unmapped(range);
    share(range);
    steps(key).set(first_page(range), end_page(range), value);
    // Without page faults it stays on the host, fine-grained, until it is told otherwise.
    if (key.first != HSA_AMD_SVM_ATTRIB_ACCESS_QUERY) address_space().forget_home(range);
  }

  // The runtime maps managed memory itself, and we first hear of it when it gives every GPU access.
  void poison_if_fresh(Extent range) {
    const std::lock_guard lock(mutex_);
    forget_unmapped(range);
    const auto overlaps_it = [&](const Range &known) { return overlap(known.extent, range); };
    if (std::ranges::any_of(ranges_, overlaps_it) || !is_untouched(range.begin, range.size)) return;
    if (!poison_pages(range.begin, range.size)) exit_at_limit("more mappings than the host allows");
  }

  std::optional<uint64_t> get(Extent range, const Key &key) {
    const std::lock_guard lock(mutex_);
    forget_unmapped(range);
    return steps(key).get(first_page(range), end_page(range));
  }

 private:
  struct Range {
    Extent extent;
    bool marked;
  };

  static uint64_t first_page(Extent range) { return align_down(range.begin, kPageSize); }
  static uint64_t end_page(Extent range) { return align_up(range.begin + range.size, kPageSize); }
  static bool overlap(Extent a, Extent b) {
    return first_page(a) < end_page(b) && first_page(b) < end_page(a);
  }

  Steps &steps(const Key &key) {
    return attributes_.try_emplace(key, initial_value(key)).first->second;
  }

  // Before HIP 7 the runtime frees managed memory with munmap, unseen, and the addresses are soon
  // reused. So a range's first page is locked as a mark, which goes when the mapping does.
  void share(Extent range) {
    const auto holds_it = [&](const Range &known) {
      return known.extent.holds(range.begin, range.size);
    };
    if (std::any_of(ranges_.begin(), ranges_.end(), holds_it)) return;
    ranges_.push_back({range, mlock2(pointer_to(range.begin), 1, MLOCK_ONFAULT) == 0});
    address_space().add({.kind = Region::Kind::kManaged,
                         .begin = range.begin,
                         .size = range.size,
                         .home = {Home::Grain::kFine, Home::kHost}});
  }

  static bool is_gone(const Range &range) {
    if (!range.marked) return !is_mapped(range.extent.begin, range.extent.size);
    // POSIX refuses to invalidate a locked page.
    return msync(pointer_to(first_page(range.extent)), 1, MS_INVALIDATE) == 0 || errno != EBUSY;
  }

  void forget_unmapped(Extent within) {
    std::erase_if(ranges_, [&](const Range &range) {
      if (!overlap(range.extent, within) || !is_gone(range)) return false;
      address_space().remove(Region::Kind::kManaged, range.extent.begin);
      for (auto &[key, values] : attributes_) {
        values.set(first_page(range.extent), end_page(range.extent), initial_value(key));
      }
      return true;
    });
  }

  std::mutex mutex_;
  std::vector<Range> ranges_;
  std::map<Key, Steps> attributes_;
};

bool is_valid(Extent range) {
  return range.size != 0 && range.begin + range.size > range.begin &&
         is_mapped(range.begin, range.size);
}

}  // namespace
}  // namespace vgpu::hsa

using namespace vgpu;
using namespace vgpu::hsa;

hsa_status_t hsa_amd_svm_attributes_set(void *pointer, size_t size,
                                        hsa_amd_svm_attribute_pair_t *attributes, size_t count) {
  const Extent range{address_of(pointer), size};
  if (!is_valid(range)) return HSA_STATUS_ERROR;
  for (const auto &[attribute, value] : std::span(attributes, count)) {
    switch (attribute) {
      case HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG:
        require_known_value("coherence of managed memory", value,
                            HSA_AMD_SVM_GLOBAL_FLAG_FINE_GRAINED,
                            HSA_AMD_SVM_GLOBAL_FLAG_COARSE_GRAINED);
        [[fallthrough]];
      case HSA_AMD_SVM_ATTRIB_READ_MOSTLY:
      case HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION:
        ManagedMemory::instance().set(range, {attribute, 0}, value);
        break;
      case HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE:
        // Advice to one GPU may be about the program's own pages, whose zeros must stay.
        if (settings().checks && count > 1) ManagedMemory::instance().poison_if_fresh(range);
        [[fallthrough]];
      case HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE:
        ManagedMemory::instance().set(range, {HSA_AMD_SVM_ATTRIB_ACCESS_QUERY, value}, attribute);
        break;
      default: exit_at_limit("setting the managed memory attribute " + hex(attribute));
    }
  }
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_svm_attributes_get(void *pointer, size_t size,
                                        hsa_amd_svm_attribute_pair_t *attributes, size_t count) {
  const Extent range{address_of(pointer), size};
  if (!is_valid(range)) return HSA_STATUS_ERROR;
  ManagedMemory &memory = ManagedMemory::instance();
  for (auto &[attribute, value] : std::span(attributes, count)) {
    switch (attribute) {
      case HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG:
        value = memory.get(range, {attribute, 0}).value_or(HSA_AMD_SVM_GLOBAL_FLAG_INDETERMINATE);
        break;
      case HSA_AMD_SVM_ATTRIB_READ_MOSTLY:
      case HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION:
      case HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION:
        value = memory.get(range, {attribute, 0}).value_or(0);
        break;
      case HSA_AMD_SVM_ATTRIB_ACCESS_QUERY:
        attribute =
            memory.get(range, {attribute, value}).value_or(HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS);
        break;
      default: exit_at_limit("reading the managed memory attribute " + hex(attribute));
    }
  }
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_svm_prefetch_async(void *pointer, size_t size, hsa_agent_t agent,
                                        uint32_t dependency_count, const hsa_signal_t *dependencies,
                                        hsa_signal_t completion) {
  const Extent range{address_of(pointer), size};
  if (!is_agent(agent)) return HSA_STATUS_ERROR_INVALID_AGENT;
  if (!is_valid(range)) return HSA_STATUS_ERROR;
  ManagedMemory::instance().set(range, {HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION, 0}, agent.handle);
  submit_to_copy_engine({dependencies, dependency_count}, completion, [] {});
  return HSA_STATUS_SUCCESS;
}
