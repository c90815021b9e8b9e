#include <linepick/platform/desktop/signals.hpp>

#include "cli/command_line.hpp"

int main(int argc, char** argv) {
  linepick::survive_file_size_limits();
  return linepick::cli::run(argc, argv);
}
