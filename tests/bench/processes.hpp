// Runs whole programs on files in a folder, which goes with this.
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
  // What it prints is thrown away.
  Run run(std::string_view program, std::string_view arguments) const;
  // Throws unless its status is at most that.
  Run linepick(std::string_view arguments, int worst_status = 0) const;

 private:
  std::string folder_ = std::filesystem::temp_directory_path() / "linepick-bench-XXXXXX";
};

}  // namespace linepick::bench
