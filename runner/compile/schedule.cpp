#include "compile/schedule.h"

#include <map>

namespace hipspec::compile {
namespace {

// Builds one unit, or tries one instance of a `rejected` case.
void carry_out(const Instances &instances, const Order &order) {
  if (!order.is_still_wanted()) return;
  const Instance &first = *instances.front();
  if (first.owner->is_rejected()) {
    order.on_rejection_tried(first, order.builder->try_rejected(first));
  } else {
    order.on_built(order.builder->build(instances, order.doubtful));
  }
}

// A job, and the first instance that it is for.
using Jobs = std::vector<std::pair<const Instance *, JobPool::Job>>;

// Adds jobs for the programs that the store has, and returns the units that it lacks.
std::vector<Instances> missing_units(const Order &order, Jobs &jobs) {
  Instances ordinary;
  std::vector<Instances> rejected;
  for (const Instance *instance : order.instances) {
    if (instance->owner->is_rejected()) {
      rejected.push_back({instance});
    } else {
      ordinary.push_back(instance);
    }
  }
  std::vector<Batch> errors;
  for (const Batch &batch : order.builder->take_stored(ordinary)) {
    if (batch.product.failed()) {
      errors.push_back(batch);
    } else {
      jobs.emplace_back(batch.instances.front(), [&order, batch] { order.on_built({batch}); });
    }
  }
  order.on_built(errors);
  std::vector<Instances> units = group_into_units(ordinary);
  units.insert(units.end(), rejected.begin(), rejected.end());
  return units;
}

}  // namespace

void schedule(const std::vector<Order> &orders, JobPool &pool) {
  Jobs jobs;
  std::map<Instances, std::vector<const Order *>> wanted;
  for (const Order &order : orders) {
    for (const Instances &unit : missing_units(order, jobs)) wanted[unit].push_back(&order);
  }
  for (const auto &[unit, by] : wanted) {
    // The other architectures would only wait for the first one's host object.
    jobs.emplace_back(unit.front(), [instances = unit, orders = by, &pool] {
      carry_out(instances, *orders.front());
      for (const Order *order : std::span(orders).subspan(1)) {
        pool.add_urgent([instances, order] { carry_out(instances, *order); });
      }
    });
  }
  // Areas differ tenfold in cost. Mixed, what is done so far tells how long the rest will take.
  std::multimap<std::string, JobPool::Job> mixed;
  for (auto &[first, job] : jobs) mixed.emplace(digest(first->ids.front()), std::move(job));
  for (auto &[place, job] : mixed) pool.add(std::move(job));
}

}  // namespace hipspec::compile
