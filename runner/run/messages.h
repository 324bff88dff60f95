// What the probe, test programs and the virtual GPU tell the runner; see docs/interfaces.md.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "results/format/record.h"

namespace hipspec::run {

struct ProbeReport {
  struct Gpu {
    std::string name;
    std::string arch;
    int warp_size = 0;
    std::string features;
    std::string real_arch;
  };

  std::string platform;
  std::string hip;
  std::string runtime;
  std::vector<Gpu> gpus;
  std::string error;
};

// Finds the report among whatever the runtime printed. Without one, `output` is the error.
ProbeReport parse_probe(const std::string &output);

struct Event {
  std::string kind;
  std::string id;
  std::string phase;
  std::string message;
  bool documented = false;
  bool restart = false;
  // Each belongs to the kind of its name. A result has the fields of a result line except `api`.
  results::Failure failure = {};
  results::Result result = {};
};

// Throws if the line is not an event.
Event parse_event(std::string_view line);

}  // namespace hipspec::run
