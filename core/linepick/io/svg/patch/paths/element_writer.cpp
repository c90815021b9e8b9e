#include <linepick/io/svg/patch/paths/element_writer.hpp>

#include <ranges>

#include <fmt/core.h>

#include <linepick/io/svg/patch/paths/content_patch.hpp>
#include <linepick/io/svg/patch/paths/paint_patch.hpp>
#include <linepick/io/svg/patch/paths/style_patch.hpp>
#include <linepick/io/svg/patch/paths/visibility.hpp>
#include <linepick/io/svg/patch/rewrites/live_effects.hpp>
#include <linepick/io/svg/writing/document_attributes.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/paths.hpp>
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

const OriginalShape& ElementWriter::original_of(PartIndex part) {
  if (const auto known = originals_.find(part); known != originals_.end()) return known->second;
  return originals_.emplace(part, read_original(markup_, plan_, part)).first->second;
}

// Whether the part is one text, picture or annotation.
bool ElementWriter::is_a_frame(PartIndex part) const {
  if (part == no_part) return false;
  const SourcePart& read = plan_.source().map.parts[part];
  return read.kind() != SourcePart::Kind::reference &&
         content_of(plan_.source().drawing, read.first()) != nullptr;
}

// The element loses its own clip if that cut its lines when they were read, or would cut them now.
void ElementWriter::drop_clip_if_needed(ElementDraft& draft, const ElementJob& job) {
  const ElementContext context = draft.context();
  const bool is_clipped = job.original != nullptr && job.original->is_clipped;
  // A fill's clip is seen to by `write_fill_group`.
  if (is_boundary(drawing_, job.subpaths.front().ids.front())) return;
  if (is_clipped && !job.run.is_a_copy()) cut_to_their_clips_.insert(job.run.part);
  if (context.has_applied_clip &&
      (is_clipped || !context.clips->contain_lines(drawing_, all_ids_of(job.subpaths))))
    draft.drop_clip();
}

// An element that has not moved still has the clip that it was read with.
void ElementWriter::write_clip_of_strokes(ElementDraft& draft, const ElementJob& job) {
  const bool is_in_place = job.original != nullptr && job.original->motion == Transform{} &&
                           job.run.stays && !job.run.is_a_copy();
  const Clip* const clip = clip_of_strokes(job.piece.object, job.subpaths);
  if (clip != nullptr && !is_in_place) set_clip(draft, clip, definitions_);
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
    // The new parent may have another opacity. A shape is corrected for that later, when its
    // colours are set, but a `use` or a frame must be corrected here.
    const double group_opacity = job.scope.context.opacity;
    if ((draft.tag() == TagName::use || job.piece.object.content) &&
        draft.context().opacity != opacity) {
      draft.declare(Attribute::opacity,
                    fmt::format("{:.6g}", group_opacity > opacity ? opacity / group_opacity : 1));
      if (group_opacity < opacity) losses_.add(Loss::colors);
    }
  }
  adapt_to_layer(draft, job);
  return draft;
}

// A run that has moved may have entered or left the layer Hidden, which holds the shapes that the
// file hides one by one.
void ElementWriter::adapt_to_layer(ElementDraft& draft, const ElementJob& job) const {
  if (job.run.stays && job.original != nullptr) return;
  const ComputedStyle style = draft.context().style;
  const bool is_hidden = is_on_hidden_layer(job.run);
  if (style.displayed == is_hidden)
    draft.declare(Attribute::display, is_hidden ? "none" : "inline");
  if (!style.visible && !is_hidden && drawing_.layer_of(job.subpaths.front().ids.front()).visible)
    draft.declare(Attribute::visibility, "visible");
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
    if (original->is_clipped) return;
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
  if (!job.piece.object.stroke_gradient && replace_unpaintable_stroke(draft, lines))
    losses_.add(Loss::gradients);
}

double ElementWriter::hairline() {
  if (!hairline_) hairline_ = hairline_width(drawing_.properties(), visible_bounds(drawing_));
  return *hairline_;
}

// Lines with no stroke stay unpainted, with `linepick:edge`.
void ElementWriter::write_stroke(ElementDraft& draft, const FullStyle& full_style,
                                 const ElementJob& job) {
  const Object& shape = job.piece.object;
  if (!shape.has_stroke) {
    if (draft.shape_style().stroked) draft.declare(Attribute::stroke, "none");
    return draft.set(Attribute::linepick_edge, hex_with_alpha(full_style.style.color));
  }
  if (!set_stroke(draft, full_style, full_style.style.width == 0 ? hairline() : 0))
    losses_.add(Loss::colors, job.subpaths.size());
  set_stroke_gradient(draft, shape.stroke_gradient.get(), full_style.style.color, definitions_);
}

void ElementWriter::write_fill(ElementDraft& draft, const ElementJob& job) {
  const Fill& fill = *job.piece.fill;
  const Box bounds = fill.pattern ? bounds_of_centre_lines(drawing_, job.piece.outline()) : Box{};
  if (!set_fill(draft, fill, bounds, definitions_)) losses_.add(Loss::colors);
}

// An original element keeps its own markers, unless the lines have left its shape.
void ElementWriter::write_markers(ElementDraft& draft, const ElementJob& job) {
  const Markers* const markers = job.piece.object.markers.get();
  const bool had_markers = job.original != nullptr &&
                           object_of(plan_.source().drawing, job.run.provenance.ancestor).markers;
  if (had_markers && markers == nullptr) draft.declare(Attribute::marker, "none");
  if (had_markers || markers == nullptr) return;
  for (const auto& [property, value] :
       definitions_.properties_for(*markers, to_user_space_of(draft), draft.context().opacity))
    draft.declare(property, value);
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

std::string ElementWriter::write_use(const ElementJob& job) {
  ElementDraft draft = start_draft(job);
  write_geometry(draft, job, /*is_stroked=*/true);
  return draft.text();
}

// Writes the job as one shape, and turns off any fill that could show.
std::string ElementWriter::write_unfilled_shape(const ElementJob& job, const ShapePlan& shape) {
  const FullStyle& full_style = shape.style;
  if (shape.is_tapered()) return write_taper(job, full_style);
  ElementDraft draft = start_draft(job);
  const bool may_have_area = has_area(job.subpaths) || !job.is_all_of_the_run ||
                             (job.original != nullptr && !job.original->has_exact_geometry);
  const auto shows_a_fill = [&] {
    return may_have_area && markup_.contexts().resolve_fill(draft.element(), draft.context());
  };
  // An element whose only paint is a fill that cannot show is read as hairlines, and needs no
  // stroke while its lines are those.
  const bool never_showed =
      job.original != nullptr && job.original->is_fill_only &&
      !object_of(plan_.source().drawing, plan_.source().map.parts[job.run.part].first()).fill;
  const bool stays_unstroked = never_showed && !shows_a_fill() && draft.shape_style().filled &&
                               draft.shape_style().style == full_style.style &&
                               !full_style.detail.dashes &&
                               !needs_edge_attribute(drawing_, job.subpaths);
  write_geometry(draft, job, /*is_stroked=*/!stays_unstroked);
  write_clip_of_strokes(draft, job);
  // This is asked only now, because a `line` has no fill until it becomes a `path`.
  if (shows_a_fill()) draft.declare(Attribute::fill, "none");
  if (!stays_unstroked) write_stroke(draft, full_style, job);
  write_markers(draft, job);
  return draft.text();
}

// Writes the job as one shape with a fill. `lines` are those to stroke, and may be none.
std::string ElementWriter::write_filled_shape(const ElementJob& job,
                                              std::span<const Subpath> lines) {
  const Object& shape = job.piece.object;
  ElementDraft draft = start_draft(job);
  const bool is_stroked = shape.has_stroke && !lines.empty();
  const bool has_edge = !is_stroked && !shape.has_boundary && needs_edge_attribute(drawing_, lines);
  write_geometry(draft, job, is_stroked || has_edge);
  write_clip_of_strokes(draft, job);
  if (job.original == nullptr && shape.opacity < 1)
    draft.set(Attribute::opacity, fmt::format("{}", shape.opacity));
  if (draft.context().style.strokes_under_fill != shape.strokes_under_fill && is_stroked)
    draft.declare(Attribute::paint_order, shape.strokes_under_fill ? "stroke" : "normal");

  // The fill is set first and last, since either paint may need the element's opacity raised.
  write_fill(draft, job);
  if (!is_stroked && !lines.empty() && draft.shape_style().stroked)
    draft.declare(Attribute::stroke, "none");
  const bool has_another_color =
      !lines.empty() &&
      draft.shape_style().style.color != drawing_[lines.front().ids.front()].style.color;
  if (is_stroked || has_edge || has_another_color) {
    const double opacity = draft.context().opacity;
    write_stroke(draft, planner_.plan_shape(lines.front()).style, job);
    if (draft.context().opacity != opacity) write_fill(draft, job);
  }
  write_markers(draft, job);
  return draft.text();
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
  write_markers(draft, job);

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
  const Transform user_space = start_draft(job.with(inside, job.subpaths)).context().transform;
  const bool is_mirrored = cross(user_space.x_axis, user_space.y_axis) < 0;

  Fragments fragments;
  for (const ShapePlan& shape : planned.shapes) {
    const Ends<bool> ends_path{fragments.empty(), &shape == &planned.shapes.back()};
    ElementJob member = job.with(inside, {&shape.lines, 1});
    member.keeps_id = job.keeps_id && fragments.empty();
    fragments.push_back(write_member(member, shape, ends_path, is_mirrored));
  }
  return group.wrap(fragments);
}

// Paths that came from one element go on sharing one if they can. A new path gets its own.
Fragments ElementWriter::write_unfilled(const ElementJob& job) {
  Fragments fragments;
  for (std::span<const Subpath> rest = job.subpaths; !rest.empty();) {
    const bool may_share = job.original != nullptr || job.piece.object.markers;
    const ElementPlan& planned = planner_.plan(may_share ? rest : rest.first(1));
    ElementJob one = job.with(job.scope, rest.first(planned.path_count));
    one.keeps_id = job.keeps_id && fragments.empty();
    one.is_all_of_the_run = job.is_all_of_the_run && planned.path_count == job.subpaths.size();
    if (planned.group) {
      append(fragments, write_group(one, planned));
    } else {
      fragments.push_back(write_unfilled_shape(one, planned.shapes.front()));
    }
    rest = rest.subspan(planned.path_count);
  }
  return fragments;
}

// The fill must stay one shape to keep its holes, so it is written apart from the strokes.
Fragments ElementWriter::write_fill_group(const ElementJob& job, std::span<const Subpath> lines) {
  ElementDraft group = start_group(ElementPlanner::plan_fill_group(job.piece), job.scope);
  const ParentScope inside = group.inside();
  const std::vector<Subpath> outlines = subpaths_of(drawing_, job.piece.outline());
  ElementJob whole = job.with(inside, outlines);
  whole.keeps_id = job.keeps_id;
  whole.is_all_of_the_run = job.is_all_of_the_run && outlines.size() == job.subpaths.size() &&
                            (job.original == nullptr || !job.original->is_clipped);

  ElementDraft fill = start_draft(whole);
  write_geometry(fill, whole, /*is_stroked=*/false);
  write_fill(fill, whole);
  set_clip(fill, job.piece.object.clip.get(), definitions_);
  if (fill.shape_style().stroked) fill.declare(Attribute::stroke, "none");
  if (fill.context().style.has_markers()) fill.declare(Attribute::marker, "none");

  Fragments fragments{fill.text()};
  // The group's fill comes first, so strokes that go under it must stand before the group.
  if (job.piece.object.strokes_under_fill) {
    Fragments strokes = write_unfilled(job.with(job.scope, lines));
    append(strokes, group.wrap(fragments));
    return strokes;
  }
  append(fragments, write_unfilled(job.with(inside, lines)));
  return group.wrap(fragments);
}

Fragments ElementWriter::write_filled(const ElementJob& job) {
  const std::vector<Subpath> lines = subpaths_of(drawing_, job.piece.lines());
  const Object& shape = job.piece.object;
  // A reader gives a boundary to a background, and to a shape that its clip cuts. So each of those
  // can stay the one element that it was.
  const bool is_the_original = job.original != nullptr && job.original->has_exact_geometry &&
                               job.is_all_of_the_run && !job.run.is_a_copy();
  const bool stays_clipped = is_the_original && job.original->is_clipped && job.original->motion &&
                             (lines.empty() || planner_.have_one_style(lines));
  const bool stays_a_background = is_the_original && shape.is_background &&
                                  would_be_read_as_background(drawing_, job.piece.ids.front());
  // A clip that cuts no line is still right if the shape has only been restyled.
  const bool is_only_restyled = is_the_original && !shape.has_boundary &&
                                !job.original->is_clipped && job.original->motion == Transform{} &&
                                job.run.stays && planner_.have_one_style(lines);
  if (stays_clipped || stays_a_background || is_only_restyled ||
      planner_.is_one_element(job.piece, job.subpaths))
    return {write_filled_shape(job, lines)};
  return write_fill_group(job, lines);
}

// Only the one element that it was read from can be reused, and not a `use` or a group around that.
std::string ElementWriter::write_frame(const ElementJob& job) {
  const bool has_an_element = job.original != nullptr && is_a_frame(job.run.part);
  ContentJob content{
      .plan = plan_, .shape = job.piece.object, .keeps_id = job.keeps_id, .stays = job.run.stays};
  if (content.shape.content->annotation) content.hairline = hairline();
  if (!has_an_element) {
    ElementDraft draft(markup_, TagName::g, job.scope);
    adapt_to_layer(draft, job);
    return write_content(std::move(draft), content, definitions_);
  }
  content.element = &markup_.element_of(job.run.part);
  content.as_read =
      &object_of(plan_.source().drawing, plan_.source().map.parts[job.run.part].first());
  return write_content(start_draft(job), content, definitions_);
}

Fragments ElementWriter::write_pieces(const PathRun& run, const OriginalShape* original,
                                      const ParentScope& scope) {
  const SegmentIds ids = drawing_.ids_in(run.positions);
  Fragments fragments;
  for_each_piece(drawing_, ids, [&](const ShapePiece& piece) {
    const std::vector<Subpath> subpaths = subpaths_of(drawing_, piece.ids);
    std::optional<ParentScope> fainter;
    if (const double opacity = groups_.opacity_around(piece.ids.front()); opacity < 1)
      fainter.emplace(scope).context.opacity *= opacity;
    ElementJob job{.run = run,
                   .original = original,
                   .scope = fainter ? *fainter : scope,
                   .piece = piece,
                   .subpaths = subpaths,
                   .keeps_id = run.keeps_identity && fragments.empty(),
                   .is_all_of_the_run = piece.ids.size() == ids.size()};
    // The paths that a text has been turned into have nothing of its element.
    if (!piece.object.content && is_a_frame(run.part)) job.original = nullptr;
    Fragments own = piece.object.content
                        ? Fragments{write_frame(job)}
                        : (piece.fill != nullptr ? write_filled(job) : write_unfilled(job));
    groups_.mark(own, piece.ids, /*is_a_use=*/false);
    append(fragments, std::move(own));
  });
  return fragments;
}

// Returns whether the element's text can simply be moved. This shortcut serves much of a file after
// the Order command, which sorts paths to shorten a plotter's travel.
bool ElementWriter::is_only_reordered(const PathRun& run, const ParentScope& scope) const {
  if (!run.keeps_identity || !plan_.is_unchanged(run.part)) return false;
  const SourcePart& part = plan_.source().map.parts[run.part];
  const Element& element = markup_.element_of(run.part);
  return part.kind() != SourcePart::Kind::referred_to && !part.is_clipped() &&
         (is_shape(element.tag) || is_a_frame(run.part)) && element.parent == scope.parent &&
         !markup_.is_from_an_entity(element) &&
         plan_.layer_origins()[drawing_[part.first()].layer] ==
             plan_.source().drawing[part.first()].layer;
}

Fragments ElementWriter::write_run(const PathRun& run, const ParentScope& scope) {
  const SegmentIds ids = drawing_.ids_in(run.positions);
  if (is_only_reordered(run, scope)) {
    Fragments text{std::string(markup_.element_of(run.part).bytes.of(markup_.text()))};
    groups_.mark(text, ids, /*is_a_use=*/false);
    return text;
  }
  if (run.part == no_part) return write_pieces(run, nullptr, scope);

  const OriginalShape& original = original_of(run.part);
  const bool is_a_use = original.draft.tag() == TagName::use;
  // A copy of a `use` can be another `use` only if it is an exact copy of all of it.
  const bool is_a_clone = is_a_use && run.is_a_copy() && !plan_.is_gone(run.part) &&
                          !original.is_clipped && plan_.motion_of_exact_copy(run);
  Fragments fragments;
  if (!is_a_use || (run.is_a_copy() && !is_a_clone)) {
    fragments = write_pieces(run, is_a_use ? nullptr : &original, scope);
  } else if (is_a_clone || run.keeps_identity) {
    // The `use` draws all of its runs, so it is written for only one of them.
    const std::vector<Subpath> subpaths = subpaths_of(drawing_, ids);
    fragments = {write_use({run, &original, scope, first_piece_of(drawing_, ids), subpaths,
                            run.keeps_identity, /*is_all_of_the_run=*/true})};
    groups_.mark(fragments, ids, /*is_a_use=*/true);
  }
  // Only a large original is worth caching for the part's other runs.
  if (!plan_.is_large(run.part)) originals_.erase(run.part);
  return fragments;
}

void ElementWriter::finish() {
  note_fitted_splines(fitted_splines_, losses_);
  if (!made_plain_.empty())
    losses_.add_notice(fmt::format(
        "Inkscape's stars, spirals, arcs, connectors and path effects made plain paths: {}",
        made_plain_.size()));
  if (!cut_to_their_clips_.empty())
    losses_.add_notice(fmt::format("Clipped shapes whose lines are now only those that showed: {}",
                                   cut_to_their_clips_.size()));
  for (const auto& [id, marker] : markers_.elements_by_id()) definitions_.add(id, marker);
  for (const auto& [id, element] : definitions_.elements_by_id()) {
    if (markup_.tree().target_of('#' + id) == nullptr) markup_.define(element);
  }
}

}  // namespace linepick::svg
