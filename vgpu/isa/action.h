// Executes one decoded instruction. Many threads call it at once, each with its own wave.
#pragma once

#include <memory>
#include <type_traits>
#include <vector>

#include "isa/link.h"

namespace vgpu::isa {

class Action {
 public:
  struct Part {
    Link::Run run;
    std::shared_ptr<const void> state;
  };

  // Does nothing.
  Action() = default;

  // `run` must set Wave::current before it throws.
  template <typename State>
  Action(Link::Run run, State state)
      : Action(run, new State(std::move(state)),
               [](const void *kept) { delete static_cast<const State *>(kept); }) {}

  // The function may throw, or stop the wave. It must not use Wave::pc, and never meets followers.
  template <typename Function>
  requires(!std::is_same_v<Function, Action> && std::is_invocable_v<const Function &, Wave &>)
      Action(Function function)
      : Action(call<Function>, std::move(function)) {}

  Action(const Action &);
  Action(Action &&) noexcept;
  Action &operator=(const Action &);
  Action &operator=(Action &&) noexcept;
  ~Action();

  // Both in turn. Each must always go on to the next link, even for a wave that has followers.
  Action then(const Action &next) const;

  // For an action after which the next instruction in memory may be no instruction at all.
  Action as_last() const;
  bool is_last() const { return is_last_; }

  // An unconditional branch has no work: the next link is that of its target.
  static Action jump(int64_t distance);
  int64_t skip() const { return skip_; }  // bytes between it and the next instruction

  // Runs it alone, as if Wave::pc were the address of the next instruction.
  void operator()(Wave &wave) const;

  const std::vector<Part> &parts() const { return parts_; }

  // The Run of an action that is made from a function.
  template <typename Function>
  [[gnu::noinline]] static const Link *call(const Link *link, Wave &wave) {
    if (wave.leads()) return link->part_before(wave);
    wave.current = link->instruction;
    link->state_as<Function>()(wave);
    return link->go_on_unless_stopped(wave);
  }

 private:
  Action(Link::Run run, const void *state, void (*destroy)(const void *));

  std::vector<Part> parts_;
  bool is_last_ = false;
  int64_t skip_ = 0;
};

}  // namespace vgpu::isa
