"""Times this checkout beside an earlier commit, both from cold and on that commit's specs.

bench/README.md gives the method.
"""

import argparse
import resource
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FIRST_RELEASE = "b395680"
GOALS = {"tools": 1 / 2, "cold run": 1 / 2, "rerun": 1 / 3}


def export(commit: str, folder: Path) -> Path:
    folder.mkdir()
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit])
    subprocess.run(["tar", "-xC", folder], input=archive, check=True)
    return folder


def cpu_seconds(tree: Path, *words: str | Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([tree / "hipspec", *words], cwd=tree, capture_output=True, text=True)
    if done.returncode not in (0, 1):
        raise SystemExit(done.stderr)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(tree: Path, specs: Path, args: argparse.Namespace) -> dict[str, float]:
    run = ["run", f"--stack={args.stack}", f"--arch={args.arch}", f"--spec={specs}"]
    cpu_seconds(tree, "stack", "add", args.stack)
    cpu_seconds(tree, "check", specs)  # So that the tools' time does not hold the specs' reading.
    return {
        "tools": cpu_seconds(tree, *run, "__popc"),
        "cold run": cpu_seconds(tree, *run, *args.queries),
        "rerun": cpu_seconds(tree, *run, *args.queries),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("queries", nargs="*", help="less than everything")
    parser.add_argument("--commit", default=FIRST_RELEASE)
    parser.add_argument("--stack", default="debian-13")
    parser.add_argument("--arch", default="gfx90a")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        earlier, now = export(args.commit, Path(name, "earlier")), export("HEAD", Path(name, "now"))
        then, today = (measure(tree, earlier / "spec", args) for tree in (earlier, now))
    for step, goal in GOALS.items():
        ratio = today[step] / then[step]
        print(f"{step}: {then[step]:.0f} to {today[step]:.0f} CPU s, {ratio:.2f} (goal {goal:.2f})")


if __name__ == "__main__":
    main()
