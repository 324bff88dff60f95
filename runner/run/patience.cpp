#include "run/patience.h"

namespace hipspec::run {
namespace {

constexpr Seconds kLeastAllowed(5);
// Half of what a sound one takes with its building, since each that is judged runs again.
constexpr Seconds kAllowedPerVariant(0.01);
constexpr int kLateLossesPerSpec = 2;

}  // namespace

void Patience::allow_for(std::size_t variants) {
  const std::scoped_lock lock(mutex_);
  left_ = kLeastAllowed + variants * kAllowedPerVariant;
}

void Patience::lose(const Variant &variant, Seconds time) {
  const std::scoped_lock lock(mutex_);
  if (left_ < Seconds(0)) ++late_losses_[variant.instance->api->source];
  left_ -= time;
}

bool Patience::is_spent() const {
  const std::scoped_lock lock(mutex_);
  return left_ < Seconds(0);
}

bool Patience::has_given_up_on(const Variant &variant) const {
  const std::scoped_lock lock(mutex_);
  const auto found = late_losses_.find(variant.instance->api->source);
  return found != late_losses_.end() && found->second >= kLateLossesPerSpec;
}

}  // namespace hipspec::run
