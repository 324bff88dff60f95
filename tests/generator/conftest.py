import textwrap

import pytest

from hipspec_generator import commands

HEAD = """\
api: {api}
signature: int f(int x)
summary: Does something.
requirements:
  works: {{text: It works., source: observed}}
cases:
  main:
    verifies: [works]
"""


@pytest.fixture(scope="session")
def memo(tmp_path_factory):
    """Spares each load the reading of the built-in sets, sources and known defects."""
    return tmp_path_factory.mktemp("memo")


@pytest.fixture
def write_spec(tmp_path):
    """Writes a spec of one case, `main`, given the rest of that case."""

    def write(case="host: expect(true);", api="f", name="specs/f.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(HEAD.format(api=api) + textwrap.indent(textwrap.dedent(case), "    "))
        return path

    return write


@pytest.fixture
def ids_of(memo):
    def ids(path, *queries, level="full"):
        return commands.list_ids(commands.load_catalogue([path], memo), queries, level)

    return ids
