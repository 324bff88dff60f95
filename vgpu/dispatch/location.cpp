#include "dispatch/location.h"

#include <cxxabi.h>

#include <cstdlib>

#include "events.h"

namespace vgpu {
namespace {

std::string demangle(std::string_view symbol) {
  const std::string name(symbol);
  if (!name.starts_with("_Z")) return name;
  const std::unique_ptr<char, void (*)(void *)> plain(
      abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), std::free);
  return plain == nullptr ? name : plain.get();
}

// A library's templates make names of thousands of characters, which would bury the fault.
std::string shortened(const std::string &name) {
  constexpr size_t kLongest = 500;
  return name.size() <= kLongest ? name : name.substr(0, kLongest) + "...";
}

std::string describe(const Dim3 &id) {
  return "(" + std::to_string(id[0]) + ", " + std::to_string(id[1]) + ", " + std::to_string(id[2]) +
         ")";
}

}  // namespace

std::string describe_instruction(const Kernel &kernel, const isa::Instruction &instruction) {
  return "`" + instruction.text + "` at " + hex(instruction.address - kernel.load_address);
}

std::string describe_thread(const ResidentWave &resident, std::optional<unsigned> lane) {
  const isa::Wave &wave = resident.wave;
  const unsigned first_active = wave.exec() == 0 ? 0 : std::countr_zero(wave.exec());
  const GroupShape &shape = resident.group->shape;
  const unsigned rank = resident.memory.number * wave.size + lane.value_or(first_active);
  return "thread " + describe(position_in(shape.size, rank)) + " of block " + describe(shape.id);
}

std::string describe_location(const Kernel &kernel, const ResidentWave &resident,
                              std::optional<unsigned> lane) {
  const isa::Wave &wave = resident.wave;
  return "kernel " + shortened(demangle(kernel.name)) + ", " + describe_thread(resident, lane) +
         ", " +
         (wave.current == nullptr ? "address " + hex(wave.pc)
                                  : "instruction " + describe_instruction(kernel, *wave.current));
}

}  // namespace vgpu
