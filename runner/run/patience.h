// A variant that hangs or crashes costs many times what a sound one does. So that a badly broken
// stack is judged soon, a column spends only so long on those that nobody expected. After that it
// leaves variants unjudged, and never blames one for less than its whole time limit.
#pragma once

#include <cstddef>
#include <map>
#include <mutex>
#include <string>

#include "plan/plan.h"
#include "system/time_limit.h"

namespace hipspec::run {

// Threads may share it.
class Patience {
 public:
  // Until this is called, it has no end.
  void allow_for(std::size_t variants);

  // The variant unexpectedly ended its process, or was cut short.
  void lose(const Variant &variant, Seconds time);

  [[nodiscard]] bool is_spent() const;
  [[nodiscard]] bool has_given_up_on(const Variant &variant) const;

 private:
  mutable std::mutex mutex_;
  Seconds left_ = Seconds::max();
  std::map<std::string, int> late_losses_;  // By source, since it was spent.
};

}  // namespace hipspec::run
