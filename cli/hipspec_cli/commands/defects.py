"""List the known defects of some APIs, or those that touch a program.

It answers from the catalogue, so it needs no stack and runs nothing. A program's files are searched
for the names of APIs; nothing is compiled, so a line that is listed may not meet the defect.
"""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from hipspec_cli import defect_listing, options, plan
from hipspec_cli.defect_listing import Answer, Finding
from hipspec_generator import layout, rendering
from hipspec_generator.commands import load_catalogue
from hipspec_generator.emit import support
from hipspec_generator.emit.lookup import Scope
from hipspec_generator.errors import QueryError, UserError
from hipspec_generator.model.catalogue import Catalogue
from hipspec_generator.read import query, usage

EXAMPLES = """
hipspec defects __shfl                              its defects, and the releases that have them
hipspec defects __shfl --hip 6.4 --arch gfx90a      is it safe on my version?
hipspec defects src/ --hip 6.4                      which of them touch my program?
hipspec defects --hip 7.2                           all of one release, a line each
"""


def _version(text: str) -> str:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})*(-\w+)?", text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a version, such as 6.4")
    return text


def _arch(text: str) -> str:
    if not (found := re.fullmatch(r"(gfx[0-9a-f]{3,4}|sm_[0-9]+[a-z]?)(:.*)?", text.lower())):
        raise argparse.ArgumentTypeError(
            f"'{text}' is not an architecture, such as gfx90a or sm_90"
        )
    return found[1]


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "subjects",
        nargs="*",
        metavar="QUERY|PATH",
        help="a query, a defect's name, or a source file or folder (default: every defect)",
    )
    add("--hip", type=_version, metavar="VERSION", help="(default: every release)")
    add(
        "--compiler",
        type=_version,
        metavar="VERSION",
        help="of clang, or of nvcc (default: the one with which that HIP was traced)",
    )
    add("--arch", type=_arch, help="an `sm_` name asks about NVIDIA (default: every one)")
    add("--json", action="store_true", help="print JSON")
    options.add_specs(parser)


def _sources(subject: str) -> list[Path]:
    """Empty if it is a query, which a folder or file of specs is too."""
    path = Path(subject)
    is_spec = path.suffix in (".yaml", ".yml") or path.resolve().is_relative_to(layout.SPEC)
    return [] if is_spec or not subject or not path.exists() else list(usage.sources_under(path))


def _ids(catalogue: Catalogue, queries: Sequence[str]) -> set[str]:
    index, ids = query.Index(catalogue.files), set()
    for text in queries:
        overloads = (id_ for name in index.overloads(text) for id_ in index.ids[name])
        if not (found := [*index.find(text), *overloads]):
            if Path(text).is_dir():
                raise UserError(f"{text}: holds no C, C++, CUDA or HIP source")
            if Path(text).suffix.lower() in usage.SUFFIXES:
                raise UserError(f"{text}: no such file")
            raise QueryError(f"nothing matches `{text}`; {query.hint(text, [index])}")
        ids.update(found)
    return ids


def _answer(catalogue: Catalogue, subjects: Sequence[str], scope: Scope) -> Answer:
    named = {defect.name for defect in catalogue.defects}.intersection(subjects)
    sources = {subject: _sources(subject) for subject in subjects if subject not in named}
    files = list(dict.fromkeys(file for found in sources.values() for file in found))
    ids = _ids(catalogue, [subject for subject, found in sources.items() if not found])
    asked = {id_.partition("/")[0] for id_ in ids}
    wanted = asked.union(*(defect.api_names for defect in catalogue.defects if files))
    chosen = (file for file in catalogue.files if any(api.name in wanted for api in file.outlines))
    apis = {api.name: api for file in chosen for api in file.apis if api.name in wanted}
    program = usage.Program(files)
    uses = {name: program.uses_of(api) if files else [] for name, api in apis.items()}

    findings = []
    for defect in catalogue.defects:
        if not scope.may_have(defect):
            continue
        if not subjects or defect.name in named:
            findings.append(Finding(defect, defect.api_names, scope.is_unsure_of(defect)))
            continue
        queried = {id_.partition("/")[0] for id_ in defect.ids & ids}
        touched = (name for name in defect.api_names if name in queried or uses.get(name, []) != [])
        if names := [name for name in touched if scope.may_have(defect, apis[name])]:
            places = sorted({use for name in names for use in uses[name] or ()})
            is_general = not places and queried.isdisjoint(names)
            findings.append(Finding(defect, names, scope.is_unsure_of(defect), places, is_general))
    severities = list(rendering.SEVERITIES)
    findings.sort(
        key=lambda one: (bool(one.defect.deliberate), severities.index(one.defect.severity))
    )
    return Answer(scope, [apis[name] for name in sorted(asked)], len(files), findings)


def _as_json(finding: Finding) -> dict[str, object]:
    defect = finding.defect
    keys = ("name", "title", "severity", "cause", "deliberate", "workaround", "upstream")
    return {key: getattr(defect, key) for key in keys} | {
        "extent": support.extent(defect),
        "releases": [release.slug for release in support.releases_with(defect)],
        "unsure": finding.is_unsure,
        "apis": finding.apis,
        "uses": [asdict(use) for use in finding.uses],
    }


def run(args: argparse.Namespace) -> int:
    catalogue = load_catalogue(args.spec, plan.memo_folder())
    answer = _answer(catalogue, args.subjects, Scope.of(args.hip, args.compiler, args.arch))
    if args.json:
        json.dump([_as_json(finding) for finding in answer.findings], sys.stdout, indent=2)
        print()
    else:
        defect_listing.show(answer, is_brief=not args.subjects)
    return 0
