"""Finds a stack by its name or its file."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from hipspec_cli import console, host
from hipspec_cli.stacks import debian, experimental, nvidia
from hipspec_cli.stacks.stack import Stack, stack_dir
from hipspec_generator.errors import UserError

__all__ = ["NAMES", "Stack", "default_name", "find"]


@dataclass(frozen=True)
class _Debian:
    summary: str
    make_root: Callable[[Path], None]
    environment: Mapping[str, str] = field(default_factory=dict)


def _of_suite(suite: str) -> _Debian:
    packages = (*debian.BUILD_PACKAGES, *debian.ROCM_PACKAGES)
    return _Debian(f"Debian {suite}'s ROCm packages", partial(debian.make_root, suite, packages))


_DEBIAN = {
    "debian-13": _of_suite("trixie"),
    "debian-12": _of_suite("bookworm"),
    "debian-sid": _of_suite("sid"),
    "debian-experimental": _Debian("Debian experimental's ROCm packages", experimental.make_root),
    "debian-llvm-next": _Debian(
        "Debian experimental's ROCm packages, with its newest clang",
        experimental.make_llvm_next_root,
        experimental.LLVM_NEXT_ENVIRONMENT,
    ),
}
_RELEASES = ("debian-13", "debian-12")  # The newest first. Every other Debian stack is newer still.
NAMES = ("system", *_DEBIAN, "nvidia")


def default_name() -> str:
    """`system` where it can be tested. A ROCm that is passed over is named, with the reason."""
    try:
        prefix = host.find_rocm().prefix
    except host.NoRocmError as error:
        reason = str(error)
    else:
        if host.hip_version(prefix) >= (5, 7) or host.amd_architectures():
            return "system"
        reason = f"the HIP in {prefix} is older than 5.7; `--stack system` tests it all the same"
    if reason:
        console.note(f"using debian-13, not this machine's ROCm: {reason}")
    return "debian-13"


def _system() -> Stack:
    try:
        rocm = host.find_rocm().prefix
    except host.NoRocmError as error:
        reason = str(error) or "none is in ROCM_PATH, on PATH or in /opt/rocm"
        raise UserError(
            f"hipspec: this machine has no ROCm to test: {reason}. "
            "`--stack debian-13` downloads one."
        ) from error
    return Stack("system", f"ROCm in {rocm}", rocm, options={"rocm": str(rocm)})


def _debian(name: str) -> Stack:
    root, kind = stack_dir(name), _DEBIAN[name]
    downloads = {root: kind.make_root}
    older = _RELEASES[_RELEASES.index(name) + 1 :] if name in _RELEASES else _RELEASES
    return Stack(
        *(name, kind.summary, root / "usr", root, downloads, {"rocm": "/usr"}, kind.environment),
        elders=tuple(map(_debian, older)),
    )


def find(name: str | None) -> Stack:
    """The stack of this name, or the one that this file describes; by default, the default."""
    name = name or default_name()
    if name == "system":
        return _system()
    if name == "nvidia":
        return replace(nvidia.stack(), elders=(_debian("debian-12"),))
    if name in _DEBIAN:
        return _debian(name)
    if Path(name).is_file():
        from hipspec_cli.stacks import file  # Its libraries are slow to import.

        return file.load(Path(name), find, NAMES)
    raise UserError(f"hipspec: '{name}' is neither a stack ({', '.join(NAMES)}) nor a stack file")
