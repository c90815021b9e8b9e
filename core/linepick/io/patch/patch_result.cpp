#include <linepick/io/patch/patch_result.hpp>

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include <linepick/io/patch/line_comparer.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>

namespace linepick {
namespace {

// This is far more than rounding error, and yet only a thousandth of a millimetre in a kilometre.
constexpr double read_back_tolerance = 1e-9;

// A name such as "Layer 3" only numbers an unnamed layer, and changes if one below it is emptied.
bool is_generated_name(std::string_view name) {
  const std::string_view word = take_until(name, ' ');
  return (word == name_of_a_text_layer || (word == "Layer" && !name.empty())) &&
         std::ranges::all_of(name, is_digit);
}

auto sorted_centre_lines(SegmentView lines) {
  std::vector<std::tuple<double, double, double, double, LayerId>> sorted;
  for (const Segment& line : lines)
    sorted.emplace_back(line.a.x, line.a.y, line.b.x, line.b.y, line.layer);
  std::ranges::sort(sorted);
  return sorted;
}

// Whether the segment is one that the check of lines passes over. Besides boundaries, those are the
// edges of a rectangle that fills the page, which is read as a background or not depending on what
// else the file has.
bool is_checked_only_as_a_fill(const Drawing& drawing, SegmentId id) {
  return is_boundary(drawing, id) || is_in_a_page_fill(drawing, id);
}

// What the fills of one colour come to. Their curves may be divided differently once they have been
// read back, so they are measured and not compared edge by edge.
struct FillTotals {
  std::size_t count = 0;
  double perimeter = 0;
  Point moment{};  // of their edges, about the origin
  Box bounds{};
};

std::map<std::uint32_t, FillTotals> total_fills(const Drawing& drawing, bool by_color) {
  std::map<std::uint32_t, FillTotals> totals;
  if (!has_shapes(drawing)) return totals;
  for_each_run(drawing, drawing.paint_order(), [&](std::span<const SegmentId> run) {
    const Fill* const fill = fill_inside(drawing, run.front());
    // A reader drops a fill that cannot show, such as one that has only lone straight lines.
    const auto is_in_a_path = [&](SegmentId id) { return drawing[id].path != 0; };
    if (fill == nullptr || content_of(drawing, run.front()) != nullptr || fill->color.alpha == 0 ||
        std::ranges::none_of(run, is_in_a_path) || bounds_of_fill_and_markers(drawing, run).empty())
      return;
    const bool has_one_color = by_color && !fill->gradient;
    FillTotals& total = totals[has_one_color ? std::bit_cast<std::uint32_t>(fill->color) : 0];
    ++total.count;
    for (const CurveSpan& edge : closed_edges_of(drawing, run)) {
      total.perimeter += length(edge.chord);
      total.moment = total.moment + midpoint(edge.chord.a, edge.chord.b) * length(edge.chord);
      total.bounds.include(edge.chord.a);
    }
  });
  return totals;
}

bool are_alike(const FillTotals& one, const FillTotals& other) {
  constexpr double tolerance = 0.01;  // a chord may be a 500th of its curve's size away from it
  if (one.count != other.count) return false;
  if (one.perimeter == 0 || other.perimeter == 0) return one.perimeter == other.perimeter;
  return std::abs(one.perimeter - other.perimeter) <= tolerance * one.perimeter &&
         distance(one.moment / one.perimeter, other.moment / other.perimeter) <=
             tolerance * length(one.bounds.size()) + read_back_tolerance * length(one.bounds.min);
}

// What the texts of one wording come to, or the pictures of one size. A format may break a text's
// lines or name its font in another way, so white space is ignored, and places are compared
// roughly.
struct ContentTotals {
  std::size_t count = 0;
  Point centres{};
  double sizes = 0;
};

std::u32string key_of(const Content& content) {
  if (content.picture) return {U'\1', static_cast<char32_t>(content.picture->pixels.x)};
  std::u32string key = content.text ? content.text->text.letters() : U"\2";
  if (content.annotation) {
    for (const Label& label : content.annotation->labels) key += label.text->text.letters();
  }
  std::erase_if(key, [](char32_t letter) { return is_blank({&letter, 1}); });
  return key;
}

std::map<std::u32string, ContentTotals> total_content(const Drawing& drawing, bool with_pictures) {
  std::map<std::u32string, ContentTotals> totals;
  for (const SegmentId frame : frames_among(drawing, drawing.paint_order())) {
    const Content& content = *content_of(drawing, frame);
    if (content.picture && !with_pictures) continue;
    const std::array corners = content.frame();
    ContentTotals& total = totals[key_of(content)];
    ++total.count;
    total.centres = total.centres + midpoint(corners[0], corners[2]);
    total.sizes += distance(corners[0], corners[2]);
  }
  return totals;
}

class ReadBackCheck {
 public:
  ReadBackCheck(const Drawing& read_back, const Drawing& drawing, const PatchResult& patched)
      : read_back_(read_back),
        drawing_(drawing),
        patched_(patched),
        comparer_(read_back_tolerance, extent_of(drawing)) {}

  void check_properties() const {
    const Properties& read = read_back_.properties();
    const Properties& wanted = patched_.properties;
    if (read.unit != wanted.unit || read.y_up != wanted.y_up) throw Error("its unit would differ");
    // The token is the disc that the user moves among the lines.
    if (read.token != wanted.token) throw Error("its token would differ");
    if (read_back_.setup().grid != drawing_.setup().grid) throw Error("its grid would differ");
    if (!may_lose(Loss::picture) &&
        !LineComparer::same_underlay(read_back_.setup().underlay, drawing_.setup().underlay,
                                     read_back_tolerance))
      throw Error("its picture would differ");
    const LineComparer page_comparer(read_back_tolerance,
                                     wanted.page ? length(wanted.page->size) : 0);
    if (read.page.has_value() != wanted.page.has_value() ||
        (read.page && !(page_comparer(read.page->corner, wanted.page->corner) &&
                        page_comparer(read.page->size, wanted.page->size))))
      throw Error("its page would differ");
  }

  // Matches each line that was read back with the next line of one of the expected orders, and
  // removes that line from the front of its order. Every order must be used up by the end.
  void check_lines() const {
    std::vector<std::vector<SegmentId>> without_fills;
    if (has_shapes(drawing_)) without_fills = patched_.orders;
    for (std::vector<SegmentId>& ids : without_fills)
      std::erase_if(ids, [this](SegmentId id) { return is_checked_only_as_a_fill(drawing_, id); });
    const auto& listed = has_shapes(drawing_) ? without_fills : patched_.orders;
    std::vector<std::span<const SegmentId>> orders(listed.begin(), listed.end());
    const auto skip_rounding_line = [&](std::span<const SegmentId>& ids) {
      if (ids.empty() || !is_rounding_line(drawing_, ids.front())) return false;
      ids = ids.subspan(1);
      return true;
    };
    // A reader assigns ids in sequence, so they are in the file's order.
    for (SegmentId id = 0; id < read_back_.id_limit();) {
      if (has_shapes(read_back_) && is_checked_only_as_a_fill(read_back_, id)) {
        ++id;
        continue;
      }
      const auto found = std::ranges::find_if(orders, [&](std::span<const SegmentId> ids) {
        return !ids.empty() && is_same_line(id, ids);
      });
      if (found == orders.end()) {
        if (is_rounding_line(read_back_, id)) {
          ++id;
        } else if (!std::ranges::any_of(orders, skip_rounding_line)) {
          throw differs_at(read_back_[id]);
        }
        continue;
      }
      // A curve may be read back with another number of chords, so each side skips its own.
      const TessellatedCurve* const read = curve_at(read_back_, id);
      *found = found->subspan(read != nullptr ? curve_at(drawing_, found->front())->chords() : 1);
      id += read != nullptr ? read->chords() : 1;
    }
    for (std::span<const SegmentId> ids : orders) {
      skip_rounding_line(ids);
      if (!ids.empty()) throw differs_at(drawing_[ids.front()]);
    }
  }

  void check_no_line_is_unlisted() const {
    const auto count_lines_in = [this](std::span<const SegmentId> ids) {
      return std::ranges::count_if(ids,
                                   [this](SegmentId id) { return !is_boundary(drawing_, id); });
    };
    std::ptrdiff_t count = 0;
    for (const std::vector<SegmentId>& ids : patched_.orders) count += count_lines_in(ids);
    if (count != count_lines_in(drawing_.paint_order())) throw Error("some lines would be missing");
  }

  void check_fills() const {
    if (may_lose(Loss::fills) || patched_.fills_may_differ) return;
    const bool by_color = !may_lose(Loss::colors);
    const auto is_same = [](const auto& one, const auto& other) {
      return one.first == other.first && are_alike(one.second, other.second);
    };
    if (!std::ranges::equal(total_fills(drawing_, by_color), total_fills(read_back_, by_color),
                            is_same))
      throw Error("a fill would be lost or changed");
  }

  void check_content() const {
    if (may_lose(Loss::split_text)) return;
    const auto is_same = [](const auto& one, const auto& other) {
      const auto& [count, centres, sizes] = one.second;
      return one.first == other.first && count == other.second.count &&
             distance(centres, other.second.centres) <=
                 std::max(sizes, other.second.sizes) / 2 + read_back_tolerance * length(centres);
    };
    const bool with_pictures = !may_lose(Loss::images);
    if (!std::ranges::equal(total_content(drawing_, with_pictures),
                            total_content(read_back_, with_pictures), is_same))
      throw Error("a text, a picture or a dimension would be lost or changed");
  }

 private:
  static Error differs_at(const Segment& line) {
    return Error(fmt::format("the line at {:.6g}, {:.6g} would differ", line.a.x, line.a.y));
  }

  // Whether this is a line inside a path whose length is only rounding error. Rounding decides
  // whether a path that ends at its start gets such a closing line, so either drawing may have one
  // that the other lacks.
  bool is_rounding_line(const Drawing& drawing, SegmentId id) const {
    const Segment& line = drawing[id];
    return line.joined_a && line.joined_b && curve_at(drawing, id) == nullptr &&
           comparer_(line.a, line.b);
  }

  bool may_lose(Loss kind) const { return patched_.losses.count(kind) > 0; }

  // Whether the line that was read back is the first of `ids`, apart from reported losses.
  bool is_same_line(SegmentId read_id, std::span<const SegmentId> ids) const {
    const SegmentId id = ids.front();
    const LineView read(read_back_, read_id);
    LineView wanted(drawing_, id);
    // A curve that was saved as straight lines is compared chord by chord.
    if (read.curve == nullptr && may_lose(Loss::curves)) wanted.curve = nullptr;
    const Ends<double> widths =
        wanted.curve != nullptr ? widths_of(drawing_, id) : stroked(drawing_, id).widths;
    return comparer_.same_shape(wanted, read) &&
           comparer_.same_widths(widths, widths_of(read_back_, read_id)) &&
           comparer_.same_dashes(wanted.stroke.dashes, read.stroke.dashes) &&
           (may_lose(Loss::split_paths) || same_joints(drawing_, id, read_back_, read_id)) &&
           has_same_color_cap_and_join(read.first_segment.style, wanted.first_segment.style) &&
           is_same_layer(read_back_.layer_of(read_id),
                         patched_.properties.layers[wanted.first_segment.layer]) &&
           (has_same_wall_and_output_flags(read_back_[read_id].layer, wanted.first_segment.layer) ||
            !read_back_.layer_of(read_id).visible || patched_.lines_may_change_layer);
  }

  // Whether the layers agree in being walls, and in being sent to a plotter or a cutter.
  bool has_same_wall_and_output_flags(LayerId read, LayerId wanted) const {
    return read_back_.layer(read).is_a_wall == drawing_.layer(wanted).is_a_wall &&
           read_outputs_[read] == wanted_outputs_[wanted];
  }

  bool has_same_color_cap_and_join(const Style& read, const Style& wanted) const {
    if (read.color != wanted.color && !may_lose(Loss::colors)) return false;
    // Caps and joins do not show on a hairline.
    return wanted.width == 0 || patched_.caps_may_differ ||
           (read.cap == wanted.cap && read.join == wanted.join);
  }

  // Any line may move to or from the "Hidden" layer, which a reader adds for the shapes that the
  // file hides one by one.
  bool is_same_layer(const Layer& read, const Layer& wanted) const {
    if (read == wanted || patched_.lines_may_change_layer) return true;
    if (read.name == "Hidden" || wanted.name == "Hidden") return true;
    return is_generated_name(wanted.name) && read.visible == wanted.visible &&
           read.locked == wanted.locked;
  }

  const Drawing& read_back_;
  const Drawing& drawing_;
  const PatchResult& patched_;
  LineComparer comparer_;
  std::vector<bool> read_outputs_ = outputs_of(read_back_);
  std::vector<bool> wanted_outputs_ = outputs_of(drawing_);
};

}  // namespace

void check_read_back(const Drawing& read_back, const Drawing& drawing, const PatchResult& patched) {
  if (patched.centre_lines) {
    if (sorted_centre_lines(read_back.view()) != sorted_centre_lines(*patched.centre_lines))
      throw Error("some of its lines would differ");
    return;
  }
  const ReadBackCheck check(read_back, drawing, patched);
  check.check_properties();
  check.check_lines();
  check.check_no_line_is_unlisted();
  check.check_fills();
  check.check_content();
}

}  // namespace linepick
