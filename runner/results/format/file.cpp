#include "results/format/file.h"

#include <algorithm>
#include <array>
#include <ctime>
#include <unordered_map>

#include "results/format/json.h"
#include "results/format/lines.h"

namespace hipspec::results {
namespace {

std::string utc_now() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  gmtime_r(&now, &parts);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", &parts)};
}

Json parse_line(const std::string &line) try { return parse_object(line); } catch (const Error &) {
  const std::string valid = dump_line(line);
  if (valid != Json(line).dump(-1, ' ', false, Json::error_handler_t::ignore) + "\n") {
    throw Error("it is not UTF-8; an editor may have saved it as Latin-1");
  }
  throw;
}

// Holds no more than the plan lists, however long the file is.
class Contents {
 public:
  void add(const Json &line) {
    const Fields fields(line);
    if (!has_header) {
      file.header = decode_header(fields);
      has_header = true;
      for_each_variant(file.header.catalogue,
                       [&](auto &, auto &, auto &variant) { positions_[variant.id]; });
    } else if (fields.has("format") && !fields.has("id")) {
      throw Error("another run starts here, so files were joined; give them as separate files");
    } else {
      add_result(decode_result(fields));
    }
  }

  ResultFile file;
  bool has_header = false;

 private:
  void add_result(Result result) {
    const auto found = positions_.find(result.id);
    if (found == positions_.end()) {
      throw Error(fmt::format("it has a result for {}, which is not in its plan", result.id));
    }
    std::optional<std::size_t> &position = found->second;
    if (!position) position = file.results.size();
    // A later line replaces an earlier: a retry, or harm that showed only afterwards.
    file.results.resize(std::max(file.results.size(), *position + 1));
    file.results[*position] = std::move(result);
  }

  std::unordered_map<std::string, std::optional<std::size_t>> positions_;
};

}  // namespace

RunHeader make_header(Catalogue catalogue, Target target, std::optional<Shard> shard) {
  return {std::move(target), utc_now(), std::move(shard), std::move(catalogue), Setup(), {}, {}};
}

std::string file_stem(const Target &target) {
  std::string name = target.stack + "." + target.arch;
  if (contains(target.features, "xnack+")) name += "-xnack";
  if (!target.real_arch.empty()) name += "-on-" + target.real_arch;
  std::ranges::replace(name, '/', '-');
  return name;
}

std::string file_name(const RunHeader &header) {
  std::string name = file_stem(header.target);
  if (header.shard) name += fmt::format(".{}-of-{}", header.shard->index, header.shard->count);
  return name + ".jsonl";
}

ResultFile read_result_file(const std::filesystem::path &file) {
  Lines lines(file);
  Contents contents;
  ResultFile &read = contents.file;
  std::uint64_t bytes = 0;
  std::string line;
  for (std::size_t number = 1; lines.next(line); ++number) {
    bytes += line.size();
    if (line.find_first_not_of(" \t\r\n") == std::string::npos) continue;
    if (!line.ends_with('\n') && !Json::accept(line)) {
      read.cut_off = true;
      break;
    }
    try {
      contents.add(parse_line(line));
    } catch (const Error &error) {
      throw Error(fmt::format("{}:{}: {}", file.string(), number, error.what()));
    }
    read.complete_bytes = bytes;
  }
  read.cut_off = read.cut_off || lines.ends_early();
  read.compressed = lines.is_compressed();
  if (!contents.has_header) {
    throw Error(
        fmt::format("{}: it has no complete header line, so it is empty, cut off or not a "
                    "result file",
                    file.string()));
  }
  return std::move(read);
}

}  // namespace hipspec::results
