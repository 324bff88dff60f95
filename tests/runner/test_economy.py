"""A run compiles no more units, and starts no more processes, than its verdicts need."""

from dataclasses import replace

import pytest

from hipspec_cli import plan


@pytest.fixture(scope="module")
def run(small, specs, read_results, tmp_path_factory):
    folder = tmp_path_factory.mktemp("economy")
    noting = f'test ! -f variants || echo $(cat variants) >>{folder}/starts; exec "$@"'
    runner = small.with_toolchain(folder / "toolchain.json", launch=["sh", "-c", noting, "sh"])
    with plan.generated([specs / "economy"], [], "quick") as plan_file:
        runner = replace(runner, plan=plan_file, store=folder / "store")
        output = runner.run(folder, "--arch", "gfx90a", "--virtual")
    results = read_results(folder / "test.gfx90a.jsonl")[1]
    return output, results, (folder / "starts").read_text().splitlines()


def test_a_known_build_error_costs_one_unit_and_a_shared_one_two(run):
    output, results, _ = run
    assert "Compiled 6 units" in output
    assert results["headless/each/T=long"]["known_defect"] == "no-header"
    for name in ("char", "short"):
        assert results[f"economy/broken/T={name}"]["known_defect"] == "too-narrow"


def test_one_that_builds_after_all_is_run(run):
    assert run[1]["economy/mended"]["outcome"] == "pass"


def test_a_case_that_needs_another_process_does_not_part_its_neighbours(run):
    assert sorted(run[2]) == [
        "economy/apart",
        "economy/before economy/after",
        "economy/mended",
        "economy/ordered economy/ordered_too",
    ]
