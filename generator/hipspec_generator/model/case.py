"""A case. docs/spec-format.md says what its fields mean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .grammar import Programs
from .matrix import Axis, Instance, Variant
from .text import Text

# The generated code gives these a meaning.
RESERVED = frozenset(
    {"i", "threads", "variant", "result", "kernel", "launch", "gpu", "runtime", "expect", "ok"}
    | {"harness", "exact", "device_body", "host_body", "kernel_entry", "reference", "run", "about"}
)
# In the order of the harness's `Memory`.
MEMORY_KINDS = (
    *("device", "pinned", "managed", "registered", "pageable"),
    *("pooled", "mapped", "fine_grained", "noncoherent", "device_variable", "managed_variable"),
)
FILL_PATTERNS = ("random", "edges", "every_value", "near_ties")
CHECKS = frozenset({"expect", "ok"})
_MARK = re.compile(r"\s*// Verifies `([\w-]+)`\.\s*")


def _marks(body: Text) -> list[tuple[int, int, str]]:
    lines = body.splitlines()
    found = [(k, mark[1]) for k, line in enumerate(lines) if (mark := _MARK.fullmatch(line))]
    ends = [*(k for k, _ in found[1:]), len(lines)]
    top = body.line
    return [(top + k, top + end - 1, name) for (k, name), end in zip(found, ends, strict=False)]


@dataclass(frozen=True)
class Needs:
    """A case's needs together with its file's."""

    platform: str
    since: str
    before: str
    clang: str
    archs: tuple[tuple[Text, ...], ...]  # One of each group.
    lanes: tuple[Text, ...]
    gpu: tuple[Text, ...]


@dataclass(frozen=True)
class ErrorRow:
    name: str
    change: str
    call: Text
    returns: Text


@dataclass(frozen=True)
class Launch:
    grid: Text
    block: Text
    shared: Text | None
    cooperative: bool


@dataclass(frozen=True)
class Compare:
    ulp: Text | None
    absolute: Text | None
    relative: Text | None
    unordered: bool


@dataclass(frozen=True)
class Fill:
    value: Text | None
    uniform: tuple[Text, Text] | None
    each: Text | None


@dataclass(frozen=True)
class Buffer:
    type: Text
    count: Text | None
    fill: Fill | None
    memory: Text | None
    compare: Compare


@dataclass(frozen=True)
class Result:
    type: Text
    compare: Compare


@dataclass(frozen=True)
class Outcome:
    prints: Text | None
    signal: Text | None
    rejected: Text | None
    control: dict[Text, Text] | None


@dataclass(frozen=True)
class CannotTell:
    arch: list[Text]
    why: Text


@dataclass(frozen=True)
class SecondUnit:
    code: Text
    include: list[Text] | None  # None for its file's.
    language: str
    flags: list[Text]


@dataclass(frozen=True)
class Case:
    name: str
    line: int
    summary: Text | None
    verifies: dict[Text, Text]  # With the condition on the variants that do.
    needs: Needs
    declare: Text | None
    flags: list[Text]
    also_built_with: dict[Text, list[Text]]  # With its file's.
    axes: tuple[Axis, ...]
    where: Text | None
    instances: tuple[Instance, ...]
    launch: Launch | None
    buffers: dict[Text, Buffer]
    arguments: dict[Text, Text]  # The types of the host values that its kernel takes.
    result: Result | None
    device: Text | None
    host: Text | None
    second_process: Text | None
    reference: Text | None
    call: Text | None
    errors: tuple[ErrorRow, ...]
    outcome: Outcome | None
    programs: Programs | None
    ordering: bool
    cannot_tell: CannotTell | None
    level: str
    alone: bool
    on_host: bool  # Its `device` body is compiled for the host.

    @property
    def runs_alone(self) -> bool:
        return bool(self.alone or self.second_process or self.outcome)

    @property
    def process(self) -> str:
        """Whether a variant may follow any other, must be asked for, or is judged by its end."""
        if self.outcome:
            return "judged"
        return "own" if self.runs_alone or self.ordering else "shared"

    @property
    def marks(self) -> list[tuple[int, int, str]]:
        """The first and last line of each stretch of a host's body that names its requirement."""
        return [mark for body in (self.host, self.second_process) if body for mark in _marks(body)]

    @property
    def variants(self) -> Iterator[Variant]:
        return (variant for instance in self.instances for variant in instance.variants)
