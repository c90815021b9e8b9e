// Writes the reference pages. The build runs it as:
//   linepick_reference COMPLETION_TEMPLATE OUTPUT_FOLDER
#include <fmt/core.h>

#include <linepick/platform/disk.hpp>

#include "reference/reference.hpp"

int main(int argc, char** argv) {
  using namespace linepick;
  if (argc != 3) return 2;
  try {
    const std::filesystem::path folder = argv[2];
    write_bytes(folder / "commands.md", reference::manual_tables());
    write_bytes(folder / "linepick.1", reference::man_page());
    write_bytes(folder / "linepick.bash", reference::bash_completion(read_bytes(argv[1])));
    write_bytes(folder / "linepick.desktop", reference::desktop_entry());
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "linepick_reference: {}\n", error.what());
    return 1;
  }
}
