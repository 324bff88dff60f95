"""The parts of bench/header_edits.py that choose edits and cases."""

import sys

from hipspec_generator.layout import ROOT

sys.path.append(str(ROOT / "bench"))

import header_edits
import header_sites

HEADER = """\
int f(int a) {
  // a + a
  return a - g("1 + 1");
#if 0
  return a * a;
#endif
}
"""


def function(name, *callees):
    body = range(HEADER.index("{"), len(HEADER))
    return header_sites.Function(f"id {name}", name, ("a",), "f.h", body, frozenset(callees))


def test_only_live_code_is_edited(tmp_path):
    (tmp_path / "f.h").write_text(HEADER)
    preprocessed = (
        '# 1 "/x/include/hip/f.h" 1\nint f(int a) {\n\n  return a;\n# 7 "/x/include/hip/f.h"\n}'
    )
    live = header_sites.live_lines(preprocessed + '\n# 5 "/x/include/f.h"\nint other;')
    assert live == {("f.h", 1), ("f.h", 3), ("f.h", 7)}
    edits = header_sites.draw(tmp_path, [function("f")], live | {("f.h", 2)}, seed=1)
    assert [edit.applied(HEADER) for edit in edits] == [HEADER.replace("a - g", "a + g")]


def test_the_nearest_cases_come_first():
    inner, outer, template = (
        function("inner"),
        function("outer", "id inner"),
        function("t", "outer"),
    )
    called = {
        ("t", "far"): frozenset({"id t"}),
        ("unrelated", "never"): frozenset({"id else"}),
        ("other", "near"): frozenset({"id outer"}),
        ("outer(half)", "own"): frozenset({"id outer"}),
    }
    reach = header_edits.Reach([inner, outer, template], called)
    assert reach.cases(inner) == ["outer(half)/own", "other/near", "t/far"]
    assert reach.cases(function("hidden")) == ["outer(half)/own", "t/far"]
