#include <linepick/io/patch/patch_result.hpp>

#include <algorithm>

#include <fmt/core.h>

#include <linepick/io/patch/line_comparer.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>

namespace linepick {
namespace {

// This is far more than rounding error, and yet only a thousandth of a millimetre in a kilometre.
constexpr double read_back_tolerance = 1e-9;

// A name such as "Layer 3" only numbers an unnamed layer, and changes if one below it is emptied.
bool is_generated_name(std::string_view name) {
  return name.starts_with("Layer ") && std::ranges::all_of(name.substr(6), is_digit);
}

auto sorted_centre_lines(SegmentView lines) {
  std::vector<std::tuple<double, double, double, double, LayerId>> sorted;
  for (const Segment& line : lines)
    sorted.emplace_back(line.a.x, line.a.y, line.b.x, line.b.y, line.layer);
  std::ranges::sort(sorted);
  return sorted;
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
    std::vector<std::span<const SegmentId>> orders(patched_.orders.begin(), patched_.orders.end());
    const auto skip_rounding_line = [&](std::span<const SegmentId>& ids) {
      if (ids.empty() || !is_rounding_line(drawing_, ids.front())) return false;
      ids = ids.subspan(1);
      return true;
    };
    // A reader assigns ids in sequence, so they are in the file's order.
    for (SegmentId id = 0; id < read_back_.id_limit();) {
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
    std::size_t count = 0;
    for (const std::vector<SegmentId>& ids : patched_.orders) count += ids.size();
    if (count != drawing_.size()) throw Error("some lines would be missing");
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

  // Any line may move to or from the "Hidden" layer, because whether a reader puts a shape there (a
  // page background, for example) depends on the shapes around it.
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
}

}  // namespace linepick
