#include "isa/action.h"

namespace vgpu::isa {

// These stay out of the header, or each of a thousand instructions would compile its own copy.
Action::Action(const Action &) = default;
Action::Action(Action &&) noexcept = default;
Action &Action::operator=(const Action &) = default;
Action &Action::operator=(Action &&) noexcept = default;
Action::~Action() = default;

Action::Action(Link::Run run, const void *state, void (*destroy)(const void *))
    : parts_{{run, {state, destroy}}} {}

Action Action::then(const Action &next) const {
  Action both = next;
  both.parts_.insert(both.parts_.begin(), parts_.begin(), parts_.end());
  return both;
}

Action Action::as_last() const {
  Action last = *this;
  last.is_last_ = true;
  return last;
}

Action Action::jump(int64_t distance) {
  Action action([](const Link *link, Wave &wave) { return link->go_on(wave); }, distance);
  action.skip_ = distance;
  return action;
}

void Action::operator()(Wave &wave) const {
  for (const Part &part : parts_) {
    const Link link{part.run, part.state.get(), wave.current, wave.pc + skip_};
    const Link links[] = {link, link.terminator()};
    link.run(links, wave);
  }
}

}  // namespace vgpu::isa
