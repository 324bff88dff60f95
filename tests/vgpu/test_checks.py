"""A program's mistake ends it with a message that says where and what."""

import re

import pytest

FAULTS = {
    "overrun": r"kernel fill\(int\*\), thread \(50, 0, 0\) of block \(1, 0, 0\), "
    r"instruction `global_store_dword .*` at 0x\w+: "
    r"a write of 4 bytes at 0x\w+194 ends 4 bytes past the end of the 404-byte allocation",
    "underrun": r"thread \(0, 0, 0\).* starts 4 bytes before the 16-byte allocation",
    "wild": "at 0x1234560 is outside every allocation",
    "pageable": "is outside every allocation",
    "freed": "16-byte allocation .* was freed",
    "freed_managed": "16-byte allocation .* was freed",
    "unmapped": "registered range .* was freed",
    "foreign": "this GPU may not write",
    "lds_overrun": "a read of 4 bytes at 0x40 is outside the 64 bytes of the block's LDS",
    "scratch_overrun": r"is outside the \d+ bytes of the thread's scratch",
    "misaligned": r"thread \(1, 0, 0\).* 4 bytes at 0x\w+001 is atomic",
    "different_barriers": "barrier cannot complete, because thread .* waits at another",
    "grid_barrier": "some blocks never reach it",
}


@pytest.mark.parametrize("mode", FAULTS)
def test_fault(run, mode):
    done = run("faulty", mode, status=86, devices=2)
    [event] = done.events
    assert event["event"] == "fault"
    assert re.search(FAULTS[mode], event["message"])
    assert event["message"] in done.errors


def test_budget_names_the_barrier_that_waits(run):
    [event] = run("faulty", "blocked_barrier", status=88, budget=100_000).events
    assert event["event"] == "budget"
    assert "100000 instructions (HIPSPEC_VGPU_BUDGET)" in event["message"]
    assert re.search(r"thread \(64, 0, 0\).* `s_barrier` .* cannot complete", event["message"])


def test_budget_does_not_limit_the_size_of_a_grid(run):
    assert run("correct", "long_blocks", budget=16_000_000, threads=1).lines == ["long_blocks done"]


def test_lds_scratch_registers_and_fresh_memory_are_poison(run):
    assert run("faulty", "uninitialised", devices=2).lines[:8] == ["deadbeef"] * 8


def test_without_checks_only_what_hardware_catches_is_a_fault(run):
    tolerated = ["lds_overrun", "overrun", "underrun", "scratch_overrun", "different_barriers"]
    done = run("faulty", *tolerated, "wild", checks="off", status=86)
    assert done.lines == ["0", *(f"{mode} done" for mode in tolerated)]
