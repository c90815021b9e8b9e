#include <linepick/text/font_face.hpp>

#include <array>

#include <hb-ot.h>

namespace linepick {
namespace {

// How far an upright font is made to lean for italics, as in Fontconfig's own rules.
constexpr double synthetic_slant = 0.2;

Outline& as_outline(void* data) {
  return *static_cast<Outline*>(data);
}

// Returns the functions with which HarfBuzz draws into an `Outline`, in the font's units.
hb_draw_funcs_t* outline_drawing_functions() {
  using Functions = hb_draw_funcs_t;
  using State = hb_draw_state_t;
  static const auto functions = [] {
    Functions* const made = hb_draw_funcs_create();
    const auto move = [](Functions*, void* data, State*, float x, float y, void*) {
      as_outline(data).move_to({x, y});
    };
    const auto line = [](Functions*, void* data, State* state, float x, float y, void*) {
      if (x != state->current_x || y != state->current_y) as_outline(data).line_to({x, y});
    };
    const auto quadratic = [](Functions*, void* data, State*, float x1, float y1, float x, float y,
                              void*) { as_outline(data).quadratic_to({x1, y1}, {x, y}); };
    const auto cubic = [](Functions*, void* data, State*, float x1, float y1, float x2, float y2,
                          float x, float y,
                          void*) { as_outline(data).cubic_to({x1, y1}, {x2, y2}, {x, y}); };
    const auto close = [](Functions*, void* data, State*, void*) { as_outline(data).close(); };
    hb_draw_funcs_set_move_to_func(made, move, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(made, line, nullptr, nullptr);
    hb_draw_funcs_set_quadratic_to_func(made, quadratic, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(made, cubic, nullptr, nullptr);
    hb_draw_funcs_set_close_path_func(made, close, nullptr, nullptr);
    return std::shared_ptr<Functions>(made, hb_draw_funcs_destroy);
  }();
  return functions.get();
}

bool has_table(hb_face_t* face, const char* tag) {
  hb_blob_t* const table = hb_face_reference_table(face, hb_tag_from_string(tag, -1));
  const bool has_bytes = hb_blob_get_length(table) > 0;
  hb_blob_destroy(table);
  return has_bytes;
}

}  // namespace

std::unique_ptr<FontFace> FontFace::open(const FontFile& file) {
  hb_blob_t* const bytes = hb_blob_create_from_file(file.path.c_str());
  const std::unique_ptr<hb_face_t, decltype(&hb_face_destroy)> face(
      hb_face_create(bytes, file.index), hb_face_destroy);
  hb_blob_destroy(bytes);
  const bool has_outlines = (has_table(face.get(), "glyf") && has_table(face.get(), "loca")) ||
                            has_table(face.get(), "CFF ") || has_table(face.get(), "CFF2");
  if (!has_outlines || !has_table(face.get(), "cmap") || hb_face_get_glyph_count(face.get()) == 0)
    return nullptr;
  return std::unique_ptr<FontFace>(new FontFace(face.get(), file.is_slanted));
}

FontFace::FontFace(hb_face_t* face, bool is_slanted)
    : font_(hb_font_create(face), hb_font_destroy),
      buffer_(hb_buffer_create(), hb_buffer_destroy),
      unit_(1.0 / hb_face_get_upem(face)),
      is_slanted_(is_slanted) {
  measure();
}

void FontFace::measure() {
  // Each of these leaves the value as it is if the font gives none that is plausible.
  const auto take = [&](double& value, double in_units) {
    if (const double ems = in_units * unit_; ems > 0.005 && ems < 5) value = ems;
  };
  const auto take_stated = [&](double& value, hb_ot_metrics_tag_t tag, double sign = 1) {
    hb_position_t stated = 0;
    if (hb_ot_metrics_get_position(font_.get(), tag, &stated) != 0) take(value, sign * stated);
  };
  const auto take_top_of = [&](double& value, char32_t letter) {
    hb_codepoint_t glyph = 0;
    hb_glyph_extents_t extents{};
    if (hb_font_get_nominal_glyph(font_.get(), letter, &glyph) != 0 &&
        hb_font_get_glyph_extents(font_.get(), glyph, &extents) != 0)
      take(value, extents.y_bearing);
  };
  take_stated(metrics_.ascent, HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER);
  take_stated(metrics_.descent, HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER, -1);
  take_stated(metrics_.underline_thickness, HB_OT_METRICS_TAG_UNDERLINE_SIZE);
  take_stated(metrics_.underline_depth, HB_OT_METRICS_TAG_UNDERLINE_OFFSET, -1);
  metrics_.underline_depth += metrics_.underline_thickness / 2;  // the font states that of its top
  // The heights that a font states are often missing or wrong, so its letters have the last word.
  take_stated(metrics_.cap_height, HB_OT_METRICS_TAG_CAP_HEIGHT);
  take_stated(metrics_.x_height, HB_OT_METRICS_TAG_X_HEIGHT);
  take_top_of(metrics_.cap_height, 'H');
  take_top_of(metrics_.x_height, 'x');
}

bool FontFace::has_character(char32_t character) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(font_.get(), character, &glyph) != 0;
}

const SharedOutline& FontFace::outline_of(hb_codepoint_t glyph, bool adds_a_slant) {
  const auto [entry, is_new] = (adds_a_slant ? slanted_outlines_ : outlines_).try_emplace(glyph);
  if (!is_new) return entry->second;
  Outline drawn;
#if HB_VERSION_ATLEAST(7, 0, 0)
  hb_font_draw_glyph(font_.get(), glyph, outline_drawing_functions(), &drawn);
#else
  hb_font_get_glyph_shape(font_.get(), glyph, outline_drawing_functions(), &drawn);
#endif
  const Transform to_ems{{unit_, 0}, {adds_a_slant ? synthetic_slant * unit_ : 0, -unit_}};
  if (!drawn.paths().empty())
    entry->second = std::make_shared<const Outline>(drawn.with_points_moved(to_ems));
  return entry->second;
}

void FontFace::shape(std::u32string_view line, const ScriptRun& run, const TextStyle& style,
                     std::vector<ShapedGlyph>& glyphs) {
  constexpr std::array<hb_feature_t, 2> no_ligatures{
      {{HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
       {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}}};
  hb_buffer_t* const buffer = buffer_.get();
  hb_buffer_clear_contents(buffer);
  // The rest of the line is given too, so that letters join across the ends of the run.
  hb_buffer_add_utf32(buffer, reinterpret_cast<const std::uint32_t*>(line.data()),
                      static_cast<int>(line.size()), static_cast<unsigned>(run.first),
                      static_cast<int>(run.last - run.first));
  hb_buffer_set_direction(buffer, run.is_right_to_left() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer, run.script);
  hb_shape(font_.get(), buffer, no_ligatures.data(),
           style.letter_spacing == 0 ? 0 : unsigned{no_ligatures.size()});

  unsigned count = 0;
  const hb_glyph_info_t* const infos = hb_buffer_get_glyph_infos(buffer, &count);
  const hb_glyph_position_t* const positions = hb_buffer_get_glyph_positions(buffer, &count);
  for (unsigned i = 0; i < count; ++i) {
    const hb_glyph_position_t& at = positions[i];
    glyphs.push_back(
        infos[i].codepoint == 0
            ? missing_glyph(infos[i].cluster)
            : ShapedGlyph{outline_of(infos[i].codepoint, style.is_italic && !is_slanted_),
                          infos[i].cluster,
                          at.x_advance * unit_,
                          {at.x_offset * unit_, -at.y_offset * unit_}});
    glyphs.back().is_right_to_left = run.is_right_to_left();
  }
}

ShapedGlyph missing_glyph(std::size_t cluster) {
  static const SharedOutline box = [] {
    Outline frame = Outline::polygon({{0.08, 0}, {0.52, 0}, {0.52, -0.72}, {0.08, -0.72}});
    frame.move_to({0.13, -0.05});
    for (const Point corner : {Point{0.13, -0.67}, {0.47, -0.67}, {0.47, -0.05}})
      frame.line_to(corner);
    frame.close();
    return std::make_shared<const Outline>(std::move(frame));
  }();
  return {box, cluster, /*advance=*/0.6};
}

}  // namespace linepick
