"""A library's author keeps specs beside it, as docs/writing-specs.md says."""

import json
import re
import shutil
from pathlib import Path

import pytest

from hipspec_generator import commands

HEADER = "--header=include/tiny/tiny.hpp"
CITED = "tiny-manual, Functions"
# What the author writes in place of each TODO, in order.
ANSWERS = {
    "warp_sum": [
        *("Each lane gets the sum.", CITED, "unsigned"),
        "T sum = 0; for (int k = 0; k < warpSize; ++k) sum += x[i - lane + k]; return sum;",
    ],
    "times": ["It multiplies.", CITED, "3", "int", "7", "21"],
}


def write_todos(path, answers):
    answers = iter(answers)
    path.write_text(re.sub(r'TODO[^"\n]*', lambda _: next(answers), path.read_text()))
    assert next(answers, None) is None


@pytest.fixture(scope="module")
def checkout(hipspec, tmp_path_factory):
    top = shutil.copytree(Path(__file__).parent / "library", tmp_path_factory.mktemp("a") / "tiny")
    (top / "build").mkdir()
    build = "hipcc --offload-arch=gfx90a -shared -fPIC -Iinclude src/tiny.hip -o build/libtiny.so"
    hipspec("exec", "--arch=gfx90a", "--", *build.split(), cwd=top)
    for name, answers in ANSWERS.items():
        hipspec("new", name, HEADER, "--out=specs", cwd=top)
        write_todos(top / f"specs/{name}.yaml", answers)
    add = (top / "specs/add.yaml").read_text()
    for name, flags in {"by_path": "../build/libtiny.so", "missing": "-L../build, -ltinny"}.items():
        changed = add.replace("api: tiny::add", f"api: {name}").replace("-L../build, -ltiny", flags)
        (top / f"specs/{name}.yaml").write_text(changed)
    return top


@pytest.fixture(scope="module")
def ran(hipspec, read_results, checkout, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    words = ["run", "tiny::*", "by_path", "--spec", checkout / "specs", "--arch=gfx90a"]
    hipspec(*words, cwd=elsewhere)
    (file,) = elsewhere.glob("results/*.jsonl")
    return *read_results(file), elsewhere / "results/report"


def test_written_and_started_specs_pass(ran):
    errors = ("error=negative", "error=null_array")
    wanted = [f"{api}/adds/{error}" for api in ("tiny::add", "by_path") for error in errors]
    wanted += ["tiny::warp_sum/effect/T=unsigned", "tiny::times/effect/Factor=3,T=int,result_=7"]
    assert {id_: each["outcome"] for id_, each in ran[1].items()} == dict.fromkeys(wanted, "pass")


def test_its_own_documents_count_towards_the_score(ran):
    header, _, report = ran
    assert header["plan"]["sources"]["tiny-manual"]["kind"] == "library"
    (target,) = json.loads((report / "results.json").read_text())["targets"]
    assert target["requirements_by_kind"]["library"]["met"] == 6
    assert target["requirements"]["met"] == 6


def test_a_missing_library_is_named_and_fails_the_run(hipspec, checkout):
    done = hipspec("run", "missing", "--spec=specs", "--arch=gfx90a", cwd=checkout, status=None)
    assert done.returncode in (1, 2)
    assert "tinny" in done.stdout + done.stderr
    assert "undefined" not in done.stdout + done.stderr


@pytest.mark.parametrize("changed", ["include/tiny/tiny.hpp", "build/libtiny.so"])
def test_a_run_is_not_resumed_on_a_changed_library(hipspec, checkout, tmp_path, changed):
    top = shutil.copytree(checkout, tmp_path / "tiny")
    words = ["run", "tiny::add", "--spec=specs", "--arch=gfx90a"]
    hipspec(*words, cwd=top)
    hipspec(*words, "--resume", cwd=top)
    with (top / changed).open("ab") as file:
        file.write(b"\n")
    assert 'another "library_files"' in hipspec(*words, "--resume", cwd=top, status=2).stderr


def test_new_knows_its_status_type_and_its_kernels(hipspec, checkout, tmp_path):
    for name in ("tiny::add", "tiny::clear"):
        hipspec("new", name, HEADER, "--out=drafts/new", cwd=checkout)
    add, clear = (checkout / f"drafts/new/tiny-{name}.yaml" for name in ("add", "clear"))
    assert 'flags: [-I../../include, "TODO' in add.read_text()
    assert re.findall(r'returns: "(.*)"', add.read_text()) == [
        "tiny::Status::bad_size",
        "tiny::Status::null_pointer",
    ]
    assert "tiny::clear<<<grid, block>>>(x);" in clear.read_text()


def test_ids_and_hashes_do_not_depend_on_the_checkouts_place(checkout, tmp_path):
    def described(top):
        catalogue = commands.load_catalogue([top / "specs"])
        return catalogue.revision, [(f.hash, f.area, f.outlines) for f in catalogue.files]

    assert described(shutil.copytree(checkout, tmp_path / "moved")) == described(checkout)
