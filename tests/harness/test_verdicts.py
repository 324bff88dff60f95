"""The harness gives each kind of right and wrong case its outcome, with evidence."""

from pathlib import Path

import pytest

SPEC = Path(__file__).parent / "specs/verdicts.yaml"


@pytest.fixture(scope="module")
def results(hipspec, read_results, tmp_path_factory):
    out = tmp_path_factory.mktemp("results")
    hipspec("run", "--spec", SPEC, "--stack=debian-13", "--arch=gfx90a", "--out", out, status=1)
    _, variants = read_results(out / "debian-13.gfx90a.jsonl")
    return {name.removeprefix("verdicts/"): result for name, result in variants.items()}


def line_of(text):
    return next(n for n, line in enumerate(SPEC.read_text().splitlines(), 1) if text in line)


def test_each_case_gets_the_outcome_in_its_name(results):
    assert len(results) == 26
    outcomes = {name: result["outcome"] for name, result in results.items()}
    assert outcomes == {name: name.split("_")[0] for name in results}


def test_a_mismatch_has_its_input_values_and_line(results, root):
    (failure,) = results["fail_on_one_pair_of_edges"]["failures"]
    assert failure["input"] == "x = -2147483648 (0x80000000), y = -1 (0xffffffff)"
    assert (failure["expected"], failure["actual"]) == ("false", "true")
    assert (failure["file"], failure["line"]) == (
        f"./{SPEC.relative_to(root)}",
        line_of("reference: false"),
    )


def test_errors_are_measured_in_ulps(results):
    assert results["fail_past_the_limit"]["failures"][0]["ulps"] == 3
    assert results["pass_at_the_limit"]["worst_ulp"] == 2
    assert 0 < results["pass_crossed_edges"]["worst_ulp"] <= 0.5


def test_expect_shows_both_sides(results):
    (failure,) = results["fail_expect"]["failures"]
    assert (failure["expected"], failure["actual"]) == ("3", "64 (0x00000040)")
    assert failure["line"] == line_of("expect(gpu.warpSize == 3)")


def test_expect_shows_sides_that_are_temporaries(results):
    (failure,) = results["fail_expect_of_temporaries"]["failures"]
    assert (failure["expected"], failure["actual"]) == (f'>= "{"b" * 20}"', f'"{"a" * 20}"')


def test_buffers_outlive_the_work_of_an_unsupported_variant(hipspec, read_results, tmp_path):
    spec = SPEC.with_name("left_running.yaml")
    hipspec("run", "--spec", spec, "--stack=debian-13", "--arch=gfx90a", "--out", tmp_path)
    _, results = read_results(tmp_path / "debian-13.gfx90a.jsonl")
    assert results["left_running/unsupported"]["reason"] == "needs something else"
    assert results["left_running/next"]["outcome"] == "pass"


def test_guards_and_poison_are_named(results):
    assert "byte 16 of buffer out" in results["fail_overrun"]["failures"][0]["message"]
    assert "poison" in results["fail_unwritten"]["failures"][0]["actual"]


def test_a_compiler_error_points_at_the_yaml(results, root):
    place = f"./{SPEC.relative_to(root)}:{line_of('result: double')}:"
    assert place in str(results["build-error_converted_result"])
