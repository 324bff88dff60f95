#include "system/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "system/error.h"
#include "system/shutdown.h"

namespace hipspec {
namespace {

constexpr std::size_t kOutputLimit = 16 << 20;
constexpr std::size_t kChildStackBytes = 64 << 10;
constexpr std::size_t kPipeBytes = 65536;
// What is left in a pipe takes few reads. More come from a process that has left the group.
constexpr int kLastReads = 64;

Words variables_after(const Environment &changes) {
  Words variables;
  for (char **variable = environ; *variable != nullptr; ++variable) {
    const std::string name(*variable, std::strcspn(*variable, "="));
    if (!changes.contains(name)) variables.emplace_back(*variable);
  }
  for (const auto &[name, value] : changes) {
    if (value) variables.push_back(name + "=" + *value);
  }
  return variables;
}

std::vector<char *> pointers_to(const Words &words) {
  std::vector<char *> pointers;
  for (const std::string &word : words) pointers.push_back(const_cast<char *>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// Where the command's own PATH, which need not be the runner's, may have its program.
Words places_of_program(const std::string &name, const Words &variables) {
  if (contains(name, "/")) return {name};
  std::string_view folders = "/bin:/usr/bin";
  for (const std::string_view variable : variables) {
    if (variable.starts_with("PATH=")) folders = text_after(variable, "=", "");
  }
  Words places;
  for (const fs::path folder : split(folders, ':')) places.push_back("." / folder / name);
  return places;
}

// All that a child needs, since it shares the runner's memory until it runs its program.
struct Launch {
  std::vector<char *> places, argv, envp;
  const char *folder;
  const char *complaint;
  int output, events;
};

int become_program(void *argument) {
  const Launch &launch = *static_cast<const Launch *>(argument);
  setpgid(0, 0);
  guard_group(getpid());
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(launch.output, STDOUT_FILENO);
  dup2(launch.output, STDERR_FILENO);
  fcntl(dup2(launch.events, Process::kEventFd), F_SETFD, 0);
  int error = *launch.folder == '\0' || chdir(launch.folder) == 0 ? 0 : errno;
  if (error == 0) {
    error = ENOENT;
    for (char *const *place = launch.places.data(); *place != nullptr; ++place) {
      execvpe(*place, launch.argv.data(), launch.envp.data());
      if (errno != ENOENT) error = errno;
    }
  }
  for (const char *text : {launch.complaint, strerrordesc_np(error), "\n"}) {
    if (write(STDERR_FILENO, text, std::strlen(text)) < 0) break;
  }
  _exit(Ending::kCannotStart);
}

// fork would copy the runner's page tables, and posix_spawn would leave a moment in which the child
// exists and the guardian does not know it.
pid_t start(const Command &command, int output, int events) {
  throw_if_stopped();
  const Words variables = variables_after(command.environment);
  const Words places = places_of_program(command.argv.at(0), variables);
  const std::string complaint = "cannot start " + command.argv[0] + ": ";
  Launch launch{pointers_to(places),
                pointers_to(command.argv),
                pointers_to(variables),
                command.folder.c_str(),
                complaint.c_str(),
                output,
                events};
  // execvpe copies the arguments of a script to the stack.
  std::vector<std::max_align_t> stack(kChildStackBytes / sizeof(std::max_align_t) +
                                      command.argv.size());
  const pid_t pid =
      clone(become_program, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &launch);
  if (pid < 0) throw_errno("start " + command.argv[0]);
  return pid;
}

// Closes the pipe at its end. Returns whether it was nearly full.
bool read_into(std::string &text, Descriptor &pipe) {
  std::array<char, kPipeBytes> buffer;
  const ssize_t count = read(pipe.get(), buffer.data(), buffer.size());
  if (count > 0) text.append(buffer.data(), count);
  if (count == 0) pipe = Descriptor();
  return count > static_cast<ssize_t>(kPipeBytes / 2);
}

}  // namespace

std::string signal_name(int signal) {
  const char *name = sigabbrev_np(signal);
  return name != nullptr ? std::string("SIG") + name : "signal " + std::to_string(signal);
}

std::string Ending::describe() const {
  switch (how) {
    case kExited: return "exited with status " + std::to_string(code);
    case kSignalled: return "was ended by " + signal_name(code);
    case kTimedOut: break;
  }
  return "ran past its time limit";
}

Process::Process(const Command &command, Seconds limit)
    : pid_(start(command, output_pipe_.writer.get(), event_pipe_.writer.get())),
      limit_(pid_, limit) {
  output_pipe_.writer = Descriptor();
  event_pipe_.writer = Descriptor();
}

Process::~Process() {
  stop();
  release_group(pid_);
  // A process that is stuck in a dead GPU's driver never ends, and must not hold the runner.
  for (int tries = 0; tries < 5000 && waitpid(pid_, nullptr, WNOHANG) == 0; ++tries) usleep(1000);
}

Ending Process::wait(const EventHandler &on_event) {
  for (;;) {
    read_available(output_pipe_.reader || event_pipe_.reader ? 50 : 1, on_event);
    const std::optional<Ending> ended = ending();
    // After ending(): a signal to the whole job, as Slurm sends, is not the child's own crash.
    throw_if_stopped();
    if (ended || limit_.exceeded()) {
      stop();
      for (int left = kLastReads; left > 0 && read_available(0, on_event);) --left;
      return ended.value_or(Ending{Ending::kTimedOut});
    }
  }
}

// Until the child is reaped, no other group can have its number.
void Process::stop() const { kill(-pid_, SIGKILL); }

void Process::start_afresh() {
  limit_.restart();
  output_.clear();
}

bool Process::read_available(int milliseconds, const EventHandler &on_event) {
  std::array<pollfd, 2> pipes{
      {{event_pipe_.reader.get(), POLLIN, 0}, {output_pipe_.reader.get(), POLLIN, 0}}};
  if (poll(pipes.data(), pipes.size(), milliseconds) <= 0) return false;

  if (pipes[0].revents != 0) {
    if (read_into(partial_event_, event_pipe_.reader)) limit_.excuse_sleep();
    if (partial_event_.size() > kOutputLimit) partial_event_ += '\n';
    const std::string lines = partial_event_.substr(0, partial_event_.rfind('\n') + 1);
    partial_event_.erase(0, lines.size());
    for (const std::string_view line : split(lines, '\n')) {
      if (on_event) on_event(line);
    }
  }
  if (pipes[1].revents != 0) {
    if (read_into(output_, output_pipe_.reader)) limit_.excuse_sleep();
    if (output_.size() > kOutputLimit) output_.erase(kOutputLimit / 4, kOutputLimit / 2);
  }
  return true;
}

std::optional<Ending> Process::ending() const {
  siginfo_t info{};
  if (waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0) throw_errno("wait for a child");
  if (info.si_pid == 0) return std::nullopt;
  return Ending{info.si_code == CLD_EXITED ? Ending::kExited : Ending::kSignalled, info.si_status};
}

Finished run_to_end(const Command &command, Seconds limit) {
  Process process(command, limit);
  const Ending ending = process.wait();
  return {ending, process.output()};
}

}  // namespace hipspec
