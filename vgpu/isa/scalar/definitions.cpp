#include "isa/scalar/definitions.h"

#include "isa/text.h"

namespace vgpu::isa {
namespace {

using Operands = ScalarDefinitions::Operands;
using Operation = ScalarDefinitions::Operation;
using Parameter = ScalarDefinitions::Parameter;

Action bind_plain(const Instruction &instruction, const Operation &operation) {
  size_t used = 0;
  const auto next = [&] {
    if (used == instruction.operands.size()) instruction.refuse("this number of operands");
    return instruction.operands[used++];
  };
  const Operand destination = operation.has_destination ? next() : Operand{};
  Operands operands;
  operands.destination = {instruction, destination};
  for (size_t i = 0; i < std::size(operands.sources); ++i) {
    const auto [origin, type] = operation.parameters[i];
    if (origin == Parameter::kNone) break;
    const Operand operand = origin == Parameter::kText  ? next()
                            : origin == Parameter::kScc ? scalar_register(sreg::kScc, 1)
                                                        : destination;
    operands.sources[i] = {instruction, operand, type};
  }
  instruction.expect_operands(used);
  return {operation.run, operands};
}

Action move(const Instruction &instruction, const Operand &to, const Operand &from, Type type) {
  const auto run = [](const Link *link, Wave &wave) {
    const auto &operands = link->state_as<Operands>();
    operands.destination.write(wave, operands.sources[0].read<u64>(wave));
    return link->go_on(wave);
  };
  return {run, Operands{{{instruction, from, type}}, {instruction, to}}};
}

// EXEC = S0 op EXEC, and the destination gets EXEC as it was (saveexec) or is (wrexec).
Action bind_exec_update(const Instruction &instruction, const Operation &operation) {
  instruction.expect_operands(2);
  const Type type = operation.parameters[0].type;
  const Operand exec = scalar_register(sreg::kExec, type.registers());
  const Operands operands{{{instruction, instruction.operands[1], type}, {instruction, exec, type}},
                          {instruction, exec}};
  const Action update(operation.run, operands);
  const Operand &copy = instruction.operands[0];
  if (!instruction.mentions("saveexec")) return update.then(move(instruction, copy, exec, type));
  // The destination may be the source too.
  const Operand saved = scalar_register(sreg::kSaved, type.registers());
  return move(instruction, saved, exec, type)
      .then(update)
      .then(move(instruction, copy, saved, type));
}

}  // namespace

void ScalarDefinitions::define(std::string_view names, const Operation &operation) const {
  table_.add(fill_in(names, '#', suffix_), [operation](Instruction &instruction, const Target &) {
    return instruction.mentions("exec_") ? bind_exec_update(instruction, operation)
                                         : bind_plain(instruction, operation);
  });
}

}  // namespace vgpu::isa
