// `expect` and `ok`.
#pragma once

#include <hip/hip_runtime_api.h>

#include <cstddef>
#include <string>
#include <type_traits>

#include "hipspec/format.hpp"

// Its operators stand in for the spec's own, so their warnings would point at the wrong place.
#pragma GCC system_header

#define HIPSPEC_HERE (::hipspec::harness::Where{__FILE__, __LINE__})
#define expect(...)                                                                     \
  ::hipspec::harness::check(::hipspec::harness::Capture{} <= __VA_ARGS__, #__VA_ARGS__, \
                            HIPSPEC_HERE)
// Without an argument it stays `ok()`, which the dates of libcu++ declare in headers read later.
#define ok(...)                          \
  __VA_OPT__(::hipspec::harness::check_) \
  ##ok(__VA_OPT__(__VA_ARGS__, ok_status, #__VA_ARGS__, HIPSPEC_HERE))

// A spec hides this with its own, to name the success of a status type for which that is not 0.
inline constexpr std::nullptr_t ok_status = nullptr;

namespace hipspec::harness {

struct Where {
  const char *file;
  int line;
};

std::string show(hipError_t code);
std::string show(const std::string &text);
std::string show_address(const volatile void *address);
std::string show_exact(long double value);

template <class T>
std::string show(const T &value) {
  using Plain = std::remove_cv_t<std::decay_t<T>>;
  if constexpr (std::is_pointer_v<Plain> || std::is_null_pointer_v<Plain>) {
    return show_address((const volatile void *)value);
  } else if constexpr (std::is_same_v<Plain, long double>) {
    return show_exact(value);
  } else if constexpr (std::is_trivially_destructible_v<Plain>) {
    return format_of<Plain>().show(const_cast<const Plain *>(&value));
  } else {
    return "(an object)";
  }
}

// A side of a comparison, which lives until its `expect` ends. The library makes the text, since
// strings made in a body would cost more to compile than the rest of it.
struct Side {
  const void *value;
  std::string (*show)(const void *value);
};

template <class T>
std::string show_at(const void *value) {
  return show(*(const T *)value);
}

template <class T>
Side side_of(const T &value) {
  return {(const void *)__builtin_addressof(value), show_at<T>};
}

struct Comparison {
  bool holds;
  const char *relation;  // With none, there are no sides.
  Side left, right;

  explicit operator bool() const { return holds; }
};

// Lets `pointer == NULL` mean what it does outside `expect`.
template <class Other, class T>
decltype(auto) comparable(const T &value) {
  if constexpr (std::is_pointer_v<Other> && std::is_integral_v<T>) {
    return reinterpret_cast<Other>(value);
  } else {
    return (value);
  }
}

template <class Left>
struct Operand {
  const Left &left;

  explicit operator bool() const { return static_cast<bool>(left); }

#define HIPSPEC_RELATION(op)                                                        \
  template <class Right>                                                            \
  Comparison operator op(const Right &right) const {                                \
    return {static_cast<bool>(left op comparable<Left>(right)), #op, side_of(left), \
            side_of(right)};                                                        \
  }
  HIPSPEC_RELATION(==)
  HIPSPEC_RELATION(!=)
  HIPSPEC_RELATION(<)
  HIPSPEC_RELATION(<=)
  HIPSPEC_RELATION(>)
  HIPSPEC_RELATION(>=)
  HIPSPEC_RELATION(&)
#undef HIPSPEC_RELATION
};

// `Capture{} <= a == b` groups as `(Capture{} <= a) == b`, which keeps both sides for the report.
struct Capture {
  template <class Left>
  Operand<Left> operator<=(const Left &left) const {
    return {left};
  }
};

void check(const Comparison &comparison, const char *text, Where where);
void check_holds(bool holds, const char *text, Where where);

template <class Condition>
void check(const Condition &condition, const char *text, Where where) {
  check_holds(static_cast<bool>(condition), text, where);
}

void check_success(hipError_t code, const char *text, Where where);
void check_success(long long code, const char *text, Where where, long long success = 0);

template <class Status, class Success>
void check_ok(Status code, Success success, const char *text, Where where) {
  if constexpr (std::is_same_v<Status, Success>) {
    check_success(static_cast<long long>(code), text, where, static_cast<long long>(success));
  } else if constexpr (std::is_enum_v<Status> && !std::is_same_v<Status, hipError_t>) {
    check_success(static_cast<long long>(code), text, where);
  } else {
    check_success(code, text, where);
  }
}

// For the harness's own calls: a failure ends the variant, but success proves nothing.
void require(hipError_t code, const char *doing);

}  // namespace hipspec::harness
