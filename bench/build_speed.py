"""Measures building and rebuilding against B, the CPU time of `hipcc -O3 -c` on one_kernel.hip.

  edit    one API: from an edit of its spec (in a copy of spec/) to its verdict; and unchanged
  whole   the catalogue, unchanged. It first builds what the stack's store lacks
  cold    builds the catalogue, or some queries, into an empty store

Wall times need an idle machine. bench/README.md has the commands.
"""

import argparse
import glob
import json
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT / "cli"), str(ROOT / "generator")]

from hipspec_cli import options, plan, stacks, tools  # noqa: E402
from hipspec_cli.process import Words  # noqa: E402

REPEATS = 5
A_PASS = b'"outcome":"pass"'
THE_VERDICT = b"Every outcome was the expected one."


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_seconds(action: Callable[[], object]) -> float:
    before = children_cpu()
    action()
    return children_cpu() - before


@dataclass(frozen=True)
class Timing:
    wall: float
    cpu: float
    printed: str


def time_until(command: Words, is_reached: Callable[[], bool], log: Path) -> Timing:
    """Runs the command, which prints to `log`, and stops it at the moment that is measured."""
    start, cpu_before = time.monotonic(), children_cpu()
    with log.open("w") as out, subprocess.Popen(command, stdout=out, stderr=out) as process:
        while process.poll() is None and not is_reached():
            time.sleep(0.005)
        wall = time.monotonic() - start
        if process.returncode:
            raise SystemExit(log.read_text())
        # A signal that reaches a runner which is just ending does not stop what follows it.
        while process.poll() is None:
            process.terminate()
            time.sleep(0.02)
    return Timing(wall, children_cpu() - cpu_before, log.read_text())


class Bench:
    def __init__(self, args: argparse.Namespace, work: Path) -> None:
        self.args, self.work, self.log = args, work, work / "log"
        self.built = tools.build(stacks.find(args.stack), tools.ALL_TOOLS)
        self.results = work / f"{self.built.stack.name}.{args.arch}.jsonl"
        self.target = [f"--arch={args.arch}", *options.given(args, "jobs")]
        self.run = [ROOT / "hipspec", "run", *self.target, f"--out={work}"]
        self.run += options.given(args, "stack")
        words = [
            "hipcc",
            "-O3",
            "-std=c++17",
            f"--offload-arch={args.arch}",
            "-c",
            "-o",
            work / "o",
        ]
        hipcc = self.built.stack.command([*words, ROOT / "bench/one_kernel.hip"])
        self.b = statistics.median(cpu_seconds(lambda: hipcc.output("compile")) for _ in range(3))
        print(f"B: {self.b:.2f} CPU s", flush=True)

    def show(self, title: str, timings: Sequence[Timing]) -> None:
        wall = statistics.median(timing.wall for timing in timings) / self.b
        cpu = statistics.median(timing.cpu for timing in timings) / self.b
        print(f"{title}: {wall:.2f} B of wall time, {cpu:.2f} B of CPU", flush=True)

    def has_verdict(self) -> bool:
        return THE_VERDICT in self.log.read_bytes()

    def has_started(self) -> bool:
        """The runner writes this file just before it starts a test program."""
        # Path.glob fails on a folder that vanishes under it.
        return bool(glob.glob(f"{glob.escape(str(self.built.store))}/tmp/*/variants"))  # noqa: PTH207

    def has_passed(self) -> bool:
        if not self.results.exists():
            return False
        with self.results.open("rb") as file:
            file.seek(max(0, self.results.stat().st_size - 2**16))
            return A_PASS in file.read()

    def unchanged(self, run: Words) -> None:
        assert not self.has_started(), "another run is using the store, or one was killed"
        for moment, is_reached in (
            ("the first variant's start (goal 0.5)", self.has_started),
            ("the first pass", self.has_passed),
        ):
            timings = []
            for _ in range(REPEATS):
                self.results.unlink(missing_ok=True)
                timings.append(time_until(run, is_reached, self.log))
            self.show(f"unchanged, to {moment}", timings)

    def build(self, plan_file: Path, store: Path) -> str:
        words = ["build", "--plan", plan_file, "--toolchain", self.built.toolchain_file]
        return self.built.runner([*words, "--store", store, *self.target]).output("build the tests")

    def edit(self) -> None:
        specs = shutil.copytree(ROOT / "spec", self.work / "spec")
        with plan.generated([specs], [self.args.api], "quick") as plan_file:
            spec = Path(json.loads(plan_file.read_bytes())["apis"][0]["spec"])
            self.build(plan_file, self.built.store)
        run = [*self.run, self.args.api, "--spec", specs]
        timings = []
        for _ in range(REPEATS):
            spec.write_text("# An edit that moves every line.\n" + spec.read_text())
            timings.append(time_until(run, self.has_verdict, self.log))
        assert all("Compiled 1 unit." in timing.printed for timing in timings)
        self.show("from an edit to the verdict (goal 1)", timings)
        assert "Compiled 0 units." in time_until(run, self.has_verdict, self.log).printed
        self.unchanged(run)

    def whole(self) -> None:
        with plan.generated([], self.args.queries, "quick") as plan_file:
            self.build(plan_file, self.built.store)
            assert "Compiled 0 units." in self.build(plan_file, self.built.store)
        self.unchanged([*self.run, *self.args.queries])

    def cold(self) -> None:
        with plan.generated([], self.args.queries, "quick") as plan_file:
            apis = len(json.loads(plan_file.read_bytes())["apis"])
            cpu = cpu_seconds(lambda: self.build(plan_file, self.work / "store"))
        print(f"cold build of {apis} APIs: {cpu / apis / self.b:.3f} B of CPU each (goal 0.1)")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=("edit", "whole", "cold"))
    parser.add_argument("queries", nargs="*", help="for `whole` and `cold`, less than everything")
    parser.add_argument("--arch", default="gfx90a")
    parser.add_argument("--api", default="frexpf", help="for `edit`")
    options.add_stack(parser)
    options.add_jobs(parser)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        getattr(Bench(args, Path(folder)), args.measure)()


if __name__ == "__main__":
    main()
