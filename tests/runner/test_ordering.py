"""A case of memory order passes only where it could have failed, and a weak fence fails it."""

import re
import shutil

import pytest

from hipspec_cli import stacks


@pytest.fixture(scope="module")
def results(hipspec, read_results, specs, tmp_path_factory):
    out = tmp_path_factory.mktemp("ordering")
    options = ("--spec", specs / "ordering", "--out", out, "--arch", "gfx90a", "--virtual")
    hipspec("run", *options, env={"HIPSPEC_VGPU_MEMORY": "weak"}, status=1)
    return read_results(next(out.glob("*.jsonl")))[1]


def test_only_an_ordering_variant_gets_weak_memory(results):
    for case in ("ordered/turn=1", "ordered/turn=2", "plain"):
        assert results[f"keys/{case}"]["outcome"] == "pass"


def test_one_that_asks_for_it_has_its_own_process(results):
    for turn in (1, 2):
        assert results[f"keys/ordered_alone/turn={turn}"]["outcome"] == "pass"


def test_a_race_that_shows_only_after_a_neighbour_is_still_its_own_failure(results):
    assert results["keys/races"]["outcome"] == "fail" and results["keys/races"]["flaky"]
    assert results["keys/bystander"]["outcome"] == "pass"


def test_a_pass_is_withheld_only_where_the_target_cannot_tell(results):
    withheld = results["keys/blind_here/value=1"]
    assert withheld["outcome"] == "inconclusive" and withheld["documented_limit"]
    assert "the lanes run in step" in withheld["reason"]
    assert results["keys/blind_elsewhere"]["outcome"] == "pass"


def test_a_failure_counts_even_there(results):
    assert results["keys/blind_here/value=2"]["outcome"] == "fail"


def test_a_litmus_test_in_which_no_flag_is_seen_does_not_pass(results):
    vacuous = results["keys/flag_never_raised"]
    assert vacuous["outcome"] == "inconclusive"
    assert "tested nothing" in vacuous["reason"]


def test_a_threadfence_narrowed_to_the_block_fails(hipspec, read_results, tmp_path):
    base = stacks.find("debian-13")
    base.prepare()
    headers = shutil.copytree(base.prefix / "include/hip", tmp_path / "include/hip")
    header = headers / "amd_detail/amd_device_functions.h"
    before, scope, after = header.read_text().partition('(__ATOMIC_SEQ_CST, "agent")')
    assert scope and before.rindex("__threadfence()") > len(before) - 60
    header.write_text(before + scope.replace("agent", "workgroup") + after)
    (tmp_path / "mine.yaml").write_text(
        f"base: debian-13\nvirtual_gpu: true\ncompile: [hipcc, -O3, -I{headers.parent}]"
    )
    weakened, intact = (
        f"{name}/message_passing/access=plain" for name in ("__threadfence", "__threadfence_system")
    )
    options = ("--stack=mine.yaml", "--arch=gfx90a,gfx942,gfx1100", "--virtual", "--out=out")
    hipspec("run", weakened, intact, *options, cwd=tmp_path, status=1)
    columns = [read_results(file)[1] for file in (tmp_path / "out").glob("*.jsonl")]
    assert len(columns) == 3
    for column in columns:
        assert "violations == 0" in column[weakened]["failures"][0]["message"]
        assert column[intact]["outcome"] == "pass"


def test_the_host_misses_what_a_runtime_does_not_release_to_it(hipspec):
    query = "visibility-at-boundaries/host_reads/after=stream_sync,grain=coarse"
    printed = hipspec("audit", query, "--arch", "gfx90a").stdout
    assert re.search(r"^releases +1 +0 ", printed, re.MULTILINE)
