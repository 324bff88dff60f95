"""The launcher's first run, on a machine that seems to lack packages."""

import shutil
import subprocess
import venv

import pytest


@pytest.fixture
def first_run(root, tmp_path, fake_programs):
    """Runs the launcher as a user who is not root, where PATH has no bwrap, xz or Doxygen."""

    # A file in place of the folder ends the run before the Python packages are fetched.
    (tmp_path / ".cache/hipspec").mkdir(parents=True)
    (tmp_path / ".cache/hipspec/python").touch()

    def run(scripts: dict[str, str], commands: int = 1) -> list[str]:
        path = fake_programs({"id": "echo 1000", "apt-get": "", **scripts})
        for name in ("dirname", "readlink", "cksum", "cut", "mkdir", "flock", "sleep"):
            (path / name).symlink_to(shutil.which(name))
        environment = {"PATH": str(path), "HOME": str(tmp_path)}
        with (tmp_path / "said").open("a") as said:
            started = [
                subprocess.Popen([root / "hipspec"], env=environment, stderr=said)
                for _ in range(commands)
            ]
        for command in started:
            command.wait()
        return (tmp_path / "said").read_text().splitlines()

    return run


def test_it_names_the_packages_before_it_asks_for_root_once(first_run):
    lines = first_run({"sudo": "echo sudo was asked >&2"})
    assert lines[0].startswith("hipspec: installing these packages with apt-get, which needs root:")
    assert {"bubblewrap", "doxygen"} <= set(lines[0].split())
    assert lines[1] == "sudo was asked"
    assert lines.count("sudo was asked") == 1


def test_without_sudo_it_says_what_to_ask_for(first_run):
    assert "ask an administrator to run: apt-get install" in first_run({})[1]


def test_commands_that_start_together_install_in_turn(first_run):
    lines = first_run({"sudo": "echo begins; sleep 0.5; echo ends"}, commands=2)
    assert [line for line in lines if line in ("begins", "ends")] == ["begins", "ends"] * 2


def test_a_python_without_the_packages_gets_a_clear_error(root, tmp_path):
    venv.create(tmp_path)
    python = tmp_path / "bin/python"
    command = ["env", f"HIPSPEC_PYTHON={python}", root / "hipspec", "list"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.startswith(f"hipspec: {python} lacks something: No module named")
