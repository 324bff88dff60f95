#include "verdict.hpp"

#include <exception>
#include <sstream>

#include "children.hpp"
#include "events.hpp"
#include "hipspec/variant.hpp"

namespace hipspec::harness {
namespace {

constexpr std::size_t most_failures = 8;

template <class Code>
void compare_codes(Code code, Code expected, const std::string &call, Where where) {
  current_verdict().count(1);
  if (code == expected) return;
  current_verdict().fail({where, call + " returned the wrong code", show(expected), show(code)});
}

template <class Code>
void demand_success(Code code, Code success, const char *text, Where where) {
  current_verdict().count(1);
  if (code == success) return;
  current_verdict().abandon({where, std::string(text) + " failed", show(success), show(code)});
}

}  // namespace

Verdict::Verdict(Where case_line)
    : case_line_(case_line), children_(std::make_unique<Children>()) {}

Verdict::~Verdict() = default;

void Verdict::count(std::size_t comparisons) {
  if (children_->is_one()) return children_->count(comparisons);
  const std::lock_guard lock(mutex_);
  checks_ += comparisons;
}

void Verdict::fail(Failure failure) {
  if (children_->is_one()) return children_->fail(std::move(failure));
  const std::lock_guard lock(mutex_);
  report_failure(failure);
  if (failures_.size() < most_failures) failures_.push_back(std::move(failure));
}

void Verdict::abandon(Failure failure) {
  fail(std::move(failure));
  if (std::this_thread::get_id() == owner_ && std::uncaught_exceptions() == 0) throw Abandoned{};
}

void Verdict::hear_children() {
  count(children_->take_checks());
  for (Failure &failure : children_->take_failures()) fail(std::move(failure));
}

void Verdict::measure(long double ulps, long double limit) {
  if (worst_ulp_ && *worst_ulp_ >= ulps) return;
  worst_ulp_ = ulps;
  ulp_limit_ = limit;
}

std::string show(hipError_t code) {
  const char *name = hipGetErrorName(code);
  return std::string(name != nullptr ? name : "unnamed") + " (" + std::to_string(code) + ")";
}

std::string show(const std::string &text) { return '"' + text + '"'; }

std::string show_address(const volatile void *address) {
  if (address == nullptr) return "nullptr";
  std::ostringstream text;
  text << const_cast<const void *>(address);
  return text.str();
}

void check(const Comparison &comparison, const char *text, Where where) {
  current_verdict().count(1);
  if (comparison.holds) return;
  Failure failure{where, std::string(text) + " does not hold"};
  if (comparison.relation != nullptr) {
    const std::string relation = comparison.relation;
    const auto shown = [](const Side &side) { return side.show(side.value); };
    failure.actual = shown(comparison.left);
    failure.expected = (relation == "==" ? "" : relation + " ") + shown(comparison.right);
  }
  current_verdict().fail(std::move(failure));
}

void check_holds(bool holds, const char *text, Where where) {
  check({holds, nullptr, {}, {}}, text, where);
}

void check_success(hipError_t code, const char *text, Where where) {
  demand_success(code, hipSuccess, text, where);
}

void check_success(long long code, const char *text, Where where, long long success) {
  demand_success(code, success, text, where);
}

void check_code(hipError_t code, hipError_t expected, const char *change, Where where) {
  compare_codes(code, expected, std::string("the call with ") + change, where);
}

void check_code(long long code, long long expected, const char *change, Where where) {
  compare_codes(code, expected, std::string("the call with ") + change, where);
}

void require(hipError_t code, const char *doing) {
  if (code == hipSuccess) return;
  Verdict &verdict = current_verdict();
  verdict.abandon(
      {verdict.case_line(), std::string("could not ") + doing, show(hipSuccess), show(code)});
}

}  // namespace hipspec::harness
