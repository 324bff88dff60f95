"""A stack builds only what depends on it, if an older one has built the rest."""

from dataclasses import replace

from hipspec_cli import cache, stacks, tools


def test_only_older_stacks_lend():
    elders = {name: [e.name for e in stacks.find(name).elders] for name in stacks.NAMES[1:]}
    assert elders["debian-12"] == []
    assert elders["debian-13"] == elders["nvidia"] == ["debian-12"]
    assert elders["debian-experimental"] == ["debian-13", "debian-12"]


def test_a_borrower_compiles_neither_runner_nor_instructions():
    default = stacks.find("debian-13")
    lender = tools.build(default, tools.ALL_TOOLS)
    folder = cache.stack_files_dir() / "borrower"
    second = replace(default, elders=(default, *default.elders), folder=folder)
    built = tools.build(second, tools.CONFIGURATION)
    assert built.runner_file == lender.runner_file
    plan = second.command(["ninja", "-C", built.folder, "-t", "commands", tools.ALL_TOOLS])
    commands = plan.output("list the commands")
    assert "hipspec-harness" in commands and "libhsa-runtime64" in commands
    assert "runner-unity" not in commands and "vector/integer.cpp" not in commands
