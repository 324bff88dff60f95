"""Correct HIP programs run to the right result, and what cannot be judged says so."""

import signal

import pytest

KERNELS = ["ids", "spaces", "atomics", "hostcall", "cooperative", "stream_values"]


@pytest.mark.parametrize("memory", ["strong", "weak"])
def test_kernels_on_each_architecture(run, each_arch, memory):
    done = run("correct", *KERNELS, arch=each_arch, memory=memory)
    assert [line for line in done.lines if line.endswith(" done")] == [
        f"{mode} done" for mode in KERNELS
    ]
    assert "thread 1 says hello" in done.lines


@pytest.mark.parametrize("memory", ["strong", "weak"])
def test_runtime_services(run, memory):
    modes = ["module", "managed", "advice_on_host_memory", "multi_device", "peers"]
    modes += ["partly_unmapped_pin", "resident_blocks", "many_blocks"]
    done = run("correct", *modes, devices=2, threads=3, memory=memory)
    assert done.lines == [f"{mode} done" for mode in modes]


def test_advice_leaves_host_memory_alone_with_one_gpu_too(run):
    assert run("correct", "advice_on_host_memory").lines == ["advice_on_host_memory done"]


def test_failed_assertion_aborts_as_on_hardware(run):
    done = run("correct", "failed_assertion", status=128 + signal.SIGABRT)
    assert "value == 1" in done.errors
    assert done.events == []


def test_only_approximate_instructions_are_reported(run):
    assert run("correct", "spaces", "reciprocal", "spaces").events == [{"event": "approximate"}]


@pytest.mark.parametrize(
    ("mode", "name", "documented"),
    [
        ("share_with_graphics", "hsa_amd_interop_unmap_buffer", True),
        ("unknown_modifier", "modifier gds", False),
    ],
)
def test_what_is_lacking_is_named(run, mode, name, documented):
    [event] = run("faulty", mode, status=87).events
    assert (event["event"], event["documented"]) == ("limit", documented)
    assert name in event["message"]


@pytest.mark.parametrize(
    ("name", "value"), [("checks", "no"), ("seed", "-1"), ("devices", "9"), ("report_fd", "77")]
)
def test_bad_setting_is_refused(run, name, value):
    done = run("faulty", "barrier", status=2, **{name: value})
    assert f'HIPSPEC_VGPU_{name.upper()} is "{value}", but must be' in done.errors
