// Implements the running and timing of child processes for the benchmarks.
#include "processes.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <linepick/platform/disk.hpp>

#include "comparison.hpp"

namespace linepick::bench {
namespace {

double processor_seconds_of_children() {
  rusage used{};
  getrusage(RUSAGE_CHILDREN, &used);
  return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
         static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

}  // namespace

Workbench::Workbench() {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("there is no scratch folder\n");
}

Workbench::~Workbench() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::filesystem::path Workbench::write(const std::string& name, std::string_view bytes) const {
  std::filesystem::path path = std::filesystem::path(folder_) / name;
  write_bytes(path, bytes);
  return path;
}

Workbench::Run Workbench::run(std::string_view program, std::string_view arguments) const {
  const std::string command =
      fmt::format("cd '{}' && exec '{}' {} >/dev/null 2>&1", folder_, program, arguments);
  const double before = processor_seconds_of_children();
  int status = 0;
  const double seconds = seconds_for([&] { status = std::system(command.c_str()); });
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128, seconds,
          processor_seconds_of_children() - before};
}

Workbench::Run Workbench::linepick(std::string_view arguments, int worst_status) const {
  const Run done = run(LINEPICK_PROGRAM, arguments);
  if (done.status > worst_status)
    throw std::runtime_error(fmt::format("linepick {} failed\n", arguments));
  return done;
}

}  // namespace linepick::bench
