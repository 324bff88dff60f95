#pragma once

#include <functional>
#include <set>
#include <vector>

#include "compile/builder.h"
#include "system/job_pool.h"

namespace hipspec::compile {

// What one architecture wants built. The callbacks run on any thread.
struct Order {
  Builder *builder = nullptr;
  Instances instances;
  std::set<const Instance *> doubtful;  // See Builder::build().
  std::function<void(const std::vector<Batch> &)> on_built;
  std::function<void(const Instance &, const Rejection &)> on_rejection_tried;
  std::function<bool()> is_still_wanted = [] { return true; };
};

// Adds jobs that hand over what the store has, and build the rest.
// The orders must outlive the jobs.
void schedule(const std::vector<Order> &orders, JobPool &pool);

}  // namespace hipspec::compile
