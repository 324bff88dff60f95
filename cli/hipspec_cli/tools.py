"""Builds hipspec's own programs for a stack, with Meson inside it."""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hipspec_cli import cache, console, host, stacks
from hipspec_cli.process import Command, Words
from hipspec_cli.stacks import Stack
from hipspec_generator.errors import UserError
from hipspec_generator.layout import ROOT

# Meson's targets.
CONFIGURATION = "build.ninja"
ALL_TOOLS = "tools"
RUNNER = "runner/hipspec-runner"
VIRTUAL_GPU = "virtual-gpu"
_VIRTUAL_GPU_CORE = "virtual-gpu-core"

_LOCK = "hipspec.lock"
_STORE = "store"
_STAMP = "hipspec-stack.json"


def _sanitizers() -> str:
    """A value of Meson's b_sanitize, or nothing."""
    return os.environ.get("HIPSPEC_SANITIZE", "")


def _build_dir(stack: Stack) -> Path:
    suffix = "".join(f"-{name}" for name in _sanitizers().split(",") if name)
    if stack.folder:
        return stack.folder.with_name(stack.folder.name + suffix)
    return cache.build_dir(stack.name + suffix)


def _has_runner(stack: Stack) -> bool:
    return stack.is_ready and (_build_dir(stack) / RUNNER).exists()


def _lender(stack: Stack) -> Stack | None:
    """The stack that has built, or will, the runner and the virtual GPU's core for this one."""
    return None if _has_runner(stack) else next(filter(_has_runner, stack.elders), None)


@dataclass(frozen=True)
class Tools:
    stack: Stack

    @property
    def folder(self) -> Path:
        """Meson's build folder."""
        return _build_dir(self.stack.tools_of or self.stack)

    @property
    def runner_file(self) -> Path:
        maker = self.stack.tools_of or self.stack
        return _build_dir(_lender(maker) or maker) / RUNNER

    @property
    def toolchain_file(self) -> Path:
        if self.stack.tools_of:
            # Named by its changes, so that an edit of the stack file disturbs no run under way.
            changes = cache.digest(self.folder, self.stack.toolchain)
            return _build_dir(self.stack) / f"toolchain-{changes}.json"
        return self.folder / "toolchain.json"

    @property
    def store(self) -> Path:
        """Where the runner keeps compiled tests."""
        return _build_dir(self.stack) / _STORE

    def toolchain(self) -> dict[str, Any]:
        toolchain: dict[str, Any] = json.loads((self.folder / "toolchain.json").read_bytes())
        changes = dict(self.stack.toolchain)
        if "compile" in changes:
            changes["compile"] = changes["compile"] + toolchain["harness_flags"]
        return toolchain | changes

    def inputs(self, plan: Path) -> list[str | Path]:
        """The options that the runner needs to build or run a plan."""
        return ["--plan", plan, "--toolchain", self.toolchain_file, "--store", self.store]

    def runner(self, words: Words, paths: Iterable[Path] = ()) -> Command:
        """`hipspec-runner WORDS`, for which `paths` are visible."""
        return self.stack.command([self.runner_file, *words], paths=paths)


def _identity(stack: Stack) -> str:
    """Changes when the stack does. Ninja cannot tell: packaged files keep their old dates."""
    made = [folder.stat().st_mtime_ns for folder in stack.downloads]
    return cache.digest(stack.root, made, stack.options, host.hip_version(stack.prefix))


def job_count() -> int:
    named = os.environ.get("HIPSPEC_JOBS") or str(len(os.sched_getaffinity(0)))
    if not named.isdecimal() or int(named) == 0:
        raise UserError(f"hipspec: HIPSPEC_JOBS is '{named}', not a whole number above 0")
    return int(named)


def build_environment(folder: Path) -> dict[str, str]:
    # Meson starts slowly without bytecode, which a stack lacks and, being read-only, cannot keep.
    return {"NINJA_STATUS": "[%f/%t] ", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}


def _configure(stack: Stack, folder: Path, lender: Stack | None) -> None:
    lent = _build_dir(lender) if lender else ""
    stamp, identity = folder / _STAMP, cache.digest(_identity(stack), lent)
    if stamp.exists():
        if stamp.read_text() == identity:
            return
        console.note(f"the stack {stack.name} has changed; starting {folder} afresh")
        # The store checks for itself what each of its programs was built with.
        for entry in set(folder.iterdir()) - {folder / _LOCK, folder / _STORE}:
            if entry.is_dir():
                shutil.rmtree(entry)
            else:
                entry.unlink()
    if stack.root is None:
        host.require_build_packages(with_debians_rocm=stack.options.get("rocm") == "/usr")
    again = ["--reconfigure"] if (folder / "build.ninja").exists() else []
    # Meson reads an array as Python writes a list.
    options = [f"-D{name}={value}" for name, value in {**stack.options, "lender": lent}.items()]
    if _sanitizers():  # At the levels that the virtual GPU asks for, it would compile for ages.
        options += [f"-Db_sanitize={_sanitizers()}", "-Db_lundef=false", "-Dcpp_args=-O1 -g1"]
    meson = "meson" if stack.root else host.meson()
    words: Words = [meson, "setup", *again, "-Dcatalogue=disabled", *options, folder, ROOT]
    with console.activity(f"configuring for {stack.name}"):
        setup = stack.command(words, build_environment(folder))
        setup.output(f"configure for {stack.name}; docs/meson.md lists what it needs")
    stamp.write_text(identity)


def _compile(stack: Stack, folder: Path, targets: Sequence[str]) -> None:
    ninja = stack.command(
        ["ninja", "-C", folder, f"-j{job_count()}", *targets], build_environment(folder)
    )
    with ExitStack() as scope:
        show = None

        def on_line(line: str) -> None:
            nonlocal show
            # Nothing is said unless there is work to do.
            if re.match(r"\[\d+/\d+\]", line):
                title = f"building hipspec's tools for {stack.name}"
                show = show or scope.enter_context(console.activity(title))
                show(line)

        ninja.output(f"build hipspec's tools for {stack.name}", on_line)


def build(stack: Stack, *targets: str) -> Tools:
    """Gets the stack if need be, and brings these Meson targets up to date."""
    stack.prepare()
    built, maker = Tools(stack), stack.tools_of or stack
    if stack.folder:
        cache.keep_stack_builds([_build_dir(each) for each in (maker, stack) if each.folder])
    if lender := _lender(maker):
        build(lender, RUNNER, _VIRTUAL_GPU_CORE)
    with cache.locked(built.folder / _LOCK, f"building for {maker.name}"):
        _configure(maker, built.folder, lender)
        _compile(maker, built.folder, targets)
        if stack.tools_of:
            partial = built.toolchain_file.with_suffix(".partial")
            partial.write_text(json.dumps(built.toolchain(), indent=2))
            partial.replace(built.toolchain_file)
    return built


def any_runner() -> Tools:
    """A runner for reading result files, which any stack's can do: one that is built, if any is."""
    for name in stacks.NAMES:
        if (cache.build_dir(name) / RUNNER).exists() and (name != "system" or host.rocm_path()):
            stack = stacks.find(name)
            if stack.is_ready:
                return build(stack, RUNNER)
    return build(stacks.find(None), RUNNER)


def own_command() -> list[str]:
    """The words that run this hipspec again."""
    return [sys.executable, str(ROOT / "cli/main.py")]
