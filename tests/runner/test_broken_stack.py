"""A stack on which much goes wrong is judged soon, and nothing is blamed on less evidence."""

from collections import Counter

import pytest


@pytest.fixture
def run(hipspec, read_results, specs, tmp_path):
    def run(*options):
        done = hipspec(
            *("run", "--spec", specs / "abounding", "--out", tmp_path / "out"),
            *("--arch", "gfx90a", "--virtual", *options),
            status=1,
            env={"PROCESSES_FILE": str(tmp_path / "count"), "FLAKY_FILE": str(tmp_path / "once")},
        )
        (file,) = (tmp_path / "out").glob("*.jsonl")
        return read_results(file)[1], done

    return run


def test_hangs_past_the_first_are_left_for_a_resumed_run(run):
    results, done = run("hanging", "--timeout", 6)
    assert {id: each["outcome"] for id, each in results.items()} == {
        "hanging/asleep/n=1": "timeout"
    }
    assert "3 others went unjudged" in done.stderr
    assert "3 not-run" in done.stdout
    results, _ = run("hanging", "--timeout", 1, "--resume")
    assert Counter(each["outcome"] for each in results.values()) == {"timeout": 4}


def test_many_failures_share_their_reruns_but_a_flake_is_still_told_apart(run, tmp_path):
    results, done = run("wrong")
    assert Counter(each["outcome"] for each in results.values()) == {"fail": 21}
    assert [id for id in results if results[id].get("flaky")] == ["wrong/in_two_minds"]
    assert len((tmp_path / "count").read_text()) < 10
    assert done.stderr.count("fail on virtual gfx90a: wrong/always/m=1,n=1\n") == 1
