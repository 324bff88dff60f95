#include "run/spec_errors.h"

#include <doctest/doctest.h>

namespace hipspec {
namespace {

// The wording is that of CUDA 12.9.
TEST_CASE("nvcc's errors are the spec's only for names that no stack would declare") {
  Api api;
  api.name = "hipTypos";
  api.spec = "typos.yaml";
  Case owner;
  owner.host_lines = {{10, 10}};
  const auto is_the_specs = [&](int line, const std::string &words) {
    const std::string log = "typos.yaml(" + std::to_string(line) + "): error: " + words + "\n";
    return run::only_spec_is_wrong(log, {&api, &owner, {}, {}, {}});
  };
  CHECK(is_the_specs(10, R"(identifier "misspelt" is undefined)"));
  CHECK(is_the_specs(20, R"(class "hipspec::Hold" has no member "finish")"));
  CHECK(is_the_specs(20, R"(namespace "hipspec" has no member "gone")"));
  CHECK_FALSE(is_the_specs(20, R"(identifier "misspelt" is undefined)"));
  CHECK_FALSE(is_the_specs(10, R"(identifier "hipNotYetDeclared" is undefined)"));
  CHECK_FALSE(is_the_specs(10, R"(class "hipspec::api_hipTypos::Own" has no member "gone")"));
}

}  // namespace
}  // namespace hipspec
