// Where `convert` and `edit` put a drawing: a file of any format, a picture, or a machine's files.
#pragma once

#include <linepick/plot/machine/plot_files.hpp>

#include "cli/commands.hpp"

namespace linepick::cli {

class Destination {
 public:
  // Throws an Error if the name and the options will not do, so it is made before the work is done.
  explicit Destination(const Arguments& arguments);

  // Reports what is lost. An input is never overwritten with less than it had.
  void write(const ReadWithSource& read) const;

 private:
  void choose_machine();
  std::vector<plot::Portion> portions_of(const Drawing& drawing) const;
  void write_afresh(const std::filesystem::path& path, const Drawing& drawing,
                    const Source* source) const;

  const Arguments& arguments_;
  bool is_r12_ = false;
  std::optional<plot::Machine> machine_;
};

}  // namespace linepick::cli
