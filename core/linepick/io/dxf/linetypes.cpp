#include <linepick/io/dxf/linetypes.hpp>

#include <numeric>

namespace linepick::dxf {

Linetype linetype_of(const Record& record) {
  // By turns a dash and a gap. Gaps before the first dash go last.
  std::vector<double> lengths;
  double lead = 0;
  for (const double stated : record.numbers(49)) {
    const bool is_a_gap = stated < 0;
    if (is_a_gap && lengths.empty()) {
      lead -= stated;
    } else if (lengths.size() % 2 == (is_a_gap ? 1 : 0)) {
      lengths.push_back(std::abs(stated));
    } else {
      lengths.back() += std::abs(stated);
    }
  }
  if (lengths.size() % 2 == 1) lengths.push_back(0);
  if (!lengths.empty()) lengths.back() += lead;
  const auto is_a_symbol = [](const Tag& tag) { return tag.code == 74 && tag.integer() != 0; };
  return {detail::Dashes::of(std::move(lengths), -lead),
          std::ranges::any_of(record.tags, is_a_symbol)};
}

void write_pattern(std::span<const double> lengths, Output& out) {
  out.print("3\n\n72\n65\n73\n{}\n40\n{}\n", lengths.size(),
            std::reduce(lengths.begin(), lengths.end()));
  for (std::size_t i = 0; i < lengths.size(); ++i)
    out.print("49\n{}\n74\n0\n", i % 2 == 0 ? lengths[i] : -lengths[i]);
}

detail::SharedDashes dashes_on(const Record& entity, const Linetype& linetype, double scale,
                               std::optional<double> offset) {
  if (!linetype.dashes) return nullptr;
  if (const double own = entity.number(48, 1); own > 0) scale *= own;
  const detail::SharedDashes dashes = scale == 1 ? linetype.dashes : linetype.dashes->scaled(scale);
  return dashes && offset ? detail::Dashes::of(dashes->lengths(), *offset) : dashes;
}

}  // namespace linepick::dxf
