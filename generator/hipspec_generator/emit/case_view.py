"""What the test template needs to know about a case, worked out once."""

from dataclasses import dataclass
from functools import cached_property

from ..model.case import FILL_PATTERNS, MEMORY_KINDS, RESERVED, Buffer, Case, Fill, Result
from ..model.cpp_text import IDENTIFIER, is_name, names_in
from ..model.matrix import Axis, Instance, Kind
from ..model.text import Text, one_line, unique

PARAMETER_KINDS = {Kind.TYPES: "class", Kind.CONSTANTS: "auto", Kind.LABELS: "Label"}


def _lines_of(*texts: Text | None) -> set[int]:
    return {text.line + k for text in texts if text for k in range(text.rstrip().count("\n") + 1)}


def _ranges(lines: set[int]) -> list[dict[str, int]]:
    firsts = sorted(line for line in lines if line - 1 not in lines)
    lasts = sorted(line for line in lines if line + 1 not in lines)
    return [{"first": first, "last": last} for first, last in zip(firsts, lasts, strict=True)]


@dataclass(frozen=True)
class Alias:
    name: str
    is_type: bool
    value: Text


@dataclass(frozen=True)
class CaseView:
    case: Case

    @property
    def namespace(self) -> str:
        return "case_" + self.case.name.replace("-", "_")

    @cached_property
    def axis_names(self) -> set[str]:
        return {name for axis in self.case.axes for name in axis.names}

    @cached_property
    def fixed(self) -> dict[str, Kind]:
        axes = (axis for axis in self.case.axes if not axis.at_run_time)
        return {name: axis.kind for axis in axes for name in axis.names}

    @cached_property
    def varying(self) -> list[Axis]:
        return [axis for axis in self.case.axes if axis.at_run_time]

    @cached_property
    def labels(self) -> list[str]:
        axes = (axis for axis in self.case.axes if axis.kind is Kind.LABELS)
        return unique(label for axis in axes for row in axis.rows for label in row.values)

    @cached_property
    def aliases(self) -> list[Alias]:
        """Only the row names in use, so that a row which does not compile spoils no other."""
        case = self.case
        bodies = (case.device, case.host, case.second_process, case.reference)
        used = set().union(*map(names_in, bodies)) - self.axis_names - set(case.buffers)
        aliases = {
            row.name: Alias(row.name, axis.kind is Kind.TYPES, row.values[0])
            for axis in self.case.axes
            if axis.kind in (Kind.TYPES, Kind.CONSTANTS) and len(axis.names) == 1
            for row in axis.rows
            if row.name in used - RESERVED and row.name is not None and is_name(row.name)
            if row.name not in names_in(row.values[0])
            and not names_in(row.values[0]) & self.axis_names
        }
        return [alias for name, alias in aliases.items() if name not in self.labels]

    @cached_property
    def template_parameters(self) -> list[str]:
        return [f"{PARAMETER_KINDS[kind]} {name}" for name, kind in self.fixed.items()]

    @property
    def deduced_parameters(self) -> list[str]:
        axes = (f"class {name}_axis" for name in self.device_axes)
        return [*axes, *(f"class {name}_argument" for name in self.case.arguments)]

    @property
    def kernel_arguments(self) -> list[str]:
        deduced = (*self.device_axes, *self.case.arguments)
        return [*self.fixed, *(f"decltype({name})" for name in deduced)]

    @property
    def kernel_values(self) -> list[str]:
        return [
            *self.device_axes,
            *self.case.arguments,
            *self.device_buffers,
            *(["result"] if self.device_result else []),
        ]

    @cached_property
    def device_axes(self) -> list[str]:
        used = names_in(self.case.device)
        picked = (axis for axis in self.varying if axis.kind is Kind.VALUES)
        return [name for axis in picked for name in axis.names if name in used]

    @cached_property
    def device_buffers(self) -> dict[Text, Buffer]:
        used = names_in(self.case.device)
        return {name: buffer for name, buffer in self.case.buffers.items() if name in used}

    @property
    def has_host_body(self) -> bool:
        return bool(self.case.host or self.case.call)

    @property
    def device_result(self) -> Result | None:
        return None if self.has_host_body else self.case.result

    @property
    def compile_time_lanes(self) -> list[Text]:
        lanes = self.case.needs.lanes
        return [each for each in lanes if names_in(each) <= self.fixed.keys()]

    @property
    def names_kernel(self) -> bool:
        return "kernel" in names_in("\n".join([self.case.host or "", self.case.call or ""]))

    @cached_property
    def thread_names(self) -> set[str]:
        """The names that the reference uses and that the case has not given a meaning."""
        taken = self.axis_names | {*self.case.buffers, *self.case.arguments, *self.labels}
        return names_in(self.case.reference) - taken

    @property
    def oracle_lines(self) -> list[dict[str, int]]:
        """The spec's lines that hold a reference or a buffer, and no code under test."""
        case = self.case
        own = _lines_of(case.reference, *(b.fill.each for b in case.buffers.values() if b.fill))
        own |= {name.line for name in case.buffers}
        calls = (error.call for error in case.errors)
        # A function of the stack that returns the wrong type is reported at the result's.
        bodies = (case.device, case.host, case.second_process, case.call, *calls)
        own -= _lines_of(*bodies, case.result.type if case.result else None)
        return _ranges(own)

    @property
    def host_lines(self) -> list[dict[str, int]]:
        case = self.case
        return _ranges(_lines_of(case.host, case.second_process) - _lines_of(case.device))

    def waits_for_threads(self, buffer: Buffer) -> bool:
        """Such a buffer cannot help to size the default launch."""
        fill = buffer.fill or Fill(None, None, None)
        texts = (buffer.count, fill.value, *(fill.uniform or ()))
        return any("threads" in names_in(text) for text in texts)

    def is_pattern(self, fill: Text) -> bool:
        return fill in FILL_PATTERNS and fill not in self.axis_names

    def memory(self, buffer: Buffer) -> str | None:
        memory = "pageable" if self.case.on_host else buffer.memory
        is_keyword = memory in MEMORY_KINDS and memory not in self.axis_names
        return f"Memory::{memory}" if is_keyword else memory

    def arguments(self, instance: Instance, control: bool = False) -> list[str]:
        """The template arguments of an instance, each with the earlier ones written out."""
        outcome = self.case.outcome
        changes = outcome.control or {} if outcome and control else {}
        spelled: dict[str, str] = {}
        inline: dict[str, str] = {}
        for name, kind in self.fixed.items():
            value = one_line(changes.get(Text(name)) or instance.values[name])
            value = IDENTIFIER.sub(lambda found: inline.get(found[0], found[0]), value)
            needs_brackets = kind is Kind.CONSTANTS and not value.isalnum()
            inline[name] = f"({value})" if needs_brackets else value
            spelled[name] = inline[name] if ">" in value else value
        return list(spelled.values())
