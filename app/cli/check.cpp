// `check` lists the faults that would spoil a laser cut or a plot, such as gaps and doubled lines,
// as text or JSON. With --fix it writes a copy that the editor's Fix command has mended. A pen is a
// layer and a colour, and `Fault` defines each kind of fault.
#include <linepick/query/check/check.hpp>

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include <linepick/edit/fix/fix.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/model/editing/shape_upkeep.hpp>
#include <linepick/platform/disk.hpp>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"

namespace linepick::cli {
namespace {

// Regroups the findings into the lists that scripts rely on. `gaps` also has the near misses and
// the gaps between pens, and `zero_length` also has the dots. `near_misses` repeats every gap that
// leads to the middle of a line.
struct FindingLists {
  std::vector<Finding> gaps;
  std::vector<Finding> near_misses;
  std::vector<Finding> zero_length;

  FindingLists(const Findings& found, const Drawing& drawing) {
    // Merging keeps the gaps sorted by position, and the lines of no length in paint order.
    for (const Fault fault : {Fault::gap, Fault::near_miss, Fault::gap_between_pens}) {
      const auto added = gaps.insert(gaps.end(), found[fault].begin(), found[fault].end());
      std::ranges::inplace_merge(gaps, added, {}, ends_of);
    }
    std::ranges::copy_if(gaps, std::back_inserter(near_misses),
                         std::not_fn(&Finding::to_a_loose_end));
    const auto as_painted = [&](const Finding& one) { return paint_key(drawing[one.id], one.id); };
    std::ranges::merge(found[Fault::zero_length], found[Fault::dot],
                       std::back_inserter(zero_length), {}, as_painted, as_painted);
  }
};

void print_json(const Findings& found, const FindingLists& lists) {
  // This goes before each key: a brace before the first, and a comma before the rest.
  char opening = '{';
  const auto print = [&](std::string_view name, std::span<const Finding> findings) {
    fmt::print("{}\"{}\":[", std::exchange(opening, ','), name);
    for (const Finding& one : findings)
      fmt::print("{}[{},{}]", &one == findings.data() ? "" : ",", one.place().x, one.place().y);
    fmt::print("]");
  };
  print("gaps", lists.gaps);
  print("duplicates", found[Fault::duplicate]);
  print("zero_length", lists.zero_length);
  print("near_misses", lists.near_misses);
  print("dots", found[Fault::dot]);
  print("open_ends", found[Fault::open_end]);
  print("overlaps", found[Fault::overlap]);
  print("off_page", found[Fault::off_page]);
  if (const auto& stale = found[Fault::stale_dimension]; !stale.empty())
    print("stale_dimensions", stale);
  fmt::print("}}\n");
}

// Prints a row for each finding. If `measure` is given, such as "wide", it follows the size.
void print_rows(std::string_view kind, std::span<const Finding> findings, const Findings& all,
                std::string_view measure = "") {
  for (const Finding& one : findings) {
    const auto [x, y] = one.place();
    if (measure.empty()) {
      fmt::print("{:13}at {},{}\n", kind, x, y);
    } else {
      fmt::print("{:13}at {},{}: {} {}\n", kind, x, y, all.size_of(one), measure);
    }
  }
}

std::string summarise_warnings(const Findings& found) {
  return fmt::format("open ends: {}, overlaps of different pens: {}, paths off the page: {}",
                     found[Fault::open_end].size(), found[Fault::overlap].size(),
                     found[Fault::off_page].size());
}

void print_warnings(const Findings& found) {
  print_rows("open end", found[Fault::open_end], found);
  print_rows("overlap", found[Fault::overlap], found, "long");
  print_rows("off the page", found[Fault::off_page], found);
  fmt::print("{}\n", summarise_warnings(found));
}

// The printed lists do not show which faults Fix will leave alone, so this counts them.
void say_what_fix_leaves(const std::string& file, const Findings& found, const Drawing& drawing) {
  std::ptrdiff_t locked = 0;
  for (const Fault fault : {Fault::gap, Fault::near_miss, Fault::duplicate, Fault::zero_length}) {
    locked += std::ranges::count_if(
        found[fault], [&](const Finding& one) { return drawing.layer_of(one.id).locked; });
  }
  for (const auto& [count, what] :
       {std::pair{std::ssize(found[Fault::gap_between_pens]), "gaps between layers or colours"},
        {locked, "faults on locked layers"},
        {std::ssize(found[Fault::dot]), "dots, which have no length but leave a mark"}}) {
    if (count > 0) fmt::print(stderr, "{}: Fix leaves {}: {}\n", file, what, count);
  }
}

void print_faults(const Findings& found, const FindingLists& lists, double gap) {
  print_rows("gap", lists.gaps, found, "wide");
  print_rows("duplicate", found[Fault::duplicate], found, "long");
  print_rows("zero length", lists.zero_length, found);
  print_rows("stale value", found[Fault::stale_dimension], found);
  fmt::print("gaps up to {}: {}, duplicates: {}, zero length: {}\n", gap, lists.gaps.size(),
             found[Fault::duplicate].size(), lists.zero_length.size());
}

// Scripts rely on getting a mended copy. So if the changes cannot be patched into the input's own
// text, this writes a fresh file instead, unless that would replace the input.
void write_fixed(const ParsedArguments& arguments, const OutputTarget& target, ReadWithSource read,
                 double gap) {
  Edit edit = fix_all(read.drawing, gap);
  keep_shapes_valid(read.drawing, edit);
  read.drawing.exchange(edit);
  try {
    target.write(read);
  } catch (const CannotSaveInPlace&) {
    if (is_same_file(arguments.file, arguments.out)) throw;
    fmt::print(stderr, "{}: The changes cannot be made in it, so {} gets a fresh file\n",
               arguments.file, arguments.out);
    print_losses(arguments.file, read.losses, read.drawing.properties().unit);
    read.source.reset();
    OutputTarget(arguments, OutputTarget::SameFormat::exported).write(read);
  }
}

// Of all but lines, only dimensions can have a fault. Most drawings have none, and are read once.
ReadWithSource read_for_checking(const ParsedArguments& arguments) {
  ReadWithSource read{read_file(arguments.file, parse_read_options(arguments)), nullptr};
  if (arguments.out.empty() && read.losses.count(Loss::dimensions) > 0)
    read = read_objects(arguments, /*keeps_source=*/false);
  finish_reading(arguments, read.losses, read.drawing);
  return read;
}

}  // namespace

int check(const ParsedArguments& arguments) {
  std::optional<OutputTarget> target;
  if (!arguments.out.empty()) {
    require_writable_format(arguments.out);
    target.emplace(arguments, OutputTarget::SameFormat::saved_in_place);
  }
  const bool keeps_objects = target && !target->takes_only_lines();
  const ReadWithSource read = keeps_objects ? target->read() : read_for_checking(arguments);
  const double gap = arguments.gap.empty() ? default_gap(read.drawing)
                                           : parse_length_option("--gap", arguments.gap);
  const Findings found = linepick::check(Document(read.drawing), gap);
  if (target) write_fixed(arguments, *target, read, gap);
  const FindingLists lists(found, read.drawing);
  // Dots are listed, but do not make the exit status 1.
  const std::size_t faults = lists.gaps.size() + found.count({Fault::duplicate, Fault::zero_length,
                                                              Fault::stale_dimension});
  const std::size_t warnings = found.count({Fault::open_end, Fault::overlap, Fault::off_page});
  if (arguments.json) {
    print_json(found, lists);
  } else {
    // Every stroke of a plot has two open ends, so these are listed only with --strict.
    if (arguments.strict) {
      print_warnings(found);
    } else if (warnings > 0) {
      fmt::print(stderr, "{}: {} (--strict lists them)\n", arguments.file,
                 summarise_warnings(found));
    }
    say_what_fix_leaves(arguments.file, found, read.drawing);
    print_faults(found, lists, gap);
  }
  return faults > 0 || (arguments.strict && warnings > 0) ? 1 : 0;
}

}  // namespace linepick::cli
