"""The audit finds each deliberate weakness, and nothing in the sound cases beside them."""

import re

import pytest


@pytest.fixture(scope="module")
def done(hipspec, specs):
    return hipspec("audit", "--spec", specs / "weak", "--virtual", status=1)


def test_weak_specs_survive_and_sound_ones_do_not(done):
    assert set(re.findall(r"^survivor (\S+) (\S+):", done.stdout, re.MULTILINE)) == {
        ("idle/changes_nothing", "no-kernel"),
        ("idle/ignores_output", "no-kernel"),
        ("idle/ignores_output", "flip-bit"),
        ("__syncthreads(weak)", "barriers"),
        ("atomicSub", "atomics"),
        ("fence(deaf)/message", "fences"),
        ("fence(deaf)/message", "scopes"),
        ("fence(deaf)/message", "waits"),
        ("fence(alone)", "ordering"),
        ("hipGetDevice", "no-effect"),
        ("hipGetDevice/preset", "other-code"),
    }
    noticed = dict(re.findall(r"^(\S+) +(\d+) +\d+  \w+$", done.stdout, re.MULTILINE))
    assert len(noticed) == 11
    # These specs leave nothing to the runtime's releases; test_ordering.py has a case that does.
    assert [sabotage for sabotage, count in noticed.items() if count == "0"] == ["releases"]


def test_it_says_what_it_did_not_audit_and_why(done):
    reasons = dict(re.findall(r"^not audited unaudited/(\S+): (.*)", done.stdout, re.MULTILINE))
    for case, words in {
        "fails": "`fail`",
        "elsewhere": "unsupported",
        "lacking": "runtime.devices > 99",
        "blind": "the lanes run in step",
        "on_clang": "no sabotage found anything to break",
        "untouched": "no sabotage found anything to break",
    }.items():
        assert words in reasons[case]
    audited, total = map(int, re.search(r"Cases audited: (\d+) of (\d+)", done.stdout).groups())
    assert total - audited == len(re.findall(r"^not audited \S+:", done.stdout, re.MULTILINE))


def test_without_a_survivor_it_succeeds(hipspec, specs):
    done = hipspec("audit", "--spec", specs / "weak", "--virtual", "hipMemset")
    assert "No survivor" in done.stdout


def test_a_hint_is_judged_by_its_error_table(hipspec, specs):
    done = hipspec("audit", "--spec", specs / "weak", "--virtual", "hipInit")
    assert re.search(r"^no-effect +1 +0 ", done.stdout, re.MULTILINE)
