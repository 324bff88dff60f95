"""Build and run tests, and print the matrix of APIs by architecture.

Exits with 0 if every outcome was the expected one, 1 if any was not, and 2 on bad usage.
With --baseline, exits with 1 only if something got worse.
"""

import argparse
import os
import re
import tempfile
from pathlib import Path

from hipspec_cli import earlier, invocation, options, plan, slurm, stacks, tools
from hipspec_cli.process import Words
from hipspec_cli.stacks import Stack
from hipspec_generator.errors import UserError

EXAMPLES = """
hipspec run                                   everything, at the quick level
hipspec run __shfl --arch all --level full    one API, thoroughly
hipspec run --stack debian-12,debian-13       two stacks, side by side
hipspec run --spec my-specs/                  your own specs
hipspec run --baseline main/                  what did my change break?
hipspec run --slurm --shards 8 --gpus 1       on a cluster
"""

_RUNNER_OPTIONS = (
    "arch",
    "jobs",
    "timeout",
    "patient",
    "seed",
    "virtual",
    "plain",
    "build_timeout",
)


def _shard(text: str) -> str:
    match = re.fullmatch(r"(\d+)/(\d+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(f"'{text}' is not K/N, with K from 1 to N")
    return text


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_selection(parser)
    add = parser.add_argument
    add("--stack", type=options.comma_list, metavar="STACK,...", help="names or stack files")
    add("--arch", metavar="ARCH,...", help="architectures, or `all` (default: the GPUs found)")
    add("--out", type=Path, default=Path("results"), metavar="DIR", help="(default: results)")
    add("--resume", action="store_true", help="continue the result files in DIR")
    add("--baseline", type=Path, metavar="RESULTS", help="expect what this earlier run gave")
    options.add_jobs(parser)
    add("--timeout", type=options.positive, metavar="SECONDS", help="the limit for one variant")
    add("--patient", action="store_true", help="judge every variant, however many hang or crash")
    add("--seed", type=int, metavar="N", help="the seed of the virtual GPU's order of waves")
    options.add_draw(parser)
    add("--shard", type=_shard, metavar="K/N", help="run only the Kth of N even parts")
    add("--virtual", action="store_true", help="use the virtual GPU even beside a real one")
    add("--plain", action="store_true", help="compile with the plain command, not the fast path")
    add("--build-timeout", type=options.positive, metavar="SECONDS", help="for a small compilation")
    # Makes this one of Slurm's shards, which takes the plan of the hipspec that submitted it.
    add("--plan", type=Path, help=argparse.SUPPRESS)
    slurm.add_options(parser)


def _run_here(
    chosen: dict[str, Stack], plan_file: Path, args: argparse.Namespace, listing: Path
) -> int:
    """Each result file goes into `listing` as it is opened."""
    status = 0
    for name, stack in chosen.items():
        built = tools.build(stack, tools.ALL_TOOLS)
        words = [
            *("run", *built.inputs(plan_file), "--out", args.out),
            *invocation.words(name, stack, args.spec),
            *("--no-summary", "--files-to", listing),
            *options.given(args, *_RUNNER_OPTIONS, "shard", "resume"),
        ]
        status = max(status, built.runner(words, [args.out, *args.spec]).run_until_stopped())
    return status


def _run_on_slurm(
    chosen: dict[str, Stack], plan_file: Path, args: argparse.Namespace, listing: Path
) -> int:
    for stack in chosen.values():  # Here, because compute nodes often have no network.
        tools.build(stack, tools.ALL_TOOLS)
    command = [*tools.own_command(), "run", f"--plan={plan_file}", f"--stack={','.join(chosen)}"]
    command += [f"--spec={path.resolve()}" for path in args.spec]
    with earlier.keeping_results(args.out):
        files, all_ended = slurm.run([*command, *options.given(args, *_RUNNER_OPTIONS)], args)
    listing.write_text("".join(f"{file}\n" for file in files))
    return 0 if all_ended else 1


def _secure_baseline(baseline: Path, out: Path, stack: Stack) -> Path:
    """Where it is safe from the run. One that cannot be used is refused before the run."""
    if baseline.exists() and earlier.lies_in(baseline, out):
        baseline = earlier.keep_baseline(baseline, out)
    reader = tools.build(stack, tools.ALL_TOOLS)
    reader.runner(["diff", "--", baseline, baseline], [baseline]).output("read the baseline")
    return baseline


def _conclude(
    chosen: dict[str, Stack], files: list[Path], args: argparse.Namespace, baseline: Path | None
) -> int:
    """Prints the verdict, and writes the report."""
    reader = tools.Tools(next(iter(chosen.values())))
    words: Words = ["matrix", *files, *invocation.reader_words(list(chosen), args.spec)]
    words = [*words, *(["--own-shards-only"] if args.shard else [])]
    with tempfile.TemporaryDirectory() as name:
        changes = Path(name, "changes.md")
        if baseline:
            words = [*words, f"--baseline={baseline}", f"--markdown={changes}"]
        status = reader.runner(words, [args.out, changes.parent, baseline or args.out]).run()
        more_files = {changes.name: changes.read_bytes()} if changes.exists() else {}
    if status <= 1:
        from hipspec_cli import reporting  # Its libraries would delay the first verdict.

        report = args.out / earlier.report_name(args.shard)
        reporting.report_run(reader, files, report, None if args.shard else args.spec, more_files)
    return status


def run(args: argparse.Namespace) -> int:
    slurm.check_options(args)
    args.patient |= bool(args.baseline)  # Which may expect hangs, and variants left out are worse.
    chosen = {name: stacks.find(name) for name in args.stack or [stacks.default_name()]}
    if len({stack.name for stack in chosen.values()}) < len(chosen):
        raise UserError("hipspec: two of the stacks have the same name")
    if args.plan:
        return _run_here(chosen, args.plan, args, Path(os.devnull))

    with (
        plan.generated(args.spec, args.queries, args.level, args.draw) as plan_file,
        tempfile.NamedTemporaryFile("r", dir=plan_file.parent, prefix="files-") as listed,
    ):
        args.out.mkdir(parents=True, exist_ok=True)
        first, listing = next(iter(chosen.values())), Path(listed.name)
        baseline = args.baseline and _secure_baseline(args.baseline, args.out, first)
        with earlier.withdrawing_reports(args.out, args.shard, lambda: bool(listing.read_bytes())):
            try:
                start = _run_on_slurm if args.slurm else _run_here
                status = start(chosen, plan_file, args, listing)
            finally:
                files = [Path(os.fsdecode(line)) for line in listing.read_bytes().splitlines()]
                if files:
                    earlier.forget_other_baseline(baseline, args.out)
    return max(status, _conclude(chosen, files, args, baseline)) if files else status
