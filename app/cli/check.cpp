#include <fmt/format.h>

#include <linepick/query/mending.hpp>

#include "cli/commands.hpp"

namespace linepick::cli {
namespace {

using detail::Finding;

void print_json(const detail::Findings& found) {
  const auto places = [](std::span<const Finding> findings) {
    std::string list;
    for (const Finding& one : findings)
      list += fmt::format("{}[{},{}]", list.empty() ? "" : ",", one.place().x, one.place().y);
    return list;
  };
  fmt::print("{{\"gaps\":[{}],\"duplicates\":[{}],\"zero_length\":[{}]}}\n", places(found.gaps),
             places(found.duplicates), places(found.zero_length));
}

void print_plainly(const detail::Findings& found, double gap) {
  for (const Finding& one : found.gaps)
    fmt::print("gap          at {},{}: {} wide\n", one.place().x, one.place().y, one.size());
  for (const Finding& one : found.duplicates)
    fmt::print("duplicate    at {},{}: {} long\n", one.place().x, one.place().y, one.size());
  for (const Finding& one : found.zero_length)
    fmt::print("zero length  at {},{}\n", one.from.x, one.from.y);
  fmt::print("gaps up to {}: {}, duplicates: {}, zero length: {}\n", gap, found.gaps.size(),
             found.duplicates.size(), found.zero_length.size());
}

}  // namespace

int check(const Arguments& arguments) {
  const ReadResult read = read_input(arguments);
  const double gap = arguments.gap.empty() ? detail::default_gap(read.drawing)
                                           : length_from("--gap", arguments.gap);
  const detail::Findings found = detail::check(Document(read.drawing), gap);

  if (!arguments.out.empty()) {
    ReadResult fixed = read;
    Edit edit = detail::fix_all(read.drawing, gap);
    fixed.drawing.exchange(edit);
    write_output(arguments, fixed);
  }
  arguments.json ? print_json(found) : print_plainly(found, gap);
  return found.size() > 0 ? 1 : 0;
}

}  // namespace linepick::cli
