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

// An element whose numbers are being set. One that is right already keeps its text, and its unit.
class Numbers {
 public:
  Numbers(Draft& draft, const Context& context)
      : draft_(draft), rulers_(draft.markup().contexts().rulers_of(context)) {}

  Point get(Attribute across, Attribute down) const {
    return Measure(draft_.element(), rulers_).point(across, down);
  }

  void set(Attribute across, Attribute down, Point wanted) const {
    const Point present = get(across, down);
    if (present.x != wanted.x) draft_.set(across, wanted.x);
    if (present.y != wanted.y) draft_.set(down, wanted.y);
  }

 private:
  Draft& draft_;
  Rulers rulers_;
};

bool ends_closed(const Subpath& subpath) {
  return to_lower(trim(subpath.body).back()) == 'z';
}

class Outliner {
 public:
  Outliner(Draft& draft, const Drawing& drawing) : Outliner(draft, drawing, draft.context()) {}

  // Returns false if only a path can say it.
  bool set_basic_shape(const Stroke& stroke) {
    if (has_curves(drawing_, stroke.ids)) return set_ellipse(stroke);
    switch (draft_.tag()) {
      case Tag::line: return set_line(stroke);
      case Tag::rect: return set_rect(stroke);
      case Tag::polyline:
      case Tag::polygon: set_points(stroke); return true;
      default: return false;
    }
  }

  std::size_t set_path(std::span<const Stroke> strokes, const OldSubpaths& old, bool is_stroked) {
    PathData data;
    std::optional<std::size_t> follows = 0;  // the old subpath that could come next as it stands
    for (const Stroke& stroke : strokes) {
      const auto index = old.index_of(stroke);
      const bool is_kept = index && old.is_as_it_was(*index, stroke);
      // A fill closes a subpath by itself, but a stroke must be told to.
      const bool needs_closing =
          is_kept && stroke.closed && is_stroked && !ends_closed(old[*index]);
      if (is_kept) {
        add_old(old[*index], follows == index, data);
        if (needs_closing) data.add("Z");
      } else {
        data.add(drawing_, stroke, placing_);
        const std::string_view body = index ? old[*index].body : "";
        data.add(body.substr(body.find_last_not_of(" \t\r\n") + 1));
      }
      follows = is_kept && !needs_closing ? std::optional(*index + 1) : std::nullopt;
    }
    become(Tag::path);
    draft_.set(d, data.plain);
    set_exact(data, data.needs_exact(is_native_));
    return data.fitted;
  }

  void set_taper(const Stroke& stroke, PathRuler& ruler) {
    const auto [outline, attribute] = text_of_taper(drawing_, stroke, placing_, ruler);
    become(Tag::path);
    draft_.remove(own_exact);
    draft_.set(d, outline);
    draft_.set(own_taper, attribute);
  }

 private:
  Outliner(Draft& draft, const Drawing& drawing, const Context& context)
      : draft_(draft),
        drawing_(drawing),
        numbers_(draft, context),
        placing_(draft.markup().placing(context.transform)),
        is_native_(draft.markup().root().native) {}

  void become(Tag tag) {
    if (draft_.tag() == tag) return;
    for (const Attribute attribute : outline_attributes) draft_.remove(attribute);
    draft_.rename(tag);
  }

  void set_exact(const PathData& data, bool is_needed) {
    if (!is_needed) return draft_.remove(own_exact);
    std::string values;
    for (const Attribute attribute : checked_attributes) values += draft_[attribute];
    // That is how they will be read.
    for (std::size_t at = 0; (at = values.find("\r\n", at)) != std::string::npos;)
      values[at] = '\0';
    std::erase(values, '\0');
    std::ranges::replace_if(values, is_space, ' ');
    draft_.set(own_exact, exact_attribute(values, data.exact));
  }

  // A relative move, or none, counts from where the subpath before it ended.
  static void add_old(const Subpath& subpath, bool follows_as_before, PathData& data) {
    if (follows_as_before || (!subpath.move.empty() && !subpath.moves_relatively)) {
      data.add(subpath.move);
    } else {
      data.add('M' + text_of(subpath.start));
      if (!is_letter(subpath.body.front())) data.add("l");
    }
    data.add(subpath.body);
  }

  Point start_of(SegmentId id) const { return placing_(drawing_[id].a); }

  bool set_line(const Stroke& stroke) const {
    if (stroke.ids.size() != 1) return false;
    numbers_.set(x1, y1, start_of(stroke.ids.front()));
    numbers_.set(x2, y2, placing_(drawing_[stroke.ids.front()].b));
    return true;
  }

  bool set_rect(const Stroke& stroke) {
    if (!stroke.closed || stroke.ids.size() != 4) return false;
    const Point corner = start_of(stroke.ids[0]);
    const Point size = start_of(stroke.ids[2]) - corner;
    const LineComparer alike(1e-14, length(size));
    if (size.x <= 0 || size.y <= 0 || !alike(start_of(stroke.ids[1]), corner + Point{size.x, 0}) ||
        !alike(start_of(stroke.ids[3]), corner + Point{0, size.y}))
      return false;
    numbers_.set(x, y, corner);
    const Point far = corner + numbers_.get(width, height);
    if (!alike(far, corner + size)) numbers_.set(width, height, tidied(size));
    if (numbers_.get(rx, ry) != Point{}) {
      draft_.remove(rx);
      draft_.remove(ry);
    }
    return true;
  }

  void set_points(const Stroke& stroke) {
    std::string text;
    for (const SegmentId id : stroke.ids) text += text_of(start_of(id)) + ' ';
    const Segment& last = drawing_[stroke.ids.back()];
    if (!stroke.closed || last.a == last.b) text += text_of(placing_(last.b));
    draft_.rename(stroke.closed ? Tag::polygon : Tag::polyline);
    draft_.set(points, trim(text));
  }

  bool set_ellipse(const Stroke& stroke) {
    const bool may_be_one = draft_.tag() == Tag::circle || draft_.tag() == Tag::ellipse ||
                            (draft_.tag() == Tag::path && !draft_.find(d));
    const auto ellipse = upright_ellipse(drawing_, stroke, placing_);
    if (!may_be_one || !ellipse) return false;
    const bool is_round = ellipse->curve.arc()->is_circular() && draft_.tag() != Tag::ellipse;
    become(is_round ? Tag::circle : Tag::ellipse);
    numbers_.set(cx, cy, ellipse->centre);
    is_round ? numbers_.set(r, r, ellipse->radii) : numbers_.set(rx, ry, ellipse->radii);

    PathData data;
    data.add(drawing_, stroke, placing_);
    set_exact(data, ellipse->needs_exact(is_native_));
    return true;
  }

  Draft& draft_;
  const Drawing& drawing_;
  Numbers numbers_;
  Placing placing_;
  bool is_native_;
};

}  // namespace

OldSubpaths::OldSubpaths(const SavePlan& plan, PartIndex part, std::string_view data)
    : plan_(&plan), texts_(subpaths_of(data)), lines_(plan.lines_of(part)) {
  const Drawing& was = plan.source().drawing;
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    if (starts_path(was[lines_[i].first], lines_[i].first)) starts_.push_back(i);
  }
  if (starts_.size() != texts_.size()) starts_.clear();
  starts_.push_back(lines_.size());
}

std::optional<std::size_t> OldSubpaths::index_of(const Stroke& stroke) const {
  if (starts_.size() < 2) return std::nullopt;
  const auto first_line = [&](std::size_t start) { return lines_[start].first; };
  const auto starts = std::span(starts_).first(starts_.size() - 1);
  const auto found = std::ranges::lower_bound(starts, stroke.ids.front(), {}, first_line);
  if (found == starts.end() || first_line(*found) != stroke.ids.front()) return std::nullopt;
  return found - starts.begin();
}

bool OldSubpaths::is_as_it_was(std::size_t index, const Stroke& stroke) const {
  const Drawing& drawing = plan_->drawing();
  std::size_t next = starts_[index];
  if (lines_[next].second.first.joined_a != stroke.closed) return false;
  for (const SegmentId id : stroke.ids) {
    if (!starts_line(drawing, id)) continue;
    if (next == starts_[index + 1] ||
        !plan_->alike().same_shape(lines_[next].second, {drawing, id}))
      return false;
    ++next;
  }
  return next == starts_[index + 1];
}

bool follow_motion(Draft& draft, const Transform& motion) {
  if (motion == Transform{}) return true;
  if (is_linked(draft)) return false;
  const Context context = draft.context();
  const ComputedStyle& style = context.style;
  // These lie in the element's user space, and would be left behind.
  const bool has_attachments = style.fill.kind == Paint::Kind::server ||
                               style.stroke.kind == Paint::Kind::server || style.clipped ||
                               style.masked || style.filtered || draft.tag() == Tag::use ||
                               has_a_live_effect(draft);
  const bool is_round = draft.tag() == Tag::circle || draft.tag() == Tag::ellipse;
  const bool is_boxed = draft.tag() == Tag::rect ||
                        (is_round && !draft.markup().root().native && !draft.find(own_exact));
  if (!has_attachments && !is_boxed) return false;

  if (is_a_shift(motion) && (!has_attachments || draft.tag() == Tag::use) && !style.clipped &&
      !style.masked && !style.filtered) {
    const Numbers numbers(draft, context);
    const auto [across, down] = is_round ? std::pair{cx, cy} : std::pair{x, y};
    const Point by = Placing(context.transform).from_drawing().of_vector(motion.origin);
    const Point from = numbers.get(across, down);
    const Point to = tidied(from + by);
    numbers.set(across, down, {by.x == 0 ? from.x : to.x, by.y == 0 ? from.y : to.y});
    return true;
  }
  const bool is_rounded = draft.tag() == Tag::rect && (draft.find(rx) || draft.find(ry));
  const bool only_scales = motion.x_axis.y == 0 && motion.x_axis.x == motion.y_axis.y &&
                           motion.x_axis.x > 0 && !is_rounded;
  if (!has_attachments && (draft.tag() == Tag::circle || only_scales)) return false;
  draft.set_transform(motion * context.transform);
  return true;
}

void set_tapered_outline(Draft& draft, const Drawing& drawing, const Stroke& stroke,
                         PathRuler& ruler) {
  // A stretch would stretch its round ends.
  if (!draft.context().transform.keeps_circles_round()) draft.set_transform(y_flip_of(drawing));
  Outliner(draft, drawing).set_taper(stroke, ruler);
}

std::size_t set_outline(Draft& draft, const Drawing& drawing, std::span<const Stroke> strokes,
                        const OldSubpaths& old, bool is_stroked) {
  Outliner outliner(draft, drawing);
  if (strokes.size() == 1 && outliner.set_basic_shape(strokes.front())) return 0;
  return outliner.set_path(strokes, old, is_stroked);
}

}  // namespace linepick::svg
