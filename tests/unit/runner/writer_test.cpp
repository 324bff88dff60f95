// Writing and resuming. tests/report covers reading and judging.
#include <doctest/doctest.h>

#include <fstream>
#include <limits>

#include "results/policy/writer.h"
#include "run/messages.h"
#include "system/error.h"

namespace hipspec::results {
namespace {

Target target_with(const std::string &hip, const std::string &arch = "gfx90a") {
  return {"stack", "amd", hip, "", "clang", "15.0.6", arch, "device", 64, true, "", ""};
}

RunHeader header_for(const std::string &hip) {
  PlannedApi api;
  api.name = "f";
  api.requirements = {{"value", "It returns the value.", "c11", "7.12"}};
  api.cases = {{"all", 1, {"value"}, {{"f/all/n=1", {}}, {"f/all/n=2", {"wrong"}}}}};
  const KnownDefect defect{"wrong", "A cause.", "", {Outcome::kFail}};
  return make_header({"quick",
                      "r1",
                      false,
                      {{"c11", {"C11", "", SourceKind::kStandard}}},
                      {{defect.name, defect}},
                      {api}},
                     target_with(hip));
}

Result result_of(const std::string &id, Outcome outcome) {
  Result result;
  result.id = id;
  result.outcome = outcome;
  result.checks = 1;
  return result;
}

struct NewFile {
  const Scratch folder{fs::temp_directory_path()};
  const fs::path file = folder / "results.jsonl";
};

TEST_CASE_FIXTURE(NewFile, "a known defect excuses only its outcomes") {
  const ResultWriter writer(file, header_for("5.2.3"), OpenMode::kAnew);
  CHECK(writer.is_expected(result_of("f/all/n=2", Outcome::kFail)));
  CHECK_FALSE(writer.is_expected(result_of("f/all/n=2", Outcome::kCrash)));
  CHECK_FALSE(writer.is_expected(result_of("f/all/n=2", Outcome::kPass)));
  CHECK_FALSE(writer.is_expected(result_of("f/all/n=1", Outcome::kFail)));
}

TEST_CASE_FIXTURE(NewFile, "a result reads back with its evidence and known cause") {
  Result result =
      run::parse_event(
          R"({"event":"result","id":"f/all/n=2","outcome":"fail","checks":4,"worst_ulp":"inf",)"
          R"("failures":[{"message":"differs","index":0,"expected":"1","actual":"2"}]})")
          .result;
  result.log = "not UTF-8: \xff";
  ResultWriter(file, header_for("5.2.3"), OpenMode::kAnew).append(result);

  const ResultFile read = read_result_file(file);
  CHECK(read.header.target == target_with("5.2.3"));
  CHECK(read.header.catalogue.apis.at(0).cases.at(0).variants.at(1).defects.at(0) == "wrong");
  const Result &back = read.results.at(0);
  CHECK(back.api == "f");
  CHECK(back.known_cause == "A cause.");
  CHECK(back.worst_ulp == std::numeric_limits<double>::infinity());
  CHECK(back.failures.at(0).index == 0U);
  CHECK(back.failures.at(0).actual == "2");
  CHECK(back.log == "not UTF-8: \xef\xbf\xbd");
}

TEST_CASE_FIXTURE(NewFile, "resuming keeps the complete lines of a killed run") {
  ResultWriter(file, header_for("5.2.3"), OpenMode::kResume)
      .append(result_of("f/all/n=1", Outcome::kPass));
  SUBCASE("cut in the middle of a line") { std::ofstream(file, std::ios::app) << R"({"id":"f/a)"; }
  SUBCASE("cut before a newline") {
    std::filesystem::resize_file(file, std::filesystem::file_size(file) - 1);
  }

  ResultWriter writer(file, header_for("5.2.3"), OpenMode::kResume);
  CHECK(writer.has("f/all/n=1"));
  CHECK_FALSE(writer.has("f/all/n=2"));
  writer.append(result_of("f/all/n=2", Outcome::kFail));
  const ResultFile read = read_result_file(file);
  CHECK(read.results.size() == 2);
  CHECK_FALSE(read.cut_off);
}

TEST_CASE_FIXTURE(NewFile, "the file of another run is refused and left as it was") {
  {
    ResultWriter writer(file, header_for("5.2.3"), OpenMode::kAnew);
    writer.append(result_of("f/all/n=1", Outcome::kPass));
    CHECK_THROWS_AS(ResultWriter(file, header_for("5.2.3"), OpenMode::kAnew), Error);
  }
  CHECK_THROWS_AS(ResultWriter(file, header_for("5.7.1"), OpenMode::kResume), Error);
  CHECK(read_result_file(file).results.size() == 1);
}

}  // namespace
}  // namespace hipspec::results
