import json
import subprocess
import sys

import pytest

from hipspec_generator.errors import SpecErrors
from hipspec_generator.generation import update_tests


def generate(spec, out, level="full"):
    return json.loads(update_tests([spec], out, [], level, out / ".memo").read_text())


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("[!.]*.*") if path.is_file()}


def test_committed_sources_are_current(root):
    done = subprocess.run([sys.executable, root / "generated/refresh.py", "--check"])
    assert done.returncode == 0, "run generated/refresh.py, and commit what it writes"


def test_only_changed_files_are_rewritten(write_spec, tmp_path):
    folder = write_spec().parent
    write_spec(api="g", name="specs/g.yaml")
    out = tmp_path / "out"
    generate(folder, out)
    before = {path: path.stat().st_ino for path in contents(out)}
    write_spec("host: expect(1 == 1);", api="g", name="specs/g.yaml")
    generate(folder, out)
    rewritten = {path.name for path, inode in before.items() if path.stat().st_ino != inode}
    assert rewritten == {"g.hip", "plan.json"}


def test_known_defects_follow_a_renamed_case(write_spec, tmp_path):
    spec, out = write_spec(), tmp_path / "out"
    (case,) = generate(spec.parent, out)["apis"][0]["cases"]
    defect = f"d: {{ids: [f/{case['name']}], targets: [{{}}], cause: It is so.}}"
    spec.with_name("known-defects.yaml").write_text(defect)
    assert len(generate(spec.parent, out)["known_defects"]) == 1
    spec.write_text(spec.read_text().replace(f"  {case['name']}:", "  renamed:"))
    with pytest.raises(SpecErrors, match="nothing matches"):
        generate(spec.parent, out)


def test_a_source_that_was_edited_or_removed_is_restored(write_spec, tmp_path):
    spec, out = write_spec(), tmp_path / "out"
    source = out / generate(spec, out)["apis"][0]["source"]
    clean = contents(out)
    for damage in (lambda: source.write_text("edited"), source.unlink):
        damage()
        generate(spec, out)
        assert contents(out) == clean


def test_a_moved_or_unreadable_spec_is_noticed(write_spec, tmp_path):
    spec, out = write_spec(), tmp_path / "out"
    generate(spec.parent, out)
    moved = spec.rename(spec.with_name("moved.yaml"))
    assert generate(spec.parent, out)["apis"][0]["spec"] == str(moved)
    spec.write_bytes(b"\xff")
    with pytest.raises(SpecErrors, match="not UTF-8"):
        generate(spec.parent, out)


@pytest.mark.parametrize(
    "save", [lambda text: text.replace(b"\n", b"\r\n"), lambda text: b"\xef\xbb\xbf" + text]
)
def test_windows_files_give_the_same_output(write_spec, tmp_path, save):
    spec = write_spec("host: |\n  int one = 1;\n  expect(one == 1);\n")
    generate(spec, tmp_path / "out")
    clean = contents(tmp_path / "out")
    spec.write_bytes(save(spec.read_bytes()))
    generate(spec, tmp_path / "out")
    assert contents(tmp_path / "out") == clean


def test_yml_is_found_and_hidden_files_are_not(write_spec, ids_of):
    folder = write_spec(name="specs/deep/down/f.yml").parents[2]
    (folder / ".#f.yaml").write_text("an editor's lock")
    assert ids_of(folder, "deep") == ["f/main"]


def test_scalars_stay_as_typed(write_spec, tmp_path):
    spec = write_spec("matrix:\n  x: [0x10, 010, 5.10, -0.0, no, 1_0]\nhost: expect(x);")
    source = tmp_path / "out" / generate(spec, tmp_path / "out")["apis"][0]["source"]
    assert "variant.axis(0).pick(0x10, 010, 5.10, -0.0, no, 1_0)" in source.read_text()


def test_lines_of_a_body_keep_their_numbers(write_spec, tmp_path):
    spec = write_spec("host: |\n  int here = __LINE__;\n\n  expect(here == __LINE__);\n")
    source = tmp_path / "out" / generate(spec, tmp_path / "out")["apis"][0]["source"]
    text = source.read_text().replace("#include <hipspec/test.hpp>", "")
    expanded = subprocess.run(
        ["c++", "-E", "-xc++", "-"], input=text, capture_output=True, text=True
    )
    assert "int here = 10;" in expanded.stdout
    assert "expect(here == 12);" in expanded.stdout


def test_rows_become_apis(tmp_path):
    (tmp_path / "rows.yaml").write_text(
        "defaults: {needs: {}, check: 'expect($name());', extra: false}\n"
        "for_each:\n"
        "  - {name: old}\n"
        "  - {name: young, needs: {since: 7.12}, extra: true}\n"
        "api: ${name}_rn\nsignature: int $name()\nsummary: A row.\nneeds: $needs\n"
        "requirements:\n  works: {text: It works., source: observed}\n"
        "cases:\n"
        "  main: {verifies: works, needs: {since: 7.2}, host: $check}\n"
        "  extra: {verifies: works, when: $extra, host: $check}\n"
    )
    apis = generate(tmp_path / "rows.yaml", tmp_path / "out")["apis"]
    since = {api["name"]: [case["needs"]["since"] for case in api["cases"]] for api in apis}
    assert since == {"old_rn": ["7.2"], "young_rn": ["7.12", "7.12"]}


def test_known_defects_mark_their_variants(write_spec, tmp_path):
    folder = write_spec("matrix:\n  n: [1, 2, 3]\nhost: expect(n);").parent
    (folder / "known-defects.yaml").write_text(
        "odd: {ids: f/main, except: f/main/n=2, targets: [{hip: 5.10}], cause: Known.}\n"
        "rare: {ids: f/main/n=2, level: full, targets: [{arch: gfx90a}], cause: Known.}\n"
    )
    for level, middle in (("quick", []), ("full", ["rare"])):
        plan = generate(folder, tmp_path / "out", level)
        variants = plan["apis"][0]["cases"][0]["instances"][0]["variants"]
        assert [variant["defects"] for variant in variants] == [["odd"], middle, ["odd"]]
        assert plan["known_defects"][0]["targets"][0]["hip"] == [
            {"since": "5.10", "before": "5.11"}
        ]


def test_editing_a_set_regenerates_its_users(write_spec, tmp_path):
    folder = write_spec("matrix:\n  n: {use: sizes}\nhost: expect(n);").parent
    for size in ("17", "19"):
        (folder / "sets.yaml").write_text(f"sizes: [{size}]")
        source = tmp_path / "out" / generate(folder, tmp_path / "out")["apis"][0]["source"]
        assert f"variant.axis(0).pick({size})" in source.read_text()


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("also_built_with: {bare: []}", "adds no flag"),
        ("also_built_with: {O0: -O0}\nmatrix: {build: [1]}", "has the axis `build`"),
    ],
)
def test_a_build_that_could_not_be_told_apart_is_refused(write_spec, tmp_path, keys, words):
    with pytest.raises(SpecErrors, match=words):
        generate(write_spec(f"{keys}\nhost: expect(true);"), tmp_path / "out")
