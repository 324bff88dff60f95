// Turns a lambda into a scalar instruction. Its parameters are the sources, and it returns the
// destination, or a bool for SCC, or both.
#pragma once

#include <utility>

#include "isa/scalar/operands.h"
#include "isa/table.h"

namespace vgpu::isa {

// Parameters for sources that the text does not name.
enum Scc : bool {};
template <typename T>
struct Old {  // the destination, before it is written
  constexpr explicit Old(u64 bits) : value(static_cast<T>(bits)) {}
  T value;
};

template <typename T>
struct WithScc {
  T value;
  bool scc;
};

template <typename T>
constexpr WithScc<T> scc_if_nonzero(T value) {
  return {value, value != 0};
}

class ScalarDefinitions {
 public:
  // A # in a name stands for `suffix`.
  explicit ScalarDefinitions(Table &table, std::string_view suffix = "")
      : table_(table), suffix_(suffix) {}

  // A name with "saveexec" or "wrexec" applies the operation to its source and EXEC.
  template <typename Function>
  void add(std::string_view names, Function) const {
    define(names, describe<Function>(&Function::operator()));
  }

  struct Operands {
    ScalarSource sources[3];
    ScalarDestination destination;
  };
  struct Parameter {
    enum Origin : u8 { kNone, kText, kScc, kOld } origin = kNone;
    Type type;
  };
  struct Operation {
    Link::Run run;  // its state is an Operands
    bool has_destination;
    Parameter parameters[3];
  };

 private:
  template <typename T>
  static constexpr Parameter parameter() {
    if (std::is_same_v<T, Scc>) return {Parameter::kScc, kTypeOf<u32>};
    return {std::is_class_v<T> ? Parameter::kOld : Parameter::kText, kTypeOf<T>};
  }

  template <typename T>
  static void write(const ScalarDestination &destination, Wave &wave, T value) {
    if constexpr (sizeof value == 8) {
      destination.write(wave, value);
    } else {
      destination.write_word(wave, value);
    }
  }

  template <typename Function, typename... Sources, size_t... kIndex>
  static void execute(const Operands &operands, Wave &wave, std::index_sequence<kIndex...>) {
    const auto result = Function{}(operands.sources[kIndex].template read<Sources>(wave)...);
    if constexpr (std::is_same_v<decltype(result), const bool>) {
      wave.set_scc(result);
    } else if constexpr (std::is_class_v<decltype(result)>) {
      write(operands.destination, wave, result.value);
      wave.set_scc(result.scc);
    } else {
      write(operands.destination, wave, result);
    }
  }

  template <typename Function, typename Result, typename... Sources>
  static constexpr Operation describe(Result (Function::*)(Sources...) const) {
    return {[](const Link *link, Wave &wave) {
              execute<Function, Sources...>(link->state_as<Operands>(), wave,
                                            std::index_sequence_for<Sources...>{});
              return link->go_on(wave);
            },
            !std::is_same_v<Result, bool>,
            {parameter<Sources>()...}};
  }

  void define(std::string_view names, const Operation &operation) const;

  Table &table_;
  std::string_view suffix_;
};

}  // namespace vgpu::isa
