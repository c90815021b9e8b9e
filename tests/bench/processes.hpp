// Runs and times whole programs on files in a temporary folder, which the destructor removes.
#pragma once

#include <filesystem>
#include <string>

namespace linepick::bench {

class Workbench {
 public:
  struct Run {
    int status;
    double seconds;
    double processor_seconds;
  };

  Workbench();
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;
  ~Workbench();

  std::filesystem::path write(const std::string& name, std::string_view bytes) const;
  // Runs the program, and discards its output.
  Run run(std::string_view program, std::string_view arguments) const;
  // Runs linepick, and throws if its exit status is above `worst_status`.
  Run linepick(std::string_view arguments, int worst_status = 0) const;

 private:
  std::string folder_ = std::filesystem::temp_directory_path() / "linepick-bench-XXXXXX";
};

}  // namespace linepick::bench
