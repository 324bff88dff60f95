#include <doctest/doctest.h>

#include <cstdio>
#include <cstdlib>
#include <new>
#include <optional>
#include <string>

#include "children.hpp"
#include "events.hpp"
#include "hipspec/processes.hpp"
#include "hipspec/target.hpp"
#include "session.hpp"

namespace hipspec::harness {
namespace {

// A second process leaves the wording to the first, which takes its mistake for its own.
Ending spec_is_wrong(const std::string &what) {
  return {"inconclusive", FirstProcess::exists() ? what : "the spec is wrong: " + what};
}

Ending machine_trouble(const std::string &what) { return {"inconclusive", what, true}; }

// Nothing if the checks are to decide.
std::optional<Ending> after_exception(VariantState &state, const std::string &what) {
  if (state.phase == Phase::fill || state.phase == Phase::reference) {
    return spec_is_wrong(std::string("its ") + name_of(state.phase) + " threw " + what);
  }
  state.verdict.fail({state.verdict.case_line(), "an exception escaped: " + what});
  return {};
}

// Nothing if the checks are to decide.
std::optional<Ending> attempt(VariantState &state) try {
  if (!FirstProcess::exists()) {
    detect_target();
    require(hipSetDevice(0), "select device 0");
  }
  Variant variant(state);
  state.test_case.test(variant);
  return {};
} catch (const Unsupported &unsupported) {
  return Ending{"unsupported", unsupported.reason};
} catch (const SpecError &error) {
  return spec_is_wrong(error.what());
} catch (const MachineTrouble &trouble) {
  return machine_trouble(trouble.reason);
} catch (const Abandoned &) {
  return {};
} catch (const std::bad_alloc &error) {
  // In a body, the stack may have asked for an absurd amount.
  if (state.phase == Phase::body || state.phase == Phase::before_launch) {
    return after_exception(state, error.what());
  }
  return machine_trouble("the host is out of memory for the test's own buffers");
} catch (const std::exception &error) {
  return after_exception(state, error.what());
} catch (...) {
  return after_exception(state, "something that is no std::exception");
}

Ending execute(VariantState &state) {
  Verdict &verdict = state.verdict;
  const std::optional<Ending> early = attempt(state);
  verdict.children().exit_if_one();
  enter(Phase::harness, state);
  verdict.hear_children();
  if (early && early->outcome == "inconclusive") return *early;
  if (!verdict.failures().empty()) return {"fail"};
  if (early) return *early;
  if (verdict.children().any_left()) return spec_is_wrong("it does not wait for a child it forked");
  if (verdict.checks() == 0 && state.test_case.process != Process::judged) {
    return spec_is_wrong("it made no comparison");
  }
  return {"pass"};
}

std::string in_words(const Failure &failure) {
  std::string text = failure.message;
  if (const auto &mismatch = failure.mismatch) {
    text += " in " + std::to_string(mismatch->differing) + " of " +
            std::to_string(mismatch->total) + " elements, first at " +
            std::to_string(mismatch->index);
    if (!mismatch->input.empty()) text += "\n  input:    " + mismatch->input;
  }
  if (failure.expected.empty()) return text;
  return text + "\n  expected: " + failure.expected + "\n  actual:   " + failure.actual;
}

void tell_doctest(const TestCase &test_case, const Ending &ending, const Verdict &verdict) {
  const Where where = test_case.where;
  for (const Failure &failure : verdict.failures()) {
    ADD_FAIL_CHECK_AT(failure.where.file, failure.where.line, in_words(failure));
  }
  if (ending.outcome == "inconclusive") ADD_FAIL_CHECK_AT(where.file, where.line, ending.reason);
  if (ending.outcome == "unsupported") {
    ADD_MESSAGE_AT(where.file, where.line, "unsupported: ", ending.reason);
  }
  if (ending.outcome != "pass") return;
  if (test_case.process == Process::judged) {
    ADD_MESSAGE_AT(where.file, where.line, "only `hipspec run` can judge this case's outcome");
  } else {
    CHECK(verdict.checks() > 0);
  }
}

}  // namespace

void run_variant(const TestCase &test_case, Sabotage sabotage) {
  report_start(test_case.id);
  Saboteur saboteur(sabotage);
  if (saboteur.needs_rehearsal()) {
    VariantState rehearsal(test_case, saboteur);
    execute(rehearsal);
  }
  VariantState state(test_case, saboteur);
  Ending ending = execute(state);
  // An unsupported variant may have begun to upload, and unmapping does not wait for that.
  const bool may_have_work = ending.outcome != "unsupported" || !state.buffers.empty();
  ending.restart = state.verdict.children().any_left() ||
                   (may_have_work && hipDeviceSynchronize() != hipSuccess);
  // Freed now, so that a crash in freeing belongs to this variant.
  state.buffers.clear();
  tell_doctest(test_case, ending, state.verdict);
  report_result(test_case.id, ending, state.verdict);
  // Every later variant would fail through no fault of its own.
  if (!ending.restart) return;
  std::fflush(nullptr);
  std::_Exit(reports_events() ? EXIT_SUCCESS : EXIT_FAILURE);
}

void run_second_process(const TestCase &test_case) {
  report_start(test_case.id);
  Saboteur saboteur(Sabotage::none);
  VariantState state(test_case, saboteur);
  enter(Phase::body, state);
  const std::optional<Ending> early = attempt(state);
  Verdict &verdict = state.verdict;
  verdict.children().exit_if_one();
  verdict.hear_children();
  Ending ending{verdict.failures().empty() ? "pass" : "fail"};
  if (verdict.children().any_left())
    ending = spec_is_wrong("it does not wait for a child it forked");
  report_result(test_case.id, early.value_or(ending), verdict);
}

}  // namespace hipspec::harness
