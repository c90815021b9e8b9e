#include <linepick/io/svg/patch/paths/element_writer.hpp>

#include <ranges>

#include <linepick/io/svg/patch/paths/style_patch.hpp>
#include <linepick/io/svg/patch/paths/visibility.hpp>
#include <linepick/io/svg/patch/rewrites/live_effects.hpp>
#include <linepick/io/svg/writing/document_attributes.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::svg {
namespace {

bool has_area(std::span<const Stroke> strokes) {
  return std::ranges::any_of(strokes, [](const Stroke& one) { return one.ids.size() > 1; });
}

Ids all_ids_of(std::span<const Stroke> strokes) {
  return {strokes.front().ids.begin(), strokes.back().ids.end()};
}

void append(Rows& rows, Rows more) {
  std::ranges::move(more, std::back_inserter(rows));
}

}  // namespace

const Donor& RunWriter::donor_of(PartIndex part) {
  if (const auto known = donors_.find(part); known != donors_.end()) return known->second;
  Donor donor = read_original(markup_, plan_, fills_, part);
  if (donor.loses_fill_to_crop) unfilled_by_a_crop_.insert(part);
  return donors_.emplace(part, std::move(donor)).first->second;
}

void RunWriter::unclip(Draft& draft, const Job& job) {
  const Context context = draft.context();
  const bool is_cropped = job.donor != nullptr && job.donor->is_cropped;
  if (is_cropped && !job.run.is_a_copy()) cut_to_their_clips_.insert(job.run.part);
  if (context.has_a_followed_clip &&
      (is_cropped || !context.clips->hold(drawing_, all_ids_of(job.strokes))))
    draft.drop_clip();
}

bool RunWriter::is_on_hidden(const PathRun& run) const {
  const auto origin = plan_.origins()[drawing_[drawing_.ids_in(run.lines).front()].layer];
  return origin && plan_.source().holds_hidden_shapes(*origin);
}

Draft RunWriter::draft_for(const Job& job) {
  Draft draft = job.donor != nullptr ? job.donor->draft : Draft(markup_, Tag::path, job.site);
  if (job.donor == nullptr) {
    set_undecorated(draft);
    // A stretch would stretch the stroke.
    if (!job.site.context.transform.keeps_circles_round()) draft.set_transform(y_flip_of(drawing_));
  } else {
    if (!job.is_heir) {
      draft.forget_id();
      draft.drop_children();
    }
    const double opacity = draft.context().opacity;
    draft.move_to(job.site);
    // A stroke's own is set later, but a fill has no other.
    if ((job.donor->has_fill || draft.tag() == Tag::use) && draft.context().opacity != opacity) {
      const double around = job.site.context.opacity;
      draft.declare(Attribute::opacity,
                    fmt::format("{:.6g}", around > opacity ? opacity / around : 1));
      if (around < opacity) losses_.add(Loss::colors);
    }
  }
  if (job.run.stays) return draft;

  const ComputedStyle style = draft.context().style;
  const bool is_hidden = is_on_hidden(job.run);
  if (style.displayed == is_hidden)
    draft.declare(Attribute::display, is_hidden ? "none" : "inline");
  if (!style.visible && !is_hidden && drawing_.layer_of(job.strokes.front().ids.front()).visible)
    draft.declare(Attribute::visibility, "visible");
  return draft;
}

void RunWriter::write_geometry(Draft& draft, const Job& job, bool is_stroked) {
  const Donor* const donor = job.donor;
  std::optional<Transform> motion;
  if (donor != nullptr && job.is_all_of_the_run && donor->is_the_part)
    motion = job.run.is_a_copy() ? plan_.motion_of(job.run) : donor->motion;
  if (motion && job.run.is_a_copy() && donor->is_cropped) motion.reset();
  if (job.run.is_a_copy() && is_linked(draft)) make_plain(draft);
  if (motion && follow_motion(draft, *motion)) {
    const bool may_be_open = draft.tag() == Tag::path || draft.tag() == Tag::polyline;
    if (!is_stroked || !donor->is_only_a_fill || !may_be_open) return;
  }
  const OldSubpaths none;
  restate(draft, job, donor != nullptr ? donor->subpaths : none, is_stroked);
}

void RunWriter::restate(Draft& draft, const Job& job, const OldSubpaths& old, bool is_stroked) {
  fitted_splines_ += set_outline(draft, drawing_, job.strokes, old, is_stroked);
  if (job.donor == nullptr) return;
  unclip(draft, job);
  if (!job.is_all_of_the_run || !plan_.is_whole(job.run.part))
    draft.remove_foreign("sodipodi:nodetypes");
  if (draft[Attribute::d] != job.donor->draft[Attribute::d] && make_plain(draft))
    made_plain_.insert(job.run.part);
  keep_visible(draft, job);
}

void RunWriter::keep_visible(Draft& draft, const Job& job) {
  const Context context = draft.context();
  if (!context.style.filtered && context.style.stroke.server == nullptr) return;
  const Transform to_user_space = Placing(context.transform).from_drawing();
  Extent lines;
  for (const SegmentId id : all_ids_of(job.strokes)) lines.include(drawing_, id, to_user_space);
  widen_filter(draft, lines);
  if (replace_unpaintable_stroke(draft, lines)) losses_.add(Loss::gradients);
}

// A shape with no stroke is read as closed hairlines, and as the paper if it fills the page.
bool RunWriter::may_stay_a_fill(const Job& job, Draft& draft) const {
  const auto is_as_read = [](const Stroke& one) { return one.closed || one.ids.size() == 1; };
  const SegmentId id = job.strokes.front().ids.front();
  const Source& source = plan_.source();
  const LayerId old_layer = source.drawing[source.map.parts[job.run.part].first()].layer;
  const bool leaves_hidden = source.holds_hidden_shapes(old_layer) && !is_on_hidden(job.run);
  return job.donor->is_only_a_fill && drawing_[id].style.width == 0 &&
         !detail_of(drawing_, id).dashes && drawing_[id].style.color.alpha > 0 &&
         std::ranges::all_of(job.strokes, is_as_read) && !leaves_hidden && draft.look().filled;
}

// Lines that were only the edge of a fill must not gain a stroke for having been cut or joined.
// They stay unpainted for as long as that fill shows where they are.
bool RunWriter::is_only_an_edge(const Job& job, Draft& draft, const FullStyle& look) const {
  if (job.donor == nullptr || look.style.width != 0 || look.detail.dashes || draft.look().stroked)
    return false;
  // A copy of a piece of the edge has no fill to show it.
  if (job.run.is_a_copy() && !std::ranges::all_of(job.strokes, &Stroke::closed)) return false;
  const Element* const parent = job.site.parent;
  const bool has_its_fill =
      draft.look().filled || (*parent)[Attribute::own_group] == group_role::filled;
  if (!has_its_fill && !job.donor->leaves_its_fill && !job.donor->is_an_edge) return false;

  const Drawing& was = plan_.source().drawing;
  // Fix moves an end by no more than this.
  if (!gap_) gap_ = default_gap(was);
  return std::ranges::all_of(all_ids_of(job.strokes), [&](SegmentId id) {
    const SegmentId origin = provenance_of(drawing_, id).ancestor;
    const auto is_near = [&](Point end) {
      return distance_to_line(was, origin, end / drawing_.setup().scale) <= *gap_;
    };
    return origin < was.id_limit() && was.imported().fill_edges[origin] &&
           was[origin].style.color == look.style.color &&
           (has_its_fill || (is_near(drawing_[id].a) && is_near(drawing_[id].b)));
  });
}

void RunWriter::write_stroke(Draft& draft, const FullStyle& look, const Job& job) {
  if (is_only_an_edge(job, draft, look))
    return draft.set(Attribute::own_edge, hex_with_alpha(look.style.color));
  if (look.style.width == 0 && !hairline_)
    hairline_ = hairline_width(drawing_.properties(), visible_bounds(drawing_));
  if (!set_stroke(draft, look, hairline_.value_or(0)))
    losses_.add(Loss::colors, job.strokes.size());
}

std::string RunWriter::write_taper(const Job& job, const FullStyle& look) {
  Draft draft = draft_for(job);
  const ComputedStyle style = draft.context().style;
  if (job.donor != nullptr && job.donor->is_the_part) {
    if (style.has_markers()) losses_.add(Loss::markers);
    if (style.stroke.kind == Paint::Kind::server) losses_.add(Loss::gradients);
  }
  set_tapered_outline(draft, drawing_, job.strokes.front(), ruler_);
  unclip(draft, job);
  draft.remove_foreign("sodipodi:nodetypes");
  if (make_plain(draft)) made_plain_.insert(job.run.part);
  if (job.donor != nullptr) keep_visible(draft, job);
  if (!set_taper(draft, look)) losses_.add(Loss::colors);
  return draft.text();
}

std::string RunWriter::write_shape(const Job& job, const ShapePlan& shape, bool keeps_fill) {
  const FullStyle& look = shape.style;
  if (shape.is_tapered() && (job.donor == nullptr || job.donor->draft.tag() != Tag::use))
    return write_taper(job, look);
  Draft draft = draft_for(job);
  const bool is_a_fill =
      job.donor != nullptr &&
      (keeps_fill || (job.is_all_of_the_run && !job.donor->has_fill && !has_area(job.strokes))) &&
      may_stay_a_fill(job, draft);
  write_geometry(draft, job, !is_a_fill);
  if (draft.tag() == Tag::use) return draft.text();
  const bool may_show_a_fill = has_area(job.strokes) || !job.is_all_of_the_run ||
                               (job.donor != nullptr && !job.donor->is_the_part);
  if (!keeps_fill && may_show_a_fill && draft.look().filled) draft.declare(Attribute::fill, "none");

  if (!is_a_fill) {
    write_stroke(draft, look, job);
  } else if (!set_fill(draft, look.style.color)) {
    losses_.add(Loss::colors, job.strokes.size());
  }
  return draft.text();
}

std::string RunWriter::write_with_fill(const Job& job) {
  return write_shape(job, planner_.plan_shape(job.strokes.front()), true);
}

Draft RunWriter::start_group(const GroupPlan& planned, const Site& site) {
  Draft group(markup_, Tag::g, site);
  for (const auto& [attribute, value] : planned.attributes) group.set(attribute, value);
  // The groups around it may give it some or all of its translucency already.
  if (const double opacity = planned.alpha / 255.0;
      opacity > 0 && opacity < site.context.opacity - 0.002)
    group.set(Attribute::opacity, fmt::format("{:.4g}", opacity / site.context.opacity));
  group.cancel_matching_rules();
  return group;
}

// Writes one run of a path of mixed styles. `ends_path` says which of its ends are the path's.
std::string RunWriter::write_member(const Job& job, const ShapePlan& shape, Ends<bool> ends_path,
                                    bool is_mirrored) {
  if (shape.is_tapered()) return write_taper(job, shape.style);
  Draft draft = draft_for(job);
  // The original's path data is not reused, since it might end a rounding away from the next run.
  restate(draft, job, {}, true);
  if (draft.look().filled) draft.declare(Attribute::fill, "none");
  write_stroke(draft, shape.style, job);

  // The original's own markers, such as arrowheads, are kept only at the ends of the whole path.
  const std::array inherited = draft.context().style.markers;
  for (const End end : both_ends) {
    const bool has_one = end == End::a ? inherited.front() : inherited.back();
    const std::string url = markers_.add(shape.markers[end], end, is_mirrored);
    if (has_one ? !ends_path[end] : !url.empty())
      draft.declare(marker_property_at(end), url.empty() ? "none" : url);
  }
  return draft.text();
}

Rows RunWriter::write_group(const Job& job, const ElementPlan& planned) {
  Draft group = start_group(*planned.group, job.site);
  const Site inside = group.inside();
  const Transform user_space =
      draft_for({job.run, job.donor, inside, job.strokes, false, false}).context().transform;
  const bool is_mirrored = cross(user_space.x_axis, user_space.y_axis) < 0;

  Rows rows;
  for (const ShapePlan& shape : planned.shapes) {
    const Ends<bool> ends_path{rows.empty(), &shape == &planned.shapes.back()};
    const Job member{job.run, job.donor, inside, {&shape.lines, 1}, job.is_heir && rows.empty(),
                     false};
    rows.push_back(write_member(member, shape, ends_path, is_mirrored));
  }
  return group.around(rows);
}

// Paths that came from one element go on sharing one if they can. A new path gets its own.
Rows RunWriter::write_unfilled(const Job& job) {
  Rows rows;
  for (std::span<const Stroke> rest = job.strokes; !rest.empty();) {
    const ElementPlan& planned = planner_.plan(job.donor != nullptr ? rest : rest.first(1));
    const Job one{job.run,
                  job.donor,
                  job.site,
                  rest.first(planned.path_count),
                  job.is_heir && rows.empty(),
                  job.is_all_of_the_run && planned.path_count == job.strokes.size()};
    append(rows, planned.group ? write_group(one, planned)
                               : Rows{write_shape(one, planned.shapes.front(), false)});
    rest = rest.subspan(planned.path_count);
  }
  return rows;
}

// The fill must stay one shape, holes and all, so it is parted from the strokes.
Rows RunWriter::write_fill_group(const Job& job, std::span<const Stroke> outlines) {
  Draft group = start_group(ElementPlanner::plan_fill_group(), job.site);
  const Site inside = group.inside();
  const Job whole{job.run, job.donor, inside, outlines, job.is_heir, true};
  Draft fill = draft_for(whole);
  write_geometry(fill, whole, false);
  if (fill.look().stroked) fill.declare(Attribute::stroke, "none");

  Rows rows{fill.text()};
  append(rows, write_unfilled({job.run, job.donor, inside, job.strokes, false, false}));
  return group.around(rows);
}

bool RunWriter::carries_text(const Element& shape) {
  if (!text_paths_) {
    text_paths_.emplace();
    for (const Element& element : markup_.tree().elements()) {
      if (element.parent != nullptr && element.parent->tag == Tag::text)
        text_paths_->insert(markup_.tree().target_of(element[Attribute::href]));
    }
  }
  return text_paths_->contains(&shape);
}

Rows RunWriter::remains_of(PartIndex part) {
  const SourcePart::Kind kind = plan_.source().map.parts[part].kind();
  if (kind == SourcePart::Kind::plain || kind == SourcePart::Kind::reference) return {};
  const Element& element = markup_.element_of(part);
  const Site& site = markup_.site_in(element.parent);
  if (const Donor& donor = donor_of(part); donor.leaves_its_fill) {
    ++fills_left_;
    Draft group = start_group(ElementPlanner::plan_fill_group(), site);
    const Site inside = group.inside();
    Draft fill = donor.draft;
    fill.move_to(inside);
    if (fill.look().stroked) fill.declare(Attribute::stroke, "none");
    return group.around({fill.text()});
  }
  if (!plan_.is_gone(part)) return {};
  donors_.erase(part);
  if (!carries_text(element)) return {};
  return Draft(markup_, Tag::defs, site).around({Draft(markup_, element).text()});
}

// After Order, that is half of a file.
bool RunWriter::has_only_changed_places(const PathRun& run, const Site& site) const {
  if (!run.is_heir || !plan_.is_as_it_was(run.part)) return false;
  const SourcePart& part = plan_.source().map.parts[run.part];
  const Element& element = markup_.element_of(run.part);
  return part.kind() == SourcePart::Kind::plain && !part.is_cropped() && is_shape(element.tag) &&
         element.parent == site.parent && !markup_.is_from_an_entity(element) &&
         plan_.origins()[drawing_[part.first()].layer] ==
             plan_.source().drawing[part.first()].layer;
}

Rows RunWriter::rows_for(const PathRun& run, const Site& site) {
  if (has_only_changed_places(run, site))
    return {std::string(markup_.element_of(run.part).bytes.of(markup_.text()))};
  const std::vector<Stroke> strokes = strokes_of(drawing_, run);
  const Job as_new{run, nullptr, site, strokes, false, true};
  if (run.part == no_part) return write_unfilled(as_new);

  const Donor& donor = donor_of(run.part);
  const Job job{run, &donor, site, strokes, run.is_heir, true};
  Rows rows;
  if (donor.draft.tag() == Tag::use && run.is_a_copy()) {
    const bool is_a_clone =
        !plan_.is_gone(run.part) && !donor.is_cropped && plan_.motion_of_exact(run);
    rows = is_a_clone ? Rows{write_with_fill(job)} : write_unfilled(as_new);
  } else if (donor.draft.tag() == Tag::use) {
    if (run.is_heir) rows = {write_with_fill(job)};
  } else if (run.is_a_copy() ? donor.is_cropped : donor.leaves_its_fill) {
    rows = write_unfilled({run, &donor, site, strokes, false, false});
  } else {
    rows = donor.has_fill ? write_filled(job) : write_unfilled(job);
  }
  if (!plan_.is_large(run.part)) donors_.erase(run.part);
  return rows;
}

Rows RunWriter::write_filled(const Job& job) {
  const std::vector<Stroke> outlines = fills_.outlines_for(job.run.part, job.strokes);
  const bool keeps_fill =
      has_area(outlines) && (job.is_heir || std::ranges::all_of(outlines, &Stroke::closed) ||
                             (job.run.is_a_copy() && plan_.motion_of(job.run)));
  if (!keeps_fill) return write_unfilled(job);
  if (outlines.size() == job.strokes.size() && planner_.can_share_shape_with_fill(outlines))
    return {write_with_fill(job)};
  return write_fill_group(job, outlines);
}

void RunWriter::finish() {
  note_fitted_splines(fitted_splines_, losses_);
  if (fills_left_ > 0)
    losses_.add_notice(
        fmt::format("Fills that are kept as they were, and no longer move with their outlines: {}",
                    fills_left_));
  if (!made_plain_.empty())
    losses_.add_notice(fmt::format(
        "Inkscape's stars, spirals, arcs, connectors and path effects made plain paths: {}",
        made_plain_.size()));
  if (!unfilled_by_a_crop_.empty())
    losses_.add_notice(
        fmt::format("Shapes that a crop has cut open, and that are no longer filled: {}",
                    unfilled_by_a_crop_.size()));
  if (!cut_to_their_clips_.empty())
    losses_.add_notice(fmt::format("Clipped shapes that are now only what showed of them: {}",
                                   cut_to_their_clips_.size()));
  for (const auto& [id, marker] : markers_.elements_by_id()) {
    if (markup_.tree().target_of('#' + id) == nullptr) markup_.define(marker);
  }
}

}  // namespace linepick::svg
