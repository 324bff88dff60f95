// Interleaves work-groups and their waves on one host thread, in an order drawn from the seed.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "checks/global_view.h"
#include "dispatch/grid.h"
#include "dispatch/group.h"

namespace vgpu {

// Its choices depend only on the seed, the shape of the grid and what the kernel does.
class Scheduler {
 public:
  // `number` tells apart the schedulers of one grid.
  Scheduler(Grid &grid, unsigned number);

  // Takes groups from the grid until all that it took have ended, or until about `limit`
  // instructions have run in all. Another call goes on from there.
  void run(uint64_t limit);

 private:
  uint64_t draw();
  bool admit_group();
  void fill_window();
  uint64_t run_slice(ResidentWave &resident);
  void run_in_step(Group &group);
  uint64_t execute(ResidentWave &resident, uint64_t limit);
  void count(uint64_t instructions);
  void handle_stop(ResidentWave &resident);
  void watch_progress(ResidentWave &resident);

  void set_state(ResidentWave &resident, ResidentWave::State state);
  void end(ResidentWave &resident);
  void arrive(ResidentWave &resident);
  void complete_barrier_if_due(Group &group);
  void sync_globally(ResidentWave &resident);
  void note_sabotage();

  [[noreturn]] void fault(const ResidentWave &resident, const std::string &what) const;
  [[noreturn]] void report_deadlock() const;
  [[noreturn]] void report_spent_budget(const ResidentWave &resident) const;

  Grid &grid_;
  const Kernel &kernel_;
  GlobalView global_;
  const GroupStarter starter_;
  const uint64_t budget_;
  uint64_t random_state_;
  uint64_t next_random_;  // drawn ahead, since the choice of a wave waits for it

  std::vector<std::unique_ptr<Group>> groups_;
  std::vector<std::unique_ptr<Group>> spare_groups_;
  std::vector<ResidentWave *> runnable_;
  std::vector<std::pair<unsigned, ResidentWave *>> at_grid_barrier_;  // with the barrier's number
  unsigned live_waves_ = 0;

  uint64_t executed_ = 0;
  uint64_t stalled_for_ = 0;  // instructions since a group last ended
  uint64_t periods_ = 0;      // how many times that has been reviewed
  uint64_t polls_ = 0;        // in this period
  unsigned sleeps_in_a_row_ = 0;
};

}  // namespace vgpu
