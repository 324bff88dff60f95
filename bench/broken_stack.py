"""Times a run on a stack whose every shuffle is wrong, crashes or hangs, against a sound one.

bench/README.md gives the method.
"""

import argparse
import json
import re
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILTIN = "__builtin_amdgcn_ds_bpermute"
# What becomes of the builtin behind every shuffle.
FAULTS = {
    "sound": f"{BUILTIN}(address, value)",
    "wrong values": f"({BUILTIN}(address, value) ^ 1)",
    "wild stores": f"(*(volatile int *)64 = {BUILTIN}(address, value))",
    "endless loops": f"({{ for (volatile int go = 1; go;) {{}} {BUILTIN}(address, value); }})",
}


def run(folder: Path, fault: str, args: argparse.Namespace) -> tuple[float, str]:
    """The seconds of a run from an empty store, and its count of outcomes."""
    folder.mkdir()
    (folder / "fault.h").write_text(f"#define {BUILTIN}(address, value) {fault}\n")
    words = ["hipcc", "-O3", "-include", "./fault.h"]
    stack = {"base": args.stack, "compile": words, "virtual_gpu": True}
    (folder / "stack.yaml").write_text(json.dumps(stack))
    command = [ROOT / "hipspec", "run", *args.queries, "--stack=stack.yaml", f"--arch={args.arch}"]
    start = time.monotonic()
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if not (outcomes := re.search(r"quick\): (.*)", done.stdout)):
        raise SystemExit(done.stderr)
    return time.monotonic() - start, outcomes[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("queries", nargs="*", default=["device/warp"])
    parser.add_argument("--stack", default="debian-13")
    parser.add_argument("--arch", default="gfx90a")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        first = [ROOT / "hipspec", "run", "__popc", f"--stack={args.stack}", f"--out={name}"]
        subprocess.run(first, check=True, capture_output=True)  # Builds the tools.
        sound = 0.0
        for number, (title, fault) in enumerate(FAULTS.items()):
            seconds, outcomes = run(Path(name, str(number)), fault, args)
            sound = sound or seconds
            print(
                f"{title}: {seconds:.0f} s, {seconds / sound:.1f} (goal 3); {outcomes}", flush=True
            )


if __name__ == "__main__":
    main()
