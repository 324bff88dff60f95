"""Turns the text of spec files into the catalogue."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

import pydantic

from .. import layout, tables
from ..errors import Problem, Problems, SpecErrors, suggest
from ..memo import Memo
from ..model.api import Api
from ..model.catalogue import Catalogue, Defect, Outline, Packed, SpecFile
from ..model.text import digest, one_line
from . import condition, defect_schema
from .api import read_api
from .calls import parameters_of
from .for_each import expand_rows
from .inputs import InputFile, Inputs, read_inputs
from .library import NAMED_BY_SPECS, Library
from .limits import MAX_VARIANTS, Allowance, too_many_variants
from .query import Index, hint
from .yaml_reader import parse_table

_SEVERITIES = {
    "fail": "wrong-result",
    "crash": "crash-or-hang",
    "timeout": "crash-or-hang",
    "build-error": "does-not-build",
}


def load(inputs: Inputs, memo: Memo) -> Catalogue:
    paths = repr([file.path for file in inputs.library])
    key = digest(pydantic.VERSION, *(file.text for file in inputs.library))
    library, found = memo.get(paths, key, partial(_read_library, inputs.library))
    problems = [*inputs.unreadable, *found]
    if any(Path(problem.file).stem in NAMED_BY_SPECS for problem in problems):
        raise SpecErrors(problems)  # Or sound specs would be blamed for the names they use.
    files, found = _read_specs(inputs.specs, library, memo)
    if problems := [*problems, *found, *_twins(files)]:
        raise SpecErrors(problems)

    @cache
    def whole_catalogue() -> Index:
        return Index(_read_specs(read_inputs([]).specs, library, memo)[0])

    resolve = partial(_resolve_defects, library, files, inputs.roots, whole_catalogue)
    roots = repr(inputs.roots)
    defects = memo.get(f"defects of {roots}", digest(key, paths, *_names_in(files)), resolve)
    complete = inputs.roots == (layout.SPEC,)
    excuses = tuple(library.excuses)
    return Catalogue(files, library.sources, defects, excuses, inputs.revision, complete)


def _read_library(files: Sequence[InputFile]) -> tuple[Library, list[Problem]]:
    library, found = Library(), []
    for file in files:
        problems = Problems(file.shown)
        with problems.reading():
            library.read(file.path, file.text, file.built_in, problems)
        found += problems.found
    return library, found


def _read_specs(
    specs: Sequence[InputFile], library: Library, memo: Memo
) -> tuple[tuple[SpecFile, ...], list[Problem]]:
    by_stem: dict[str, SpecFile] = {}
    problems, variants = [], 0
    for spec in specs:
        stem = f"{spec.area}/{spec.path.stem}"
        stem += f"-{digest(spec.shown)[:6]}" if stem in by_stem else ""
        places = (spec.shown, str(spec.folder), stem)
        key = digest(pydantic.VERSION, spec.text, *places, library.version)
        read = partial(_read_spec, spec, stem, key, library)
        by_stem[stem], found = memo.get(spec.shown, key, read)
        problems += found
        variants += sum(len(api.ids) for api in by_stem[stem].outlines)
        if variants > MAX_VARIANTS:
            stop = too_many_variants(1)
            problems.append(Problem(spec.shown, stop.line, stop.what, stop.mend))
            break
    return tuple(by_stem.values()), problems


def _read_spec(
    spec: InputFile, stem: str, key: str, library: Library
) -> tuple[SpecFile, list[Problem]]:
    problems, allowance = Problems(spec.shown), Allowance()
    apis: tuple[Api, ...] = ()
    with problems.reading():
        top = parse_table(spec.text, problems)
        tables = [] if top is None else expand_rows(top, library.row_sets, allowance, problems)
        parameters = parameters_of(tables)
        read = (
            read_api(each, spec.folder, parameters, library, allowance, problems) for each in tables
        )
        apis = tuple(filter(None, read))
    outlines = tuple(map(Outline.of, apis))
    file = SpecFile(
        spec.shown, spec.area, stem, spec.built_in, digest(spec.text), key, outlines, Packed(apis)
    )
    return file, problems.found


def _twins(files: Sequence[SpecFile]) -> Iterator[Problem]:
    places: dict[str, str] = {}
    for file in files:
        for api in file.outlines:
            if api.name in places:
                what = f"`{api.name}` already has a spec at {places[api.name]}"
                mend = f"merge them, or tell overloads apart as in `{api.name}(half)`"
                yield Problem(file.shown, api.line, what, mend)
            places.setdefault(api.name, f"{file.shown}:{api.line}")


def _names_in(files: Sequence[SpecFile]) -> Iterator[str]:
    """All that a known defect can name. Most edits of a spec change none of it."""
    for file in files:
        yield from (file.shown, file.area)
        for api in file.outlines:
            yield from (api.name, *api.ids, *api.requirements)


def _resolve_defects(
    library: Library,
    files: Sequence[SpecFile],
    roots: Sequence[Path],
    whole_catalogue: Callable[[], Index],
) -> tuple[Defect, ...]:
    everything = Index(files)
    # A user's own spec of an API has its own cases, of which the built-in defects know nothing.
    built_in = Index(file for file in files if file.built_in)
    defects, problems = [], []
    for name, written in library.defects.items():
        index = built_in if written.built_in else everything
        all_loaded = any(root in written.path.parents for root in roots)
        ids: set[str] = set()
        for queries, apply in (
            (written.defect.ids, ids.update),
            (written.defect.exceptions, ids.difference_update),
        ):
            for query in queries:
                apply(matched := index.find(query))
                if matched or not all_loaded:
                    continue
                searched = [index]
                if not written.built_in and not index.has_api_of(query):
                    searched.append(whole_catalogue())  # Users record defects of built-in APIs too.
                if not searched[-1].find(query):
                    what = f"nothing matches `{query}`"
                    problems.append(Problem(written.shown, query.line, what, hint(query, searched)))
        if all_loaded and ids and written.defect.breaks:
            verified = _requirements_of(ids, files)
            for broken in (each for each in written.defect.breaks if each not in verified):
                what = f"none of its APIs has the requirement `{broken}`"
                mend = suggest(broken, sorted(verified))
                problems.append(Problem(written.shown, broken.line, what, mend))
        if ids:
            defects.append(_defect(str(name), written.defect, frozenset(ids)))
    if problems:
        raise SpecErrors(problems)
    return tuple(defects)


def _requirements_of(ids: set[str], files: Sequence[SpecFile]) -> set[str]:
    names = {id_.partition("/")[0] for id_ in ids}
    apis = (api for file in files for api in file.outlines if api.name in names)
    return {name for api in apis for name in api.requirements}


def _defect(name: str, written: defect_schema.Defect, ids: frozenset[str]) -> Defect:
    targets = tuple(
        target.model_dump() | {"arch": tables.arch_globs(target.arch)} for target in written.targets
    )
    symptoms = tuple(
        dict(symptom) | {"where": symptom.where and condition.parse(symptom.where)}
        for symptom in written.symptoms
    )
    return Defect(
        name=name,
        title=one_line(written.title or name),
        severity=written.severity or _SEVERITIES[next(iter(written.outcome), "fail")],
        ids=ids,
        level=written.level,
        breaks=tuple(map(str, written.breaks)),
        cause=one_line(written.cause),
        deliberate=one_line(written.deliberate or ""),
        workaround=one_line(written.workaround or ""),
        upstream=written.upstream or "",
        intermittent=written.intermittent,
        outcomes=tuple(written.outcome),
        targets=targets,
        symptoms=symptoms,
    )
