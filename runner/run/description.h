// Gathers the description of what a run tests, which its result files then carry.
#pragma once

#include "results/format/places.h"
#include "run/session.h"

namespace hipspec::run {

results::Setup describe_setup(const Session &session, const RunOptions &options,
                              const compile::BuildDescription &build);

// Of the headers and libraries that the flags of the user's own specs lead to.
std::string digest_library_files(const Plan &plan, const RunOptions &options);

results::Invocation describe_invocation(const Session &session, const RunOptions &options,
                                        const std::string &arch, const results::Places &places);

}  // namespace hipspec::run
