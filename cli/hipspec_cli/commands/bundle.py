"""Pack built tests into an archive for a machine with no Python, compiler or network.

Unpack it there and start `./run` in it, which writes ordinary result files. The archive carries the
stack's runtime; only the GPU's driver must be on that machine.
"""

import argparse
import json
import os
import re
import shlex
import shutil
import tempfile
from pathlib import Path

from hipspec_cli import console, options, plan, stacks, tools
from hipspec_cli.process import Command, Words
from hipspec_cli.stacks import Stack
from hipspec_generator.errors import UserError

EXAMPLES = """
hipspec bundle --stack nvidia --arch sm_90 --level full
hipspec bundle device/math --arch gfx90a,gfx942 --out math.tar.gz
"""

# At its default level, xz would take minutes over the stack's LLVM.
_XZ = {"XZ_OPT": "-1 -T0"}
_DRIVER = re.compile(r"libcuda\.|libnvidia-")
_GLIBC = re.compile(r"ld-linux|lib(c|dl|m|mvec|pthread|resolv|rt|util)\.so")
# What a library opens as it runs, from its own folder, and ldd therefore does not list. A driver
# may need the last few, and they must match the C library in use.
_COMPANIONS = {
    "libamdhip64": ("libamd_comgr.so.?",),
    "libhiprtc": ("libamd_comgr.so.?", "libhiprtc-builtins.so.?"),
    "libnvrtc": ("libnvrtc-builtins.so.??.?",),
    "libc": ("libdl.so.2", "libpthread.so.0", "librt.so.1"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_selection(parser)
    options.add_stack(parser)
    add = parser.add_argument
    add("--arch", metavar="ARCH,...", help="the architectures of the GPUs that it will run on")
    add("--out", type=Path, metavar="FILE", help="(default: hipspec-STACK.tar.xz)")
    options.add_jobs(parser)


def _needed_by(stack: Stack, programs: Words) -> set[Path]:
    listing = stack.command(["ldd", *programs]).output("list the programs' libraries")
    if missing := re.findall(r"^\t(\S+) => not found", listing, re.MULTILINE):
        raise UserError(f"hipspec: the stack lacks {', '.join(sorted(set(missing)))}")
    return set(map(Path, re.findall(r"^\t(?:\S+ => )?(/.*) \(0x\w+\)$", listing, re.MULTILINE)))


def _libraries(stack: Stack, programs: Words) -> list[Path]:
    linked = _needed_by(stack, programs)
    patterns = [
        f"{shlex.quote(str(library.parent))}/{pattern}"
        for library in linked
        for pattern in _COMPANIONS.get(library.name.partition(".")[0], ())
    ]
    script = f'for path in {" ".join(patterns)}; do [ ! -e "$path" ] || echo "$path"; done'
    opened = stack.command(["sh", "-c", script]).output("find libraries").splitlines()
    found = {*linked, *map(Path, opened), *_needed_by(stack, opened)}
    return list({path.name: path for path in found if not _DRIVER.match(path.name)}.values())


def _copy_programs(built: tools.Tools, top: Path) -> None:
    toolchain = built.toolchain()
    own = {"bin": [built.runner_file, Path(toolchain["probe"])]}
    if toolchain["vgpu"]:
        own["vgpu"] = [Path(toolchain["vgpu"], "libhsa-runtime64.so.1")]
        own["vgpu"] += [Path(toolchain["vgpu"] + p) for p in toolchain["vgpu_paths"].values() if p]
    tests = [path for path in top.glob("store/**/product") if os.access(path, os.X_OK)]
    libraries = _libraries(built.stack, [*own["bin"], *own.get("vgpu", ()), *tests])
    own["glibc"] = [path for path in libraries if _GLIBC.match(path.name)]
    own["lib"] = [path for path in libraries if not _GLIBC.match(path.name)]
    for folder, files in own.items():
        (top / folder).mkdir()
        built.stack.command(["cp", "--dereference", *files, top / folder]).output("copy programs")


def _write_settings(built: tools.Tools, top: Path, archs: str) -> None:
    """Writes what `run` reads, which puts the bundle's place for @HERE@."""
    original = built.toolchain()
    loader = next(top.glob("glibc/ld-linux*")).name
    # `run` sets LD_LIBRARY_PATH.
    environment = {k: v for k, v in built.stack.environment.items() if k != "LD_LIBRARY_PATH"}
    for name, prefix in (("toolchain", []), ("toolchain-glibc", [f"@HERE@/glibc/{loader}"])):
        toolchain = {
            **{key: original[key] for key in ("platform", "arch_flag", "vgpu_paths")},
            **{key: value for key, value in original.items() if key.endswith("_architectures")},
            **{key: [] for key in ("compile", "host_compile", "link", "libraries")},
            "environment": environment,
            "emulated": original.get("emulated", False),
            "launch": original.get("launch", []) + prefix,
            "probe": f"@HERE@/bin/{Path(original['probe']).name}",
            "vgpu": original["vgpu"] and "@HERE@/vgpu",
        }
        (top / f"{name}.json.in").write_text(json.dumps(toolchain, indent=2))
    settings = {
        "stack": built.stack.name,
        "glibc": built.stack.command(["getconf", "GNU_LIBC_VERSION"]).output("ask glibc").strip(),
        "loader": loader,
        "virtual_archs": original["vgpu"] and archs,
    }
    (top / "settings").write_text("".join(f"{k}={shlex.quote(v)}\n" for k, v in settings.items()))
    script = shutil.copyfile(Path(__file__).parent.parent / "bundle-run.sh", top / "run")
    script.chmod(0o755)


def _pack(top: Path, archive: Path) -> None:
    with (
        console.activity(f"packing {archive}"),
        tempfile.TemporaryDirectory(dir=archive.parent, prefix=".hipspec-") as beside,
    ):
        partial = Path(beside, archive.name).resolve()
        words: Words = ["tar", "-caf", partial, "--force-local", "--owner=0", "--group=0"]
        tar = Command([*words, "-C", top.parent, top.name], _XZ | dict(os.environ))
        tar.output("write the archive")
        partial.rename(archive)


def run(args: argparse.Namespace) -> int:
    stack = stacks.find(args.stack)
    archive = args.out or Path(f"hipspec-{stack.name}.tar.xz")
    if archive.is_dir() or ".tar" not in archive.suffixes[-2:]:
        raise UserError(
            f"hipspec: --out {archive}: name a file such as tests.tar.xz or tests.tar.gz"
        )
    archive.parent.mkdir(parents=True, exist_ok=True)
    with plan.generated(args.spec, args.queries, args.level) as plan_file:
        built = tools.build(stack, tools.ALL_TOOLS)
        with tempfile.TemporaryDirectory(dir=built.folder, prefix="bundle-") as staging:
            top = Path(staging, f"hipspec-{stack.name}")
            words = ["build", *built.inputs(plan_file), "--export", top / "store"]
            words += options.given(args, "arch", "jobs")
            if status := built.runner(words, args.spec).run():
                return status
            shutil.copyfile(plan_file, top / "plan.json")
            _copy_programs(built, top)
            _write_settings(built, top, args.arch or "")
            _pack(top, archive)
    print(
        f"{archive}: {archive.stat().st_size / 2**20:.1f} MiB. Unpack it and start {top.name}/run"
    )
    return 0
