#include <linepick/io/dxf/own_data.hpp>

#include <algorithm>

namespace linepick::dxf {

OwnData own_data_of(const Record& entity) {
  OwnData data;
  bool ours = false;
  for (const Tag& tag : entity.tags) {
    if (tag.code == 1001) ours = detail::trim(tag.bytes) == own_application;
    if (!ours) continue;
    if (tag.code == 1040 && tag.number() >= 0) data.width = tag.number();
    if (tag.code == 1070)
      data.miter_limit = static_cast<std::uint8_t>(std::clamp(tag.integer(), 1, 255));
    if (tag.code != 1000) continue;
    std::string_view value = detail::trim(tag.bytes);
    const std::string_view name = detail::take_until(value, '=');
    if (name == "cap") data.cap = detail::cap_named(value).value_or(data.cap);
    if (name == "join") data.join = detail::join_named(value).value_or(data.join);
    data.continues |= name == "continues";
    data.closes |= name == "closes";
    data.reversed |= name == "reversed";
    data.open |= name == "open";
    const auto number = [&] {
      return detail::parse_number(detail::take_until(value, ',')).value_or(0);
    };
    if (name == "start") data.start_degrees = number();
    if (name == "ends") data.ends = {{{number(), number()}, {number(), number()}}};
  }
  return data;
}

void write_own_data(const OwnData& data, Output& out) {
  const OwnData usual;
  if (data == usual) return;
  out.print("1001\n{}\n", own_application);
  if (data.width) out.print("1040\n{}\n", *data.width);
  if (data.cap != usual.cap) out.print("1000\ncap={}\n", detail::name_of(data.cap));
  if (data.join != usual.join) out.print("1000\njoin={}\n", detail::name_of(data.join));
  if (data.miter_limit != usual.miter_limit) out.print("1070\n{}\n", data.miter_limit);
  if (data.reversed) out.print("1000\nreversed\n");
  if (data.open) out.print("1000\nopen\n");
  if (data.start_degrees != 0) out.print("1000\nstart={}\n", data.start_degrees);
  if (const auto& ends = data.ends)
    out.print("1000\nends={},{},{},{}\n", ends->front().x, ends->front().y, ends->back().x,
              ends->back().y);
  if (data.continues) out.print("1000\ncontinues\n");
  if (data.closes) out.print("1000\ncloses\n");
}

}  // namespace linepick::dxf
