"""Writes a report: the runner judges, Doxygen documents, and the generator renders."""

import shutil
import sys
import tempfile
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from pathlib import Path

from hipspec_cli import cache, console, plan, report_folder
from hipspec_cli.process import Command, Words
from hipspec_cli.tools import Tools
from hipspec_generator import layout, site
from hipspec_generator.commands import load_catalogue, write_pages
from hipspec_generator.emit import support
from hipspec_generator.errors import SpecErrors, UserError
from hipspec_generator.model.catalogue import Catalogue, Defect
from hipspec_generator.site.defects import Record


def _files_under(top: Path) -> dict[str, bytes]:
    paths = sorted(path for path in top.rglob("*") if path.is_file())
    return {str(path.relative_to(top)): path.read_bytes() for path in paths}


def _doxygen(pages: Path) -> dict[str, bytes]:
    """Keeps the last output, since a run is often repeated with the same specs."""
    kept = cache.build_dir("generated") / "reference"
    output = kept / cache.digest(_files_under(pages))
    with cache.locked(kept.with_suffix(".lock"), "writing reference pages"):
        if not output.exists():
            shutil.rmtree(kept, ignore_errors=True)

            def fill(partial: Path) -> None:
                Command(["env", "-C", pages, "doxygen"]).output("write the reference pages")
                shutil.move(pages / "html", partial)

            cache.make_once(output, fill)
        return _files_under(output)


def _record(defect: Defect) -> Record:
    return Record(
        {
            "name": defect.name,
            "title": defect.title,
            "severity": defect.severity,
            "cause": defect.cause,
            "deliberate": defect.deliberate,
            "workaround": defect.workaround,
            "upstream": defect.upstream,
        },
        support.extent(defect),
        defect.api_names,
        support.releases_with(defect),
    )


def _pages(catalogue: Catalogue, specs: Set[tuple[str, str]], pages: Path) -> site.Reference:
    """Of the APIs that `specs` gives by name and hash."""
    files = tuple(
        file
        for file in catalogue.files
        if any((api.name, file.hash) in specs for api in file.outlines)
    )
    if not files:
        return site.Reference()
    if not shutil.which("doxygen"):
        console.note("the report has no reference pages, because doxygen is not installed")
        return site.Reference()
    if not layout.THEME.exists():
        console.note("the reference pages have no theme; install doxygen-awesome-css for it")
    # The pages get published, and a user's own spec is otherwise shown by its absolute path.
    published = tuple(
        file if file.built_in else replace(file, shown=f"{file.area}/{Path(file.shown).name}")
        for file in files
    )
    write_pages(replace(catalogue, files=published), pages)
    names = {(api.name, file.hash): f"{api.page}.html" for file in files for api in file.apis}
    return site.Reference(_doxygen(pages), names)


def _reference(
    spec_paths: Sequence[Path], specs: Set[tuple[str, str]], pages: Path
) -> site.Reference:
    try:
        catalogue = load_catalogue(spec_paths, plan.memo_folder())
        records = [_record(defect) for defect in catalogue.defects]
        return replace(_pages(catalogue, specs, pages), records=records)
    except SpecErrors as errors:  # One may have been edited since the run began.
        console.note(f"the report has no reference pages, because of {errors.problems[0]}")
        return site.Reference()


def write_report(
    tools: Tools,
    results: Sequence[Path],
    out: Path,
    spec_paths: Sequence[Path] | None,
    more_files: Mapping[str, bytes] | None = None,
) -> list[str]:
    """Returns its warnings. With None for `spec_paths` there are no reference pages."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        summary, junit = scratch / "summary.json", scratch / "junit.xml"
        words: Words = ["summarize", "--out", summary, "--junit", junit, "--", *results]
        tools.runner(words, [scratch, *results]).output("read the results")
        report = site.Site(summary.read_bytes())
        reference = site.Reference()
        if spec_paths is not None:
            specs = {(api["name"], api["hash"]) for api in report.summary["apis"]}
            reference = _reference(spec_paths, specs, scratch / "pages")
        report_folder.write(
            out, {**report.files(junit.read_bytes(), reference), **(more_files or {})}
        )
    print(f"Report: {out / 'index.html'}")
    return report.summary["warnings"]


def report_run(
    tools: Tools,
    results: Sequence[Path],
    out: Path,
    spec_paths: Sequence[Path] | None,
    more_files: Mapping[str, bytes],
) -> None:
    """The last step of a run. Its exit status is a verdict, which a report must not change."""
    try:
        write_report(tools, results, out, spec_paths, more_files)
    except (UserError, OSError) as error:
        print(error, file=sys.stderr)
        console.note(f"no report was written; the results are in {out.parent}")
