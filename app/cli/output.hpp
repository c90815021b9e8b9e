// Where `convert` and `edit` put a drawing: a file of any format, a picture, or a machine's files.
#pragma once

#include <linepick/plot/machine/plot_files.hpp>

#include "cli/commands.hpp"

namespace linepick::cli {

class OutputTarget {
 public:
  // Throws an Error if the name and the options will not do, so it is made before the work is done.
  explicit OutputTarget(const ParsedArguments& arguments);

  // Reports what is lost. An input is never overwritten with less than it had.
  void write(const ReadWithSource& read) const;

 private:
  void choose_machine();
  std::vector<plot::LayerFile> portions_of(const Drawing& drawing) const;
  void write_afresh(const std::filesystem::path& path, const Drawing& drawing,
                    const Source* source) const;

  const ParsedArguments& arguments_;
  bool is_r12_ = false;
  std::optional<plot::Machine> machine_;
};

}  // namespace linepick::cli
