// hipspec-runner: builds and runs the tests of a plan, and reads result files. See docs/runner.md.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iostream>

#include "audit/audit.h"
#include "results/show/commands.h"
#include "run/commands.h"
#include "system/shutdown.h"

namespace hipspec {
namespace {

constexpr int kBadUsage = 2;
constexpr int kStopped = 130;

void add_build_options(CLI::App &command, run::SessionOptions &options) {
  command.add_option("--plan", options.plan, "The generator's plan.json")->required();
  command.add_option("--toolchain", options.toolchain, "Meson's toolchain.json")->required();
  command.add_option("--store", options.store, "The folder of built programs")->required();
  command.add_option("--arch", options.archs, "Architectures, or 'all'")->delimiter(',');
  command.add_option("--area", options.area, "Only this folder of specs");
  command.add_option("--jobs", options.jobs, "Processes at a time; one for each CPU by default")
      ->check(CLI::Range(1, 4096));
  command.add_option("--build-timeout", options.build_timeout, "Seconds for a small compilation")
      ->check(CLI::Range(1.0, 1e6))
      ->capture_default_str();
  command.add_flag("--plain", options.plain, "Build everything with the plain compile command");
  command.add_flag("--virtual", options.only_virtual, "Use the virtual GPU even beside a real one");
}

void add_launch_options(CLI::App &command, run::SessionOptions &options) {
  add_build_options(command, options);
  command.add_option("--timeout", options.timeout, "Seconds for a variant")
      ->check(CLI::Range(0.1, 1e6))
      ->capture_default_str();
  command.add_option("--seed", options.seed, "Of the virtual GPU's scheduling");
}

void add_run_options(CLI::App &command, run::SessionOptions &session, run::RunOptions &options) {
  add_launch_options(command, session);
  command.add_option("--out", options.out, "The folder for result files")->required();
  command.add_option("--stack", options.stack, "The stack's name in the results")->required();
  command.add_option("--stack-file", options.stack_file, "To record: the stack's file");
  command.add_option("--spec", options.specs, "To record: the paths that the plan was made from");
  command.add_option("--own-variable", options.own_variables, "One that the stack itself sets");
  command.add_option("--files-to", options.files_to, "Append the result files' paths to this file");
  command.add_option("--shard", options.shard, "Run piece K of N")->type_name("K/N");
  command.add_flag("--resume", options.resume, "Go on with the result files in --out");
  command.add_flag("--patient", options.patient, "Judge every variant, however many hang or crash");
  command.add_flag("--prebuilt", session.prebuilt, "The store is from --export; compile nothing");
  CLI::Option *junit = command.add_option("--junit", options.junit, "Also write JUnit XML here");
  command.add_flag("--no-summary", options.no_summary, "Print no matrix, and judge nothing")
      ->excludes(junit);
}

// Options of the subcommands that only read result files.
struct Readers {
  results::MatrixOptions matrix;
  std::vector<std::filesystem::path> given;
  bool local = false;
  results::SummarizeOptions summarize;
  results::DiffOptions diff;
};

void add_readers(CLI::App &app, Readers &options, int &status) {
  CLI::App &matrix = *app.add_subcommand("matrix", "Print the failures and the matrix");
  matrix.add_option("results", options.matrix.paths, "Result files or folders")->required();
  matrix.add_option("--junit", options.matrix.junit, "Also write JUnit XML here");
  matrix.add_flag("--all", options.matrix.all, "Show every API and every failure");
  matrix.add_flag("--own-shards-only", options.matrix.own_shards_only,
                  "Leave out what other shards run");
  CLI::Option *baseline =
      matrix.add_option("--baseline", options.matrix.baseline, "Judge by these earlier results");
  matrix.add_option("--markdown", options.matrix.markdown, "Also write the changes here")
      ->needs(baseline);
  matrix.add_option("--given", options.given, "The run's --spec paths, then its stack files");
  matrix.add_flag("--local", options.local,
                  "The run was just made here, so show its paths in full");
  matrix.callback([&] {
    if (options.local) options.matrix.revealed = results::Places::around(options.given);
    status = results::matrix_command(options.matrix);
  });

  CLI::App &summarize = *app.add_subcommand("summarize", "Write every verdict as JSON");
  summarize.add_option("results", options.summarize.paths, "Result files or folders")->required();
  summarize.add_option("--out", options.summarize.out, "The JSON file")->required();
  summarize.add_option("--junit", options.summarize.junit, "Also write JUnit XML here");
  summarize.callback([&] { status = results::summarize_command(options.summarize); });

  CLI::App &diff = *app.add_subcommand("diff", "Print what changed between two runs");
  diff.add_option("old", options.diff.old_path, "A result file or folder")->required();
  diff.add_option("new", options.diff.new_path, "A result file or folder")->required();
  diff.add_option("queries", options.diff.queries, "Compare only these variants");
  diff.add_option("--markdown", options.diff.markdown, "Also write Markdown here");
  diff.callback([&] { status = results::diff_command(options.diff); });
}

int dispatch(int argc, char **argv) {
  CLI::App app("Builds and runs hipspec's tests, and reads their results.", "hipspec-runner");
  app.require_subcommand(1);
  int status = 0;
  run::SessionOptions session;
  run::RunOptions run_options;
  Readers readers;

  CLI::App &build = *app.add_subcommand("build", "Compile what the store lacks");
  add_build_options(build, session);
  std::string export_folder;
  build.add_option("--export", export_folder, "Also copy what the plan needs here, for --prebuilt");
  build.callback([&] { status = run::build_command(session, export_folder); });

  CLI::App &run = *app.add_subcommand("run", "Build and run the variants of a plan");
  add_run_options(run, session, run_options);
  run.callback([&] { status = run::run_command(session, run_options); });

  CLI::App &audit = *app.add_subcommand("audit", "Check that the tests notice sabotage");
  add_launch_options(audit, session);
  audit.callback([&] { status = audit::audit_command(session); });

  for (CLI::App *starts_processes : {&build, &run, &audit}) {
    starts_processes->preparse_callback([](std::size_t) { prepare_shutdown(); });
  }
  add_readers(app, readers, status);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError &error) {
    return app.exit(error) == 0 ? 0 : kBadUsage;
  }
  return status;
}

}  // namespace
}  // namespace hipspec

int main(int argc, char **argv) {
  try {
    return hipspec::dispatch(argc, argv);
  } catch (const hipspec::Stopped &) {
    std::cerr << "Stopped. What had finished is kept; --resume goes on from there.\n";
    return hipspec::kStopped;
  } catch (const std::exception &error) {
    std::cerr << "hipspec: " << error.what() << '\n';
  }
  return hipspec::kBadUsage;
}
