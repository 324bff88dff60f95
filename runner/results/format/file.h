// One result file: its header, its name, and reading it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "results/format/record.h"

namespace hipspec::results {

// Dates the run.
RunHeader make_header(Catalogue catalogue, Target target, std::optional<Shard> shard = {});

// Subfolders of an output folder that are no part of the run in it.
inline constexpr std::string_view kEarlierFolder = "earlier";
inline constexpr std::string_view kRepeatFolder = "repeat";

// "<stack>.<arch>", where the architecture tells what may run beside it on the same GPU:
// "gfx90a-xnack", "gfx1030-on-gfx1031".
std::string file_stem(const Target &target);

// "<stack>.<arch>.jsonl", or "<stack>.<arch>.2-of-8.jsonl" for a shard.
std::string file_name(const RunHeader &header);

struct ResultFile {
  RunHeader header;
  std::vector<Result> results;  // One for each variant at most.
  bool compressed = false;
  bool cut_off = false;              // It ends in the middle of a line.
  std::uint64_t complete_bytes = 0;  // The length of its complete lines.
};

// Reads a plain or gzip-compressed result file.
ResultFile read_result_file(const std::filesystem::path &file);

}  // namespace hipspec::results
