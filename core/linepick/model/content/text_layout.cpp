// This follows the text layout algorithm of SVG 2. Each line is first set along a straight baseline
// from the current position, with its letters' own shifts. It is then aligned, and bent onto its
// path if it has one. The whole text is moved to its attachment last. The cost is linear in the
// letters.
#include <linepick/model/content/text_layout.hpp>

#include <map>

#include <linepick/model/content/outline_ruler.hpp>
#include <linepick/model/content/shaped_text.hpp>

namespace linepick {
namespace {

// What a letter's place, and those of the letters before it in its line, do to it.
struct LetterShift {
  Point shift{};
  double degrees = 0;
};

// A cluster in its place, with the origin at its left end on the alphabetic baseline.
struct PlacedCluster {
  const GlyphCluster* cluster;
  const SizedFont* font;
  Transform placing;
};

// Returns a square, which is stretched to make an underline.
const SharedOutline& unit_square_outline() {
  static const auto square =
      std::make_shared<const Outline>(Outline::polygon({{0, 0}, {1, 0}, {1, 1}, {0, 1}}));
  return square;
}

class Typesetter {
 public:
  Typesetter(TypesetText& set, std::vector<Caret>* carets)
      : set_(set),
        text_(set.text),
        shaped_(text_, set.shaper == nullptr ? estimating_shaper() : *set.shaper),
        carets_(carets) {}

  void run() {
    set_.cap_height_in_ems = shaped_.fonts().front().metrics.cap_height;
    set_.has_a_substitute_font = std::ranges::any_of(
        shaped_.fonts(), [](const SizedFont& font) { return font.metrics.is_substitute; });
    if (set_.shaper != nullptr) set_.glyphs.reserve(shaped_.letter_count());
    if (carets_ != nullptr) carets_->resize(shaped_.letter_count() + 1, {{infinity, 0}, {}});

    const std::vector<TextLine> lines = shaped_.find_lines();
    for (const TextLine& line : lines) {
      ShapedLine shaped = shaped_.shape(line);
      if (text_.fitted_length && lines.size() == 1) fit(shaped.clusters);
      move_to_start_of(line);
      place(line, shaped.clusters);
    }
    paint_span();
    move_all({0, attachment_drop(lines)});
  }

 private:
  template <class Measure>
  double largest_in(const TextLine& line, Measure measure) const {
    double largest = measure(shaped_.font_at(line.first));
    for (std::size_t i = line.first + 1; i < line.last; ++i)
      largest = std::max(largest, measure(shaped_.font_at(i)));
    return largest;
  }

  // Returns the fraction of a line's width that is to the left of its anchor.
  double share_left_of(TextAlign align) const {
    return text_.is_right_to_left ? 1 - share_before(align) : share_before(align);
  }

  void fit(std::span<GlyphCluster> clusters) {
    double width = 0;
    for (const GlyphCluster& cluster : clusters) width += cluster.advance + cluster.gap;
    const double wanted = safe_length(*text_.fitted_length);
    if (width <= 0 || wanted <= 0) return;
    if (text_.fit == Text::Fit::spacing) {
      for (GlyphCluster& cluster : clusters.first(clusters.size() - 1))
        cluster.gap += (wanted - width) / static_cast<double>(clusters.size() - 1);
      return;
    }
    const double ratio = std::min(wanted / width, 1e9);
    stretch_ = {ratio, text_.fit == Text::Fit::size ? ratio : 1};
    for (GlyphCluster& cluster : clusters) {
      cluster.advance *= ratio;
      cluster.gap *= ratio;
    }
  }

  // Sets `position_`, and `shifts_` for the line's letters.
  void move_to_start_of(const TextLine& line) {
    const TextPath* const path = shaped_.font_at(line.first).style->path.get();
    if (line.starts_a_row) {
      const double size =
          largest_in(line, [](const SizedFont& font) { return safe_length(font.style->size); });
      position_ = {row_start_, position_.y + safe_length(text_.line_spacing) * size};
    }
    // On a path, x is a distance along it, and y a distance from it.
    if (path != path_) position_ = path == nullptr ? end_on_path_ : Point{};
    path_ = path;

    shifts_.assign(line.last - line.first, {});
    Point shift;
    for (std::size_t i = line.first; i < line.last; ++i) {
      for (; next_place_ < text_.places.size() && text_.places[next_place_].index <= i;
           ++next_place_) {
        const LetterPlace& place = text_.places[next_place_];
        if (i == line.first && place.x) position_.x = safe_length(*place.x);
        if (i == line.first && place.y && path == nullptr) position_.y = safe_length(*place.y);
        Point& moved = i == line.first ? position_ : shift;
        moved = moved + Point{safe_length(place.shift.x), safe_length(place.shift.y)};
        if (place.index == i) shifts_[i - line.first].degrees = safe_length(place.degrees);
      }
      shifts_[i - line.first].shift = shift;
    }
    row_start_ = position_.x;
  }

  void place(const TextLine& line, std::span<const GlyphCluster> clusters) {
    double width = 0;
    double left = clusters.empty() ? 0 : infinity;
    double right = -left;
    for (const GlyphCluster& cluster : clusters) {
      const double x = width + shifts_[cluster.first - line.first].shift.x;
      left = std::min(left, x);
      right = std::max(right, x + cluster.advance);
      width += cluster.advance + cluster.gap;
    }
    const SizedFont& first_font = shaped_.font_at(line.first);
    const double share = share_left_of(first_font.style->align);
    const double in_column =
        std::max(safe_length(text_.wrap_width), 0.0) * (share - share_left_of(text_.column_align));
    Point pen = position_ + Point{in_column - std::lerp(left, right, share), 0};
    if (const auto placing = placing_at(pen + Point{0, first_font.drop}, 0))
      set_caret(line.first, *placing, 0, first_font);

    LetterShift last_shift;
    for (const GlyphCluster& cluster : clusters) {
      const SizedFont& font = shaped_.font_at(cluster.first);
      const LetterShift& own = shifts_[cluster.first - line.first];
      const bool continues = !piece_.empty() && path_ == nullptr && own.shift == last_shift.shift &&
                             own.degrees == 0 && last_shift.degrees == 0 &&
                             font.drop == piece_.back().font->drop;
      if (!continues) end_piece(line);
      if (auto placing = placing_at(pen + own.shift + Point{0, font.drop}, cluster.advance)) {
        if (own.degrees != 0) *placing = *placing * Transform::rotation(own.degrees);
        piece_.push_back({&cluster, &font, *placing});
        end_on_path_ = (*placing)({cluster.advance, -font.drop});
      }
      pen.x += cluster.advance + cluster.gap;
      last_shift = own;
    }
    end_piece(line);
    if (!shifts_.empty()) position_ = position_ + shifts_.back().shift;
    position_.x += text_.is_right_to_left ? -width : width;
  }

  // On a path, it is a cluster's middle that is put on the curve. Returns nothing if that is off
  // it.
  std::optional<Transform> placing_at(Point at, double advance) {
    if (path_ == nullptr) return Transform::translation(at);
    const OutlineRuler& ruler = rulers_.try_emplace(path_, path_->outline).first->second;
    const double start = safe_length(path_->start) * (path_->start_is_a_share ? ruler.length() : 1);
    const auto frame = ruler.frame_at(start + at.x + advance / 2);
    if (!frame) return std::nullopt;
    return *frame * Transform::translation({-advance / 2, at.y});
  }

  // Returns the y of a height in ems above the baseline, in a cluster's coordinates.
  double y_at(const SizedFont& font, double height) const {
    return -height * font.em * stretch_.y - safe_length(font.style->rise);
  }

  void end_piece(const TextLine& line) {
    if (piece_.empty()) return;
    TextPiece piece{piece_.front().cluster->first, 0, piece_.front().placing};
    double x = 0;
    double span_start = 0;
    for (const PlacedCluster& placed : piece_) {
      const auto& [cluster, font, placing] = placed;
      piece.first = std::min(piece.first, cluster->first);
      piece.last = std::max(piece.last, cluster->last);
      piece.box.include(Box::around({x, y_at(*font, font->metrics.ascent)},
                                    {x + cluster->advance, y_at(*font, -font->metrics.descent)}));
      add_glyphs(placed);
      set_carets(placed, line);
      x += cluster->advance + cluster->gap;
      if (&placed != &piece_.back() && std::next(&placed)->font == font) continue;
      add_decorations(*font, piece.placing, span_start, x);
      span_start = x;
    }
    set_.pieces.push_back(piece);
    piece_.clear();
  }

  void add_glyphs(const PlacedCluster& placed) {
    const SizedFont& font = *placed.font;
    if (&font != unpainted_font_) paint_span();
    unpainted_font_ = &font;
    const Transform from_ems = placed.placing * Transform::translation({0, y_at(font, 0)}) *
                               Transform::scaling(stretch_.x, stretch_.y) * font.from_ems;
    Point pen;
    for (const ShapedGlyph& glyph : placed.cluster->glyphs) {
      if (glyph.outline && font.em > 0)
        set_.glyphs.push_back({glyph.outline,
                               from_ems * Transform::translation(pen + glyph.offset),
                               {},
                               glyph.is_stroked ? std::optional(0.0) : std::nullopt});
      pen.x += glyph.advance;
    }
  }

  void add_decorations(const SizedFont& font, const Transform& placing, double left, double right) {
    if (set_.shaper == nullptr || font.em == 0 || left == right) return;
    const FontMetrics& metrics = font.metrics;
    const auto add_at = [&](double height) {
      const double half = metrics.underline_thickness / 2;
      const Box bar =
          Box::around({left, y_at(font, height + half)}, {right, y_at(font, height - half)});
      if (half > 0)
        return set_.glyphs.push_back({unit_square_outline(), placing * Transform::onto(bar)});
      set_.glyphs.push_back({std::make_shared<const Outline>(Outline::polyline({bar.min, bar.max})),
                             placing,
                             {},
                             /*stroke_width=*/0.0});
    };
    if (font.style->is_underlined) add_at(-metrics.underline_depth);
    if (font.style->is_overlined) add_at(metrics.cap_height + 2 * metrics.underline_depth);
    if (font.style->is_struck) add_at(metrics.x_height * 0.55);
  }

  // Gives the outlines of the span that has just ended their colours. All of its fills come before
  // all of its strokes, or after them, so that a wide stroke does not cover a neighbouring letter.
  void paint_span() {
    if (unpainted_font_ == nullptr) return;
    const TextStyle& style = *unpainted_font_->style;
    std::vector<PaintedOutline>& all = set_.glyphs;
    const auto first = all.begin() + painted_count_;
    for (PaintedOutline& glyph : std::span(first, all.end())) glyph.color = style.color;
    std::vector<PaintedOutline> strokes;
    if (style.stroke && style.stroke->width > 0) strokes.assign(first, all.end());
    for (PaintedOutline& stroke : strokes) {
      stroke.color = style.stroke->color;
      stroke.stroke_width = safe_length(style.stroke->width);
    }
    if (style.color && style.color->alpha == 0) all.erase(first, all.end());
    const bool is_under = style.stroke && style.stroke->is_under_the_fill;
    all.insert(is_under ? all.begin() + painted_count_ : all.end(), strokes.begin(), strokes.end());
    painted_count_ = std::ssize(all);
  }

  void set_caret(std::size_t letter, const Transform& placing, double x, const SizedFont& font) {
    if (carets_ == nullptr) return;
    (*carets_)[letter] = {placing({x, y_at(font, font.metrics.ascent)}),
                          placing({x, y_at(font, -font.metrics.descent)})};
  }

  // The letters of a ligature share its width equally.
  void set_carets(const PlacedCluster& placed, const TextLine& line) {
    if (carets_ == nullptr) return;
    const GlyphCluster& cluster = *placed.cluster;
    const std::size_t count = cluster.last - cluster.first;
    for (std::size_t i = 0; i < count + (cluster.last == line.last ? 1 : 0); ++i) {
      const double share = static_cast<double>(i) / static_cast<double>(count);
      set_caret(cluster.first + i, placed.placing,
                cluster.advance * (cluster.glyphs.front().is_right_to_left ? 1 - share : share),
                *placed.font);
    }
  }

  double attachment_drop(std::span<const TextLine> lines) const {
    using enum Text::Attachment;
    if (text_.attachment == first_baseline) return 0;
    const double top_of_capitals =
        stretch_.y * largest_in(lines.front(), [](const SizedFont& font) {
          return font.em * font.metrics.cap_height;
        });
    if (text_.attachment == top) return top_of_capitals;
    if (text_.attachment == middle) return (top_of_capitals - position_.y) / 2;
    if (text_.attachment == last_baseline) return -position_.y;
    return -position_.y - stretch_.y * largest_in(lines.back(), [](const SizedFont& font) {
                            return font.em * font.metrics.descent;
                          });
  }

  void move_all(Point by) {
    for (TextPiece& piece : set_.pieces) {
      piece.placing.origin = piece.placing.origin + by;
      set_.bounds.include(piece.placing.bounds_of(piece.box));
    }
    for (PaintedOutline& glyph : set_.glyphs) {
      glyph.placing.origin = glyph.placing.origin + by;
      set_.bounds.include(glyph.bounds());
    }
    if (carets_ == nullptr) return;
    // A letter that does not show has the caret of the one before it.
    Caret last;
    for (Caret& caret : *carets_)
      caret = last = caret.top.x == infinity ? last : Caret{caret.top + by, caret.bottom + by};
  }

  TypesetText& set_;
  const Text& text_;
  const ShapedText shaped_;
  std::vector<Caret>* carets_;  // null unless they are wanted

  Point stretch_{1, 1};  // what fitting does to the glyphs
  Point position_;       // SVG's current text position
  double row_start_ = 0;
  std::size_t next_place_ = 0;
  std::vector<LetterShift> shifts_;
  std::vector<PlacedCluster> piece_;  // the piece that is being gathered

  const TextPath* path_ = nullptr;
  Point end_on_path_;
  std::map<const TextPath*, OutlineRuler> rulers_;

  std::ptrdiff_t painted_count_ = 0;  // the glyphs after these are all in `unpainted_font_`
  const SizedFont* unpainted_font_ = nullptr;
};

}  // namespace

SharedText typeset(Text text, const Shaper* shaper) {
  auto set = std::make_shared<TypesetText>(TypesetText{.text = std::move(text), .shaper = shaper});
  Typesetter(*set, nullptr).run();
  return set;
}

std::vector<Caret> place_carets(const TypesetText& set) {
  TypesetText again{.text = set.text, .shaper = set.shaper};
  std::vector<Caret> carets;
  Typesetter(again, &carets).run();
  return carets;
}

}  // namespace linepick
