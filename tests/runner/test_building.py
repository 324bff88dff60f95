"""What is compiled, when, and into what."""

import json
import shutil
import struct
from dataclasses import replace
from pathlib import Path

from hipspec_cli import plan


def programs(store: Path, arch: str = "gfx90a") -> set[Path]:
    return set(store.glob(f"entries/{arch}/*/product"))


def device_section(program: Path, wanted: bytes) -> bytes:
    """A section of the AMD code object that is embedded in a program."""
    data = program.read_bytes()
    code = data[data.index(b"\x7fELF", data.index(b"__CLANG_OFFLOAD_BUNDLE__")) :]
    (table,) = struct.unpack_from("<Q", code, 0x28)
    count, names_index = struct.unpack_from("<HH", code, 0x3C)
    sections = [struct.unpack_from("<I20xQQ", code, table + 64 * i) for i in range(count)]
    names = code[sections[names_index][1] :]
    (found,) = (s for s in sections if names[s[0] :].startswith(wanted + b"\0"))
    return code[found[1] : found[1] + found[2]]


def test_device_code_is_what_plain_hipcc_emits(small, tmp_path):
    small("build", "--arch", "gfx90a", "--export", tmp_path / "fast")
    small("build", "--arch", "gfx90a", "--export", tmp_path / "plain", "--plain")
    (fast,) = programs(tmp_path / "fast")
    (plain,) = programs(tmp_path / "plain")
    assert fast.read_bytes() != plain.read_bytes(), "the fast path was not taken"
    assert len(device_section(fast, b".text")) > 1000
    # The instructions, the kernel descriptors and constants, and the metadata.
    for section in (b".text", b".rodata", b".note"):
        assert device_section(fast, section) == device_section(plain, section)


def test_an_edit_rebuilds_only_that_spec(small, specs, tmp_path):
    folder = shutil.copytree(specs / "small", tmp_path / "small")

    def build() -> set[Path]:
        before = programs(small.store)
        with plan.generated([folder], [], "quick") as plan_file:
            replace(small, plan=plan_file)("build", "--arch", "gfx90a")
        return programs(small.store) - before

    assert len(build()) == 1
    assert not build()
    edited = folder / "second.yaml"
    edited.write_text(edited.read_text().replace("7", "8"))
    (program,) = build()
    assert b"second/last" in program.read_bytes()
    assert b"first/doubles" not in program.read_bytes()


def test_a_changed_option_is_never_given_an_old_program(small, tmp_path):
    assert "Compiled 0 units" in small("build", "--arch", "gfx90a")
    # The one option that makes the new compilation end at once.
    appended = {"HIPCC_COMPILE_FLAGS_APPEND": "-nostdinc++"}
    small.run(tmp_path, "--arch", "gfx90a", "--virtual", env=appended, status=1)
    lines = (tmp_path / "test.gfx90a.jsonl").read_text().splitlines()[1:]
    assert {json.loads(line)["outcome"] for line in lines} == {"build-error"}


def test_a_changed_header_is_never_given_an_old_program(small, root, tmp_path, read_results):
    own = str(root / "runner/harness/include")
    headers = shutil.copytree(own, tmp_path / "include")
    command = [word.replace(own, str(headers)) for word in small.built.toolchain()["compile"]]
    runner = replace(small.with_toolchain(tmp_path / "t.json", compile=command), store=tmp_path)
    runner("build", "--arch", "gfx90a")
    # It is read only through the precompiled header.
    with (headers / "hipspec/gate.hpp").open("a") as header:
        header.write("#include <the_header_has_changed>\n")
    runner.run(tmp_path, "--arch", "gfx90a", "--virtual", status=1)
    results = read_results(tmp_path / "test.gfx90a.jsonl")[1].values()
    assert results and all("the_header_has_changed" in result["reason"] for result in results)


def test_a_source_that_another_run_has_rewritten_is_refused(small, specs, tmp_path):
    folder = shutil.copytree(specs / "small", tmp_path / "small")
    with plan.generated([folder], [], "quick") as earlier:
        edited = folder / "second.yaml"
        edited.write_text(edited.read_text().replace("7", "8"))
        with plan.generated([folder], [], "quick"):
            refusal = replace(small, plan=earlier).run(tmp_path, "--arch", "gfx90a", status=2)
    assert "second.hip has been rewritten" in refusal


def test_exported_programs_run_elsewhere_without_compiler_or_sources(small, tmp_path, read_results):
    small("build", "--arch", "gfx90a", "--export", tmp_path / "exported")
    moved = replace(
        small.with_toolchain(tmp_path / "toolchain.json", compile=["false"], link=["false"]),
        store=(tmp_path / "exported").rename(tmp_path / "moved"),
        plan=shutil.copy(small.plan, tmp_path / "plan.json"),
    )
    moved.run(tmp_path, "--arch", "gfx90a", "--virtual", "--prebuilt")
    assert len(read_results(tmp_path / "test.gfx90a.jsonl")[1]) == 6
    refusal = moved.run(tmp_path, "--arch", "gfx1030", "--virtual", "--prebuilt", status=2)
    assert "no prebuilt programs for gfx1030" in refusal


def test_a_case_that_needs_clang_is_exported(small, specs, tmp_path, read_results):
    with plan.generated([specs / "weak/unaudited.yaml"], ["*/on_clang"], "quick") as needs_clang:
        runner = replace(small, plan=needs_clang)
        runner("build", "--arch", "gfx90a", "--export", tmp_path / "exported")
        runner = replace(runner, store=tmp_path / "exported")
        runner.run(tmp_path, "--arch", "gfx90a", "--virtual", "--prebuilt")
    (result,) = read_results(tmp_path / "test.gfx90a.jsonl")[1].values()
    assert result["outcome"] == "pass"


def test_each_variant_is_built_and_judged_by_its_own_flags(hipspec, read_results, specs, tmp_path):
    hipspec("run", "--spec", specs / "flags", "--out", tmp_path, "--arch=gfx90a", status=1)
    results = read_results(next(tmp_path.glob("*.jsonl")))
    assert {id: result["outcome"] for id, result in results[1].items()} == {
        "seen/level": "pass",
        "seen/level/build=O0": "fail",
        "seen/own/N=sum": "pass",
        "seen/own/N=sum,build=O0": "pass",
        "seen/own/N=sum,build=broken": "build-error",
    }
    assert results[0]["plan"]["known_defects"][0]["ids"] == ["seen/level/build=O0"]
    assert "seen.yaml:22:" in results[1]["seen/own/N=sum,build=broken"]["log"]


def test_architectures_share_the_host_pass(small, tmp_path):
    replace(small, store=tmp_path)("build", "--arch", "gfx90a,gfx1100")
    assert len(programs(tmp_path, "gfx90a")) == len(programs(tmp_path, "gfx1100")) == 1
    assert len(programs(tmp_path, "host-objects")) == 1
