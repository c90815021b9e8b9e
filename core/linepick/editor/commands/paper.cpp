#include <linepick/editor/commands/paper.hpp>

#include <linepick/io/text/text.hpp>

namespace linepick::takes {
namespace {

struct NamedPaper {
  std::string_view name;
  Point size;  // upright
};

// ISO 216 and ANSI.
constexpr auto named_papers = std::to_array<NamedPaper>({{"a4", {210, 297}},
                                                         {"a3", {297, 420}},
                                                         {"a5", {148, 210}},
                                                         {"a6", {105, 148}},
                                                         {"a2", {420, 594}},
                                                         {"a1", {594, 841}},
                                                         {"a0", {841, 1189}},
                                                         {"letter", {215.9, 279.4}},
                                                         {"legal", {215.9, 355.6}},
                                                         {"tabloid", {279.4, 431.8}}});

Argument read_paper(std::string_view text, const Workspace& /*space*/) {
  const std::string typed = to_lower(trim(text));
  for (const auto& [name, size] : named_papers) {
    if (!typed.starts_with(name)) continue;
    std::string_view way = std::string_view(typed).substr(name.size());
    way.remove_prefix(std::min(way.find_first_not_of(" -_"), way.size()));
    if (way.empty() || way == "portrait") return size;
    if (way == "landscape") return Point{size.y, size.x};
  }
  const auto size = parse_size(typed, Unit::mm);
  if (size && size->x > 0 && size->y > 0) return *size;
  throw Error(excerpt(text) + " is not a paper such as a4, a3-landscape, letter or 200x150mm");
}

std::vector<std::string> paper_choices(const Workspace& /*space*/) {
  std::vector<std::string> names;
  for (const NamedPaper& named : named_papers)
    names.insert(names.end(), {std::string(named.name), std::string(named.name) + "-landscape"});
  return names;
}

}  // namespace

ParameterOf<Point> paper() {
  return {{"PAPER", "Paper", read_paper, "a4", nullptr, paper_choices}};
}

ParameterOf<double> margin() {
  const auto read = [](std::string_view text, const Workspace& /*space*/) -> Argument {
    return typed_size(text, Unit::mm);
  };
  return {{"MARGIN", "Margin, mm", read, "15"}};
}

}  // namespace linepick::takes
