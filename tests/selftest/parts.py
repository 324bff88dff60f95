"""The parts of the project's own tests. Each returns one verdict per test: True if it passed."""

import functools
import importlib.util
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

from hipspec_cli import cache, host, plan, stacks, tools
from hipspec_cli.process import Command, Words
from hipspec_cli.stacks import Stack
from hipspec_generator.commands import load_catalogue
from hipspec_generator.layout import ROOT

from . import sample

# The APIs whose generated output is committed, and which stand for the catalogue here.
SAMPLE_APIS = (
    "__builtin_memmove",
    "cooperative_groups::thread_block",
    "__shfl",
    "hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags",
    "rocprim::warp_load",
)
# Debian's packages that the parts need, by a program of each.
PACKAGES = {
    "lint": {"clang-format": "clang-format"},
    "tidy": {"clang-tidy": "clang-tidy"},
    "pytest": {
        "git": "git",
        "doxygen": "doxygen",
        "c++": "g++",
        "chromium": "chromium",
        "chromedriver": "chromium-driver",
        "patchelf": "patchelf",
        "setpriv": "util-linux",
        "munged": "munge",
        "sbatch": "slurm-client",
        "slurmctld": "slurmctld",
        "slurmd": "slurmd",
    },
}
_CPP_FOLDERS = ("bench", "runner", "spec", "tests", "vgpu")
_CPP_SUFFIXES = (".cc", ".cpp", ".h", ".hpp")


def _work(name: str) -> Path:
    folder = cache.build_dir("selftest")
    folder.mkdir(parents=True, exist_ok=True)
    return folder / name


@functools.cache
def python() -> str:
    """A Python that has the linters and pytest."""
    if all(map(importlib.util.find_spec, ("hypothesis", "mypy", "pytest", "ruff"))):
        return sys.executable
    words: Words = [ROOT / "setup/python-env", "selftest", cache.cache_dir() / "python"]
    return Command(words).output("install the Python packages of the tests").splitlines()[-1]


def _succeeds(command: Command) -> bool:
    return command.run_until_stopped() == 0


def _setup(stack: Stack, folder: Path, *options: str) -> None:
    stack.prepare()
    again = ["--reconfigure"] if (folder / "build.ninja").exists() else []
    setup = stack.command(
        ["meson", "setup", *again, *options, folder, ROOT], tools.build_environment(folder)
    )
    setup.output(f"configure {folder}")


def _meson_test(stack: Stack, folder: Path, *options: str) -> list[bool]:
    log = folder / "meson-logs/testlog.json"
    log.unlink(missing_ok=True)
    words: Words = ["meson", "test", "-C", folder, "--print-errorlogs", *options]
    succeeded = _succeeds(stack.command(words, tools.build_environment(folder)))
    lines = log.read_text().splitlines() if log.exists() else []
    return _agreeing([json.loads(line)["result"] == "OK" for line in lines], succeeded)


def _agreeing(verdicts: list[bool], succeeded: bool) -> list[bool]:
    """Adds a failure if the tool failed, or ran nothing, without any test to show for it."""
    return verdicts if not all(verdicts) or (succeeded and verdicts) else [*verdicts, False]


def lint(_: Sequence[str]) -> list[bool]:
    files = (path for folder in _CPP_FOLDERS for path in sorted(Path(folder).rglob("*")))
    checks: list[Words] = [
        ["clang-format", "--dry-run", "--Werror", *(f for f in files if f.suffix in _CPP_SUFFIXES)],
        [python(), "-m", "ruff", "check"],
        [python(), "-m", "ruff", "format", "--check"],
        [python(), "-m", "mypy", "--strict"],
    ]
    return [_succeeds(Command(words)) for words in checks]


def tidy(prefixes: Sequence[str]) -> list[bool]:
    # Debian 12's headers are the oldest, so any clang-tidy can read them.
    stack, folder = stacks.find("debian-12"), cache.build_dir("selftest-tidy")
    _setup(stack, folder, "-Dselftest=true")
    entries = json.loads((folder / "compile_commands.json").read_bytes())
    sources = sorted({(folder / entry["file"]).resolve() for entry in entries})
    # The sources of a unity build lie in the build folder.
    tops = [top / prefix for top in (ROOT, folder) for prefix in prefixes or _CPP_FOLDERS]
    chosen = [source for source in sources if any(map(source.is_relative_to, tops))]
    extras = (f"--sysroot={stack.root}", "-w")  # Compiler warnings are g++'s to give.
    words = ["clang-tidy", "--quiet", f"-p={folder}", *(f"--extra-arg={one}" for one in extras)]

    def is_clean(source: Path) -> bool:
        done = subprocess.run([*words, source], capture_output=True, text=True)
        print(done.stdout + done.stderr if done.returncode else "", end="", flush=True)
        return done.returncode == 0

    with ThreadPoolExecutor(tools.job_count()) as pool:
        return _agreeing(list(pool.map(is_clean, chosen)), succeeded=True)


def unit(names: Sequence[str]) -> list[bool]:
    built = tools.build(stacks.find("debian-13"), tools.ALL_TOOLS)
    _setup(built.stack, built.folder, "-Dselftest=true")
    if not names:  # `meson test` would build them too, but on every core.
        tools.build(built.stack, "meson-test-prereq")
    return _meson_test(built.stack, built.folder, "--suite=unit", "--timeout-multiplier=10", *names)


def apis(arguments: Sequence[str]) -> list[bool]:
    choices = ["--stack=debian-13", "--arch=all", f"--out={_work('results')}", *arguments]
    return [_succeeds(Command([*tools.own_command(), "run", *SAMPLE_APIS, *choices]))]


def areas(arguments: Sequence[str]) -> list[bool]:
    ids = sample.ids(load_catalogue([], plan.memo_folder()))
    choices = ["--stack=debian-13", "--arch=gfx90a", f"--out={_work('areas')}", *arguments]
    return [_succeeds(Command([*tools.own_command(), "run", *ids, *choices]))]


def pytest(arguments: Sequence[str]) -> list[bool]:
    report = _work(f"pytest-{cache.digest(arguments)}.xml")
    report.unlink(missing_ok=True)
    path = os.pathsep.join([str(Path(python()).parent), host.search_path()])
    words = [python(), "-m", "pytest", "-q", "-rsf", f"--junitxml={report}", *arguments]
    succeeded = _succeeds(Command(words, {**os.environ, "PATH": path}))
    cases = ElementTree.parse(report).iter("testcase") if report.exists() else ()
    marks = [{child.tag for child in case} for case in cases]
    verdicts = [not mark & {"failure", "error"} for mark in marks if "skipped" not in mark]
    return _agreeing(verdicts, succeeded)


def _python_of_debian_12(stack: Stack) -> Path:
    """The stack has no pip, so the locked packages are installed from outside."""
    lock = ROOT / "setup/run.lock"

    def fill(folder: Path) -> None:
        stack.command(["python3", "-m", "venv", "--without-pip", folder]).output("make a venv")
        words: Words = [
            *(python(), "-m", "pip", "install", "--python-version=3.11", "--only-binary=:all:"),
            *("--target", folder / "lib/python3.11/site-packages", "--requirement", lock),
        ]
        Command(words).output("install the generator's packages")

    environment = _work(f"python-{cache.digest(lock.read_bytes())}")
    cache.make_once(environment, fill)
    return environment / "bin/python"


def _are_labelled_virtual(results: Path) -> bool:
    """Meson must not slip the virtual GPU in as the system's runtime."""
    for file in results.rglob("*.jsonl"):
        header = json.loads(file.read_text().partition("\n")[0])
        if "virtual" in header["device"]["name"] and not header["virtual"]:
            print(f"{file} takes the virtual GPU for hardware")
            return False
    return True


def _summary_is_never_stale(stack: Stack, folder: Path) -> bool:
    summary = folder / "results/junit.xml"
    written = all(_meson_test(stack, folder, "matrix")) and summary.exists()
    removed = all(_meson_test(stack, folder, "device/warp on gfx90a")) and not summary.exists()
    if not (written and removed):
        print(f"`matrix` must write {summary}, and any other test must remove it")
    return written and removed


def meson(arguments: Sequence[str]) -> list[bool]:
    """`meson setup` and `meson test` without the launcher, on Debian 12's hipcc package."""
    stack, folder = stacks.find("debian-12"), cache.build_dir("selftest-meson")
    stack.prepare()
    queries = f"-Dqueries={','.join(SAMPLE_APIS)}"
    _setup(stack, folder, queries, f"-Dpython={_python_of_debian_12(stack)}")
    verdicts = _meson_test(stack, folder, *arguments)
    labelled = _are_labelled_virtual(folder / "results")
    return [*verdicts, labelled, _summary_is_never_stale(stack, folder)]
