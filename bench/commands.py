"""Times each command on a small and a large input, in units of B.

bench/README.md gives the method.
"""

import argparse
import resource
import shlex
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# A small and a large use of each, in an order in which the earlier ones make the later ones' files.
USES = {
    "run": ("run __popc --arch gfx90a", "run device/math --arch gfx90a --out math"),
    "list": ("list __popc", "list"),
    "check": ("check {root}/spec/device/warp/shfl.yaml", "check"),
    "defects": ("defects __shfl", "defects {root}/tests/vgpu --hip 7.2"),
    "report": ("report results --out small", "report {whole} --out large"),
    "diff": ("diff results results", "diff {whole} {whole}"),
    "audit": ("audit __popc --arch gfx90a", "audit runtime/copy --arch gfx90a"),
    "new": ("new __brev", "new rocprim::reduce --header rocprim/rocprim.hpp"),
    "repro": ("repro sad-difference-overflows", "repro segmented-sort-scans-past-its-storage"),
    "shrink": ("shrink programs-bits --arch gfx90a", "shrink --arch gfx90a --known"),
    "coverage": ("coverage --spec {root}/spec/device/warp", "coverage"),
    "examples": ("examples __popc", "examples device"),
    "bundle": ("bundle __popc --arch gfx90a", "bundle device/math --arch gfx90a --out math.tar.xz"),
    "exec": ("exec -- true", "exec --arch gfx90a -- {program}"),
    "schema": ("schema",),
    "stack": ("stack list",),
    "completion": ("completion bash",),
}


def cpu_seconds(use: str, folder: Path, **paths: Path) -> float:
    words = [word.format(root=ROOT, **paths) for word in shlex.split(use)]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([ROOT / "hipspec", *words], cwd=folder, capture_output=True, text=True)
    if done.returncode not in (0, 1):
        raise SystemExit(f"{use}: {done.stderr}")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("whole", type=Path, help="the results of a whole run")
    parser.add_argument("program", type=Path, help="a HIP program for `exec`, built for gfx90a")
    parser.add_argument("--only", nargs="+", choices=USES, default=USES, metavar="COMMAND")
    args = parser.parse_args()
    paths = {"whole": args.whole.resolve(), "program": args.program.resolve()}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cpu_seconds(USES["run"][0], folder)  # Builds the tools, and leaves small results.
        b = cpu_seconds("exec --arch gfx90a -- hipcc -O3 -c {root}/bench/one_kernel.hip", folder)
        print(f"B: {b:.2f} CPU s")
        for command in args.only:
            costs = (f"{cpu_seconds(use, folder, **paths) / b:.2f}" for use in USES[command])
            print(f"| `{command}` | {' | '.join(costs)} |", flush=True)


if __name__ == "__main__":
    main()
