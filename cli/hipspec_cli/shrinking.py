"""Shrinks generated programs that fail, by having the stack build and run simpler ones."""

import argparse
import json
import tempfile
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from hipspec_cli import console, options, tools
from hipspec_cli.process import Words
from hipspec_generator.emit import program_plan
from hipspec_generator.emit.program_text import program_text
from hipspec_generator.emit.programs import PER_KERNEL, Draw
from hipspec_generator.emit.repro import Subject
from hipspec_generator.model.catalogue import Catalogue
from hipspec_generator.model.expression import Node
from hipspec_generator.model.shrinking import simpler

Json = Mapping[str, Any]

_MOST_AT_ONCE = 120  # Candidates for one program, in one round.


@dataclass(frozen=True)
class Round:
    """What became of the programs of one variant."""

    result: Json
    wrong: Mapping[str, Json]  # What the harness dumped, by a program's text.

    @property
    def broke(self) -> bool:
        """In a way that names no program: a build error, a crash, a hang or a fault."""
        return self.result["outcome"] not in ("pass", "inconclusive") and not self.wrong


@dataclass(frozen=True)
class Finding:
    programs: Sequence[Node]  # More than one if they fail only together.
    original: Node | None
    evidence: Json | None  # Of a wrong value.


_Search: TypeAlias = Generator[Sequence[Node], Round, Finding]
Trial: TypeAlias = Callable[[Mapping[str, Sequence[Node]]], Mapping[str, Round]]


def shrink_wrong(programs: Sequence[Node], number: int, evidence: Json | None) -> _Search:
    original = best = programs[number]
    alone = (yield [best]).wrong.get(program_text(best))
    if alone is None:
        return Finding(programs[number - number % PER_KERNEL :][:PER_KERNEL], original, evidence)
    tried, waiting = {best}, simpler(best)
    while candidates := [each for each in waiting if each not in tried][:_MOST_AT_ONCE]:
        wrong = (yield candidates).wrong
        tried.update(candidates)
        if found := next((each for each in candidates if program_text(each) in wrong), None):
            best, alone, waiting = found, wrong[program_text(found)], simpler(found)
    return Finding([best], original, alone)


def shrink_broken(programs: Sequence[Node], outcome: str) -> _Search:
    def first_to_break(suspects: Sequence[Node]) -> Generator[Sequence[Node], Round, Node | None]:
        def is_same(seen: Round) -> bool:
            return seen.broke and seen.result["outcome"] == outcome

        if not suspects or not is_same((yield suspects)):
            return None
        while len(suspects) > 1:
            half = suspects[: len(suspects) // 2]
            suspects = half if is_same((yield half)) else suspects[len(half) :]
        return suspects[0]

    original = best = yield from first_to_break(programs)
    if best is None:
        return Finding(programs, None, None)
    while found := (yield from first_to_break(simpler(best))):
        best = found
    return Finding([best], original, None)


def search_together(searches: Sequence[tuple[str, _Search]], trial: Trial) -> list[Finding]:
    """Each is for a variant. A round builds the next candidates of all of them at once."""
    findings: dict[int, Finding] = {}
    asked = {k: next(search) for k, (_, search) in enumerate(searches)}
    with console.activity("shrinking") as show:
        while asked:
            given: dict[str, list[Node]] = {}
            for k, candidates in asked.items():
                given.setdefault(searches[k][0], []).extend(candidates)
            show(f"{sum(map(len, given.values()))} candidates for {len(asked)} programs")
            rounds = trial(given)
            for k, (id_, search) in ((k, searches[k]) for k in list(asked)):
                try:
                    asked[k] = search.send(rounds[id_])
                except StopIteration as end:
                    findings[k] = end.value
                    del asked[k]
    return [findings[k] for k in range(len(searches))]


def wrong_programs(folder: Path) -> dict[str, dict[str, Json]]:
    """By variant and text. The first run counts: later ones have other approximations."""
    dumped: dict[str, dict[str, Json]] = {}
    path = folder / "programs.ndjson"
    for line in map(json.loads, path.read_text().splitlines() if path.exists() else ()):
        dumped.setdefault(line["id"], {}).setdefault(line["program"], line)
    return dumped


def searches_of(
    subject: Subject, result: Json, wrong: Mapping[str, Json], draw: Draw, most: int
) -> list[tuple[str, _Search]]:
    """For the first `most` programs that the result names; one that no defect explains is first."""
    programs = draw.programs(subject.api.name, subject.view.case, subject.instance)
    named = (
        each["index"] for each in result.get("failures", ()) if each.get("buffer") == "program"
    )
    searches = [
        shrink_wrong(programs, number, wrong.get(program_text(programs[number])))
        for number in list(dict.fromkeys(named))[:most]
    ]
    return [
        (subject.variant.id, each)
        for each in searches or [shrink_broken(programs, result["outcome"])]
    ]


def run_dumping(built: tools.Tools, plan_file: Path, folder: Path, more: Words) -> Any:
    """The runner's summary. The harness leaves its evidence in `folder`."""
    words: Words = [built.runner_file, "run", *built.inputs(plan_file), "--no-summary"]
    words = [*words, "--patient", f"--out={folder}", *more]
    built.stack.command(words, {"HIPSPEC_DUMP": str(folder)}, [folder]).output("run the tests")
    summary = folder / "summary.json"
    built.runner(["summarize", f"--out={summary}", "--", folder], [folder]).output(
        "read the results"
    )
    return json.loads(summary.read_bytes())


def results_in(summary: Any) -> dict[str, list[Json | None]]:
    """By variant, its result on each target."""
    cases = (case for api in summary["apis"] for case in api["cases"])
    return {variant["id"]: variant["results"] for case in cases for variant in case["variants"]}


def trial_on(
    built: tools.Tools, catalogue: Catalogue, arch: str, args: argparse.Namespace
) -> Trial:
    def trial(given: Mapping[str, Sequence[Node]]) -> dict[str, Round]:
        with tempfile.TemporaryDirectory(dir=built.store.parent) as name:
            plan_file = program_plan.write(catalogue, given, Path(name, "plan"))
            (folder := Path(name, "results")).mkdir()
            more = [f"--stack={built.stack.name}", f"--arch={arch}"]
            more += options.given(args, "jobs", "seed", "virtual", "plain")
            results = results_in(run_dumping(built, plan_file, folder, more))
            wrong = wrong_programs(folder)
        return {id_: Round(results[id_][0] or {}, wrong.get(id_, {})) for id_ in given}

    return trial
