#include "dump.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <set>
#include <string>
#include <utility>

#include "compare.hpp"
#include "lanes.hpp"

namespace hipspec::harness {
namespace {

using Range = std::pair<std::uint64_t, std::uint64_t>;

// The first run's files stay: later ones have other approximations.
std::ofstream create(const char *name) {
  const char *folder = std::getenv("HIPSPEC_DUMP");
  if (folder == nullptr) return {};
  const std::string path = std::string(folder) + '/' + name;
  return std::ifstream(path) ? std::ofstream() : std::ofstream(path);
}

std::ostream &operator<<(std::ostream &out, dim3 size) {
  return out << '[' << size.x << ',' << size.y << ',' << size.z << ']';
}

Format in_lanes(const Format &format) {
  if (format.kind != Kind::bytes) return format;
  return {Kind::unsigned_integer, 1, format.size, format.size};
}

// One lane of an element whose other lanes are right.
class DumpedLane {
 public:
  DumpedLane(const Buffer &buffer, std::size_t index, std::size_t lane)
      : buffer_(buffer), format_(in_lanes(*buffer.format)), index_(index), lane_(lane) {}

  [[nodiscard]] std::uint64_t bits_in(const Guarded &image) const {
    return lane_bits(format_, buffer_.at(image, index_), lane_);
  }

  [[nodiscard]] bool accepts(std::uint64_t bits) const {
    const unsigned char *right = buffer_.at(buffer_.mirror, index_);
    std::vector<unsigned char> element(right, right + format_.size);
    set_lane_bits(format_, element.data(), lane_, bits);
    const std::optional<Match> match = judge(buffer_, index_, element.data());
    return !match || match->holds;
  }

  [[nodiscard]] std::set<Range> accepted() const {
    const std::uint64_t sign = 1ULL << (8 * format_.lane_size - 1);
    std::set<std::uint64_t> seeds = {bits_in(buffer_.mirror), bits_in(buffer_.mirror) ^ sign};
    seeds.insert({0, sign, sign - 1, sign | (sign - 1)});
    if (const auto other = buffer_.alternatives.find(index_); other != buffer_.alternatives.end()) {
      seeds.insert(lane_bits(format_, other->second.data(), lane_));
    }
    if (buffer_.is_result && buffer_.expectations[index_].numbers.count > 0) {
      const Numbers &numbers = buffer_.expectations[index_].numbers;
      std::uint64_t other = 0;
      format_.write(&other, 0, numbers.lanes[lane_ % numbers.count].other);
      seeds.insert(other);
    }
    std::set<Range> ranges;
    for (const std::uint64_t seed : seeds) {
      if (accepts(seed)) ranges.emplace(reach(seed, seed & sign), reach(seed, seed | (sign - 1)));
    }
    return ranges;
  }

 private:
  // The last accepted pattern on the way from `from` to `limit`.
  [[nodiscard]] std::uint64_t reach(std::uint64_t from, std::uint64_t limit) const {
    const bool up = limit > from;
    for (std::uint64_t step = 1; from != limit && step > 0;) {
      step = std::min(step, up ? limit - from : from - limit);
      const std::uint64_t next = up ? from + step : from - step;
      const bool holds = accepts(next);
      if (holds) from = next;
      step = holds ? 2 * step : step / 2;
    }
    return from;
  }

  const Buffer &buffer_;
  Format format_;
  std::size_t index_;
  std::size_t lane_;
};

void write_lane(std::ostream &out, const Buffer &buffer, std::size_t index, std::size_t number) {
  out << R"({"buffer":")" << buffer.name << R"(","index":)" << index << R"(,"lane":)" << number
      << R"(,"accepted":[)";
  const char *separator = "";
  for (const auto &[low, high] : DumpedLane(buffer, index, number).accepted()) {
    out << std::exchange(separator, ",") << '[' << low << ',' << high << ']';
  }
  out << "]}\n";
}

}  // namespace

void dump_inputs(const VariantState &state) {
  std::ofstream out = create("inputs.json");
  if (!out.is_open()) return;
  out << R"({"grid":)" << state.shape.grid << R"(,"block":)" << state.shape.block << R"(,"shared":)"
      << state.shape.shared << R"(,"buffers":[)";
  const char *separator = "";
  for (const Buffer &buffer : state.buffers) {
    out << std::exchange(separator, ",") << R"({"name":")" << buffer.name << R"(","size":)"
        << buffer.format->size << R"(,"lane_size":)" << in_lanes(*buffer.format).lane_size
        << R"(,"memory":)" << static_cast<int>(buffer.kind) << R"(,"bytes":")";
    for (std::size_t k = 0; k < buffer.mirror.bytes(); ++k) {
      const unsigned char byte = buffer.mirror.data()[k];
      out << "0123456789abcdef"[byte / 16] << "0123456789abcdef"[byte % 16];
    }
    out << "\"}";
  }
  out << "]}\n";
}

void dump_mismatch(const VariantState &state) {
  if (state.verdict.failures().empty()) return;
  const std::optional<Mismatch> &mismatch = state.verdict.failures().front().mismatch;
  for (const Buffer &buffer : state.buffers) {
    if (!mismatch || mismatch->buffer != buffer.name || buffer.bounds.unordered) continue;
    for (std::size_t number = 0; number < in_lanes(*buffer.format).lanes; ++number) {
      const DumpedLane lane(buffer, mismatch->index, number);
      if (lane.accepts(lane.bits_in(buffer.actual))) continue;
      std::ofstream out = create("mismatch.json");
      write_lane(out, buffer, mismatch->index, number);
      return;
    }
  }
}

}  // namespace hipspec::harness
