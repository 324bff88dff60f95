"""Ids, queries, `where` and the quick level."""

import itertools

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hipspec_generator import commands
from hipspec_generator.errors import QueryError, UserError
from hipspec_generator.read import arithmetic

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)

MIXED = """
matrix:
  T: {types: [int, const int *]}
  a, b: [[0, N - 1]]
  size, step: {big: [2 * 8, 1]}
  space: {labels: [near, far]}
host: expect(true);
"""


def test_ids_hold_names_or_text(write_spec, ids_of):
    assert ids_of(write_spec(MIXED))[-1] == "f/main/T=const int *,a=0,b=N - 1,size=big,space=far"


@pytest.mark.parametrize(
    ("query", "count"),
    [("f", 4), ("f/", 4), ("f/main", 4), ("specs", 4), ("f/*/T=int,*", 2), ("*far", 2), ("?", 4)],
)
def test_queries(write_spec, ids_of, query, count):
    assert len(ids_of(write_spec(MIXED), query)) == count


def test_an_exact_id_wins_over_a_glob(write_spec, ids_of):
    spec = write_spec("matrix:\n  T: {types: [int *, int **, int const]}\nhost: expect(true);")
    assert ids_of(spec, "f/main/T=int *") == ["f/main/T=int *"]


@pytest.mark.parametrize("query", ["g", "f/mai", "f/main/T=int", "", "["])
def test_a_query_must_match(write_spec, ids_of, query):
    with pytest.raises(QueryError, match="nothing matches"):
        ids_of(write_spec(MIXED), "f", query)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-7 / 2", -3),
        ("-7 % 2", -1),
        ("1 < 2 < 2", 1),
        ("6 & 2 == 2", 0),
        ("!0 + 1", 2),
        ("010 + 0x10u + 0b1", 25),
        ("0 && 1 / 0", 0),
        ("1 << 2 + 1", 8),
        ("0 ? 1 : 0 ? 2 : 3", 3),
        ("1 / 0", None),
        ("1.5", None),
        ("(1", None),
    ],
)
def test_where_follows_cpp(text, value):
    assert arithmetic.constant(text, {}) == value


def test_where_sees_labels_and_earlier_axes(write_spec, ids_of):
    spec = write_spec(
        """
        matrix:
          N: {constants: [0, 2]}
          space: {labels: [near, far]}
          at: [N - 1]
        where: at >= 0 && space != near
        host: expect(true);
        """
    )
    assert ids_of(spec) == ["f/main/N=2,space=far,at=N - 1"]


axes = st.lists(st.tuples(st.integers(1, 7), st.booleans()), min_size=1, max_size=4)


@seeded
@given(axes=axes, modulus=st.integers(2, 5))
def test_expansion(write_spec, ids_of, axes, modulus):
    lines = [
        f"  x{k}: " + (f"{{constants: {list(range(size))}}}" if fixed else str(list(range(size))))
        for k, (size, fixed) in enumerate(axes)
    ]
    where = f"({' + '.join(f'x{k}' for k in range(len(axes)))}) % {modulus} != 1"
    spec = write_spec("\n".join(["matrix:", *lines, f"where: {where}", "host: expect(true);"]))
    full, quick = ids_of(spec), ids_of(spec, level="quick")

    assert sorted(full) == sorted(
        "f/main/" + ",".join(f"x{k}={value}" for k, value in enumerate(values))
        for values in itertools.product(*(range(size) for size, _ in axes))
        if sum(values) % modulus != 1
    )

    def rows(ids):
        return {row for each in ids for row in each.split("/")[2].split(",")}

    assert set(quick) <= set(full)
    assert rows(quick) == rows(full)
    assert len(quick) < len(full) or len(full) <= 64
    assert ids_of(spec, full[-1], level="quick") == [full[-1]]


@settings(seeded, max_examples=100)
@given(data=st.data())
def test_a_damaged_spec_gets_a_message_or_works(root, tmp_path, memo, data):
    name = data.draw(st.sampled_from(sorted((root / "tests/harness/specs").glob("*.yaml"))))
    words = name.read_text().split(" ")
    junk = st.sampled_from(
        ["", "\n", "[]\n", "{}\n", "[[a]]", "{a: b}", "$x", "*", "&a", "? ", "-"]
    )
    for _ in range(data.draw(st.integers(1, 3))):
        words[data.draw(st.integers(0, len(words) - 1))] = data.draw(junk)
    (tmp_path / "f.yaml").write_text(" ".join(words))
    try:
        catalogue = commands.load_catalogue([tmp_path / "f.yaml"], memo)
    except UserError as error:
        assert "f.yaml:" in str(error)
    else:
        assert commands.write_tests(catalogue, tmp_path / "out", [], "quick").is_file()
