"""Makes small random edits to a copy of a stack's HIP headers, and tells which the tests catch.

bench/README.md gives the method. The stack itself is not touched.
"""

import argparse
import json
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT / "cli"), str(ROOT / "generator")]

import header_sites  # noqa: E402
from header_sites import Edit, Function  # noqa: E402

from hipspec_cli import cache, calls, headers, options, plan, stacks, tools  # noqa: E402
from hipspec_generator.commands import load_catalogue, write_tests  # noqa: E402
from hipspec_generator.model.declared import Calls  # noqa: E402

CAUGHT, SURVIVED = "caught", "survived"
PASSES = ("--cuda-device-only", "--cuda-host-only")


def case_of(variant: str) -> str:
    return "/".join(variant.split("/")[:2])


class Reach:
    """Which cases lead to a function."""

    def __init__(self, defined: Sequence[Function], called: Calls) -> None:
        self.defined, self.called = defined, called
        self.callers: dict[str, list[Function]] = defaultdict(list)
        for function in defined:
            for callee in function.callees:
                self.callers[callee].append(function)

    def cases(self, function: Function) -> list[str]:
        """Those that lead to it. Templates hide some calls, so failing that, its neighbours'."""
        beside = (each for each in self.defined if each.file == function.file)
        nearest = sorted(beside, key=lambda each: abs(each.body.start - function.body.start))
        found = (case for each in nearest for case in islice(self._leading_to(each), 1))
        return list(self._leading_to(function)) or list(dict.fromkeys(found))

    def _leading_to(self, function: Function) -> Iterator[str]:
        """The nearest first; and among those, the function's own, then one of each API."""
        seen, ring, given = {function}, [function], set()
        while ring:
            identities, names = {each.identity for each in ring}, {each.name for each in ring}
            turns: Counter[str] = Counter()
            order = {}
            for (api, case), reached in self.called.items():
                if reached & identities and (api, case) not in given:
                    is_own = api.partition("(")[0].rpartition("::")[2] in names
                    order[api, case] = (not is_own, turns[api], -len(reached & identities))
                    turns[api] += 1
            given |= order.keys()
            yield from (f"{api}/{case}" for api, case in sorted(order, key=order.__getitem__))
            above = {each for key in identities | names for each in self.callers[key]}
            ring = list(above - seen)
            seen |= above


class Copy:
    """The stack, behind a copy of its HIP headers."""

    def __init__(self, base: stacks.Stack, work: Path, args: argparse.Namespace) -> None:
        self.work, self.args, self.top = work, args, work / "include/hip"
        shutil.rmtree(self.top, ignore_errors=True)
        shutil.copytree(base.prefix / "include/hip", self.top)
        usual = tools.build(base, tools.ALL_TOOLS).toolchain()
        words = [word for word in usual["compile"] if word not in usual["harness_flags"]]
        described = {"base": base.name, "compile": [*words, "-I./include"], "virtual_gpu": True}
        (work / "edited.yaml").write_text(json.dumps(described))
        self.built = tools.build(stacks.find(str(work / "edited.yaml")), tools.ALL_TOOLS)
        self.catalogue = load_catalogue([], plan.memo_folder())

    @contextmanager
    def edited(self, edit: Edit) -> Iterator[None]:
        path = self.top / edit.function.file
        original = header_sites.text_of(path)
        path.write_bytes(edit.applied(original).encode("latin-1"))
        try:
            yield
        finally:
            path.write_bytes(original.encode("latin-1"))

    def compile(self, source: Path, *flags: str) -> str | None:
        """What the compiler prints, unless it fails."""
        words = [*self.built.toolchain()["compile"], f"--offload-arch={self.args.arch}", *flags]
        command = self.built.stack.command([*words, "-w", "-x", "hip", source, "-o", "-"])
        process = command.start(stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        output: str = process.communicate()[0]
        return None if process.returncode else output

    def plan_of(self, cases: Sequence[str]) -> Path:
        ids = [id_ for api in self.catalogue.outlines for id_ in api.quick_ids]
        chosen = [id_ for id_ in ids if case_of(id_) in cases]
        return write_tests(self.catalogue, self.work / "tests", chosen, "quick")

    def failures(self, cases: Sequence[str]) -> dict[str, str]:
        """By id, the outcome of each variant that would fail a run."""
        out = self.work / "results"
        shutil.rmtree(out, ignore_errors=True)
        words = ["run", *self.built.inputs(self.plan_of(cases)), "--out", out, "--stack=edited"]
        words += [
            "--virtual",
            f"--junit={out}/junit.xml",
            *options.given(self.args, "arch", "jobs"),
        ]
        runner = self.built.runner(words).start(stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        said = runner.communicate()[0]
        if runner.returncode not in (0, 1):
            sys.exit(said)
        return {
            test.attrib["name"]: failure.attrib["type"]
            for test in ElementTree.parse(out / "junit.xml").iter("testcase")
            for failure in (*test.iter("failure"), *test.iter("error"))
        }


def judge(copy: Copy, edit: Edit, cases: Sequence[str], most: int) -> tuple[str, str]:
    """The verdict on an edit, and the variant that gave it."""
    with copy.edited(edit):
        for batch in filter(None, (cases[:1], cases[1:most])):
            failed = copy.failures(batch)
            if ran := [id_ for id_, outcome in failed.items() if outcome != "build-error"]:
                return CAUGHT, ran[0]
            if failed:
                return "does not build", next(iter(failed))
    return SURVIVED, ""


def show(copy: Copy, edit: Edit, verdict: str, variant: str) -> None:
    function, header = edit.function, header_sites.text_of(copy.top / edit.function.file)
    print(f"{verdict}: {function.file}:{edit.line}, in {function.name}  {variant}")
    for sign, text in (("-", header), ("+", edit.applied(header))):
        print(" ", sign, text.split("\n")[edit.line - 1].strip(), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stack", default="debian-experimental", choices=stacks.NAMES)
    parser.add_argument("--arch", default="gfx942")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--edits", type=options.positive, default=60, help="how many to draw")
    parser.add_argument("--cases", type=options.positive, default=24, help="the most for an edit")
    options.add_jobs(parser)
    args = parser.parse_args()
    stack, work = stacks.find(args.stack), cache.build_dir("header-edits")
    work.mkdir(parents=True, exist_ok=True)
    copy, found = Copy(stack, work, args), headers.read(stack)
    public = sorted({function.header for function in found.functions})
    defined = header_sites.functions(stack, public)
    reach = Reach(defined, calls.read(stack, copy.catalogue, found, lambda _: None))
    (work / "all.hip").write_text("".join(f"#include <{name}>\n" for name in public))
    texts = [copy.compile(work / "all.hip", side, "-E") for side in PASSES]
    if None in texts:
        sys.exit(f"the headers of {stack.name} cannot be preprocessed together")
    live = set().union(*map(header_sites.live_lines, filter(None, texts)))

    counts: Counter[str] = Counter()
    witnesses = set()
    for edit in islice(header_sites.draw(copy.top, defined, live, args.seed), args.edits):
        verdict, variant = judge(copy, edit, reach.cases(edit.function), args.cases)
        show(copy, edit, verdict, variant)
        counts[verdict] += 1
        witnesses |= {case_of(variant)} if variant else set()
    if witnesses and (failing := copy.failures(sorted(witnesses))):
        sys.exit(f"these fail without any edit, so there is no figure: {', '.join(failing)}")
    print(", ".join(f"{verdict}: {count}" for verdict, count in counts.most_common()))
    if counted := counts[CAUGHT] + counts[SURVIVED]:
        print(
            f"The catalogue fails on {counts[CAUGHT]} of {counted}: {counts[CAUGHT] / counted:.0%}"
        )


if __name__ == "__main__":
    main()
