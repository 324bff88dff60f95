"""Writes the test sources and the runner's plan; docs/interfaces.md describes it."""

import json
import zlib
from collections import defaultdict
from collections.abc import Set
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from .. import tables
from ..memo import Memo, generator_version
from ..model.api import Api
from ..model.case import CannotTell, Case, Needs
from ..model.catalogue import Catalogue, Defect, SpecFile
from ..model.text import digest, one_line
from ..output import encoded, write_if_changed
from . import sources
from .case_view import CaseView
from .programs import Draw

Json = dict[str, Any]
Spans = dict[tuple[str, ...], Json]  # By the path of a part within its API.


def write(
    catalogue: Catalogue, out: Path, ids: Set[str], level: str, partial: bool, draw: int = 0
) -> Path:
    defects = [
        defect
        for defect in catalogue.defects
        if defect.level in ("quick", level) and not defect.ids.isdisjoint(ids)
    ]
    planner = _Planner(out, ids, defects, draw)
    apis = [api for file in catalogue.files for api in planner.file(file)]
    cited = {requirement["source"] for api in apis for requirement in api["requirements"]}
    plan = {
        "format": 3,
        "level": level,
        # Other programs are other tests, whose results neither merge nor resume.
        "revision": digest(catalogue.revision, str(draw)) if draw else catalogue.revision,
        "draw": draw,
        "partial": partial,
        "sources": {key: asdict(catalogue.sources[key]) for key in sorted(cited)},
        "known_defects": [_defect(defect, planner.drawn) for defect in defects],
        "traced": tables.traced_stacks(),
        "recorded_variables": tables.variables("files") + tables.variables("steering"),
        "unrecorded_variables": tables.variables("unrecorded"),
        "apis": apis,
    }
    write_if_changed(out / "plan.json", json.dumps(plan, separators=(",", ":")) + "\n")
    return out / "plan.json"


def _defect(defect: Defect, drawn: Set[str]) -> Json:
    names = (field.name for field in fields(defect) if field.name not in ("ids", "level"))
    is_drawn = {} if drawn.isdisjoint(defect.ids) else {"drawn": True}
    return {name: getattr(defect, name) for name in names} | is_drawn


def _cannot_tell(where: CannotTell) -> Json:
    return {"archs": tables.arch_globs(where.arch), "why": one_line(where.why)}


def _needs(needs: Needs) -> Json:
    archs = [{"written": " or ".join(one), "globs": tables.arch_globs(one)} for one in needs.archs]
    keys = ("platform", "since", "before", "clang")
    return {key: getattr(needs, key) for key in keys} | {"archs": archs}


class _Planner:
    def __init__(self, out: Path, ids: Set[str], defects: list[Defect], seed: int) -> None:
        self.seed = seed
        self.drawn: set[str] = set()  # The variants that are generated programs.
        self.out = out
        self.ids = ids
        self.defects: dict[str, list[str]] = {}
        for defect in defects:
            for variant in defect.ids:
                self.defects.setdefault(variant, []).append(defect.name)

    def file(self, file: SpecFile) -> list[Json]:
        names = {api.name for api in file.outlines if not self.ids.isdisjoint(api.ids)}
        if not names:
            return []
        kept = self.out / ".memo"
        # Jinja notices a changed template, but not changed settings or filters.
        bytecode = kept / generator_version()
        cases = (case for api in file.apis for case in api.cases if case.programs)
        drawn = frozenset(variant.id for case in cases for variant in case.variants)
        draw = Draw(self.seed, drawn.intersection(self.ids)) if drawn else None
        self.drawn |= drawn
        stem = sources.stem_of(file, draw)
        source = Memo(kept).get(
            f"source {file.stem}", file.key + stem, lambda: sources.emit(file, bytecode, draw)
        )
        write_if_changed(self.out / f"{stem}.hip", source.text)
        spans: dict[str, Spans] = defaultdict(dict)
        for path, (first, last) in source.spans.items():
            spans[path[0]][path[1:]] = {"first": first, "last": last}
        shared = {"source": f"{stem}.hip", "source_crc32": zlib.crc32(encoded(source.text))}
        return [
            self.api(file, api, spans[api.name], source.second_units) | shared
            for api in file.apis
            if api.name in names
        ]

    def api(self, file: SpecFile, api: Api, spans: Spans, second_units: dict[str, str]) -> Json:
        second_unit = None
        if api.second_unit:
            source = f"{file.stem}.second-{digest(api.name)[:6]}.hip"
            write_if_changed(self.out / source, second_units[api.name])
            second_unit = {
                "source": source,
                "language": api.second_unit.language,
                "flags": api.second_unit_flags,
            }
        cases = [self.case(api, case, spans) for case in api.cases]
        return {
            "name": api.name,
            "summary": one_line(api.summary),
            "area": file.area,
            "spec": file.shown,
            "hash": file.hash,
            "page": f"{api.page}.html",
            "documented_ulp": api.documented_ulp,
            "lines": spans[()],
            "optional_lines": [span for path, span in spans.items() if path],
            "include": api.include,
            "second_unit": second_unit,
            "requirements": [vars(requirement) for requirement in api.requirements],
            "cases": [case for case in cases if case["instances"]],
        }

    def case(self, api: Api, case: Case, spans: Spans) -> Json:
        instances = []
        for number, instance in enumerate(case.instances):
            variants = [
                {"id": variant.id, "defects": self.defects.get(variant.id, [])}
                | (
                    {"verifies": variant.verifies}
                    if len(variant.verifies) < len(case.verifies)
                    else {}
                )
                for variant in instance.variants
                if variant.id in self.ids
            ]
            if variants:
                path = (case.name, str(number))
                lines = {"lines": spans[path], "control": spans.get((*path, "control"))}
                flags = api.flags_of(case, instance)
                instances.append(lines | {"flags": flags, "variants": variants})
        outcome = ("prints", "signal", "rejected") if case.outcome else ()
        view = CaseView(case)
        return {
            "name": case.name,
            "line": case.line,
            "verifies": list(case.verifies),
            "marks": [{"first": a, "last": b, "requirement": name} for a, b, name in case.marks],
            "lines": spans[(case.name,)],
            "oracle_lines": view.oracle_lines,
            "host_lines": view.host_lines,
            "needs": _needs(case.needs),
            "alone": case.runs_alone,
            "ordering": case.ordering,
            "cannot_tell": case.cannot_tell and _cannot_tell(case.cannot_tell),
            "sabotages": api.sabotages_of(case),
            "instances": instances,
        } | {key: getattr(case.outcome, key) for key in outcome}
