#include <linepick/io/dxf/syntax/linetypes.hpp>

#include <map>
#include <numeric>

namespace linepick::dxf {

Linetype linetype_of(const Record& record) {
  // Dashes and gaps must alternate, so neighbours of one kind are added together. A leading gap is
  // moved to the end, and becomes the pattern's offset.
  std::vector<double> lengths;
  double lead = 0;
  for (const double stated : record.numbers(49)) {
    const bool is_a_gap = stated < 0;
    if (is_a_gap && lengths.empty()) {
      lead -= stated;
    } else if (const bool expects_a_gap = lengths.size() % 2 == 1; is_a_gap == expects_a_gap) {
      lengths.push_back(std::abs(stated));
    } else {
      lengths.back() += std::abs(stated);
    }
  }
  if (lengths.size() % 2 == 1) lengths.push_back(0);
  if (!lengths.empty()) lengths.back() += lead;
  const auto is_a_symbol = [](const Tag& tag) { return tag.code == 74 && tag.integer() != 0; };
  return {Dashes::of(std::move(lengths), -lead), std::ranges::any_of(record.tags, is_a_symbol)};
}

// The lengths are those of AutoCAD's acad.lin. Those of the metric acadiso.lin are 25.4 times as
// large, and both files have the ISO 128 patterns in mm. A name that ends in 2 is half the size,
// and one that ends in X2 is twice the size.
std::optional<Linetype> standard_linetype(std::string_view name, bool is_metric) {
  using Patterns = std::map<std::string_view, std::vector<double>>;
  static const Patterns in_inches{{"border", {0.5, 0.25, 0.5, 0.25, 0, 0.25}},
                                  {"center", {1.25, 0.25, 0.25, 0.25}},
                                  {"center2", {0.75, 0.125, 0.125, 0.125}},
                                  {"dashdot", {0.5, 0.25, 0, 0.25}},
                                  {"dashed", {0.5, 0.25}},
                                  {"divide", {0.5, 0.25, 0, 0.25, 0, 0.25}},
                                  {"dot", {0, 0.25}},
                                  {"hidden", {0.25, 0.125}},
                                  {"phantom", {1.25, 0.25, 0.25, 0.25, 0.25, 0.25}}};
  static const Patterns of_iso_128{{"acad_iso02w100", {12, 3}},
                                   {"acad_iso03w100", {12, 18}},
                                   {"acad_iso04w100", {24, 3, 0, 3}},
                                   {"acad_iso05w100", {24, 3, 0, 3, 0, 3}},
                                   {"acad_iso06w100", {24, 3, 0, 3, 0, 3, 0, 3}},
                                   {"acad_iso07w100", {0, 3}},
                                   {"acad_iso08w100", {24, 3, 6, 3}},
                                   {"acad_iso09w100", {24, 3, 6, 3, 6, 3}},
                                   {"acad_iso10w100", {12, 3, 0, 3}},
                                   {"acad_iso11w100", {12, 3, 12, 3, 0, 3}},
                                   {"acad_iso12w100", {12, 3, 0, 3, 0, 3}},
                                   {"acad_iso13w100", {12, 3, 12, 3, 0, 3, 0, 3}},
                                   {"acad_iso14w100", {12, 3, 0, 3, 0, 3, 0, 3}},
                                   {"acad_iso15w100", {12, 3, 12, 3, 0, 3, 0, 3, 0, 3}}};
  // Other programs give the continuous linetype these names.
  if (name.starts_with("solid") || name.starts_with("continuous")) return Linetype{};
  if (of_iso_128.contains(name)) return Linetype{Dashes::of(of_iso_128.at(name))};

  double scale = is_metric ? 25.4 : 1;
  if (!in_inches.contains(name) && name.ends_with('2')) {
    const bool is_doubled = name.ends_with("x2");
    scale *= is_doubled ? 2 : 0.5;
    name.remove_suffix(is_doubled ? 2 : 1);
  }
  if (!in_inches.contains(name)) return std::nullopt;
  return Linetype{Dashes::of(in_inches.at(name))->scaled(scale)};
}

// The groups are a description (3), the alignment, which is always 65 for "A" (72), the number of
// lengths (73), their sum (40), and then each length (49) with no symbol (74).
void write_pattern(std::span<const double> lengths, Output& out) {
  out.print("3\n\n72\n65\n73\n{}\n40\n{}\n", lengths.size(),
            std::reduce(lengths.begin(), lengths.end()));
  for (std::size_t i = 0; i < lengths.size(); ++i)
    out.print("49\n{}\n74\n0\n", i % 2 == 0 ? lengths[i] : -lengths[i]);
}

SharedDashes dashes_on(const Record& entity, const Linetype& linetype, double scale,
                       std::optional<double> offset) {
  if (!linetype.dashes) return nullptr;
  if (const double own = entity.number(48, 1); own > 0) scale *= own;
  const SharedDashes dashes = scale == 1 ? linetype.dashes : linetype.dashes->scaled(scale);
  return dashes && offset ? Dashes::of(dashes->lengths(), *offset) : dashes;
}

}  // namespace linepick::dxf
