#include <linepick/io/svg/patch/run_writer.hpp>

#include <ranges>

#include <linepick/io/svg/exact_curves.hpp>
#include <linepick/io/svg/patch/live_effects.hpp>
#include <linepick/io/svg/patch/restyling.hpp>
#include <linepick/io/svg/patch/staying_visible.hpp>
#include <linepick/io/svg/tapers.hpp>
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

// A group of ours goes by the first shape in it, which is the one that it was made from.
const Element* leading_shape(const Element* element) {
  for (const Element* child = element->tag == Tag::g ? element->first_child : nullptr;
       child != nullptr; child = child->next_sibling) {
    if (const Element* const found = leading_shape(child); is_shape(found->tag)) return found;
  }
  return element;
}

void drop_our_markers(Draft& draft) {
  constexpr std::string_view opening = "url(#";
  for (const Attribute marker : {Attribute::marker_start, Attribute::marker_end}) {
    const std::string value = draft.declared(marker).value_or("");
    if (!value.starts_with(opening) ||
        !is_our_marker(value.substr(opening.size(), value.size() - opening.size() - 1)))
      continue;
    draft[marker] == value ? draft.remove(marker) : draft.declare(marker, "none");
  }
}

void append(Rows& rows, Rows more) {
  std::ranges::move(more, std::back_inserter(rows));
}

}  // namespace

const RunWriter::Donor& RunWriter::donor_of(PartIndex part) {
  if (const auto known = donors_.find(part); known != donors_.end()) return known->second;
  const Element& element = markup_.element_of(part);
  const Element& shape = *leading_shape(&element);
  if (shape.tag == Tag::g) throw Error("a group of linepick's own has no shape left in it");
  Donor donor{Draft(markup_, shape), &shape == &element};
  // Its fill is no fill, and its path data are not its lines.
  const bool is_a_taper = !donor.draft.look().stroked && taper_of(shape);
  if (is_a_taper) donor.is_the_part = false;
  donor.draft.remove(Attribute::own_taper);
  donor.is_an_edge = donor.draft.find(Attribute::own_edge).has_value();
  donor.draft.remove(Attribute::own_edge);
  if (donor.is_the_part && plan_.is_whole(part)) donor.motion = plan_.motion_of(part);
  if (!donor.is_the_part) drop_our_markers(donor.draft);

  const Look look = donor.draft.look();
  const auto [first, last] = plan_.source().ids_of(part);
  const auto is_in_a_path = [&](std::size_t id) {
    return plan_.source().drawing[static_cast<SegmentId>(id)].path != 0;
  };
  donor.has_fill = is_a_filled_shape(element) ||
                   (is_shape(shape.tag) && look.filled && !is_a_taper &&
                    std::ranges::any_of(std::views::iota(first, last), is_in_a_path));
  donor.leaves_its_fill = donor.has_fill && fills_.stays_behind(part);
  donor.is_only_a_fill = donor.is_the_part && !look.stroked;
  if (plan_.source().map.parts[part].is_cropped()) allow_for_clip(donor, part);
  if (donor.has_fill && fills_.is_cut_by_a_crop(part)) {
    donor.has_fill = donor.leaves_its_fill = donor.is_only_a_fill = false;
    donor.motion.reset();
    unfilled_by_a_crop_.insert(part);
  }
  if (donor.is_the_part && !donor.is_cropped && shape.tag == Tag::path && !exact_path_data(shape)) {
    // Its own text has the line breaks that reading has turned into spaces.
    const std::string_view tag = markup_.text().substr(shape.bytes.begin);
    const StartTag start(tag);
    const std::string_view raw = start.find("d").value_or("&");
    const bool is_plain = raw.find('&') == std::string_view::npos;
    donor.subpaths = {
        plan_, part,
        is_plain
            ? tag.substr(static_cast<std::size_t>(raw.data() - start.text().data()), raw.size())
            : shape[Attribute::d]};
  }
  return donors_.emplace(part, std::move(donor)).first->second;
}

// It keeps what is hidden of it only while its clips go on cutting it in the same place. Otherwise
// it becomes the lines that showed, and its fill stays as it was.
void RunWriter::allow_for_clip(Donor& donor, PartIndex part) {
  donor.is_cropped = true;
  donor.has_fill =
      donor.draft.look().filled && plan_.source().map.parts[part].kind() != SourcePart::Kind::plain;
  const bool is_in_a_clipped_group =
      markup_.site_in(markup_.element_of(part).parent).context.clips != nullptr;
  const bool stays_put = donor.motion == Transform{} && plan_.stays(part);
  // Each piece of a dashed shape starts at its own place in the pattern.
  const IndexRange ids = plan_.source().ids_of(part);
  const bool is_dashed =
      std::ranges::any_of(std::views::iota(ids.first, ids.last), [&](std::size_t id) {
        return drawing_.contains(static_cast<SegmentId>(id)) &&
               detail_of(drawing_, static_cast<SegmentId>(id)).dashes;
      });
  if (donor.is_only_a_fill || is_dashed || donor.draft.look().stroke.dashes ||
      (is_in_a_clipped_group && !stays_put))
    donor.motion.reset();
  donor.leaves_its_fill =
      donor.has_fill && !donor.motion && (!plan_.is_gone(part) || donor.leaves_its_fill);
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
    if (!job.site.context.transform.keeps_circles_round())
      draft.set_transform(Transform::scaling(1, drawing_.properties().y_up ? -1 : 1));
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

void RunWriter::outline(Draft& draft, const Job& job, bool is_stroked) {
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
  const bool has_its_fill = draft.look().filled || (*parent)[Attribute::own_group] == "filled";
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

void RunWriter::stroke(Draft& draft, const FullStyle& look, const Job& job) {
  if (is_only_an_edge(job, draft, look))
    return draft.set(Attribute::own_edge, hex_with_alpha(look.style.color));
  if (look.style.width == 0 && !hairline_)
    hairline_ = hairline_width(drawing_.properties(), visible_bounds(drawing_));
  if (!set_stroke(draft, look, hairline_.value_or(0)))
    losses_.add(Loss::colors, job.strokes.size());
}

std::string RunWriter::taper(const Job& job, const FullStyle& look) {
  Draft draft = draft_for(job);
  const ComputedStyle style = draft.context().style;
  if (job.donor != nullptr && job.donor->is_the_part) {
    if (style.markers != std::array<bool, 3>{}) losses_.add(Loss::markers);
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

std::string RunWriter::shape(const Job& job, bool keeps_fill) {
  const FullStyle look = full_style_of(drawing_, job.strokes.front().ids.front());
  if (look.detail.is_tapered() && (job.donor == nullptr || job.donor->draft.tag() != Tag::use))
    return taper(job, look);
  Draft draft = draft_for(job);
  const bool is_a_fill =
      job.donor != nullptr &&
      (keeps_fill || (job.is_all_of_the_run && !job.donor->has_fill && !has_area(job.strokes))) &&
      may_stay_a_fill(job, draft);
  outline(draft, job, !is_a_fill);
  if (draft.tag() == Tag::use) return draft.text();
  const bool may_show_a_fill = has_area(job.strokes) || !job.is_all_of_the_run ||
                               (job.donor != nullptr && !job.donor->is_the_part);
  if (!keeps_fill && may_show_a_fill && draft.look().filled) draft.declare(Attribute::fill, "none");

  if (!is_a_fill) {
    stroke(draft, look, job);
  } else if (!set_fill(draft, look.style.color)) {
    losses_.add(Loss::colors, job.strokes.size());
  }
  return draft.text();
}

Rows RunWriter::mixed_path(const Job& job) {
  const auto [path, closed] = job.strokes.front();
  Draft group(markup_, Tag::g, job.site);
  group.set(Attribute::own_path, closed ? "closed" : "open");
  group.set(Attribute::own_cap, name_of(drawing_[path.front()].style.cap));
  if (const double share = shared_alpha(drawing_, path) / 255.0;
      share > 0 && share < job.site.context.opacity - 0.002)
    group.set(Attribute::opacity, fmt::format("{:.4g}", share / job.site.context.opacity));
  group.cancel_matching_rules();
  const Site inside = group.inside();

  const Job whole{job.run, job.donor, inside, job.strokes, false, false};
  const Transform placing = draft_for(whole).context().transform;
  const bool is_mirrored = cross(placing.x_axis, placing.y_axis) < 0;

  Rows rows;
  for (MixedRun& run : runs_of_mixed_path(drawing_, path, is_mirrored, markers_)) {
    const Stroke part{run.ids, false};
    const Job member{job.run, job.donor, inside, {&part, 1}, job.is_heir && rows.empty(), false};
    run.look.style.color = drawing_[run.ids.front()].style.color;
    if (run.look.detail.is_tapered()) {
      rows.push_back(taper(member, run.look));
      continue;
    }
    Draft draft = draft_for(member);
    // Old text might miss the next run's start by a bit.
    restate(draft, member, {}, true);
    if (draft.look().filled) draft.declare(Attribute::fill, "none");
    stroke(draft, run.look, member);

    // The path's own arrowheads belong at its ends.
    const std::array markers = draft.context().style.markers;
    const auto mark = [&](Attribute property, bool has_one, bool is_outer,
                          const std::string& ours) {
      if (!(has_one && is_outer) && (has_one || !ours.empty()))
        draft.declare(property, ours.empty() ? "none" : ours);
    };
    mark(Attribute::marker_start, markers.front(), rows.empty(), run.start_marker);
    mark(Attribute::marker_end, markers.back(), run.ids.back() == path.back(), run.end_marker);
    rows.push_back(draft.text());
  }
  return group.around(rows);
}

// Subpaths of one style share an element. A new path has its own.
Rows RunWriter::unfilled(const Job& job) {
  Rows rows;
  for (std::span<const Stroke> rest = job.strokes; !rest.empty();) {
    const SegmentId first = rest.front().ids.front();
    const auto differs = [&](const Stroke& one) {
      return !look_alike(drawing_, first, one.ids.front()) || !is_uniform(drawing_, one.ids);
    };
    const auto alike = static_cast<std::size_t>(
        (job.donor != nullptr ? std::ranges::find_if(rest, differs)
                              : rest.begin() + (differs(rest.front()) ? 0 : 1)) -
        rest.begin());
    const std::size_t count = std::max<std::size_t>(alike, 1);
    const Job one{job.run,
                  job.donor,
                  job.site,
                  rest.first(count),
                  job.is_heir && rows.empty(),
                  job.is_all_of_the_run && count == job.strokes.size()};
    append(rows, alike == 0 ? mixed_path(one) : Rows{shape(one, false)});
    rest = rest.subspan(count);
  }
  return rows;
}

// The fill must stay one shape, holes and all, so it is parted from the strokes.
Rows RunWriter::filled(const Job& job, std::span<const Stroke> outlines) {
  Draft group(markup_, Tag::g, job.site);
  group.set(Attribute::own_group, "filled");
  group.cancel_matching_rules();
  const Site inside = group.inside();
  const Job whole{job.run, job.donor, inside, outlines, job.is_heir, true};
  Draft fill = draft_for(whole);
  outline(fill, whole, false);
  if (fill.look().stroked) fill.declare(Attribute::stroke, "none");

  Rows rows{fill.text()};
  append(rows, unfilled({job.run, job.donor, inside, job.strokes, false, false}));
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
    Draft group(markup_, Tag::g, site);
    group.set(Attribute::own_group, "filled");
    group.cancel_matching_rules();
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
         element.parent == site.parent && markup_.text()[part.begin()] == '<' &&
         plan_.origins()[drawing_[part.first()].layer] ==
             plan_.source().drawing[part.first()].layer;
}

Rows RunWriter::rows_for(const PathRun& run, const Site& site) {
  if (has_only_changed_places(run, site))
    return {std::string(markup_.element_of(run.part).bytes.of(markup_.text()))};
  const std::vector<Stroke> strokes = strokes_of(drawing_, run);
  const Job as_new{run, nullptr, site, strokes, false, true};
  if (run.part == no_part) return unfilled(as_new);

  const Donor& donor = donor_of(run.part);
  const Job job{run, &donor, site, strokes, run.is_heir, true};
  Rows rows;
  if (donor.draft.tag() == Tag::use && run.is_a_copy()) {
    const bool is_a_clone =
        !plan_.is_gone(run.part) && !donor.is_cropped && plan_.motion_of_exact(run);
    rows = is_a_clone ? Rows{shape(job, true)} : unfilled(as_new);
  } else if (donor.draft.tag() == Tag::use) {
    if (run.is_heir) rows = {shape(job, true)};
  } else if (run.is_a_copy() ? donor.is_cropped : donor.leaves_its_fill) {
    rows = unfilled({run, &donor, site, strokes, false, false});
  } else {
    rows = donor.has_fill ? of_a_filled_shape(job) : unfilled(job);
  }
  if (!plan_.is_large(run.part)) donors_.erase(run.part);
  return rows;
}

Rows RunWriter::of_a_filled_shape(const Job& job) {
  const std::vector<Stroke> outlines = fills_.outlines_for(job.run.part, job.strokes);
  const bool keeps_fill =
      has_area(outlines) && (job.is_heir || std::ranges::all_of(outlines, &Stroke::closed) ||
                             (job.run.is_a_copy() && plan_.motion_of(job.run)));
  if (!keeps_fill) return unfilled(job);
  if (outlines.size() == job.strokes.size() && is_uniform(drawing_, all_ids_of(outlines)) &&
      !detail_of(drawing_, outlines.front().ids.front()).is_tapered())
    return {shape(job, true)};
  return filled(job, outlines);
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
  for (const auto& [id, marker] : markers_) {
    if (markup_.tree().target_of('#' + id) == nullptr) markup_.define(marker);
  }
}

}  // namespace linepick::svg
