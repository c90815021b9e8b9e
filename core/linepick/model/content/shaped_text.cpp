#include <linepick/model/content/shaped_text.hpp>

#include <linepick/model/limits.hpp>

namespace linepick {
namespace {

double baseline_drop_in_ems(Baseline baseline, const FontMetrics& metrics) {
  switch (baseline) {
    case Baseline::alphabetic: return 0;
    case Baseline::middle: return metrics.x_height / 2;
    case Baseline::central: return (metrics.ascent - metrics.descent) / 2;
    case Baseline::hanging: return 0.8 * metrics.ascent;  // as in browsers
    case Baseline::top: return metrics.ascent;
    case Baseline::bottom: return -metrics.descent;
  }
  return 0;
}

// Lines break only after a space, as in AutoCAD, or beside an ideograph.
bool can_break_between(char32_t before, char32_t after) {
  constexpr std::u32string_view closing = U"!),.:;?]、。」』】ー！），．：；？";
  constexpr std::u32string_view opening = U"([「『【（";
  if (before == ' ') return true;
  return (is_an_ideograph(before) || is_an_ideograph(after)) &&
         closing.find(after) == std::u32string_view::npos &&
         opening.find(before) == std::u32string_view::npos;
}

SizedFont sized_font_of(const TextStyle& style, const Shaper& shaper) {
  const FontMetrics metrics = shaper.metrics_of(style);
  const double em =
      std::max(safe_length(style.size), 0.0) / (style.size_is_cap_height ? metrics.cap_height : 1);
  const double width = std::min(std::abs(safe_length(style.width_factor)), 1e4);
  const Point lean =
      direction_at(std::clamp(std::remainder(safe_length(style.slant_degrees), 180), -85.0, 85.0));
  return {&style, metrics, em, Transform{{em * width, 0}, {-em * lean.y / lean.x, em}},
          em * baseline_drop_in_ems(style.baseline, metrics)};
}

}  // namespace

double safe_length(double value) {
  return std::isnan(value) ? 0 : std::clamp(value, -largest_coordinate, largest_coordinate);
}

ShapedText::ShapedText(const Text& text, const Shaper& shaper)
    : text_(text), shaper_(shaper), letters_(text.letters()) {
  check_letters_in_a_text(letters_.size());
  // A ligature cannot be pulled apart, and letter spacing is what tells the shaper to make none.
  const bool parts_letters =
      (text.fitted_length && text.fit == Text::Fit::spacing) ||
      std::ranges::any_of(text.places, [](const LetterPlace& place) {
        return place.degrees != 0 || (place.index > 0 && !place.x && place.shift != Point{});
      });
  if (parts_letters) spaced_styles_.reserve(text.spans.size());
  spans_.reserve(letters_.size() + 1);
  for (const TextSpan& span : text.spans) {
    if (parts_letters) spaced_styles_.emplace_back(span.style).letter_spacing = 1;
    spans_.insert(spans_.end(), span.letters.size(), fonts_.size());
    styles_.resize(spans_.size(), parts_letters ? &spaced_styles_.back() : &span.style);
    fonts_.push_back(sized_font_of(span.style, shaper));
  }
  spans_.push_back(spans_.empty() ? 0 : spans_.back());
}

std::vector<TextLine> ShapedText::find_lines() const {
  std::vector<TextLine> lines;
  TextLine line;
  const auto end_line = [&](std::size_t last, const TextLine& next) {
    line.last = last;
    add_wrapped(line, lines);
    line = next;
  };
  auto place = text_.places.begin();
  for (std::size_t i = 0; i < letters_.size(); ++i) {
    bool has_a_position = false;
    for (; place != text_.places.end() && place->index <= i; ++place)
      has_a_position = place->x || place->y;
    if (i > line.first && (has_a_position || styles_[i]->path != styles_[i - 1]->path))
      end_line(i, {.first = i});
    if (letters_[i] == '\n') end_line(i, {.first = i + 1, .starts_a_row = true});
  }
  end_line(letters_.size(), {});
  return lines;
}

void ShapedText::add_wrapped(const TextLine& paragraph, std::vector<TextLine>& lines) const {
  lines.push_back(paragraph);
  const SizedFont& font = font_at(paragraph.first);
  const bool wraps = text_.wrap_width > 0 && !font.style->path;
  if (!wraps) return;
  // A line that only just fits in the file's own font must not be wrapped in another.
  const bool is_a_guess = font.metrics.is_substitute || &shaper_ == &estimating_shaper();
  const double width = text_.wrap_width * (is_a_guess ? 1.05 : 1 + 1e-9);

  ShapedLine shaped = shape(paragraph);
  std::ranges::sort(shaped.clusters, {}, &GlyphCluster::first);
  std::size_t word = paragraph.first;
  double line_width = 0;
  double word_width = 0;
  bool has_letters = false;  // an indent is not a place to break
  for (const GlyphCluster& cluster : shaped.clusters) {
    const std::size_t i = cluster.first;
    const bool is_a_space = letters_[i] == ' ';
    if (has_letters && !is_a_space && can_break_between(letters_[i - 1], letters_[i])) {
      word = i;
      word_width = 0;
    }
    has_letters = has_letters || !is_a_space;
    if (!is_a_space && line_width + cluster.advance > width && word > lines.back().first) {
      std::size_t& last = lines.back().last = word;
      while (letters_[last - 1] == ' ') --last;
      lines.push_back({word, paragraph.last, /*starts_a_row=*/true});
      line_width = word_width;
    }
    line_width += cluster.advance + cluster.gap;
    word_width += cluster.advance + cluster.gap;
  }
}

ShapedLine ShapedText::shape(const TextLine& line) const {
  const std::size_t count = line.last - line.first;
  ShapedLine shaped;
  if (count == 0) return shaped;
  shaped.glyphs =
      shaper_.shape(std::u32string_view(letters_).substr(line.first, count),
                    std::span(styles_).subspan(line.first, count), text_.is_right_to_left);
  std::vector<bool> starts_a_cluster(count);
  for (const ShapedGlyph& glyph : shaped.glyphs) starts_a_cluster[glyph.cluster] = true;

  shaped.clusters.reserve(count);
  for (std::span<const ShapedGlyph> rest = shaped.glyphs; !rest.empty();) {
    const std::size_t start = rest.front().cluster;
    GlyphCluster cluster{line.first + start, line.first + start + 1};
    while (cluster.last < line.last && !starts_a_cluster[cluster.last - line.first]) ++cluster.last;
    const SizedFont& font = font_at(cluster.first);
    std::size_t size = 0;
    for (; size < rest.size() && rest[size].cluster == start; ++size)
      cluster.advance += rest[size].advance * font.from_ems.x_axis.x;
    if (is_blank({&letters_[cluster.first], 1}))
      cluster.advance += safe_length(font.style->word_spacing);
    cluster.glyphs = rest.first(size);
    rest = rest.subspan(size);
    cluster.gap = rest.empty() ? 0 : safe_length(font.style->letter_spacing);
    shaped.clusters.push_back(cluster);
  }
  return shaped;
}

}  // namespace linepick
