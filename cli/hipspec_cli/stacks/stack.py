"""A stack: the HIP implementation under test, and the place where its commands run."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hipspec_cli import cache
from hipspec_cli.process import Command, Words
from hipspec_cli.stacks import sandbox
from hipspec_generator.layout import ROOT

MesonOptions = Mapping[str, str | list[str]]


def stack_dir(name: str) -> Path:
    return cache.cache_dir() / "stacks" / name


@dataclass(frozen=True)
class Stack:
    name: str
    summary: str
    # Where its HIP headers are, as seen from the host: the folder that holds include/hip.
    prefix: Path
    # Its root file system; None if its commands run on the host.
    root: Path | None = None
    # The folders that must be downloaded before it can be used, and what fills each.
    downloads: Mapping[Path, Callable[[Path], None]] = field(default_factory=dict)
    options: MesonOptions = field(default_factory=dict)
    environment: Mapping[str, str] = field(default_factory=dict)
    # What a stack file changes in toolchain.json.
    toolchain: Mapping[str, Any] = field(default_factory=dict)
    # The stack whose runner and harness serve this one too.
    tools_of: "Stack | None" = None
    # Stacks of an older system, whose programs therefore run in this one.
    elders: tuple["Stack", ...] = ()
    # Where what is built for it is kept, if not in build-NAME.
    folder: Path | None = None
    # A folder of programs to put before the usual ones on PATH.
    commands: Path | None = None
    host_paths: tuple[Path, ...] = ()
    # Finds, by name, the host's libraries for its kernel driver, which no stack can bring.
    driver_libraries: Callable[[], dict[str, Path]] = dict

    @property
    def is_ready(self) -> bool:
        return all(folder.is_dir() for folder in self.downloads)

    def prepare(self) -> None:
        if self.root:
            sandbox.check()
        for folder, fill in self.downloads.items():
            cache.make_once(folder, fill)

    def command(
        self, words: Words, environment: Mapping[str, str] | None = None, paths: Iterable[Path] = ()
    ) -> Command:
        """`words` as run in this stack, where `paths` and the current folder are visible."""
        added = {**self.environment, **(environment or {})}
        if self.root is None:
            return Command(words, {**os.environ, **added})
        if self.commands:
            added = {"PATH": f"{self.commands}:{sandbox.PATH}", **added}
        wanted = (ROOT, cache.cache_dir(), *self.host_paths, *paths)
        return sandbox.command(self.root, words, added, wanted, self.driver_libraries())
