"""No failure is forgiven, and each is laid at the right door: stack, spec, neighbour or machine."""

import os
import re
import resource
import subprocess

import pytest

ON_GFX90A = ("--stack", "debian-13", "--arch", "gfx90a", "--jobs", 1)
FILE = "debian-13.gfx90a.jsonl"
SIGNALLED = "blame/inconclusive_signal_from_outside"
ODD = """\
api: odd
summary: It lies in a folder with an odd name.
requirements:
  holds: {text: The case holds., source: "c11, 1"}
cases:
  wrong: {verifies: [holds], host: expect(1 == 2);}
"""


@pytest.fixture(scope="module")
def runs(hipspec, read_results, specs, tmp_path_factory):
    """The results of a run that a signal disturbs, and of resuming it."""
    out = tmp_path_factory.mktemp("blame")
    run = ("run", "--spec", specs / "blame", "--out", out, *ON_GFX90A)
    hipspec(*run, status=1, env={"BLAME_SIGNAL": "1"})
    first = read_results(out / FILE)[1]
    hipspec(*run, "--resume", status=1)
    return first, read_results(out / FILE)[1]


@pytest.fixture(scope="module")
def results(runs):
    return runs[0]


def test_each_case_gets_the_outcome_in_its_name(results):
    assert len(results) == 47
    outcomes = {id: result["outcome"] for id, result in results.items()}
    assert outcomes == {id: re.split("[/_]", id)[1] for id in results}
    assert not any(result.get("flaky") for result in results.values())


@pytest.mark.parametrize(
    ("variant", "cause"),
    [
        ("blame/crash_before_the_launch", "SIGABRT before the launch"),
        ("blame/inconclusive_abort_in_the_reference", "own reference"),
        ("blame/inconclusive_reference_throws", "its reference threw"),
        ("blame/inconclusive_reference_overruns", "outside buffer x"),
        ("blame/inconclusive_fill_crashes", "own fill was ended by SIGFPE"),
        ("blame/inconclusive_bound/bound=-1.0", "`ulp` bound of result is -1"),
        ("blame/inconclusive_within/bound=INFINITY", "`within` is inf"),
        (SIGNALLED, "SIGTERM, which comes from outside"),
        ("harm/crash_at_exit", "SIGABRT at exit"),
        ("harm/inconclusive_leaks", "none left for harm/pass_allocates"),
        ("typos/inconclusive_in_the_reference", "undeclared identifier 'misspelt'"),
        ("hipTypos/inconclusive_in_the_body", "undeclared identifier 'misspelt'"),
    ],
)
def test_the_cause_is_named(results, variant, cause):
    assert cause in results[variant]["reason"]


def test_failed_checks_outlive_their_process(results):
    (before_signal,) = results["blame/fail_check_before_the_signal"]["failures"]
    assert before_signal["message"] == "1 == 2 does not hold"
    (in_child,) = results["blame/fail_in_a_child"]["failures"]
    assert (in_child["expected"], in_child["actual"]) == ("3", "2")


def test_a_known_defect_explains_only_its_own_crash_at_exit(results):
    assert results["harm/crash_at_exit_as_known"]["known_defect"] == "exits-badly"
    assert "known_defect" not in results["harm/crash_at_exit"]


def test_resuming_retries_only_what_the_machine_caused(runs):
    first, resumed = runs
    assert [id for id in first if first[id].get("by_machine")] == [SIGNALLED]
    assert [id for id in first if first[id] != resumed[id]] == [SIGNALLED]
    assert resumed[SIGNALLED]["outcome"] == "pass"


def test_an_odd_folder_works_or_is_refused(hipspec, read_results, tmp_path):
    def run(name, status):
        spec = tmp_path / os.fsdecode(name) / "odd.yaml"
        spec.parent.mkdir()
        spec.write_text(ODD)
        return hipspec("run", "--spec", spec, "--out", tmp_path, *ON_GFX90A, status=status)

    assert "caf\\xe9/odd.yaml: this path is not UTF-8" in run(b"caf\xe9", 2).stderr
    run(b'my "best" specs', 1)
    (failure,) = read_results(tmp_path / FILE)[1]["odd/wrong"]["failures"]
    assert failure["file"].endswith("/odd.yaml") and failure["line"] == 6


@pytest.mark.skipif("HIPSPEC_SANITIZE" in os.environ, reason="shadow memory exceeds the limit")
def test_a_full_disk_and_a_memory_limit_are_the_machines(root, specs, read_results, tmp_path):
    limit = 3 << 30
    done = subprocess.run(
        [root / "hipspec", "run", "--spec", specs / "shortage", "--out", tmp_path]
        + [str(word) for word in ON_GFX90A],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (limit, limit)),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1, done.stderr
    results = read_results(tmp_path / FILE)[1]
    causes = {id: result["reason"] for id, result in results.items() if result.get("by_machine")}
    assert results["shortage/wrong"]["outcome"] == "fail"
    assert causes.keys() == results.keys() - {"shortage/wrong"}
    assert "is full" in causes["shortage/disk"]
    assert "out of memory" in causes["shortage/buffers"]
    assert "limit of 3072 MiB" in causes["shortage/body"]
