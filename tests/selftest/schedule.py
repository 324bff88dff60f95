"""Runs the parts, some of them side by side, and counts their verdicts."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from hipspec_cli import host, tools
from hipspec_cli.process import Command
from hipspec_generator.errors import UserError
from hipspec_generator.layout import ROOT

from . import parts, sanitizers

PARTS: dict[str, Callable[[Sequence[str]], list[bool]]] = {
    part.__name__: part
    for part in (
        *(parts.lint, parts.unit, parts.apis, parts.areas, parts.pytest),
        *(parts.meson, parts.tidy, sanitizers.asan, sanitizers.tsan),
    )
}
_FOREGROUND_PARTS = ("lint", "unit", "apis", "areas", "pytest")
# These run beside pytest, which keeps only one core busy. The two lots of tests take about as long.
_BACKGROUND_PARTS = ("meson", "tidy")
_BACKGROUND_TESTS = (
    "tests/generator",
    "tests/cli/test_install.py",
    "tests/harness",
    "tests/isa",
    "tests/report",
    "tests/vgpu",
)
_STACK_PACKAGES = {"bwrap": "bubblewrap", "debootstrap": "debootstrap"}


def _run_parts(names: Sequence[str], words: Sequence[str]) -> Counter[bool]:
    total: Counter[bool] = Counter()
    for name in names:
        print(f"== {name}", flush=True)
        start = time.monotonic()
        try:
            verdicts = Counter(PARTS[name](words))
        except UserError as error:
            print(error)
            verdicts = Counter([False])
        state = "FAILED" if verdicts[False] else "ok"
        print(f"== {name}: {state} in {time.monotonic() - start:.0f} s", flush=True)
        total += verdicts
    return total


def _start(scope: ExitStack, *words: str) -> Callable[[], Counter[bool]]:
    """Starts another selftest. The result waits for it, and prints what it printed."""
    log = scope.enter_context(tempfile.TemporaryFile("w+", errors="replace"))  # noqa: SIM115
    command = Command([*tools.own_command(), "selftest", *words])
    process = command.start(stdin=subprocess.DEVNULL, stdout=log, stderr=subprocess.STDOUT)

    def finish() -> Counter[bool]:
        process.wait()
        log.seek(0)
        output = log.read()
        counts = re.search(r"^(\d+) passed, (\d+) failed\n\Z", output, re.MULTILINE)
        sys.stdout.write(output[: counts.start()] if counts else output)
        return Counter({True: int(counts[1]), False: int(counts[2])} if counts else [False])

    return finish


def _run_everything() -> Counter[bool]:
    total = _run_parts([name for name in _FOREGROUND_PARTS if name != "pytest"], [])
    with ExitStack() as scope:
        others = [
            _start(scope, ",".join(_BACKGROUND_PARTS)),
            _start(scope, "pytest", *_BACKGROUND_TESTS),
        ]
        total += _run_parts(["pytest"], [f"--ignore={path}" for path in _BACKGROUND_TESTS])
        return sum((finish() for finish in others), total)


def run(asked: Sequence[str], words: Sequence[str]) -> int:
    if unknown := set(asked) - set(PARTS):
        raise UserError(f"hipspec: '{unknown.pop()}' is none of {', '.join(PARTS)}")
    names = [name for name in PARTS if name in asked] or [*_FOREGROUND_PARTS, *_BACKGROUND_PARTS]
    if words and len(names) > 1:
        raise UserError("hipspec: words for a tool must follow a single part")
    os.chdir(ROOT)
    # All at once, because the parts that run side by side cannot both use apt.
    needed = [_STACK_PACKAGES, *(parts.PACKAGES.get(name, {}) for name in names)]
    host.require(dict(pair for packages in needed for pair in packages.items()), "run the tests")
    total = _run_parts(names, words) if asked else _run_everything()
    print(f"{total[True]} passed, {total[False]} failed")
    return 1 if total[False] else 0
