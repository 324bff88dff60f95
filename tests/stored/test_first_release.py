"""Specs, known defects and results of release 0.1.0 still load and give their verdicts."""

import json
from pathlib import Path

SPECS = Path(__file__).parent / "specs-0.1.0"
RESULTS = Path(__file__).parent / "results-0.1.0.jsonl"


def test_its_specs_run(hipspec, read_results, tmp_path):
    hipspec("run", "--spec", SPECS, "--stack", "debian-13", "--arch", "gfx90a", "--out", tmp_path)
    results = read_results(tmp_path / "debian-13.gfx90a.jsonl")[1].values()
    assert {"__usad", "hipEventElapsedTime", "hipMemGetInfo"} <= {each["api"] for each in results}
    failing = {
        (each["api"], each.get("known_defect")) for each in results if each["outcome"] != "pass"
    }
    assert failing == {("__sad", "sad-difference-overflows")}


def test_its_results_open_whole(hipspec, tmp_path):
    hipspec("report", RESULTS, "--out", tmp_path, "--no-reference")
    (target,) = json.loads((tmp_path / "results.json").read_text())["targets"]
    counts = {state: count for state, count in target["variants"].items() if count}
    assert counts == {"pass": 2, "known": 2, "unsupported": 25}
