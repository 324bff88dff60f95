#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>

namespace hipspec::run {

// On stderr: one line that is redrawn on a terminal, or a line now and then in a log.
// Threads may share it.
class Progress {
 public:
  // `noun` is what is counted, such as "variants".
  explicit Progress(std::string noun);
  ~Progress();
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;

  void expect(std::size_t count);

  // The time until now says nothing of how long the work will take.
  void start_estimate();

  void advance(std::size_t count = 1);

  // Counts something that went wrong, and prints the first few.
  void report_unexpected(const std::string &line);
  void take_back(const std::string &line);

  void say(const std::string &line);
  void tick(double share_done);

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] std::string status(double share_done) const;
  void print(const std::string &line);
  void erase_status();

  const std::string noun_;
  const bool on_terminal_;
  std::mutex mutex_;
  std::size_t total_ = 0;
  std::size_t done_ = 0;
  std::size_t unexpected_ = 0;
  std::size_t lines_shown_ = 0;
  bool status_shown_ = false;
  Clock::time_point started_ = Clock::now();
  Clock::time_point logged_ = started_;
};

}  // namespace hipspec::run
