#include <linepick/io/dxf/patch/entity_rewriter.hpp>

#include <linepick/io/dxf/patch/moving.hpp>
#include <linepick/io/dxf/reading/shapes.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::dxf {
namespace {

bool is_an_insert(const Compound& entity) {
  return entity.head.type() == "insert";
}

bool can_follow(const Compound& entity, const Transform& motion) {
  return is_a_shift(motion) || (is_an_insert(entity) && lies_flat(entity.head));
}

template <class Test>
bool all_styles(const Drawing& drawing, Ids ids, Test test) {
  return std::ranges::all_of(ids, [&](SegmentId id) { return test(drawing[id].style); });
}

}  // namespace

RunWriter::RunWriter(PatchedFile& file, const SavePlan& plan, const LayerTable& layers,
                     double scale, double linetype_scale, PatchResult& patched)
    : file_(file),
      plan_(plan),
      drawing_(plan.drawing()),
      layers_(layers),
      scale_(scale),
      patched_(patched),
      looks_(file, drawing_.properties().unit, patched.losses),
      dashing_(file, scale * linetype_scale),
      reshaper_(file, drawing_, scale, patched.losses),
      remains_(file, layers),
      is_taken_out_(plan.source().map.parts.size()) {}

RunWriter::Donor& RunWriter::donor_of(PartIndex part) {
  if (part != latest_ && latest_ != no_part && !plan_.is_large(latest_)) donors_.erase(latest_);
  latest_ = part;
  const auto [known, is_new] = donors_.try_emplace(part);
  Donor& donor = known->second;
  if (!is_new) return donor;
  for (ByteRange rest = plan_.source().map.parts[part].bytes(); rest.begin < rest.end;) {
    Compound entity = layers_.load(rest.begin);
    rest.begin = entity.range().end;
    const Record record = entity.head.record();
    const bool is_drawn =
        donor.entities.empty() || (is_shape(record) && !is_in_paper_space(record));
    is_drawn ? donor.entities.push_back(std::move(entity)) : entity.append_to(donor.others);
  }
  if (!plan_.is_untouched(part) && !is_taken_out_[part]) {
    is_taken_out_[part] = true;
    for (const Compound& entity : donor.entities) file_.take_out(entity);
  }
  const Compound& first = donor.entities.front();
  if (donor.entities.size() == 1 && is_a_polyline(first.head))
    donor.vertices = {first, plan_.lines_of(part)};
  if (plan_.is_whole(part) && donor.entities.size() == 1) donor.motion = plan_.motion_of(part);
  if (donor.motion) donor.motion->origin = donor.motion->origin / scale_;
  donor.is_intact = is_a_reference(part) && can_move_as_one(part, donor);
  return donor;
}

void RunWriter::append(const Compound& entity, std::string& bytes) {
  written_handles_.push_back(entity.head.handle());
  entity.append_to(bytes);
}

// A block's polylines grow broader with it, but its lineweights and its dashes do not.
bool RunWriter::can_move_as_one(PartIndex part, const Donor& donor) const {
  if (!donor.motion || !can_follow(donor.entities.front(), *donor.motion)) return false;
  const SegmentId first = plan_.source().map.parts[part].first();
  return plan_.origins()[drawing_[first].layer] == plan_.source().drawing[first].layer &&
         plan_.keeps_its_styles(part, [&](FullStyle& look) {
           Style& style = look.style;
           if (style.cap == Cap::butt && style.join == Join::miter)
             style.width *= donor.motion->mean_scale();
         });
}

void RunWriter::note_merged(PartIndex part, const Compound& entity) {
  ++merged_heights_[height_of(entity)];
  const auto starts_others_data = [](const Field& field) {
    return field.code == 1001 && trim(field.value) != own_application;
  };
  if (plan_.is_gone(part) && std::ranges::any_of(entity.head.fields, starts_others_data))
    patched_.losses.add(Loss::extended_data);
}

std::string RunWriter::remains_of(PartIndex part) {
  Donor& donor = donor_of(part);
  if (plan_.is_merged(part)) note_merged(part, donor.entities.front());
  std::string bytes = donor.others;
  if (!is_a_reference(part) || donor.is_intact ||
      (plan_.is_gone(part) && !plan_.leaves_its_backdrop(part)))
    return bytes;

  patched_.losses.add(Loss::blocks);
  if (Compound rest = donor.entities.front();
      is_an_insert(rest) && remains_.take_lines_from(rest)) {
    Transform motion = plan_.motion_of_block(part, part + 1);
    motion.origin = motion.origin / scale_;
    if (can_follow(rest, motion)) move_insert(rest, motion);
    file_.put_back(rest);
    append(rest, bytes);
  }
  return bytes;
}

// A line from a block takes along what the block's entity said.
Compound RunWriter::new_entity(SegmentId line) {
  const SegmentId ancestor = provenance_of(drawing_, line).ancestor;
  const CadPen pen = drawing_.imported().pens[ancestor];
  Entity entity = file_.new_record(pen.is_point ? "POINT" : "LINE", file_.contents.model_owner,
                                   HandleUse::entity, line);
  file_.add_subclass(entity, "AcDbEntity");
  entity.set(8, "0");
  const auto& linetypes = plan_.source().map.linetypes;
  const auto after = std::ranges::upper_bound(linetypes, ancestor, {},
                                              &std::pair<SegmentId, std::string_view>::first);
  const PartIndex part = plan_.source().part_of(ancestor);
  if (part != no_part && is_a_reference(part) && after != linetypes.begin() &&
      !after[-1].second.empty())
    entity.set(6, after[-1].second);
  if (pen.color_index != 0) entity.set_unless(CadPen::color_by_layer, 62, pen.color_index);
  if (pen.true_color) entity.set(420, *pen.true_color);
  if (pen.lineweight >= 0) entity.set(370, pen.lineweight);
  Looks::use_a_listed_lineweight(entity);
  return {std::move(entity)};
}

// R12 has no ellipses or splines, so there they are a polyline's chords.
bool RunWriter::fits_a_polyline(SegmentId id, const Entity& entity) const {
  const TessellatedCurve* const curve = curve_at(drawing_, id);
  if (curve == nullptr || curve->circular_arc() != nullptr)
    return curve == nullptr || takes_a_bulge(*curve);
  return !file_.is_from(Version::r13) && entity.type() != "spline" && entity.type() != "ellipse";
}

// A path of several widths stays one polyline, since a cutter must see one outline.
Figure RunWriter::first_figure(Ids path, const Entity& entity, const Destination& layer,
                               bool was_wide) {
  const Style& style = drawing_[path.front()].style;
  const TessellatedCurve* const curve = curve_at(drawing_, path.front());
  if (!fits_a_polyline(path.front(), entity)) return {path.first(curve->chords()), curve};

  Figure figure{{path.begin(), std::ranges::find_if(path, [&](SegmentId id) {
                   return drawing_[id].style.color != style.color || !fits_a_polyline(id, entity);
                 })}};
  const double pen = looks_.width_of_pen(entity, layer);
  const bool is_even = std::ranges::all_of(figure.ids, [&](SegmentId id) {
    return widths_of(drawing_, id) == Ends<double>{style.width, style.width};
  });
  if (!is_even || (style.width != pen && looks_.is_too_broad(style)) ||
      (was_wide && style.cap == Cap::butt && style.width > 0)) {
    figure.width_of_pen =
        all_styles(drawing_, figure.ids, [](const Style& one) { return one.width > 0; }) ? pen : 0;
  } else if (curve != nullptr && takes_a_bulge(*curve) && curve->chords() == figure.ids.size() &&
             !is_a_polyline(entity)) {
    figure.lone_curve = curve;
  }
  return figure;
}

Destination RunWriter::destination_of(const Entity& entity, SegmentId line) const {
  const Destination& layer = layers_[drawing_[line].layer];
  if (!layer.is_hidden) return layer;
  Destination own = layers_.own_layer_of(entity);
  own.is_hidden = true;
  return own;
}

void RunWriter::set_look(Compound& entity, const Figure& figure, OwnData& own) {
  const Style& style = drawing_[figure.ids.front()].style;
  const Destination layer = destination_of(entity.head, figure.ids.front());
  if (entity.head.range.size() > 0 && entity.head.text(8, "0") != layer.name)
    Looks::keep_linetype(entity.head, layers_.own_layer_of(entity.head), layer);
  Looks::set_layer(entity, layer);
  looks_.set_color(entity.head, layer, style.color);
  looks_.set_width(entity.head, layer, figure.width_of_pen.value_or(style.width), own);
  const StrokeDetail& stroke = detail_of(drawing_, figure.ids.front());
  dashing_.set(entity.head, layer, stroke, own);
  own.taper = figure.lone_curve != nullptr ? stroke.taper : OwnData{}.taper;
  if (own.taper != OwnData{}.taper) patched_.losses.add(Loss::stretched_widths);
  if (figure.lone_curve != nullptr && own.width && looks_.is_too_broad({style.width})) {
    file_.has_lineweights() ? patched_.losses.add(Loss::broad_curves) : void(++unweighted_curves_);
  }
  const auto is_in_chords = [&](SegmentId id) {
    const TessellatedCurve* const curve = curve_at(drawing_, id);
    return curve != nullptr && !takes_a_bulge(*curve) && starts_line(drawing_, id);
  };
  for (const SegmentId id : figure.lone_curve == nullptr ? figure.ids : Ids()) {
    if (is_in_chords(id)) patched_.losses.add_curve(curve_at(drawing_, id)->sag());
  }
}

// `inherited` counts the donor's entities that have been used up.
Compound RunWriter::entity_for(SegmentId line, const PathRun& run, std::size_t& inherited) {
  if (run.part == no_part) return new_entity(line);
  const std::vector<Compound>& entities = donor_of(run.part).entities;
  if (is_a_reference(run.part)) return new_entity(line);
  if (run.is_heir && inherited < entities.size()) {
    file_.put_back(entities[inherited].head);
    return entities[inherited++];
  }
  Compound entity = entities.front();
  if (!run.is_a_copy() && entity.head.handle() != 0) parted_.insert(entity.head.handle());
  file_.make_new(entity.head, HandleUse::entity, line);
  Looks::use_a_listed_lineweight(entity.head);
  return entity;
}

void RunWriter::write_path(Ids path, const PathRun& run, std::size_t& inherited,
                           std::string& bytes) {
  static const OldVertices none;
  const OldVertices& vertices = run.part != no_part ? donor_of(run.part).vertices : none;
  const Segment& first = drawing_[path.front()];
  const bool one_color =
      all_styles(drawing_, path, [&](const Style& one) { return one.color == first.style.color; });
  const bool is_a_hairline =
      all_styles(drawing_, path, [](const Style& one) { return one.width == 0; });
  bool has_own_widths = false;

  for (Ids rest = path; !rest.empty();) {
    Compound entity = entity_for(rest.front(), run, inherited);
    Figure figure = first_figure(rest, entity.head, destination_of(entity.head, rest.front()),
                                 vertices.any_is_wide());
    const bool is_all = figure.ids.size() == path.size();
    figure.closed = is_all && first.joined_a;
    OwnData own{
        .continues = one_color && rest.size() < path.size(),
        .closes = one_color && !is_all && first.joined_a && figure.ids.size() == rest.size()};
    if (!is_a_hairline && !figure.width_of_pen) {
      own.cap = first.style.cap;
      own.join = first.style.join;
    }
    if (!is_a_hairline) own.miter_limit = full_style_of(drawing_, path.front()).miter_limit();
    if (const Curve* const curve = figure.lone_curve) {
      own.open = curve->from == curve->to && !figure.closed;
      if (!is_all) own.ends = {curve->from, curve->to};
    }
    reshaper_.reshape(entity, figure, vertices, own);
    set_look(entity, figure, own);
    file_.set_own_data(entity.head, own);
    append(entity, bytes);
    has_own_widths = has_own_widths || figure.width_of_pen;
    rest = rest.subspan(figure.ids.size());
  }
  note_what_changes(path, one_color, has_own_widths);
}

void RunWriter::note_what_changes(Ids path, bool one_color, bool has_own_widths) {
  const Segment& first = drawing_[path.front()];
  if (!one_color) patched_.losses.add(Loss::split_paths);
  // A polyline's own width has butt ends and mitres.
  if (!has_own_widths) return;
  patched_.caps_may_differ = true;
  if (first.style.cap != Cap::butt && !first.joined_a) patched_.losses.add(Loss::caps);
  if (first.style.join != Join::miter && path.size() > 1) patched_.losses.add(Loss::joins);
}

// Adding to its numbers keeps all that the drawing does not know of it, such as a tilt or the frame
// that it was fitted to. Returns false if that will not do.
bool RunWriter::write_shifted(const PathRun& run, std::string& bytes) {
  const Donor& donor = donor_of(run.part);
  if (!donor.motion || !is_a_shift(*donor.motion)) return false;
  Compound entity = donor.entities.front();
  OwnData own = own_data_of(entity.head.record());
  const bool is_flat_polyline =
      is_a_polyline(entity.head) && lies_flat(entity.head) && (entity.head.integer(70) & 6) == 0;
  if (own.ends || is_a_reference(run.part) || is_flat_polyline || entity.head.type() == "line" ||
      entity.head.type() == "point")
    return false;

  // Only a whole part has a motion, so the source has this line too.
  const Ids ids = drawing_.ids_in(run.lines);
  const Style& style = drawing_[ids.front()].style;
  const Style& was = plan_.source().drawing[ids.front()].style;
  const Destination layer = destination_of(entity.head, ids.front());
  Figure figure = first_figure(ids, entity.head, layer, donor.vertices.any_is_wide());
  if (is_a_polyline(entity.head)) {
    if (!plan_.keeps_its_styles(run.part) ||
        plan_.origins()[drawing_[ids.front()].layer] != plan_.source().drawing[ids.front()].layer)
      return false;
    figure = {};
  } else if (figure.lone_curve == nullptr || figure.ids.size() != ids.size()) {
    return false;
  }
  shift(entity, donor.motion->origin);
  file_.put_back(entity);
  if (!figure.ids.empty()) {
    own.width.reset();
    if (style.width > 0 || style.cap != was.cap || style.join != was.join) {
      own.cap = style.cap;
      own.join = style.join;
      own.miter_limit = full_style_of(drawing_, ids.front()).miter_limit();
    }
    set_look(entity, figure, own);
  }
  file_.set_own_data(entity.head, own);
  append(entity, bytes);
  return true;
}

// Returns false if its lines must be written instead.
bool RunWriter::write_copied_insert(const PathRun& run, std::string& bytes) {
  Compound insert = donor_of(run.part).entities.front();
  // A copy would not have the clip, which the original owns.
  const bool can_be_copied =
      is_a_reference(run.part) && !plan_.source().map.parts[run.part].is_cropped();
  auto motion = can_be_copied ? plan_.motion_of_exact(run) : std::nullopt;
  if (!motion || !can_follow(insert, *motion)) return false;
  motion->origin = motion->origin / scale_;
  move_insert(insert, *motion);
  file_.make_new(insert.head, HandleUse::entity, drawing_.ids_in(run.lines).front());
  file_.make_members_new(insert);
  append(insert, bytes);
  return true;
}

void RunWriter::write(const PathRun& run, std::string& bytes) {
  if (run.is_a_copy() && write_copied_insert(run, bytes)) return;
  const bool is_new = !run.is_of_its_part();
  if (!is_new && is_intact(run.part)) {
    if (!run.is_heir) return;
    Compound insert = donor_of(run.part).entities.front();
    move_insert(insert, *donor_of(run.part).motion);
    file_.put_back(insert);
    return append(insert, bytes);
  }
  if (!is_new && write_shifted(run, bytes)) return;
  std::size_t inherited = 0;
  for_each_path(drawing_, drawing_.ids_in(run.lines),
                [&](Ids path) { write_path(path, run, inherited, bytes); });
}

void RunWriter::finish() {
  if (merged_heights_.size() > 1) {
    for (const auto& [height, count] : merged_heights_)
      patched_.losses.add(Loss::heights, height != 0 ? count : 0);
  }
  if (unweighted_curves_ == 0) return;
  patched_.losses.add_notice(
      fmt::format("Curves that other programs will show as hairlines, since this version of DXF "
                  "has no lineweights: {}",
                  unweighted_curves_));
}

}  // namespace linepick::dxf
