#include "run/progress.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>

namespace hipspec::run {
namespace {

constexpr std::chrono::seconds kLogInterval(20);
constexpr std::size_t kUnexpectedShown = 20;  // The summary has them all.

bool stderr_is_terminal() {
  const char *term = std::getenv("TERM");
  return isatty(STDERR_FILENO) == 1 && (term == nullptr || std::string(term) != "dumb");
}

// A line that wraps cannot be redrawn.
std::string fit_to_terminal(const std::string &line) {
  winsize size{};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
  return size.ws_col == 0 ? line : line.substr(0, size.ws_col - 1);
}

std::string roughly(std::chrono::duration<double> time) {
  const auto seconds = static_cast<long>(time.count());
  if (seconds < 90) return std::to_string(seconds / 5 * 5 + 5) + " s";
  return std::to_string((seconds + 30) / 60) + " min";
}

}  // namespace

Progress::Progress(std::string noun) : noun_(std::move(noun)), on_terminal_(stderr_is_terminal()) {}

Progress::~Progress() { erase_status(); }

void Progress::expect(std::size_t count) {
  const std::scoped_lock lock(mutex_);
  total_ += count;
}

void Progress::start_estimate() {
  const std::scoped_lock lock(mutex_);
  started_ = Clock::now();
}

void Progress::advance(std::size_t count) {
  const std::scoped_lock lock(mutex_);
  done_ += count;
}

void Progress::report_unexpected(const std::string &line) {
  const std::scoped_lock lock(mutex_);
  ++unexpected_;
  if (++lines_shown_ <= kUnexpectedShown) print(line);
}

void Progress::take_back(const std::string &line) {
  const std::scoped_lock lock(mutex_);
  --unexpected_;
  if (++lines_shown_ <= 2 * kUnexpectedShown) print(line);
}

void Progress::say(const std::string &line) {
  const std::scoped_lock lock(mutex_);
  print(line);
}

void Progress::tick(double share_done) {
  const std::scoped_lock lock(mutex_);
  if (on_terminal_) {
    erase_status();
    std::cerr << fit_to_terminal(status(share_done));
    status_shown_ = true;
  } else if (Clock::now() - logged_ >= kLogInterval) {
    logged_ = Clock::now();
    print(status(share_done));
  }
}

std::string Progress::status(double share_done) const {
  std::string text = std::to_string(done_) + " of " + std::to_string(total_) + " " + noun_;
  if (unexpected_ > 0) text += ", " + std::to_string(unexpected_) + " unexpected";
  if (share_done > 0 && done_ < total_) {
    const double share_left = (1 - share_done) / share_done;
    text += ", about " + roughly((Clock::now() - started_) * share_left) + " left";
  }
  return text;
}

void Progress::print(const std::string &line) {
  erase_status();
  std::cerr << line + "\n";
}

void Progress::erase_status() {
  if (status_shown_) std::cerr << "\r\x1b[K";
  status_shown_ = false;
}

}  // namespace hipspec::run
