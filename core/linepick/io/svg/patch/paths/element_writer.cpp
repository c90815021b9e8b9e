#include <linepick/io/svg/patch/paths/element_writer.hpp>

#include <ranges>

#include <fmt/core.h>

#include <linepick/io/svg/patch/paths/style_patch.hpp>
#include <linepick/io/svg/patch/paths/visibility.hpp>
#include <linepick/io/svg/patch/rewrites/live_effects.hpp>
#include <linepick/io/svg/writing/document_attributes.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::svg {
namespace {

bool has_area(std::span<const Subpath> subpaths) {
  return std::ranges::any_of(subpaths, [](const Subpath& one) { return one.ids.size() > 1; });
}

SegmentIds all_ids_of(std::span<const Subpath> subpaths) {
  return {subpaths.front().ids.begin(), subpaths.back().ids.end()};
}

void append(Fragments& fragments, Fragments more) {
  std::ranges::move(more, std::back_inserter(fragments));
}

}  // namespace

const OriginalShape& ElementWriter::original_of(PartIndex part, bool is_cut_open) {
  const std::pair key{part, is_cut_open};
  if (const auto known = originals_.find(key); known != originals_.end()) return known->second;
  OriginalShape original = read_original(markup_, plan_, fills_, part, is_cut_open);
  if (original.loses_fill_to_crop) unfilled_by_a_crop_.insert(part);
  return originals_.emplace(key, std::move(original)).first->second;
}

// The element loses its own clip if that cut its lines when they were read, or would cut them now.
void ElementWriter::drop_clip_if_needed(ElementDraft& draft, const ElementJob& job) {
  const ElementContext context = draft.context();
  const bool is_clipped = job.original != nullptr && job.original->is_clipped;
  if (is_clipped && !job.run.is_a_copy()) cut_to_their_clips_.insert(job.run.part);
  if (context.has_applied_clip &&
      (is_clipped || !context.clips->contain_lines(drawing_, all_ids_of(job.subpaths))))
    draft.drop_clip();
}

bool ElementWriter::is_on_hidden_layer(const PathRun& run) const {
  const auto origin = plan_.layer_origins()[drawing_[drawing_.ids_in(run.positions).front()].layer];
  return origin && plan_.source().holds_hidden_shapes(*origin);
}

// Returns a copy of the original, or a new `path`, adapted to the job's parent and layer.
ElementDraft ElementWriter::start_draft(const ElementJob& job) {
  ElementDraft draft = job.original != nullptr ? job.original->draft
                                               : ElementDraft(markup_, TagName::path, job.scope);
  if (job.original == nullptr) {
    set_undecorated(draft);
    // A transform that is not uniform would distort the stroke, so it is undone.
    if (!job.scope.context.transform.keeps_circles_round())
      draft.set_transform(y_flip_of(drawing_));
  } else {
    if (!job.keeps_id) {
      draft.remove_id();
      draft.drop_children();
    }
    const double opacity = draft.context().opacity;
    draft.move_to(job.scope);
    // The new parent may have another opacity. A stroke is corrected for that later, when its
    // colour is set, but a fill or a `use` must be corrected here.
    if ((job.original->has_fill || draft.tag() == TagName::use) &&
        draft.context().opacity != opacity) {
      const double group_opacity = job.scope.context.opacity;
      draft.declare(Attribute::opacity,
                    fmt::format("{:.6g}", group_opacity > opacity ? opacity / group_opacity : 1));
      if (group_opacity < opacity) losses_.add(Loss::colors);
    }
  }
  if (job.run.stays) return draft;

  // A run that has moved may have entered or left the layer Hidden, which holds the shapes that the
  // file hides one by one.
  const ComputedStyle style = draft.context().style;
  const bool is_hidden = is_on_hidden_layer(job.run);
  if (style.displayed == is_hidden)
    draft.declare(Attribute::display, is_hidden ? "none" : "inline");
  if (!style.visible && !is_hidden && drawing_.layer_of(job.subpaths.front().ids.front()).visible)
    draft.declare(Attribute::visibility, "visible");
  return draft;
}

// Moves the shape as a whole if that is all that has happened to it, and otherwise rewrites it.
void ElementWriter::write_geometry(ElementDraft& draft, const ElementJob& job, bool is_stroked) {
  const OriginalShape* const original = job.original;
  std::optional<Transform> motion;
  if (original != nullptr && job.is_all_of_the_run && original->has_exact_geometry)
    motion = job.run.is_a_copy() ? plan_.motion_of(job.run) : original->motion;
  // A copy of a clipped shape has only the lines that showed, and not the element's geometry.
  if (motion && job.run.is_a_copy() && original->is_clipped) motion.reset();
  if (job.run.is_a_copy() && is_linked(draft)) make_plain(draft);
  if (motion && apply_motion(draft, *motion)) {
    // A fill that gains a stroke is still rewritten, because its subpaths may need closing.
    const bool may_be_open = draft.tag() == TagName::path || draft.tag() == TagName::polyline;
    if (!is_stroked || !original->is_fill_only || !may_be_open) return;
  }
  const OriginalSubpaths none;
  rewrite_geometry(draft, job, original != nullptr ? original->subpaths : none, is_stroked);
}

void ElementWriter::rewrite_geometry(ElementDraft& draft, const ElementJob& job,
                                     const OriginalSubpaths& old, bool is_stroked) {
  fitted_splines_ += set_outline(draft, drawing_, job.subpaths, old, is_stroked);
  if (job.original == nullptr) return;
  drop_clip_if_needed(draft, job);
  // Inkscape's list of node types is wrong once the path has other nodes.
  if (!job.is_all_of_the_run || !plan_.is_whole(job.run.part))
    draft.remove_foreign("sodipodi:nodetypes");
  if (draft[Attribute::d] != job.original->draft[Attribute::d] && make_plain(draft))
    made_plain_.insert(job.run.part);
  keep_visible(draft, job);
}

// Stops a filter or a gradient from hiding the reshaped lines: see visibility.hpp.
void ElementWriter::keep_visible(ElementDraft& draft, const ElementJob& job) {
  const ElementContext context = draft.context();
  if (!context.style.filtered && context.style.stroke.server == nullptr) return;
  const Transform to_user_space = FileCoordinateMapper(context.transform).from_drawing();
  StrokeExtent lines;
  for (const SegmentId id : all_ids_of(job.subpaths)) lines.include(drawing_, id, to_user_space);
  widen_filter(draft, lines);
  if (replace_unpaintable_stroke(draft, lines)) losses_.add(Loss::gradients);
}

// Returns whether the paths can still be written as a fill with no stroke. Such a shape is read
// back as closed, undashed hairlines, or as a hidden background if it covers the page. The paths
// must still match that.
bool ElementWriter::may_stay_a_fill(const ElementJob& job, ElementDraft& draft) const {
  const auto is_closed_or_single = [](const Subpath& one) {
    return one.closed || one.ids.size() == 1;
  };
  const SegmentId id = job.subpaths.front().ids.front();
  const Source& source = plan_.source();
  const LayerId old_layer = source.drawing[source.map.parts[job.run.part].first()].layer;
  const bool leaves_hidden = source.holds_hidden_shapes(old_layer) && !is_on_hidden_layer(job.run);
  return job.original->is_fill_only && drawing_[id].style.width == 0 &&
         !detail_of(drawing_, id).dashes && drawing_[id].style.color.alpha > 0 &&
         std::ranges::all_of(job.subpaths, is_closed_or_single) && !leaves_hidden &&
         draft.shape_style().filled;
}

// Lines that were only the edge of a fill must not gain a stroke just because they were cut or
// joined. They stay unpainted, with `linepick:edge`, for as long as that fill still shows where
// they are.
bool ElementWriter::is_only_an_edge(const ElementJob& job, ElementDraft& draft,
                                    const FullStyle& full_style) const {
  if (job.original == nullptr || full_style.style.width != 0 || full_style.detail.dashes ||
      draft.shape_style().stroked)
    return false;
  // A copy of only part of the edge has no fill to show it.
  if (job.run.is_a_copy() && !std::ranges::all_of(job.subpaths, &Subpath::closed)) return false;
  const Element* const parent = job.scope.parent;
  const bool has_its_fill =
      draft.shape_style().filled || (*parent)[Attribute::linepick_group] == group_role::filled;
  if (!has_its_fill && !job.original->leaves_its_fill && !job.original->is_an_edge) return false;

  const Drawing& source_drawing = plan_.source().drawing;
  // The Fix command, which closes small gaps, moves an end by no more than this by default, so a
  // line that is this near still counts as on the edge.
  if (!fix_tolerance_) fix_tolerance_ = default_gap(source_drawing);
  return std::ranges::all_of(all_ids_of(job.subpaths), [&](SegmentId id) {
    const SegmentId origin = provenance_of(drawing_, id).ancestor;
    const auto is_near = [&](Point end) {
      return distance_to_line(source_drawing, origin, end / drawing_.setup().scale) <=
             *fix_tolerance_;
    };
    return origin < source_drawing.id_limit() && !object_of(source_drawing, origin).has_stroke &&
           source_drawing[origin].style.color == full_style.style.color &&
           (has_its_fill || (is_near(drawing_[id].a) && is_near(drawing_[id].b)));
  });
}

void ElementWriter::write_stroke(ElementDraft& draft, const FullStyle& full_style,
                                 const ElementJob& job) {
  if (is_only_an_edge(job, draft, full_style))
    return draft.set(Attribute::linepick_edge, hex_with_alpha(full_style.style.color));
  if (full_style.style.width == 0 && !hairline_)
    hairline_ = hairline_width(drawing_.properties(), visible_bounds(drawing_));
  if (!set_stroke(draft, full_style, hairline_.value_or(0)))
    losses_.add(Loss::colors, job.subpaths.size());
}

std::string ElementWriter::write_taper(const ElementJob& job, const FullStyle& full_style) {
  ElementDraft draft = start_draft(job);
  const ComputedStyle style = draft.context().style;
  if (job.original != nullptr && job.original->has_exact_geometry) {
    if (style.has_markers()) losses_.add(Loss::markers);
    if (style.stroke.kind == SvgPaint::Kind::server) losses_.add(Loss::gradients);
  }
  set_tapered_outline(draft, drawing_, job.subpaths.front(), ruler_);
  drop_clip_if_needed(draft, job);
  draft.remove_foreign("sodipodi:nodetypes");
  if (make_plain(draft)) made_plain_.insert(job.run.part);
  if (job.original != nullptr) keep_visible(draft, job);
  if (!set_taper(draft, full_style)) losses_.add(Loss::colors);
  return draft.text();
}

// Writes the job as one shape. Without `keeps_fill`, any fill that could show is turned off.
std::string ElementWriter::write_shape(const ElementJob& job, const ShapePlan& shape,
                                       bool keeps_fill) {
  const FullStyle& full_style = shape.style;
  if (shape.is_tapered() && (job.original == nullptr || job.original->draft.tag() != TagName::use))
    return write_taper(job, full_style);
  ElementDraft draft = start_draft(job);
  // An unstroked shape that never had an area does not count as filled, but stays unstroked too.
  const bool never_had_area = job.original != nullptr && !keeps_fill && job.is_all_of_the_run &&
                              !job.original->has_fill && !has_area(job.subpaths);
  // If this holds, the shape is painted by its fill alone, and needs no stroke.
  const bool is_a_fill =
      job.original != nullptr && (keeps_fill || never_had_area) && may_stay_a_fill(job, draft);
  write_geometry(draft, job, /*is_stroked=*/!is_a_fill);
  if (draft.tag() == TagName::use) return draft.text();
  const bool may_show_a_fill = has_area(job.subpaths) || !job.is_all_of_the_run ||
                               (job.original != nullptr && !job.original->has_exact_geometry);
  if (!keeps_fill && may_show_a_fill && draft.shape_style().filled)
    draft.declare(Attribute::fill, "none");

  if (!is_a_fill) {
    write_stroke(draft, full_style, job);
  } else if (!set_fill(draft, full_style.style.color)) {
    losses_.add(Loss::colors, job.subpaths.size());
  }
  return draft.text();
}

std::string ElementWriter::write_with_fill(const ElementJob& job) {
  return write_shape(job, planner_.plan_shape(job.subpaths.front()), /*keeps_fill=*/true);
}

ElementDraft ElementWriter::start_group(const GroupPlan& planned, const ParentScope& scope) {
  ElementDraft group(markup_, TagName::g, scope);
  for (const auto& [attribute, value] : planned.attributes) group.set(attribute, value);
  // The groups around it may give it some or all of its translucency already. The margin of 0.002
  // is half a step of an 8-bit alpha.
  if (const double opacity = planned.alpha / 255.0;
      opacity > 0 && opacity < scope.context.opacity - 0.002)
    group.set(Attribute::opacity, fmt::format("{:.4g}", opacity / scope.context.opacity));
  group.cancel_matching_rules();
  return group;
}

// Writes one shape of the group for a path of mixed styles. `ends_path` says which of its ends are
// the path's.
std::string ElementWriter::write_member(const ElementJob& job, const ShapePlan& shape,
                                        Ends<bool> ends_path, bool is_mirrored) {
  if (shape.is_tapered()) return write_taper(job, shape.style);
  ElementDraft draft = start_draft(job);
  // The original's path data is not reused, since rounding might part its end from the next shape.
  rewrite_geometry(draft, job, OriginalSubpaths{}, /*is_stroked=*/true);
  if (draft.shape_style().filled) draft.declare(Attribute::fill, "none");
  write_stroke(draft, shape.style, job);

  // The original's own markers, such as arrowheads, are kept only at the ends of the whole path.
  const std::array inherited = draft.context().style.markers;
  for (const End end : both_ends) {
    const bool inherits_a_marker =
        (end == End::a ? inherited.front() : inherited.back()) != nullptr;
    const std::string url = markers_.add(shape.markers[end], end, is_mirrored);
    if (inherits_a_marker ? !ends_path[end] : !url.empty())
      draft.declare(marker_property_at(end), url.empty() ? "none" : url);
  }
  return draft.text();
}

Fragments ElementWriter::write_group(const ElementJob& job, const ElementPlan& planned) {
  ElementDraft group = start_group(*planned.group, job.scope);
  const ParentScope inside = group.inside();
  const Transform user_space =
      start_draft({job.run, job.original, inside, job.subpaths}).context().transform;
  const bool is_mirrored = cross(user_space.x_axis, user_space.y_axis) < 0;

  Fragments fragments;
  for (const ShapePlan& shape : planned.shapes) {
    const Ends<bool> ends_path{fragments.empty(), &shape == &planned.shapes.back()};
    const bool keeps_id = job.keeps_id && fragments.empty();
    const ElementJob member{job.run, job.original, inside, {&shape.lines, 1}, keeps_id};
    fragments.push_back(write_member(member, shape, ends_path, is_mirrored));
  }
  return group.wrap(fragments);
}

// Paths that came from one element go on sharing one if they can. A new path gets its own.
Fragments ElementWriter::write_unfilled(const ElementJob& job) {
  Fragments fragments;
  for (std::span<const Subpath> rest = job.subpaths; !rest.empty();) {
    const ElementPlan& planned = planner_.plan(job.original != nullptr ? rest : rest.first(1));
    const ElementJob one{job.run,
                         job.original,
                         job.scope,
                         rest.first(planned.path_count),
                         job.keeps_id && fragments.empty(),
                         job.is_all_of_the_run && planned.path_count == job.subpaths.size()};
    if (planned.group) {
      append(fragments, write_group(one, planned));
    } else {
      fragments.push_back(write_shape(one, planned.shapes.front(), /*keeps_fill=*/false));
    }
    rest = rest.subspan(planned.path_count);
  }
  return fragments;
}

// The fill must stay one shape to keep its holes, so it is written apart from the strokes.
Fragments ElementWriter::write_fill_group(const ElementJob& job,
                                          std::span<const Subpath> outlines) {
  ElementDraft group = start_group(ElementPlanner::plan_fill_group(), job.scope);
  const ParentScope inside = group.inside();
  const ElementJob whole{.run = job.run,
                         .original = job.original,
                         .scope = inside,
                         .subpaths = outlines,
                         .keeps_id = job.keeps_id,
                         .is_all_of_the_run = true};
  ElementDraft fill = start_draft(whole);
  write_geometry(fill, whole, /*is_stroked=*/false);
  if (fill.shape_style().stroked) fill.declare(Attribute::stroke, "none");

  Fragments fragments{fill.text()};
  append(fragments, write_unfilled({job.run, job.original, inside, job.subpaths}));
  return group.wrap(fragments);
}

bool ElementWriter::is_a_text_path(const Element& shape) {
  if (!text_paths_) {
    text_paths_.emplace();
    for (const Element& element : markup_.tree().elements()) {
      if (element.parent != nullptr && element.parent->tag == TagName::text)
        text_paths_->insert(markup_.tree().target_of(element[Attribute::href]));
    }
  }
  return text_paths_->contains(&shape);
}

Fragments ElementWriter::write_remains(PartIndex part) {
  const SourcePart::Kind kind = plan_.source().map.parts[part].kind();
  // A plain stroke has no fill and nothing refers to it, and a `use` is unlinked if it must leave
  // anything behind (rewrites/unlinking.hpp).
  if (kind == SourcePart::Kind::stroke_only || kind == SourcePart::Kind::reference) return {};
  const Element& element = markup_.element_of(part);
  const ParentScope& scope = markup_.scope_inside(element.parent);
  const bool is_cut_open = fills_.is_cut_by_a_crop(part);
  if (const OriginalShape& original = original_of(part, is_cut_open); original.leaves_its_fill) {
    ++fills_left_;
    ElementDraft group = start_group(ElementPlanner::plan_fill_group(), scope);
    const ParentScope inside = group.inside();
    ElementDraft fill = original.draft;
    fill.move_to(inside);
    if (fill.shape_style().stroked) fill.declare(Attribute::stroke, "none");
    return group.wrap({fill.text()});
  }
  if (!plan_.is_gone(part)) return {};
  originals_.erase({part, is_cut_open});
  if (!is_a_text_path(element)) return {};
  return ElementDraft(markup_, TagName::defs, scope).wrap({ElementDraft(markup_, element).text()});
}

// Returns whether the element's text can simply be moved. This shortcut serves much of a file after
// the Order command, which sorts paths to shorten a plotter's travel.
bool ElementWriter::is_only_reordered(const PathRun& run, const ParentScope& scope) const {
  if (!run.keeps_identity || !plan_.is_unchanged(run.part)) return false;
  const SourcePart& part = plan_.source().map.parts[run.part];
  const Element& element = markup_.element_of(run.part);
  return part.kind() == SourcePart::Kind::stroke_only && !part.is_clipped() &&
         is_shape(element.tag) && element.parent == scope.parent &&
         !markup_.is_from_an_entity(element) &&
         plan_.layer_origins()[drawing_[part.first()].layer] ==
             plan_.source().drawing[part.first()].layer;
}

Fragments ElementWriter::write_run(const PathRun& run, const ParentScope& scope) {
  if (is_only_reordered(run, scope))
    return {std::string(markup_.element_of(run.part).bytes.of(markup_.text()))};
  const std::vector<Subpath> subpaths = subpaths_of_run(drawing_, run);
  const ElementJob as_new{
      run, nullptr, scope, subpaths, /*keeps_id=*/false, /*is_all_of_the_run=*/true};
  if (run.part == no_part) return write_unfilled(as_new);

  const bool is_cut_open = fills_.is_cut_by_a_crop(run);
  const OriginalShape& original = original_of(run.part, is_cut_open);
  const ElementJob job{.run = run,
                       .original = &original,
                       .scope = scope,
                       .subpaths = subpaths,
                       .keeps_id = run.keeps_identity,
                       .is_all_of_the_run = true};
  Fragments fragments;
  if (original.draft.tag() == TagName::use && run.is_a_copy()) {
    // A copy of a `use` can be another `use` only if it is an exact copy of all of it.
    const bool is_a_clone =
        !plan_.is_gone(run.part) && !original.is_clipped && plan_.motion_of_exact_copy(run);
    fragments = is_a_clone ? Fragments{write_with_fill(job)} : write_unfilled(as_new);
  } else if (original.draft.tag() == TagName::use) {
    // The `use` draws all of its runs, so it is written for only one of them.
    if (run.keeps_identity) fragments = {write_with_fill(job)};
  } else if (run.is_a_copy() ? original.is_clipped : original.leaves_its_fill) {
    fragments = write_unfilled({run, &original, scope, subpaths});
  } else {
    fragments = original.has_fill ? write_filled(job) : write_unfilled(job);
  }
  // Only a large original is worth caching for the part's other runs.
  if (!plan_.is_large(run.part)) originals_.erase({run.part, is_cut_open});
  return fragments;
}

// Writes paths whose original has a fill. They keep it if they enclose an area, and either take
// over the original's id, are all closed, or are an undistorted copy of all of it.
Fragments ElementWriter::write_filled(const ElementJob& job) {
  const std::vector<Subpath> outlines = fills_.outlines_for(job.run.part, job.subpaths);
  const bool keeps_fill =
      has_area(outlines) && (job.keeps_id || std::ranges::all_of(outlines, &Subpath::closed) ||
                             (job.run.is_a_copy() && plan_.motion_of(job.run)));
  if (!keeps_fill) return write_unfilled(job);
  if (outlines.size() == job.subpaths.size() && planner_.can_share_shape_with_fill(outlines))
    return {write_with_fill(job)};
  return write_fill_group(job, outlines);
}

void ElementWriter::finish() {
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
