// Saves a drawing's changes into its DXF source, which is the file as it was opened.
//
// A *part* of the source is the entity or entities that drew one path, one fill or one INSERT. A
// *run* is a series of consecutive paths that all come from one part, or are all new. `SavePlan`
// says which parts are untouched, and where each changed path belongs. The steps here are to set
// the unit, name the layers, rewrite the changed entities, patch the layer table, the groups and
// the draw order, and mend the pointers between records. All other bytes stay.
#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/dxf/patch/entity_rewriter.hpp>
#include <linepick/io/dxf/patch/layer_table.hpp>
#include <linepick/io/dxf/patch/references.hpp>
#include <linepick/io/dxf/patch/sort_table.hpp>
#include <linepick/io/dxf/patch/transforming.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::dxf {
namespace {

// Sets $INSUNITS, and returns whether that is a change. If the user named the unit on opening, the
// file's numbers were read unscaled, so a stated unit that has a scale must be replaced too.
bool set_unit(PatchedFile& file, Unit unit) {
  const FileUnit stated = unit_numbered(file.contents.unit_number);
  if (stated.unit == unit && (stated.scale == 1 || !file.source.options.unit)) return false;
  const auto number = number_of(unit);
  if (!number) throw Error(fmt::format("DXF has no unit {}", name_of(unit)));
  file.set_variable("$INSUNITS", file.syntax.field(70, *number));
  // The size of a standard linetype depends on the unit, so define those that the file only names.
  for (const std::string& name : file.contents.assumed_linetypes)
    define_linetype(file, name, file.contents.linetype_named(name)->dashes);
  if (unit != Unit::none && file.has_variable("$MEASUREMENT"))
    file.set_variable("$MEASUREMENT", file.syntax.field(70, is_metric(unit) ? 1 : 0));
  return true;
}

// Scales $LTSCALE as a change of unit has scaled the drawing, unless the source has no dashes for
// it to affect. Returns whether it did.
bool set_linetype_scale(PatchedFile& file, const Drawing& drawing) {
  const double scale = drawing.setup().scale;
  const auto is_dashed = [](const auto& entry) { return entry.second.dashes != nullptr; };
  if (std::abs(scale - 1) < 1e-14 || file.source.drawing.strokes() == nullptr ||
      std::ranges::none_of(file.contents.linetypes, is_dashed))
    return false;
  file.set_variable("$LTSCALE", file.syntax.field(40, file.contents.linetype_scale * scale));
  return true;
}

// Returns the source as it reads with the drawing's unit, or null if that is no different. Widths,
// dashes and chords depend on the unit, so lines must be compared with this to see what was edited.
SharedSource reread_in_unit(const Source& source, const Drawing& drawing,
                            const Progress& progress) {
  PatchedFile file(source);
  const Unit unit = drawing.properties().unit;
  const bool has_other_dashes = set_linetype_scale(file, drawing);
  if (!set_unit(file, unit) && !has_other_dashes && source.drawing.properties().unit == unit)
    return nullptr;
  file.finish(file.contents.own.value_or(OwnFileData{}));
  return read_as_stated(source, file.patches.text(), progress);
}

// Whether a part whose segments are as they were read must be written again even so. That is an
// INSERT whose groups have changed, or a fill that has gained a loop or left its outline.
bool has_other_objects(const Source& source, const Drawing& drawing, PartIndex part) {
  const SourcePart::Kind kind = source.map.parts[part].kind();
  if (kind == SourcePart::Kind::reference) return !keeps_block_groups(source, drawing, part);
  if (kind != SourcePart::Kind::decorated) return false;
  const IndexRange ids = source.ids_of(part);
  const SegmentIds run = run_of(drawing, source.map.parts[part].first());
  return has_left_its_outline(source, drawing, run.front()) ||
         std::ranges::any_of(run, [&](SegmentId id) {
           return starts_line(drawing, id) && (id < ids.first || id >= ids.last);
         });
}

// Patches each part's bytes, and lists the drawing's segments in the order that the file has them.
class EntityPatcher {
 public:
  EntityPatcher(PatchedFile& file, const SavePlan& plan, EntityRewriter& rewriter,
                std::vector<SegmentId>& order)
      : file_(file), plan_(plan), rewriter_(rewriter), order_(order) {
    order.reserve(plan.drawing().size());
  }

  void patch(const Progress& progress) {
    const std::vector<SourcePart>& parts = plan_.source().map.parts;
    auto affected = plan_.affected_parts().begin();
    for (PartIndex part = 0; part < parts.size(); ++part) {
      if (part % 4096 == 0) report(progress, part, parts.size());
      if (plan_.is_affected(part)) {
        patch_part(part, (affected++)->second);
      } else {
        list_lines_of(part);
      }
    }
    for (const auto& [layer, runs] : plan_.unattached_runs())
      file_.patches.insert(end_of_entities(), bytes_for(runs));
    note_handles(no_part, &WrittenHandles::after);
  }

  // Call this after every deleted record has been marked.
  void patch_draw_order() { patch_sort_table(file_, plan_, written_); }

 private:
  // Notes, for the sort table, the handles of the entities that have just been written at the part.
  void note_handles(PartIndex part, std::vector<std::uint64_t> WrittenHandles::* side) {
    std::vector<std::uint64_t> handles = rewriter_.take_written_handles();
    if (!handles.empty() && file_.contents.model.back().sort_table)
      written_[part].*side = std::move(handles);
  }

  // Returns the offset for entities that have no part to go beside: just after the last part or, if
  // there is none, at the end of model space.
  std::size_t end_of_entities() const {
    const std::vector<SourcePart>& parts = plan_.source().map.parts;
    if (!parts.empty()) return parts.back().bytes().end;
    if (file_.contents.model.empty()) throw Error("it has no section for entities");
    RecordCursor records = file_.contents.model.back().start;
    for (Record record; more_entities(records);) records.read(record);
    return records.next_begin();
  }

  // Lists a part's lines in the source's order. That differs from the drawing's paint order for an
  // INSERT with lines on several layers.
  void list_lines_of(PartIndex part) {
    const Drawing& drawing = plan_.drawing();
    const auto [first, last] = plan_.source().ids_of(part);
    for (auto id = static_cast<SegmentId>(first); id < last; ++id) {
      if (!starts_line(plan_.source().drawing, id)) continue;
      const SegmentIds ids =
          curve_at(drawing, id) != nullptr ? segments_of_line(drawing, id) : SegmentIds(&id, 1);
      order_.insert(order_.end(), ids.begin(), ids.end());
    }
  }

  // Returns the runs' entities, and lists their lines. An INSERT that stays one is written by the
  // run that keeps its identity, so all of its lines are listed with that run.
  std::string bytes_for(std::span<const PathRun> runs) {
    std::string bytes;
    for (const PathRun& run : runs) {
      const SegmentIds ids = plan_.drawing().ids_in(run.positions);
      if (!run.is_original() || !rewriter_.is_intact(run.part)) {
        order_.insert(order_.end(), ids.begin(), ids.end());
      } else if (run.keeps_identity) {
        list_lines_of(run.part);
      }
      rewriter_.write(run, bytes);
    }
    return bytes;
  }

  void patch_part(PartIndex part, const RunsAtPart& runs) {
    const ByteRange range = plan_.source().map.parts[part].bytes();
    if (!runs.before.empty()) file_.patches.insert(range.begin, bytes_for(runs.before));
    if (plan_.is_untouched(part)) {
      list_lines_of(part);
    } else {
      std::string bytes = rewriter_.remainder_of(part);
      file_.patches.replace(range, std::move(bytes += bytes_for(runs.within)));
    }
    note_handles(part, &WrittenHandles::before_or_within);
    if (!runs.after.empty()) file_.patches.insert(range.end, bytes_for(runs.after));
    note_handles(part, &WrittenHandles::after);
  }

  PatchedFile& file_;
  const SavePlan& plan_;
  EntityRewriter& rewriter_;
  std::vector<SegmentId>& order_;
  std::map<PartIndex, WrittenHandles> written_;
};

}  // namespace
}  // namespace linepick::dxf

namespace linepick {

PatchResult patch_dxf(const Source& source, const Drawing& drawing, const Progress& progress) {
  const Properties& properties = drawing.properties();
  const SharedSource reread = dxf::reread_in_unit(source, drawing, stage(progress, 0, 0));
  const Source& base = reread ? *reread : source;
  // A change of unit rounds every coordinate, so lines are then compared with a relative tolerance.
  const SavePlan plan(
      source, base, drawing, layer_origins(source, drawing),
      reread ? LineComparer(1e-14, /*extent=*/0) : LineComparer(), FilledShapes::any_parts,
      [&](PartIndex part) { return dxf::has_other_objects(source, drawing, part); });

  PatchResult patched{.bytes = "", .properties = properties};
  std::vector<SegmentId>& order = patched.orders.emplace_back();
  dxf::PatchedFile file(source);
  dxf::set_unit(file, properties.unit);
  dxf::set_linetype_scale(file, drawing);
  const dxf::LayerTable layers(file, plan, patched);
  dxf::EntityRewriter rewriter(file, plan, layers,
                               dxf::unit_numbered(base.map.contents->unit_number).scale,
                               base.map.contents->linetype_scale, patched);
  dxf::EntityPatcher entities(file, plan, rewriter, order);
  entities.patch(progress);
  rewriter.finish();
  dxf::move_unpainted_entities(file, plan, layers,
                               dxf::unit_numbered(base.map.contents->unit_number).scale);
  dxf::patch_layers(file, plan, layers, patched);
  dxf::RecordLinks links;
  rewriter.link_outlines(links);
  dxf::patch_groups(file, plan, rewriter.written(), links, patched.losses);
  entities.patch_draw_order();
  plan.report(patched.losses);
  if (drawing.setup().underlay) patched.losses.add(Loss::picture);
  // The user is asked about a unit that gives an unlikely size, and the file records that it was
  // confirmed. That record is kept even if the size has since become a likely one.
  const bool is_unit_confirmed =
      is_unit_worth_confirming(drawing) ||
      (drawing.setup().unit_evidence.certain &&
       file.contents.own.value_or(dxf::OwnFileData{}).confirmed_unit != 0);
  file.finish({properties.page, properties.token, drawing.setup().grid,
               is_unit_confirmed ? base.map.contents->unit_number : 0});
  patched.bytes = dxf::remove_references_to(file.deleted_handles(), rewriter.split_handles(),
                                            dxf::link_records(links, file.patches.text()));
  return patched;
}

}  // namespace linepick
