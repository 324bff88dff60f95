"""Calls hipspec-runner itself, for what the hipspec command gives no handle on."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from hipspec_cli import plan, stacks, tools

SPECS = Path(__file__).parent / "specs"


@dataclass(frozen=True)
class Runner:
    built: tools.Tools
    plan: Path
    toolchain: Path
    store: Path

    def with_toolchain(self, file: Path, **changes: object) -> "Runner":
        file.write_text(json.dumps({**json.loads(self.toolchain.read_text()), **changes}))
        return replace(self, toolchain=file)

    def start(self, action: str, *options: object, env: dict | None = None) -> subprocess.Popen:
        inputs = ["--plan", self.plan, "--toolchain", self.toolchain, "--store", self.store]
        words = [self.built.runner_file, action, *inputs, *options]
        command = self.built.stack.command([str(word) for word in words], env, [SPECS])
        return subprocess.Popen(
            command.words,
            env=command.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def __call__(self, *words: object, status: int = 0, env: dict | None = None) -> str:
        process = self.start(*words, env=env)
        output = process.communicate()[0]
        assert process.returncode == status, output
        return output

    def run(self, out: Path, *options: object, **how: object) -> str:
        return self("run", "--out", out, "--stack", "test", *options, **how)


@pytest.fixture(scope="session")
def specs() -> Path:
    return SPECS


@pytest.fixture(scope="session")
def small(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Runner]:
    """The runner, on a few variants that pass, with their program for gfx90a built."""
    copy = shutil.copytree(SPECS / "small", tmp_path_factory.mktemp("specs") / "small")
    built = tools.build(stacks.find(None), tools.ALL_TOOLS)
    with plan.generated([copy], [], "quick") as plan_file:
        runner = Runner(built, plan_file, built.toolchain_file, built.store)
        runner("build", "--arch", "gfx90a")
        yield runner
