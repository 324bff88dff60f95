"""Installed copies, used by an ordinary user after the checkout is gone."""

import filecmp
import os
import pwd
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from hipspec_cli import stacks, tools

ALL_USERS_PYTHON = "/usr/bin/python3"


def files_under(folder: Path) -> set[Path]:
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder) for path in found}


@pytest.fixture(scope="module")
def place():
    """A folder that every user can read, unlike pytest's."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture(scope="module")
def installed(root, place, succeed):
    """Two virtual environments: one has a wheel, and one was installed from a git URL."""
    checkout = place / "checkout"
    for name in succeed("git", "ls-files", "-co", "--exclude-standard", cwd=root).splitlines():
        if (root / name).exists():
            (checkout / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(root / name, checkout / name)
    author = ("-c", "user.name=test", "-c", "user.email=test@localhost")
    for words in (("init",), ("add", "."), (*author, "commit", "-m", "copy")):
        succeed("git", *words, cwd=checkout)
    pip = (sys.executable, "-m", "pip")
    succeed(*pip, "wheel", "--no-deps", "--wheel-dir", place, checkout)
    sources = {"wheel": next(place.glob("*.whl")), "git": f"git+file://{checkout}"}
    for name, source in sources.items():
        succeed(ALL_USERS_PYTHON, "-m", "venv", "--without-pip", place / name)
        succeed(*pip, "--python", place / name, "install", "--no-compile", source)
    shutil.rmtree(checkout)
    return {name: place / name for name in sources}


@pytest.fixture(scope="module")
def user(place):
    """Options that start a process as a user who is not root, in an empty home."""
    home = place / "home"
    home.mkdir()
    options = {"cwd": home, "env": {"HOME": str(home), "PATH": "/usr/bin:/bin"}}
    passed_on = ("HIPSPEC_DEBIAN_MIRROR", "HIPSPEC_JOBS", "http_proxy")
    options["env"] |= {name: os.environ[name] for name in passed_on if name in os.environ}
    if os.getuid() == 0:
        nobody = pwd.getpwnam("nobody")
        os.chown(home, nobody.pw_uid, nobody.pw_gid)
        options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    return options


@pytest.fixture(scope="module")
def downloaded(installed, user, succeed):
    """Kills one download of debian-13 and then starts two at once. Returns what was printed."""
    hipspec = installed["git"] / "bin/hipspec"
    add = [hipspec, "stack", "add", "debian-13"]
    with subprocess.Popen(add, **user) as victim:
        while victim.poll() is None and not any(user["cwd"].rglob("*.deb")):
            time.sleep(0.2)
        victim.kill()
    after_kill = succeed(hipspec, "stack", "list", "debian-13", **user)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    both = [subprocess.Popen(add, **streams, **user) for _ in range(2)]
    return after_kill, [process.communicate()[0] for process in both]


def test_a_killed_download_is_not_taken_for_a_stack(downloaded):
    assert "not downloaded" in downloaded[0]


def test_two_downloads_at_once_make_one_stack(downloaded):
    assert [output.endswith("debian-13 is ready\n") for output in downloaded[1]] == [True, True]
    assert sorted("unpacking" in output for output in downloaded[1]) == [False, True]


def test_git_and_wheel_install_the_same_files(installed, user, succeed):
    """So the run below speaks for both, and its minutes of compiling are spent once."""
    wheel, git = (next(top.glob("lib/*/site-packages/hipspec")) for top in installed.values())
    names = files_under(wheel)
    assert names == files_under(git)
    assert filecmp.cmpfiles(wheel, git, names, shallow=False)[1:] == ([], [])
    assert "__shfl/" in succeed(installed["git"] / "bin/hipspec", "list", "__shfl", **user)


@pytest.mark.usefixtures("downloaded")
def test_an_ordinary_user_runs_the_main_job(installed, user, succeed, outcomes):
    before = files_under(installed["wheel"])
    run = ("run", "cooperative_groups::thread_block", "--stack=debian-13", "--arch=gfx90a")
    succeed(installed["wheel"] / "bin/hipspec", *run, **user)
    home = user["cwd"]
    assert "pass" in outcomes(home / "results").values()
    assert {path.name for path in home.iterdir()} == {".cache", "results"}
    assert [path.name for path in (home / ".cache").iterdir()] == ["hipspec"]
    assert files_under(installed["wheel"]) == before


def test_meson_installs_a_working_command(tmp_path, succeed):
    built = tools.build(stacks.find("debian-13"), tools.ALL_TOOLS)
    if not (built.folder / "runner/hipspec-runner").exists():  # It borrows the older stack's.
        built = tools.build(stacks.find("debian-12"), tools.ALL_TOOLS)
    install = ["meson", "install", "-C", built.folder, "--no-rebuild", "--destdir", tmp_path]
    built.stack.command(install).output("install")
    prefix = tmp_path / "usr/local"
    command = prefix / "bin/hipspec"
    command.write_text(command.read_text().replace("/usr/local", str(prefix)))
    environment = os.environ | {"HIPSPEC_PYTHON": sys.executable}
    assert "__shfl/" in succeed(command, "list", "__shfl", cwd=tmp_path, env=environment)
    setup = ["meson", "setup", "-Dcatalogue=disabled", tmp_path / "build", prefix / "share/hipspec"]
    assert "Build targets in project" in built.stack.command(setup).output("configure")
