#include <linepick/io/dxf/patch/entity_rewriter.hpp>

#include <ranges>

#include <linepick/io/dxf/patch/moving.hpp>
#include <linepick/io/dxf/reading/inserts.hpp>
#include <linepick/io/dxf/reading/shapes.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick::dxf {
namespace {

bool is_an_insert(const CompoundEntity& entity) {
  return entity.head.type() == "insert";
}

// Whether the motion can be applied to the entity without rewriting its shape.
bool can_follow(const CompoundEntity& entity, const Transform& motion) {
  return is_translation(motion) || (is_an_insert(entity) && lies_flat(entity.head));
}

// Entities are planned in the drawing's unit. `Reshaper` applies the file's scale and their planes.
TargetFile target_for(const PatchedFile& file, const Drawing& drawing) {
  const Unit unit = drawing.properties().unit;
  return {WritingMode::patch,
          file.contents.version(),
          file.has_lineweights(),
          {.drawing_unit = unit, .unit = unit}};
}

}  // namespace

EntityRewriter::EntityRewriter(PatchedFile& file, const SavePlan& plan, const LayerTable& layers,
                               double scale, double linetype_scale, PatchResult& patched)
    : file_(file),
      plan_(plan),
      drawing_(plan.drawing()),
      layers_(layers),
      scale_(scale),
      patched_(patched),
      planner_(drawing_, target_for(file, drawing_), patched.losses),
      linetypes_(file, scale * linetype_scale),
      reshaper_(file, drawing_, planner_, scale, patched.losses),
      fills_(file, plan, scale, patched),
      content_(file, scale, patched.losses),
      remainders_(file, layers),
      is_marked_deleted_(plan.source().map.parts.size()) {}

EntityRewriter::OriginalPart& EntityRewriter::original_of(PartIndex part) {
  if (part != latest_ && latest_ != no_part && !plan_.is_large(latest_)) originals_.erase(latest_);
  latest_ = part;
  const auto [known, is_new] = originals_.try_emplace(part);
  OriginalPart& original = known->second;
  if (!is_new) return original;
  for (ByteRange rest = plan_.source().map.parts[part].bytes(); rest.begin < rest.end;) {
    CompoundEntity entity = layers_.load(rest.begin);
    rest.begin = entity.range().end;
    if (original.entities.empty() || continues_a_part(entity.head)) {
      original.entities.push_back(std::move(entity));
    } else {
      entity.append_to(original.bytes_between);
    }
  }
  if (!plan_.is_untouched(part) && !is_marked_deleted_[part]) {
    is_marked_deleted_[part] = true;
    for (const CompoundEntity& entity : original.entities) file_.mark_deleted(entity);
  }
  const CompoundEntity& first = original.entities.front();
  if (original.entities.size() == 1 && is_a_polyline(first.head))
    original.vertices = {first, plan_, part};
  if (is_a_reference(part)) original.first_attribute = find_first_attribute(part, first);
  if (plan_.is_whole(part) && original.entities.size() == 1) {
    const bool has_only_attributes =
        original.first_attribute == plan_.source().map.parts[part].first();
    original.motion = has_only_attributes ? plan_.motion_of(part).value_or(Transform{})
                                          : plan_.motion_of(part, original.first_attribute);
  }
  if (original.motion) original.motion->origin = original.motion->origin / scale_;
  original.is_intact = is_a_reference(part) && can_move_as_one(part, original);
  return original;
}

// `segment` is one that the entity stands for, or `no_segment` for the remainder of an INSERT.
void EntityRewriter::append(const CompoundEntity& entity, SegmentId segment, std::string& bytes) {
  written_handles_.push_back(entity.head.handle());
  if (drawing_.objects() != nullptr && segment != no_segment)
    written_.push_back({entity.head.handle(), segment, is_an_insert(entity)});
  entity.append_to(bytes);
}

// Scaling an INSERT scales the widths of its block's polylines, but not lineweights or dashes. So
// the INSERT can be kept only if its lines have changed in just that way. A line with butt caps and
// mitred joins is taken to be from such a polyline.
bool EntityRewriter::can_move_as_one(PartIndex part, const OriginalPart& original) const {
  if (!original.motion || !can_follow(original.entities.front(), *original.motion)) return false;
  return is_on_its_old_layer(plan_.source().map.parts[part].first()) &&
         keeps_block_groups(plan_.source(), drawing_, part) &&
         plan_.keeps_its_styles(
             part,
             [&](FullStyle& old) {
               Style& style = old.style;
               if (style.cap == Cap::butt && style.join == Join::miter)
                 style.width *= original.motion->mean_scale();
             },
             original.first_attribute);
}

// An entity that is joined into another loses its extended data, and perhaps its elevation.
void EntityRewriter::note_merged(PartIndex part, const CompoundEntity& entity) {
  ++merged_elevations_[elevation_of(entity)];
  const auto starts_others_data = [](const Field& field) {
    return field.code == application_name_code && trim(field.value) != own_application;
  };
  if (plan_.is_gone(part) && std::ranges::any_of(entity.head.fields, starts_others_data))
    patched_.losses.add(Loss::extended_data);
}

std::string EntityRewriter::remainder_of(PartIndex part) {
  OriginalPart& original = original_of(part);
  if (plan_.is_merged(part)) note_merged(part, original.entities.front());
  std::string bytes = original.bytes_between;
  if (!is_a_reference(part) || original.is_intact ||
      (plan_.is_gone(part) && !plan_.leaves_unpainted_items(part)))
    return bytes;

  // The INSERT has been exploded, and stays only to show what is left of its block.
  patched_.losses.add(Loss::blocks);
  CompoundEntity rest = original.entities.front();
  if (!is_an_insert(rest)) return bytes;
  Transform motion = plan_.overall_motion_of(part, part + 1);
  motion.origin = motion.origin / scale_;
  if (can_follow(rest, motion)) move_insert(rest, motion);
  update_attributes(rest, part);
  if (remainders_.strip_lines_from(rest)) {
    file_.restore(rest);
    append(rest, no_segment, bytes);
  }
  return bytes;
}

std::optional<std::size_t> EntityRewriter::entity_of_frame(SegmentId frame) const {
  const auto& frames = plan_.source().map.frames;
  const SegmentId ancestor = provenance_of(drawing_, frame).ancestor;
  const auto found =
      std::ranges::lower_bound(frames, ancestor, {}, &std::pair<SegmentId, std::size_t>::first);
  return found != frames.end() && found->first == ancestor ? std::optional(found->second)
                                                           : std::nullopt;
}

// The attributes of an array are repeated for each of its copies, so they cannot change separately.
SegmentId EntityRewriter::find_first_attribute(PartIndex part, const CompoundEntity& insert) const {
  if (!is_an_insert(insert) || insert.members.empty() ||
      InsertArray(insert.head.record()).cells() > 1)
    return no_segment;
  const auto& frames = plan_.source().map.frames;
  const IndexRange ids = plan_.source().ids_of(part);
  auto frame =
      std::ranges::lower_bound(frames, ids.last, {}, &std::pair<SegmentId, std::size_t>::first);
  while (frame != frames.begin() && frame[-1].first >= ids.first &&
         insert.range().holds(frame[-1].second))
    --frame;
  return frame != frames.end() && frame->first < ids.last ? frame->first : no_segment;
}

// Gives each attribute the text of its frame among these segments.
void EntityRewriter::update_attributes(CompoundEntity& insert, SegmentIds ids) {
  for (const SegmentId frame : frames_among(drawing_, ids)) {
    const auto member =
        std::ranges::find(insert.members, entity_of_frame(frame),
                          [](const EditableRecord& record) { return record.range.begin; });
    if (member == insert.members.end()) continue;
    const Object& shape = object_of(drawing_, frame);
    const SegmentId ancestor = provenance_of(drawing_, frame).ancestor;
    const Object& was = object_of(plan_.source().drawing, ancestor);
    CompoundEntity attribute{layers_.load(member->range.begin).head};
    if (!are_alike(*shape.content, *was.content) ||
        shape.content->to_drawing != was.content->to_drawing)
      content_.rewrite_attribute(attribute.head, *shape.content);
    if (shape.fill->color != was.fill->color ||
        plan_.layer_origins()[drawing_[frame].layer] != plan_.source().drawing[ancestor].layer)
      set_layer_and_color(attribute, frame, shape.fill->color);
    *member = std::move(attribute.head);
  }
}

// Does the same for the INSERT that the part was read from, and drops the attributes that are gone.
// Those of an array are dropped too if it has been exploded, since each is then written as a TEXT.
void EntityRewriter::update_attributes(CompoundEntity& insert, PartIndex part) {
  const OriginalPart& original = original_of(part);
  const bool is_an_exploded_array = original.first_attribute == no_segment && !original.is_intact;
  const auto& frames = plan_.source().map.frames;
  const IndexRange ids = plan_.source().ids_of(part);
  const ByteRange bytes = insert.range();
  std::vector<SegmentId> kept;
  for (auto frame = std::ranges::lower_bound(frames, ids.first, {},
                                             &std::pair<SegmentId, std::size_t>::first);
       frame != frames.end() && frame->first < ids.last; ++frame) {
    if (!bytes.holds(frame->second)) continue;
    if (is_an_exploded_array || !drawing_.contains(frame->first)) {
      std::erase_if(insert.members, [&](const EditableRecord& member) {
        return member.range.begin == frame->second;
      });
    } else if (original.first_attribute != no_segment) {
      kept.push_back(frame->first);
    }
  }
  update_attributes(insert, kept);
}

void EntityRewriter::set_layer_and_color(CompoundEntity& entity, SegmentId segment, Color color) {
  const TargetLayer layer = target_layer_of(entity.head, segment);
  set_layer(entity, layer);
  set_pen(entity.head,
          planner_.plan_color(color, basis_of(entity.head, layer, /*has_vertex_widths=*/false)));
}

void EntityRewriter::write_frame(SegmentId frame, const PathRun& run, std::string& bytes) {
  const std::optional<std::size_t> offset = entity_of_frame(frame);
  const SegmentId ancestor = provenance_of(drawing_, frame).ancestor;
  // An attribute has stayed with its INSERT.
  if (offset && ancestor == frame && frame >= original_of(run.part).first_attribute) return;

  ContentHistory history{.was_in_a_block = offset && is_a_reference(run.part)};
  CompoundEntity entity =
      offset ? layers_.load(*offset, history.was_in_a_block) : new_entity(frame);
  if (offset) {
    if (history.was_in_a_block) entity.members.clear();
    original_of(run.part);
    history.as_read = content_of(plan_.source().drawing, ancestor);
    history.is_the_original =
        !history.was_in_a_block && ancestor == frame && file_.restore(entity.head);
    if (!history.is_the_original) file_.detach_copy(entity.head, HandleUse::entity, frame);
    if (history.was_in_a_block && entity.head.has(330))
      entity.head.set(330, file_.contents.model_owner);
    // The colour 0 is ByBlock, which means nothing outside a block.
    if (history.was_in_a_block && entity.head.integer(62, 1) == 0) entity.head.remove({62});
  }
  for (auto& [rewritten, color] :
       content_.rewrite(std::move(entity), object_of(drawing_, frame), history)) {
    set_layer_and_color(rewritten, frame, color);
    append(rewritten, frame, bytes);
  }
}

// Makes an entity for a line that has none to reuse. A line from an exploded INSERT gets the pen
// (colour and lineweight) and the linetype (group 6) that it had in the block.
CompoundEntity EntityRewriter::new_entity(SegmentId line) {
  const SegmentId ancestor = provenance_of(drawing_, line).ancestor;
  const CadPen pen = imported_pen_of(drawing_, line);
  EditableRecord entity = file_.new_record(pen.is_point ? "POINT" : "LINE",
                                           file_.contents.model_owner, HandleUse::entity, line);
  file_.add_subclass(entity, "AcDbEntity");
  entity.set(8, "0");  // `restyle` sets the real layer
  // Each entry applies from its id up to the next entry's, so the ancestor's is `after[-1]`.
  const auto& linetypes = plan_.source().map.linetypes;
  const auto after = std::ranges::upper_bound(linetypes, ancestor, {},
                                              &std::pair<SegmentId, std::string_view>::first);
  const PartIndex part = plan_.source().part_of(ancestor);
  if (part != no_part && is_a_reference(part) && after != linetypes.begin() &&
      !after[-1].second.empty())
    entity.set(6, after[-1].second);
  // Colour 0 is ByBlock, which means nothing outside a block.
  if (pen.color_index != 0)
    entity.set_unless_default({.code = 62, .default_value = CadPen::color_by_layer},
                              pen.color_index);
  if (pen.true_color) entity.set(420, *pen.true_color);
  if (pen.lineweight >= 0) entity.set(370, pen.lineweight);
  return {std::move(entity)};
}

// The reader gathers invisible entities on a layer named Hidden, which the file does not have. A
// line on that layer is saved on the layer that its entity names.
TargetLayer EntityRewriter::target_layer_of(const EditableRecord& entity, SegmentId line) const {
  const TargetLayer& layer = layers_[drawing_[line].layer];
  if (!layer.is_hidden) return layer;
  TargetLayer own = layers_.own_layer_of(entity);
  own.is_hidden = true;
  return own;
}

void EntityRewriter::restyle(CompoundEntity& entity, EntityPlan& entity_plan) {
  EditableRecord& head = entity.head;
  const SegmentId line = entity_plan.ids.front();
  const TargetLayer layer = target_layer_of(head, line);
  // An entity that has a range came from the source, and is not new.
  if (head.range.size() > 0 && head.text(8, "0") != layer.name)
    keep_linetype(head, layers_.own_layer_of(head), layer);
  set_layer(entity, layer);
  set_pen(head, entity_plan);
  linetypes_.set(head, layer, detail_of(drawing_, line), entity_plan.own);
  file_.set_own_data(head, entity_plan.own);
}

// Returns the entity to rewrite: the next of the part's own, or once those are used up, a copy of
// its first. `reused` counts how many have been used.
CompoundEntity EntityRewriter::entity_for(SegmentId line, const PathRun& run, std::size_t& reused) {
  if (run.part == no_part) return new_entity(line);
  const std::vector<CompoundEntity>& entities = original_of(run.part).entities;
  if (is_a_reference(run.part) || is_a_fill_part(run.part)) return new_entity(line);
  if (run.keeps_identity && reused < entities.size()) {
    file_.restore(entities[reused].head);
    return entities[reused++];
  }
  CompoundEntity entity = entities.front();
  if (!run.is_a_copy() && entity.head.handle() != 0) split_handles_.insert(entity.head.handle());
  file_.detach_copy(entity.head, HandleUse::entity, line);
  // A new entity may have only a standard lineweight (group 370).
  if (entity.head.integer(370) > 0)
    entity.head.set(370, standard_lineweight(entity.head.integer(370)));
  return entity;
}

void EntityRewriter::write_path(SegmentIds path, const PathRun& run, std::size_t& reused,
                                std::string& bytes) {
  static const SourceVertices none;
  const SourceVertices& vertices = run.part != no_part ? original_of(run.part).vertices : none;
  std::optional<CompoundEntity> entity;
  const auto start_entity = [&](SegmentId line) {
    entity = entity_for(line, run, reused);
    return basis_of(entity->head, target_layer_of(entity->head, line), vertices.any_is_wide());
  };
  planner_.plan_path(path, start_entity, [&](EntityPlan& entity_plan) {
    reshaper_.reshape(*entity, entity_plan, vertices);
    restyle(*entity, entity_plan);
    append(*entity, entity_plan.ids.front(), bytes);
    if (entity_plan.has_vertex_widths) patched_.caps_may_differ = true;
  });
}

// Writes an entity that was only translated by adding the offset to its points. This keeps what the
// drawing does not hold, such as a tilt or a fitted polyline's control points. Returns false if the
// entity must be reshaped instead.
bool EntityRewriter::write_translated(const PathRun& run, std::string& bytes) {
  const OriginalPart& original = original_of(run.part);
  if (!original.motion || !is_translation(*original.motion)) return false;
  CompoundEntity entity = original.entities.front();
  OwnData own = own_data_of(entity.head.record());
  // A simple entity is left to be reshaped, which loses nothing of it and gives it exact numbers.
  // So is a curve whose own data states its ends, because those would not move with it.
  const bool is_simple = entity.head.type() == "line" || entity.head.type() == "point" ||
                         (is_a_polyline(entity.head) && lies_flat(entity.head) &&
                          (entity.head.integer(70) & fitted_polyline_flags) == 0);
  if (own.ends || is_a_reference(run.part) || is_simple) return false;

  // Only a part that has all of its lines has a motion, so the source has this line too.
  const SegmentIds ids = drawing_.ids_in(run.positions);
  const SegmentId line = ids.front();
  std::optional<EntityPlan> curve;
  if (is_a_polyline(entity.head)) {
    if (!plan_.keeps_its_styles(run.part) || !is_on_its_old_layer(line)) return false;
  } else {
    curve = planner_.plan_as_one_curve(
        ids,
        basis_of(entity.head, target_layer_of(entity.head, line), /*has_vertex_widths=*/false));
    if (!curve) return false;
  }
  translate(entity, original.motion->origin);
  file_.restore(entity);
  if (curve) {
    // Of linepick's extended data (own_data.hpp), the settings for the stroke are updated, and
    // those for the shape stay as they were.
    const FullStyle stroke = full_style_of(drawing_, line);
    const Style& old = plan_.source().drawing[line].style;
    if (stroke.style.width > 0 || stroke.style.cap != old.cap || stroke.style.join != old.join) {
      own.cap = stroke.style.cap;
      own.join = stroke.style.join;
      own.miter_limit = stroke.miter_limit();
    }
    own.width = curve->own.width;
    own.taper = curve->own.taper;
    curve->own = own;
    restyle(entity, *curve);
  }
  append(entity, line, bytes);
  return true;
}

// Writes an unchanged copy of a whole INSERT as another INSERT. Returns false if the copy must be
// written as lines instead.
bool EntityRewriter::write_copied_insert(const PathRun& run, std::string& bytes) {
  CompoundEntity insert = original_of(run.part).entities.front();
  // A clipped INSERT cannot be copied, because its clip is an object that the original owns.
  const bool can_be_copied =
      is_a_reference(run.part) && !plan_.source().map.parts[run.part].is_clipped();
  auto motion = can_be_copied ? plan_.motion_of_exact_copy(run) : std::nullopt;
  const SegmentIds ids = drawing_.ids_in(run.positions);
  if (!motion || !can_follow(insert, *motion) || !keeps_block_groups(plan_.source(), drawing_, ids))
    return false;
  motion->origin = motion->origin / scale_;
  move_insert(insert, *motion);
  if (original_of(run.part).first_attribute != no_segment) update_attributes(insert, ids);
  file_.detach_copy(insert.head, HandleUse::entity, ids.front());
  file_.detach_copied_members(insert);
  append(insert, ids.front(), bytes);
  return true;
}

// `ids` is the fill's whole run of segments, which starts in `run` but may go on past it.
void EntityRewriter::write_fill(SegmentIds ids, const PathRun& run, std::string& bytes) {
  const SegmentId first = ids.front();
  FillHistory history;
  // The outlines that a text has been turned into have nothing of its entity.
  const bool has_an_entity =
      is_a_fill_part(run.part) &&
      content_of(plan_.source().drawing, plan_.source().map.parts[run.part].first()) == nullptr;
  CompoundEntity entity =
      has_an_entity ? original_of(run.part).entities.front() : new_entity(first);
  EditableRecord& head = entity.head;
  if (has_an_entity) {
    history.is_the_original = run.keeps_identity && file_.restore(head);
    if (std::ranges::equal(ids, drawing_.ids_in(run.positions))) {
      if (run.is_a_copy()) history.motion = plan_.motion_of(run);
      if (run.is_original() && plan_.is_whole(run.part)) history.motion = plan_.motion_of(run.part);
    }
  }
  // The first line of an outline needs that line's handle for itself.
  if (!history.is_the_original)
    file_.detach_copy(head, is_boundary(drawing_, first) ? HandleUse::entity : HandleUse::other,
                      first);
  if (!has_an_entity) head.remove({6, 370});

  std::optional<RewrittenFill> fill = fills_.rewrite(head, ids, history);
  if (!fill && history.is_the_original) file_.mark_deleted(entity);
  if (!fill) return;
  const TargetLayer layer = target_layer_of(head, first);
  set_layer(entity, layer);
  const EntityBasis basis = basis_of(head, layer, /*has_vertex_widths=*/false);
  if (fill->has_own_color)
    fill->color = with_alpha(color_of(basis.pen, layer.pen), fill->color.alpha);
  set_pen(head, planner_.plan_color(fill->color, basis));
  if (!fill->outline.empty()) outlines_.emplace_back(head.handle(), std::move(fill->outline));
  append(entity, first, bytes);
}

void EntityRewriter::write(const PathRun& run, std::string& bytes) {
  const SegmentIds ids = drawing_.ids_in(run.positions);
  if (run.is_a_copy() && write_copied_insert(run, bytes)) return;
  if (run.is_original() && is_intact(run.part)) {
    // An INSERT with lines on several layers has several runs, and only one of them writes it.
    if (!run.keeps_identity) return;
    CompoundEntity insert = original_of(run.part).entities.front();
    move_insert(insert, *original_of(run.part).motion);
    update_attributes(insert, run.part);
    file_.restore(insert);
    return append(insert, ids.front(), bytes);
  }
  std::size_t reused = 0;
  std::size_t position = run.positions.first;
  for_each_run(drawing_, ids, [&](SegmentIds some) {
    const SegmentId first = some.front();
    const bool starts_a_run =
        position == 0 || !are_in_one_run(drawing_, drawing_.paint_order()[position - 1], first);
    position += some.size();
    if (content_of(drawing_, first) != nullptr) {
      if (starts_a_run) write_frame(first, run, bytes);
      return;
    }
    if (starts_a_run && fill_inside(drawing_, first) != nullptr)
      write_fill(run_of(drawing_, first), run, bytes);
    if (is_boundary(drawing_, first)) return;
    if (run.is_original() && some.size() == ids.size() && !is_a_fill_part(run.part) &&
        write_translated(run, bytes))
      return;
    for_each_path(drawing_, some, [&](SegmentIds path) { write_path(path, run, reused, bytes); });
  });
}

void EntityRewriter::link_outlines(RecordLinks& links) const {
  if (outlines_.empty()) return;
  std::unordered_map<SegmentId, RecordLinks::Handles> by_path;
  for (const WrittenEntity& entity : written_) {
    if (!entity.is_an_insert)
      by_path[first_of_path(drawing_[entity.segment], entity.segment)].push_back(entity.handle);
  }
  for (const auto& [hatch, paths] : outlines_) {
    // The hatch itself is listed under the first path that it fills.
    std::vector<RecordLinks::Handles> loops;
    for (const SegmentIds path : paths)
      std::erase(loops.emplace_back(by_path[path.front()]), hatch);
    if (std::ranges::any_of(loops, [](const auto& handles) { return handles.empty(); })) continue;
    for (const std::uint64_t handle : loops | std::views::join)
      links.new_reactors[handle].push_back(hatch);
    links.outlines[hatch] = std::move(loops);
  }
}

void EntityRewriter::finish() {
  // Joining entities can have lost an elevation only if they were not all at the same one.
  if (merged_elevations_.size() > 1) {
    for (const auto& [elevation, count] : merged_elevations_)
      patched_.losses.add(Loss::heights, elevation != 0 ? count : 0);
  }
  planner_.finish();
  fills_.finish();
  if (std::abs(drawing_.setup().overall_motion.mean_scale() - 1) > 1e-12)
    content_.scale_dimension_variables();
}

}  // namespace linepick::dxf
