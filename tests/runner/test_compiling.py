"""Tests are compiled and linked as a user's program would be, and never outlive what made them."""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from hipspec_cli import plan

# Each run says which value it wants, so a stale program fails and a fresh one needs no second look.
IS_WANTED = 'host: expect(VALUE == std::atoi(getenv("WANTED")));'


def spec(file: Path, top: str, case: str = IS_WANTED) -> None:
    file.parent.mkdir(exist_ok=True)
    name = "".join(filter(str.isalpha, file.stem))
    file.write_text(
        f"api: {name}\nsummary: A test.\n{top}\n"
        'requirements: {r: {text: It holds., source: "c11, 6.5"}}\n'
        f"cases:\n  c:\n    verifies: [r]\n    {case}\n"
    )


def rewrite_unseen(file: Path, old: bytes, new: bytes) -> None:
    """Keeps its size and its date."""
    before, content = file.stat(), file.read_bytes()
    assert old in content and len(old) == len(new)
    file.write_bytes(content.replace(old, new))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.fixture(scope="module")
def run(read_results):
    def run(runner, top: Path, wanted: int, status: int = 0) -> dict[str, dict]:
        out = top / f"out-{wanted}"
        with plan.generated([top / "specs"], [], "quick") as plan_file:
            words = (out, "--arch", "gfx90a", "--virtual")
            replace(runner, plan=plan_file).run(*words, env={"WANTED": str(wanted)}, status=status)
        return read_results(out / "test.gfx90a.jsonl")[1]

    return run


@pytest.fixture(scope="module")
def changed(small, run, tmp_path_factory) -> list[dict[str, dict]]:
    """The results of the same specs, before and after what they use has changed behind them."""
    top = tmp_path_factory.mktemp("changed")
    specs = top / "specs"
    for folder in ("second/sub", "quoting", "asked", "lib"):
        (top / folder).mkdir(parents=True)
    (top / "second/sub/value.h").write_text("#define VALUE 1111\n")
    (top / "quoting/outer.h").write_text('#include "sub/value.h"\n')
    (top / "lib/value.c").write_text("extern const int VALUE = 1111;\n")
    script = "c++ -fPIC -c value.c && c++ -shared value.o -o libso.so && ar rc liba.a value.o"
    small.built.stack.command(["sh", "-c", f'cd "$0" && {script}', top / "lib"]).output("build")

    spec(specs / "shadowed.yaml", f"include: [sub/value.h]\nflags: [-I{top}/first, -I{top}/second]")
    spec(specs / "quoted.yaml", f"include: [outer.h]\nflags: [-I{top}/quoting, -I{top}/second]")
    question = "#if __has_include(<new.h>)\n  #define VALUE 2222\n  #else\n  #define VALUE 1111"
    spec(specs / "asked.yaml", f"flags: [-I{top}/asked]\ndeclare: |\n  {question}\n  #endif")
    linked = 'declare: extern "C" const int VALUE;\nflags: '
    spec(specs / "shared.yaml", linked + f"[-L, {top}/lib, -lso, -lhiprtc]")
    spec(specs / "archive.yaml", linked + f'[{top}/lib/liba.a, "-Wl,--no-undefined"]')
    spec(specs / "missing.yaml", "flags: [-lnowhere]", "host: expect(true);")
    spec(specs / 'odd "name\\.yaml', "", "host: expect(true);")
    # Only the fast method's programs have this symbol.
    spec(
        specs / "method.yaml",
        'declare: extern "C" __attribute__((weak)) char __hip_fatbin[];',
        "host: expect(opaque(+__hip_fatbin) == nullptr);",
    )
    # Only an optimiser can tell what a function returns.
    spec(
        specs / "optimised.yaml",
        "declare: __host__ __device__ inline int three() { return 3; }",
        'also_on_host: true\n    result: bool\n    reference: "true"\n    device: |\n'
        "      int value = three();\n      return bool(__builtin_constant_p(value));\n"
        "  body:\n    verifies: [r]\n"
        "    host: int value = three(); expect(__builtin_constant_p(value));",
    )
    before = run(small, top, 1111, status=1)

    for header in ("first/sub/value.h", "quoting/sub/value.h", "asked/new.h"):
        (top / header).parent.mkdir(parents=True, exist_ok=True)
        (top / header).write_text("#define VALUE 2222\n")
    for library in ("libso.so", "liba.a"):
        rewrite_unseen(top / "lib" / library, *(n.to_bytes(4, "little") for n in (1111, 2222)))
    return [before, run(small, top, 2222, status=1)]


def test_what_only_the_fast_method_breaks_is_not_blamed_on_the_stack(changed):
    for results in changed:
        assert (results["method/c"]["outcome"], results["method/c"].get("alone")) == ("pass", None)


@pytest.mark.parametrize("api", ["shadowed", "quoted", "asked", "shared", "archive"])
def test_a_new_header_or_a_changed_library_is_noticed(changed, api):
    for results in changed:
        assert (results[f"{api}/c"]["outcome"], results[f"{api}/c"].get("alone")) == ("pass", None)


def test_a_missing_library_is_named(changed):
    result = changed[0]["missing/c"]
    assert result["outcome"] == "build-error"
    assert "-lnowhere" in result["reason"]


def test_a_spec_may_have_any_file_name(changed):
    assert changed[0]["oddname/c"]["outcome"] == "pass"


@pytest.mark.parametrize("case", ["c", "c_on_host", "body"])
def test_bodies_are_optimised_on_both_sides(changed, case):
    assert changed[0][f"optimised/{case}"]["outcome"] == "pass"


def test_a_wrapper_compiles_the_tests_and_its_edits_are_noticed(small, run, tmp_path):
    hipcc, *options = small.built.toolchain()["compile"]
    wrapper, helper, header = (tmp_path / name for name in ("hipcc", "edit.sh", "device.h"))
    wrapper.write_text(
        f'#!/bin/sh\nsh "$(dirname "$0")/edit.sh" "$@"\nexec {hipcc} -DOWN=100 "$@"\n'
    )
    wrapper.chmod(0o755)
    helper.write_text('for word; do case $word in *.hip) sed -i s/EDITED/10/ "$word"; esac; done\n')
    header.write_text("#define SEEN 1\n")
    spec(
        tmp_path / "specs/wrapped.yaml",
        f'declare: |\n  #ifdef __HIP_DEVICE_COMPILE__\n  #include "{header}"\n'
        "  #else\n  #define SEEN 0\n  #endif",
        'result: int\n    device: OWN + EDITED + SEEN\n    reference: std::atoi(getenv("WANTED"))',
    )
    runner = small.with_toolchain(tmp_path / "t.json", compile=[str(wrapper), *options])
    assert run(runner, tmp_path, 111)["wrapped/c"]["outcome"] == "pass"
    for file, old, new, wanted in (
        (wrapper, b"OWN=100", b"OWN=200", 211),
        (helper, b"/10/", b"/20/", 221),
        (header, b"1", b"2", 222),
    ):
        rewrite_unseen(file, old, new)
        assert run(runner, tmp_path, wanted)["wrapped/c"]["outcome"] == "pass"


def test_the_compilers_libraries_are_part_of_its_description(small, tmp_path):
    # LLVM needs it, and it is small.
    copy = 'cp "$(c++ -print-file-name=libz.so.1)" "$0"'
    small.built.stack.command(["sh", "-c", copy, tmp_path]).output("copy zlib")
    environment = {"LD_LIBRARY_PATH": str(tmp_path)}
    runner = small.with_toolchain(tmp_path / "t.json", environment=environment)

    def build(name: str) -> tuple[bool, dict]:
        output = runner("build", "--arch", "gfx90a", "--export", tmp_path / name)
        description = json.loads((tmp_path / name / "gfx90a.json").read_text())
        return "Compiled 0 units" not in output, description

    was_compiled, before = build("same")
    assert not was_compiled, "the same library in another place"
    assert before["method"] == "fast"
    assert before["command"][-1] == "--offload-arch=gfx90a"
    rewrite_unseen(tmp_path / "libz.so.1", b"invalid", b"Invalid")
    was_compiled, after = build("changed")
    assert was_compiled
    assert after == before | {"tools": after["tools"]} != before


@pytest.mark.skipif("HIPSPEC_SANITIZE" in os.environ, reason="the harness's compiler then links")
@pytest.mark.parametrize("driver", [["hipcc"], ["clang++-17", "--rtlib=compiler-rt", "-x", "hip"]])
def test_the_stacks_driver_links(small, run, specs, tmp_path, driver):
    if small.built.stack.name != "debian-13":
        pytest.skip("other stacks have other drivers")
    # Only compiler-rt has it, which this hipcc links.
    declared = 'declare: extern "C" __int128 __muloti4(__int128, __int128, int *);'
    case = "host: int overflow; expect(int(__muloti4(2, 3, &overflow)) == 6);"
    spec(tmp_path / "specs/runtime.yaml", declared, case)
    if driver != ["hipcc"]:
        (tmp_path / "specs/two.yaml").write_text((specs / "builds/two_units.yaml").read_text())
    command = driver + small.built.toolchain()["compile"][1:]
    results = run(small.with_toolchain(tmp_path / "t.json", compile=command), tmp_path, 0)
    assert {(r["outcome"], r.get("alone")) for r in results.values()} == {("pass", None)}
