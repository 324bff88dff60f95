#include "hipspec/variant.hpp"

#include <hip/hip_runtime_api.h>

#include <algorithm>
#include <cstring>

#include "children.hpp"
#include "compare.hpp"
#include "dump.hpp"
#include "hipspec/target.hpp"
#include "state.hpp"
#include "tolerance.hpp"

namespace hipspec::harness {
namespace {

VariantState *running = nullptr;

unsigned volume(dim3 size) { return size.x * size.y * size.z; }

dim3 position(unsigned rank, dim3 size) {
  return {rank % size.x, rank / size.x % size.y, rank / size.x / size.y};
}

std::vector<const Declaration *> declarations(const VariantState &state) {
  std::vector<const Declaration *> all;
  for (const Buffer &buffer : state.buffers) all.push_back(&buffer);
  return all;
}

struct InMirror {
  Buffer &buffer;
  std::size_t offset;
};

InMirror find_in_mirrors(const void *address, std::size_t size) {
  for (Buffer &buffer : running->buffers) {
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(address) -
                               reinterpret_cast<std::uintptr_t>(buffer.mirror.data());
    if (offset <= buffer.mirror.bytes() && size <= buffer.mirror.bytes() - offset) {
      return {buffer, offset};
    }
  }
  throw SpecError("`actual` and `unspecified` take an element of a buffer, in a reference");
}

}  // namespace

VariantState::VariantState(const TestCase &test_case, Saboteur &saboteur)
    : test_case(test_case), saboteur(saboteur), verdict(test_case.where) {
  running = this;
}

VariantState::~VariantState() { running = nullptr; }

Verdict &current_verdict() {
  if (running == nullptr) throw SpecError("it makes a check after its variant has ended");
  return running->verdict;
}

const std::string &running_id() { return running->test_case.id; }

void leave_unspecified(const void *mirror, std::size_t size) {
  const auto [buffer, offset] = find_in_mirrors(mirror, size);
  std::fill_n(buffer.unspecified_bytes.begin() + static_cast<std::ptrdiff_t>(offset), size, true);
}

const void *actual_of(const void *mirror, std::size_t size) {
  const auto [buffer, offset] = find_in_mirrors(mirror, size);
  return buffer.actual.data() + offset;
}

Axis Variant::axis(std::size_t number) const { return {state_.test_case.rows.at(number)}; }

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it reads as a step of the test.
void Variant::need(bool condition, const char *text) const {
  if (!condition) throw Unsupported{std::string("needs ") + text};
}

void Variant::need_lanes(long long lanes) const {
  const std::string text = "warps of " + std::to_string(lanes) + " lanes; this GPU's have " +
                           std::to_string(gpu.warpSize);
  need(gpu.warpSize >= lanes, text.c_str());
}

unsigned Variant::set_shape(dim3 grid, dim3 block) {
  const long double threads = 1.0L * grid.x * grid.y * grid.z * block.x * block.y * block.z;
  if (threads < 1 || threads > 0x1p31L) throw SpecError("its launch needs 1 to 2^31 threads");
  state_.shape = Shape(grid, block);
  return volume(grid) * volume(block);
}

unsigned Variant::cover_inputs() {
  std::size_t largest = 0;
  bool all_counted = true;
  for (const Buffer &buffer : state_.buffers) {
    largest = std::max(largest, buffer.elements.value_or(0));
    all_counted = all_counted && buffer.elements;
  }
  const std::size_t threads = all_counted && largest > 0
                                  ? largest
                                  : std::max(largest, threads_to_cover(declarations(state_)));
  unsigned block = 256;
  while (threads % block != 0) --block;
  return set_shape(threads / block, block);
}

void Variant::set_shared(std::size_t bytes) { state_.shape.shared = bytes; }

void Variant::set_cooperative() {
  need(gpu.cooperativeLaunch != 0, "a GPU with cooperative launches");
  state_.cooperative = true;
}

Declaration &Variant::declare(const Declaration &declaration) {
  enter(Phase::fill, state_);
  return state_.buffers.emplace_back(declaration);
}

void Variant::fill_mirrors() {
  for (Buffer &buffer : state_.buffers) {
    check_bounds(buffer.bounds, buffer.name);
    if (!buffer.elements) buffer.elements = volume(shape().grid) * volume(shape().block);
  }
  const std::vector<Crossing> crossings = cross(declarations(state_));
  for (std::size_t k = 0; k < crossings.size(); ++k) {
    state_.buffers[k].fill_mirror(state_.test_case.id, crossings[k]);
  }
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it reads as a step of the test.
std::size_t Variant::count(const void *mirror) const {
  return *find_in_mirrors(mirror, 0).buffer.elements;
}

void Variant::upload() {
  enter(Phase::harness, state_);
  dump_inputs(state_);
  for (Buffer &buffer : state_.buffers) buffer.upload();
  // A copy from pageable memory may still be under way, and other streams would not wait for it.
  if (!state_.buffers.empty()) require(hipDeviceSynchronize(), "finish the uploads");
  static_cast<void>(hipGetLastError());
  enter(Phase::body, state_);
}

void Variant::download() {
  state_.verdict.children().exit_if_one();
  state_.verdict.hear_children();
  if (state_.phase == Phase::before_launch) {
    throw SpecError("its host body never launched the device body");
  }
  const hipError_t status =
      hipSetDevice(0) == hipSuccess ? hipDeviceSynchronize() : hipErrorUnknown;
  enter(Phase::harness, state_);
  if (state_.test_case.process != Process::judged) require(status, "finish the device's work");
  state_.saboteur.corrupt(state_.buffers);
  for (Buffer &buffer : state_.buffers) buffer.download();
  enter(Phase::reference, state_);
}

const Shape &Variant::shape() const { return state_.shape; }

dim3 Variant::thread_index(unsigned rank) const {
  return position(rank % volume(shape().block), shape().block);
}

dim3 Variant::block_index(unsigned rank) const {
  return position(rank / volume(shape().block), shape().grid);
}

unsigned Variant::lane(unsigned rank) const { return rank % volume(shape().block) % gpu.warpSize; }

void Variant::expect_result(std::size_t index, const Expectation &expectation, const void *element,
                            const void *alternative) {
  Buffer &result = *std::find_if(state_.buffers.begin(), state_.buffers.end(),
                                 [](const Buffer &buffer) { return buffer.is_result; });
  const std::size_t size = result.format->size;
  unsigned char *mirror = result.mirror.data() + index * size;
  std::memcpy(mirror, element, size);
  result.expectations[index] = expectation;
  if (!expectation.specified) leave_unspecified(mirror, size);
  if (expectation.has_alternative) {
    const auto *bytes = static_cast<const unsigned char *>(alternative);
    result.alternatives[index].assign(bytes, bytes + size);
  }
}

void Variant::compare(Where reference) {
  enter(Phase::harness, state_);
  compare_buffers(state_.buffers, reference, state_.verdict);
  dump_mismatch(state_);
  state_.saboteur.study(state_.buffers);
}

Launcher::Launcher(Variant &variant, const void *kernel,
                   std::initializer_list<const void *> arguments)
    : state_(variant.state_), kernel_(kernel) {
  state_.arguments = arguments;
}

void Launcher::demand_use() const { enter(Phase::before_launch, state_); }

void Launcher::operator()(hipStream_t stream) const { (*this)(state_.shape, stream); }

void Launcher::operator()(const Shape &shape, hipStream_t stream) const {
  void **const values = arguments();
  if (state_.saboteur.drops_launch()) return;
  launch_kernel(kernel_, shape, state_.cooperative, values, stream);
}

void **Launcher::arguments() const {
  if (state_.phase == Phase::before_launch) enter(Phase::body, state_);
  return const_cast<void **>(state_.arguments.data());
}

}  // namespace hipspec::harness
