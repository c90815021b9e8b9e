#include <linepick/io/dxf/syntax/own_data.hpp>

#include <algorithm>

namespace linepick::dxf {

namespace {

// Removes the first number from a comma-separated list, and returns it.
double take_listed_number(std::string_view& list) {
  return parse_number(take_until(list, ',')).value_or(0);
}

Point take_listed_point(std::string_view& list) {
  return {take_listed_number(list), take_listed_number(list)};
}

// This is the inverse of `as_own_comment`.
Tag tag_in_comment(std::string_view comment) {
  take_until(comment, ' ');
  return {Tag{comment_code, take_until(comment, ' ')}.integer(), comment};
}

// Applies one setting, which has the form NAME or NAME=VALUE.
void take_setting(std::string_view value, OwnData& data) {
  const std::string_view name = take_until(value, '=');
  if (name == "cap") data.cap = cap_named(value).value_or(data.cap);
  if (name == "join") data.join = join_named(value).value_or(data.join);
  data.continues |= name == "continues";
  data.closes |= name == "closes";
  data.reversed |= name == "reversed";
  data.open |= name == "open";
  data.is_joined |= name == "joined";
  data.owns_outline |= name == "shape";
  data.hides_outline |= name == "no-stroke";
  data.is_an_annotation |= name == "annotation";
  data.is_stale |= name == "stale";
  data.is_a_wall &= name != "no-wall";
  if (name == "output" || name == "no-output") data.output = name == "output";
  if (name == "start") data.start_degrees = take_listed_number(value);
  if (name == "ends") data.ends = {take_listed_point(value), take_listed_point(value)};
  if (name == "limit") data.miter_limit = std::max(take_listed_number(value), 1.0);
  if (name == "offset") data.dash_offset = take_listed_number(value);
  if (name == "taper")
    data.taper = {std::abs(take_listed_number(value)), std::abs(take_listed_number(value))};
}

}  // namespace

// Group 1040 is the width, 1070 the mitre limit, and each 1000 a setting. A record keeps no
// comments but linepick's own, so each comment stands for one of those tags.
OwnData own_data_of(const Record& entity) {
  OwnData data;
  bool ours = false;
  for (Tag tag : entity.tags) {
    if (tag.code == application_name_code) ours = trim(tag.bytes) == own_application;
    if (!ours && tag.code != comment_code) continue;
    if (tag.code == comment_code) tag = tag_in_comment(tag.bytes);
    if (tag.code == 1040 && tag.number() >= 0) data.width = tag.number();
    if (tag.code == 1070) data.miter_limit = std::clamp(tag.integer(), 1, 255);
    if (tag.code == 1000) take_setting(trim(tag.bytes), data);
  }
  return data;
}

void write_own_data(const OwnData& data, Output& out) {
  const OwnData usual;
  if (data == usual) return;
  out.print("1001\n{}\n", own_application);
  if (data.width) out.print("1040\n{}\n", *data.width);
  if (data.cap != usual.cap) out.print("1000\ncap={}\n", name_of(data.cap));
  if (data.join != usual.join) out.print("1000\njoin={}\n", name_of(data.join));
  // Group 1070 holds only an integer, so any other mitre limit is also written exactly, as text.
  const double whole_limit = std::round(std::min(data.miter_limit, 255.0));
  if (whole_limit != usual.miter_limit) out.print("1070\n{}\n", whole_limit);
  if (data.miter_limit != whole_limit) out.print("1000\nlimit={}\n", data.miter_limit);
  if (data.taper != usual.taper) out.print("1000\ntaper={},{}\n", data.taper.a, data.taper.b);
  if (data.dash_offset) out.print("1000\noffset={}\n", *data.dash_offset);
  if (data.reversed) out.print("1000\nreversed\n");
  if (data.open) out.print("1000\nopen\n");
  if (data.start_degrees != 0) out.print("1000\nstart={}\n", data.start_degrees);
  if (const auto& ends = data.ends)
    out.print("1000\nends={},{},{},{}\n", ends->front().x, ends->front().y, ends->back().x,
              ends->back().y);
  if (data.continues) out.print("1000\ncontinues\n");
  if (data.closes) out.print("1000\ncloses\n");
  if (data.is_joined) out.print("1000\njoined\n");
  if (data.owns_outline) out.print("1000\nshape\n");
  if (data.hides_outline) out.print("1000\nno-stroke\n");
  if (data.is_an_annotation) out.print("1000\nannotation\n");
  if (data.is_stale) out.print("1000\nstale\n");
  if (!data.is_a_wall) out.print("1000\nno-wall\n");
  if (data.output) out.print("1000\n{}\n", output_setting(*data.output));
}

std::string as_own_comment(int code, std::string_view value) {
  return fmt::format("{} {} {}", own_application, code, value);
}

OwnFileData own_file_data_of(const Record& application) {
  OwnFileData file_data;
  for (const Tag& tag : application.tags) {
    if (tag.code != 1000) continue;
    std::string_view list = trim(tag.bytes);
    const std::string_view name = take_until(list, '=');
    if (name == "page") file_data.page = {take_listed_point(list), take_listed_point(list)};
    if (name == "token") file_data.token = {take_listed_point(list), take_listed_number(list)};
    if (name == "goal" && file_data.token) file_data.token->goal = take_listed_point(list);
    if (name == "unit")
      file_data.confirmed_unit = static_cast<int>(std::clamp(take_listed_number(list), 0.0, 99.0));
    if (name == "grid") {
      const double spacing = take_listed_number(list);
      file_data.grid = Grid::if_valid(spacing, take_listed_point(list));
    }
  }
  if (file_data.page && std::min(file_data.page->size.x, file_data.page->size.y) <= 0)
    file_data.page.reset();
  if (file_data.token && file_data.token->radius <= 0) file_data.token.reset();
  check_properties({.page = file_data.page, .token = file_data.token});
  return file_data;
}

void write_own_file_data(const OwnFileData& file_data, Output& out) {
  const auto& [page, token, grid, confirmed_unit] = file_data;
  if (file_data != OwnFileData{}) out.print("1001\n{}\n", own_application);
  if (page)
    out.print("1000\npage={},{},{},{}\n", page->corner.x, page->corner.y, page->size.x,
              page->size.y);
  if (token) out.print("1000\ntoken={},{},{}\n", token->start.x, token->start.y, token->radius);
  if (token && token->goal) out.print("1000\ngoal={},{}\n", token->goal->x, token->goal->y);
  if (grid) out.print("1000\ngrid={},{},{}\n", grid->spacing, grid->origin.x, grid->origin.y);
  if (confirmed_unit != 0) out.print("1000\nunit={}\n", confirmed_unit);
}

}  // namespace linepick::dxf
