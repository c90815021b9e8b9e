#include <linepick/io/svg/patch/paths/geometry_patch.hpp>

#include <linepick/io/svg/extensions/exact_curves.hpp>
#include <linepick/io/svg/extensions/tapers.hpp>
#include <linepick/io/svg/patch/rewrites/live_effects.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/io/svg/writing/document_attributes.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/paths.hpp>

namespace linepick::svg {
namespace {

using enum Attribute;

constexpr std::array outline_attributes{x,  y,  width, height, x1, y1, x2,    y2,
                                        cx, cy, r,     rx,     ry, d,  points};

// Sets an element's lengths. One that is already right keeps its text, and so its unit.
class LengthEditor {
 public:
  LengthEditor(ElementDraft& draft, const ElementContext& context)
      : draft_(draft), basis_(draft.markup().contexts().length_basis_of(context)) {}

  Point get(Attribute x_attribute, Attribute y_attribute) const {
    return LengthReader(draft_.element(), basis_).point(x_attribute, y_attribute);
  }

  void set(Attribute x_attribute, Attribute y_attribute, Point wanted) const {
    const Point present = get(x_attribute, y_attribute);
    if (present.x != wanted.x) draft_.set(x_attribute, wanted.x);
    if (present.y != wanted.y) draft_.set(y_attribute, wanted.y);
  }

 private:
  ElementDraft& draft_;
  LengthBasis basis_;
};

bool ends_closed(const SubpathText& subpath) {
  return to_lower(trim(subpath.body).back()) == 'z';
}

class GeometryPatcher {
 public:
  GeometryPatcher(ElementDraft& draft, const Drawing& drawing)
      : GeometryPatcher(draft, drawing, draft.context()) {}

  // Returns false if the element must become a `path`.
  bool set_basic_shape(const Subpath& subpath) {
    if (has_curves(drawing_, subpath.ids)) return set_ellipse(subpath);
    switch (draft_.tag()) {
      case TagName::line: return set_line(subpath);
      case TagName::rect: return set_rect(subpath);
      case TagName::polyline:
      case TagName::polygon: set_points(subpath); return true;
      default: return false;
    }
  }

  std::size_t set_path(std::span<const Subpath> subpaths, const OriginalSubpaths& old,
                       bool is_stroked) {
    PathData data;
    // This is the original subpath that could come next with its text unchanged.
    std::optional<std::size_t> follows = 0;
    for (const Subpath& subpath : subpaths) {
      const auto index = old.index_of(subpath);
      const bool is_kept = index && old.is_unchanged(*index, subpath);
      // A fill closes a subpath by itself, but a stroke needs a Z.
      const bool needs_closing =
          is_kept && subpath.closed && is_stroked && !ends_closed(old[*index]);
      if (is_kept) {
        add_original(old[*index], follows == index, data);
        if (needs_closing) data.add("Z");
      } else {
        data.add(drawing_, subpath, placing_);
        // The white space after the original subpath is kept, to preserve the file's layout.
        const std::string_view body = index ? old[*index].body : "";
        data.add(body.substr(body.find_last_not_of(" \t\r\n") + 1));
      }
      follows = is_kept && !needs_closing ? std::optional(*index + 1) : std::nullopt;
    }
    change_tag(TagName::path);
    draft_.set(d, data.plain);
    set_exact(data, data.needs_exact(is_native_));
    return data.fitted;
  }

  void set_taper(const Subpath& subpath, PathRuler& ruler) {
    const auto [outline, attribute] = format_taper(drawing_, subpath, placing_, ruler);
    change_tag(TagName::path);
    draft_.remove(linepick_exact);
    draft_.set(d, outline);
    draft_.set(linepick_taper, attribute);
  }

 private:
  GeometryPatcher(ElementDraft& draft, const Drawing& drawing, const ElementContext& context)
      : draft_(draft),
        drawing_(drawing),
        lengths_(draft, context),
        placing_(draft.markup().placing(context.transform)),
        is_native_(draft.markup().root().is_native) {}

  void change_tag(TagName tag) {
    if (draft_.tag() == tag) return;
    for (const Attribute attribute : outline_attributes) draft_.remove(attribute);
    draft_.rename(tag);
  }

  // Sets or removes `linepick:exact`, which records curves to the bit
  // (extensions/exact_curves.hpp).
  void set_exact(const PathData& data, bool is_needed) {
    if (!is_needed) return draft_.remove(linepick_exact);
    std::string values;
    for (const Attribute attribute : checksummed_attributes) values += draft_[attribute];
    // The checksum is of the values as XML will read them, where each line break or tab is one
    // space. So the CR of each CRLF is marked and then erased.
    for (std::size_t at = 0; (at = values.find("\r\n", at)) != std::string::npos;)
      values[at] = '\0';
    std::erase(values, '\0');
    std::ranges::replace_if(values, is_space, ' ');
    draft_.set(linepick_exact, exact_attribute(values, data.exact));
  }

  // Appends a subpath's original text. A relative move, or no move, counts from the end of the
  // subpath before. If that has changed, an absolute move takes its place.
  static void add_original(const SubpathText& subpath, bool follows_as_before, PathData& data) {
    if (follows_as_before || (!subpath.move.empty() && !subpath.moves_relatively)) {
      data.add(subpath.move);
    } else {
      data.add('M' + text_of(subpath.start));
      // Numbers that followed a relative move with no letter were relative lines.
      if (!is_letter(subpath.body.front())) data.add("l");
    }
    data.add(subpath.body);
  }

  Point start_of(SegmentId id) const { return placing_(drawing_[id].a); }

  bool set_line(const Subpath& subpath) const {
    if (subpath.ids.size() != 1) return false;
    lengths_.set(x1, y1, start_of(subpath.ids.front()));
    lengths_.set(x2, y2, placing_(drawing_[subpath.ids.front()].b));
    return true;
  }

  bool set_rect(const Subpath& subpath) {
    if (!subpath.closed || subpath.ids.size() != 4) return false;
    const Point corner = start_of(subpath.ids[0]);
    const Point size = start_of(subpath.ids[2]) - corner;
    const LineComparer comparer(1e-14, length(size));
    if (size.x <= 0 || size.y <= 0 ||
        !comparer(start_of(subpath.ids[1]), corner + Point{size.x, 0}) ||
        !comparer(start_of(subpath.ids[3]), corner + Point{0, size.y}))
      return false;
    lengths_.set(x, y, corner);
    const Point far = corner + lengths_.get(width, height);
    if (!comparer(far, corner + size)) lengths_.set(width, height, without_float_noise(size));
    if (lengths_.get(rx, ry) != Point{}) {
      draft_.remove(rx);
      draft_.remove(ry);
    }
    return true;
  }

  void set_points(const Subpath& subpath) {
    std::string text;
    for (const SegmentId id : subpath.ids) text += text_of(start_of(id)) + ' ';
    const Segment& last = drawing_[subpath.ids.back()];
    if (!subpath.closed || last.a == last.b) text += text_of(placing_(last.b));
    draft_.rename(subpath.closed ? TagName::polygon : TagName::polyline);
    draft_.set(points, trim(text));
  }

  bool set_ellipse(const Subpath& subpath) {
    // A `path` with no `d` yet is a new element, which can be of any kind.
    const bool may_be_one = draft_.tag() == TagName::circle || draft_.tag() == TagName::ellipse ||
                            (draft_.tag() == TagName::path && !draft_.find(d));
    const auto ellipse = find_upright_ellipse(drawing_, subpath, placing_);
    if (!may_be_one || !ellipse) return false;
    const bool is_round = ellipse->curve.arc()->is_circular() && draft_.tag() != TagName::ellipse;
    change_tag(is_round ? TagName::circle : TagName::ellipse);
    lengths_.set(cx, cy, ellipse->centre);
    is_round ? lengths_.set(r, r, ellipse->radii) : lengths_.set(rx, ry, ellipse->radii);

    PathData data;
    data.add(drawing_, subpath, placing_);
    set_exact(data, ellipse->needs_exact(is_native_));
    return true;
  }

  ElementDraft& draft_;
  const Drawing& drawing_;
  LengthEditor lengths_;
  FileCoordinateMapper placing_;
  bool is_native_;
};

}  // namespace

OriginalSubpaths::OriginalSubpaths(const SavePlan& plan, PartIndex part, std::string_view data)
    : plan_(&plan), texts_(split_subpaths(data)), lines_(plan.lines_of(part)) {
  const Drawing& original = plan.source().drawing;
  // If the part has a boundary, that is what the path data drew.
  while (!lines_.empty() && lines_.front().second.is_a_boundary &&
         !lines_.back().second.is_a_boundary)
    lines_.pop_back();
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const SegmentId id = lines_[i].first;
    if (starts_path(original[id], id)) starts_.push_back(i);
  }
  // If the subpaths and the paths do not pair up, none of the text is reused.
  if (starts_.size() != texts_.size()) starts_.clear();
  starts_.push_back(lines_.size());
}

std::optional<std::size_t> OriginalSubpaths::index_of(const Subpath& subpath) const {
  if (starts_.size() < 2) return std::nullopt;
  const auto first_line = [&](std::size_t start) { return lines_[start].first; };
  const auto starts = std::span(starts_).first(starts_.size() - 1);
  // A fill's boundary is a copy of the outline that it had.
  const SegmentId first = subpath.ids.front();
  const SegmentId id = is_boundary(plan_->drawing(), first)
                           ? provenance_of(plan_->drawing(), first).ancestor
                           : first;
  const auto found = std::ranges::lower_bound(starts, id, {}, first_line);
  if (found == starts.end() || first_line(*found) != id) return std::nullopt;
  return found - starts.begin();
}

bool OriginalSubpaths::is_unchanged(std::size_t index, const Subpath& subpath) const {
  const Drawing& drawing = plan_->drawing();
  std::size_t next = starts_[index];
  const LineView& first_line = lines_[next].second;
  const bool was_closed = first_line.first_segment.joined_a;
  if (was_closed != subpath.closed) return false;
  for (const SegmentId id : subpath.ids) {
    if (!starts_line(drawing, id)) continue;
    if (next == starts_[index + 1] ||
        !plan_->comparer().same_shape(lines_[next].second, {drawing, id}))
      return false;
    ++next;
  }
  return next == starts_[index + 1];
}

bool apply_motion(ElementDraft& draft, const Transform& motion) {
  if (motion == Transform{}) return true;
  if (is_linked(draft)) return false;
  const ElementContext context = draft.context();
  const ComputedStyle& style = context.style;
  // Paint servers, clips and the like lie in the element's user space. Only a transform moves them
  // too.
  const bool uses_user_space = style.fill.kind == SvgPaint::Kind::server ||
                               style.stroke.kind == SvgPaint::Kind::server || style.clipped ||
                               style.masked || style.filtered || draft.tag() == TagName::use ||
                               has_a_live_effect(draft);
  const bool is_round = draft.tag() == TagName::circle || draft.tag() == TagName::ellipse;
  // An ellipse that must read back to the bit is not moved by `cx` and `cy`, which would round.
  const bool has_position_attributes =
      draft.tag() == TagName::rect ||
      (is_round && !draft.markup().root().is_native && !draft.find(linepick_exact));
  if (!uses_user_space && !has_position_attributes) return false;

  if (is_translation(motion) && (!uses_user_space || draft.tag() == TagName::use) &&
      !style.clipped && !style.masked && !style.filtered) {
    const LengthEditor lengths(draft, context);
    const auto [x_attribute, y_attribute] = is_round ? std::pair{cx, cy} : std::pair{x, y};
    const Point by =
        FileCoordinateMapper(context.transform).from_drawing().of_vector(motion.origin);
    const Point from = lengths.get(x_attribute, y_attribute);
    const Point to = without_float_noise(from + by);
    lengths.set(x_attribute, y_attribute, {by.x == 0 ? from.x : to.x, by.y == 0 ? from.y : to.y});
    return true;
  }
  // A circle, or a shape that is only enlarged or reduced, keeps its kind when it is rewritten, and
  // so needs no transform.
  const bool is_rounded = draft.tag() == TagName::rect && (draft.find(rx) || draft.find(ry));
  const bool only_scales = motion.x_axis.y == 0 && motion.x_axis.x == motion.y_axis.y &&
                           motion.x_axis.x > 0 && !is_rounded;
  if (!uses_user_space && (draft.tag() == TagName::circle || only_scales)) return false;
  draft.set_transform(motion * context.transform);
  return true;
}

void set_tapered_outline(ElementDraft& draft, const Drawing& drawing, const Subpath& subpath,
                         PathRuler& ruler) {
  // A transform that is not uniform would distort the round ends, so it is undone.
  if (!draft.context().transform.keeps_circles_round()) draft.set_transform(y_flip_of(drawing));
  GeometryPatcher(draft, drawing).set_taper(subpath, ruler);
}

std::size_t set_outline(ElementDraft& draft, const Drawing& drawing,
                        std::span<const Subpath> subpaths, const OriginalSubpaths& old,
                        bool is_stroked) {
  GeometryPatcher patcher(draft, drawing);
  if (subpaths.size() == 1 && patcher.set_basic_shape(subpaths.front())) return 0;
  return patcher.set_path(subpaths, old, is_stroked);
}

}  // namespace linepick::svg
