#include <csignal>

#include "cli/command_line.hpp"

int main(int argc, char** argv) {
  // Passing a limit on file size should fail the save with a message, not end the program.
  std::signal(SIGXFSZ, SIG_IGN);
  return linepick::cli::run(argc, argv);
}
