// Tells a build error that is the spec's own from one in the code under test.
#pragma once

#include <string_view>

#include "plan/plan.h"

namespace hipspec::run {

// Whether every error in the log names nothing of a stack's, and either lies in a reference, fill
// or bound, or is for a name that no stack would declare.
bool only_spec_is_wrong(std::string_view log, const Instance &instance);

}  // namespace hipspec::run
