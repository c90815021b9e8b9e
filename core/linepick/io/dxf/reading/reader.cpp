// The second pass over a DXF file. It walks model space in draw order, expands each INSERT, and
// draws the lines, the fills, the text and the annotations. So that edits can later be saved into
// the same bytes, it also notes which bytes drew which segments. Each such range is a *part*: the
// entities of one path, one INSERT with its attributes, or any other one entity. It lists the
// entities that cannot be painted too.
//
// *Own data* is the extended data in which linepick states what DXF cannot (own_data.hpp). A *loss*
// is something that the file holds and the drawing does not, which the user is told of.

#include <utility>

#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/reading/clipping.hpp>
#include <linepick/io/dxf/reading/composites.hpp>
#include <linepick/io/dxf/reading/content_reader.hpp>
#include <linepick/io/dxf/reading/covered_lines.hpp>
#include <linepick/io/dxf/reading/inserts.hpp>
#include <linepick/io/dxf/reading/layers.hpp>
#include <linepick/io/dxf/reading/object_reader.hpp>
#include <linepick/io/dxf/reading/shapes.hpp>
#include <linepick/io/dxf/syntax/own_data.hpp>
#include <linepick/io/importing/outline_tracing.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick {
namespace dxf {
namespace {

// Returns the loss for an entity that is not drawn, or nothing if the record is only a member of
// another or has nothing to show.
std::optional<Loss> loss_for(std::string_view type, bool in_a_block) {
  const auto is = [&](auto... types) { return ((type == types) || ...); };
  if (is("vertex", "seqend", "viewport") || (in_a_block && is("attdef"))) return std::nullopt;
  if (is("text", "mtext", "attrib", "attdef", "rtext", "acad_table")) return Loss::text;
  if (is_a_fill(type) || is("wipeout")) return Loss::fills;
  if (type.ends_with("dimension") || type.ends_with("leader") || is("tolerance"))
    return Loss::dimensions;
  if (type.ends_with("underlay") || is("image", "oleframe", "ole2frame")) return Loss::images;
  return is("point") ? Loss::points : Loss::unknown;
}

// Returns a hash of the linetype's name if it has symbols or is unknown, and otherwise 0. The Check
// command, which finds doubled lines, uses it to tell apart lines that linepick draws alike.
std::uint32_t unread_dashes_of(const ResolvedStyle& style) {
  if (style.pattern != nullptr && !style.pattern->has_symbols) return 0;
  return static_cast<std::uint32_t>(std::hash<std::string>()(to_lower(style.linetype))) | 1;
}

void add_unit_notices(ReadResult& read) {
  const Unit unit = read.drawing.properties().unit;
  const UnitEvidence& evidence = read.drawing.setup().unit_evidence;
  if (evidence.certain) return;
  if (unit == Unit::none) {
    std::string notice = "The file states no unit, so its size is a guess";
    if (evidence.suggested != Unit::none)
      notice += fmt::format("; its $MEASUREMENT suggests {}",
                            evidence.suggested == Unit::in ? "inches" : "mm");
    read.losses.add_notice(std::move(notice));
  } else if (!units_to_ask_about(read.drawing).empty()) {
    const Point size = visible_extent(read.drawing).size();
    read.losses.add_notice(
        fmt::format("Its stated unit makes it {:.6g} x {:.6g} {}, which may be a mistake", size.x,
                    size.y, name_of(unit)));
  }
}

class ModelSpaceReader {
 public:
  ModelSpaceReader(const Contents& contents, const ReadOptions& options, std::size_t file_size,
                   const std::set<std::string>& lowered_layers, Importer& importer,
                   Progress progress)
      : contents_(contents),
        importer_(importer),
        layers_(contents, importer_, lowered_layers),
        objects_(contents, importer_),
        content_(contents, layers_, options.shaper),
        progress_(std::move(progress)),
        file_size_(file_size) {
    const FileUnit stated =
        options.unit ? FileUnit{*options.unit} : unit_numbered(contents.unit_number);
    importer_.builder.properties.unit = stated.unit;
    importer_.builder.properties.y_up = true;
    const OwnFileData own = contents.own.value_or(OwnFileData{});
    importer_.builder.properties.page = own.page;
    importer_.builder.properties.token = own.token;
    importer_.setup.grid = own.grid;
    for (const auto& [kind, count] : contents.losses.counts()) importer_.losses.add(kind, count);
    importer_.setup.unit_evidence.certain =
        options.unit || (own.confirmed_unit != 0 && own.confirmed_unit == contents.unit_number);
    importer_.setup.unit_evidence.says_feet_and_inches = contents.says_feet_and_inches;
    if (contents.metric) {
      importer_.setup.unit_evidence.suggested = *contents.metric ? Unit::mm : Unit::in;
      if (stated.unit != Unit::none && *contents.metric != is_metric(stated.unit))
        importer_.losses.add(Loss::settings);
    }
    if (stated.unit == Unit::none && contents.unit_number != 0)
      importer_.losses.add(Loss::settings);
    if (stated.scale != 1) importer_.losses.add(Loss::converted_unit);
    world_ = Transform3::scaling(stated.scale);
  }

  void read() && {
    try {
      for (const Block& block : contents_.model) draw(block, world_, {});
    } catch (const Error& error) {
      throw cursor_->error(error.what());
    }
    end_part();
    for (std::size_t i = 0; i < layers_of_items_.size(); ++i)
      importer_.map->items[i].layer = layers_of_items_[i]->id.value_or(UnpaintedItem::no_layer);
  }

 private:
  // Draws the block's entities in its draw order if it has one, and otherwise in the file's.
  // `parent` is the enclosing INSERT, and has a null layer in model space.
  void draw(const Block& block, const Transform3& space, const ResolvedEntity& parent) {
    if (parent.layer == nullptr) is_sorted_ = !block.draw_order.empty();
    Record entity;
    for (const SortedEntity& sorted : block.draw_order) {
      RecordCursor records = sorted.start;
      draw_next(entity, records, space, parent);
      while (member_comes_next(records)) draw_next(entity, records, space, parent);
    }
    if (!block.draw_order.empty()) return;
    for (RecordCursor records = block.start; more_entities(records);)
      draw_next(entity, records, space, parent);
  }

  // Reads the next record into `entity`, whose memory is reused, and draws it.
  void draw_next(Record& entity, RecordCursor& records, const Transform3& space,
                 const ResolvedEntity& parent) {
    const bool in_a_block = parent.layer != nullptr;
    records.read(entity);
    cursor_ = records;
    if (!in_a_block) bytes_done_ = file_size_ - records.bytes_left();
    if (++steps_ % 4096 == 0) report(progress_, bytes_done_, file_size_);

    if (!in_a_block && is_in_paper_space(entity)) {
      if (loss_for(entity.type, in_a_block) && entity.type != "attrib")
        importer_.losses.add(Loss::paper_space);
    } else {
      if (!in_a_block) objects_.begin_entity(entity);
      draw_entity(entity, records, space, parent);
    }
    if (!in_a_block && belongs_to_part(entity)) part_.bytes.end = records.next_begin();
  }

  void draw_entity(const Record& entity, RecordCursor& records, const Transform3& space,
                   const ResolvedEntity& parent) {
    const bool in_a_block = parent.layer != nullptr;
    if (is_composite(entity.type)) {
      if (!in_a_block) start_part(entity, SourcePart::Kind::reference);
      draw_composite(entity, space, parent);
    } else if (is_shape(entity)) {
      draw_plain(entity, records, space, parent);
    } else if (is_a_text_type(entity.type) || is_an_annotation(entity)) {
      // An attribute is drawn with its INSERT.
      if (entity.type != "attrib" || !importer_.reads_objects())
        draw_content(entity, space, parent);
    } else if (entity.type == "insert") {
      if (!in_a_block) start_part(entity, SourcePart::Kind::reference);
      const std::size_t first_item = importer_.item_count();
      draw_insert(entity, records, space, layers_.resolve(entity, parent));
      if (!in_a_block) importer_.end_block(first_item, part_.first);
    } else if (importer_.reads_objects() && is_a_fill(entity.type)) {
      draw_fill(entity, space, parent);
    } else if (const auto loss = loss_for(entity.type, in_a_block)) {
      importer_.losses.add(*loss);
      add_unpainted_item(entity, in_a_block);
    }
  }

  // In a block, an attribute's definition shows only if it is constant. For any other, the INSERT
  // has an ATTRIB, which counts as in the INSERT's block even if that is in model space.
  void draw_content(const Record& entity, const Transform3& space, const ResolvedEntity& parent,
                    bool is_in_model_space = false) {
    const bool in_a_block = parent.layer != nullptr;
    const int flags = entity.type.starts_with("att") ? entity.integer(70) : 0;
    if (entity.type == "attdef" && in_a_block && (flags & constant_attribute_flag) == 0) return;
    std::optional<Object> shape;
    if (importer_.reads_objects() && (!in_a_block || (flags & invisible_attribute_flag) == 0)) {
      const ResolvedEntity resolved = layers_.resolve(entity, parent);
      shape = content_.read(entity, resolved, space, in_a_block && !is_in_model_space);
      if (shape && !in_a_block) start_part(entity, SourcePart::Kind::decorated);
      if (shape) importer_.builder.layer = layers_.id_for(resolved);
      if (shape) importer_.use_pen(resolved.pen);
    }
    if (!shape) {
      importer_.losses.add(loss_for(entity.type, /*in_a_block=*/false).value_or(Loss::dimensions));
      if (!is_a_text_type(entity.type) || !trim(entity.text(1)).empty())
        add_unpainted_item(entity, in_a_block);
      return;
    }
    if (importer_.map != nullptr)
      importer_.map->frames.emplace_back(importer_.builder.size(), entity.begin);
    objects_.draw_content(std::move(*shape));
  }

  // A fill that cannot be read is listed as unpainted, so that a save must keep it.
  void draw_fill(const Record& entity, const Transform3& space, const ResolvedEntity& parent) {
    const bool in_a_block = parent.layer != nullptr;
    const std::optional<FillEntity> fill = read_fill(entity, contents_.has_metric_standards());
    if (!fill) {
      importer_.losses.add(Loss::malformed);
      return add_unpainted_item(entity, in_a_block);
    }
    if (!in_a_block) start_part(entity, SourcePart::Kind::decorated);
    const ResolvedEntity resolved = layers_.resolve(entity, parent);
    importer_.builder.layer = layers_.id_for(resolved);
    importer_.use_pen(resolved.pen);
    objects_.draw_fill(entity, *fill, space, resolved.style.color);
  }

  void draw_plain(const Record& entity, RecordCursor& records, const Transform3& space,
                  const ResolvedEntity& parent) {
    const bool in_a_block = parent.layer != nullptr;
    OwnData own = own_data_of(entity);
    own.continues = use_style_of(entity, layers_.resolve(entity, parent), own, in_a_block);
    // An entity that continues a path joins that path's part. But a part is one range of bytes, so
    // in a sorted file the entity must also come straight after it.
    const bool continues_part = own.continues && part_.kind == SourcePart::Kind::stroke_only &&
                                (!is_sorted_ || entity.begin == part_.bytes.end);
    if (!in_a_block && !continues_part) start_part(entity, SourcePart::Kind::stroke_only);
    // A path is all in one object, whichever groups its later entities are in.
    if (!own.continues || importer_.builder.path_size() == 0) objects_.begin_lines(entity);
    if (clips_.empty()) {
      draw_shape(entity, records, space, own, importer_);
    } else {
      // This may be called more than once, so each call rewinds the cursor to the first vertex.
      draw_within_clips([&, vertices = records](Importer& importer) {
        draw_shape(entity, records = vertices, space, own, importer);
      });
    }
    if (own.closes) importer_.builder.close_if_at_start();
  }

  // Its paths are styled as those of a block are, because a save may explode it in the same way.
  void draw_composite(const Record& entity, const Transform3& space, const ResolvedEntity& parent) {
    for (const CompositePath& path : paths_of_composite(entity, contents_)) {
      // The entity's style tags come before its first point. The path's own come first, and so win.
      Record styled{entity.type, path.style};
      std::copy(entity.tags.begin(), std::ranges::find(entity.tags, 10, &Tag::code),
                std::back_inserter(styled.tags));
      use_style_of(styled, layers_.resolve(styled, parent), OwnData{}, /*in_a_block=*/true);
      objects_.begin_lines(entity);
      draw_within_clips([&](Importer& importer) { draw_composite_path(path, space, importer); });
    }
  }

  void draw_within_clips(const std::function<void(Importer&)>& draw) {
    if (clips_.empty()) return draw(importer_);
    if (draw_clipped(draw, clips_, importer_)) importer_.losses.add(Loss::clipped);
  }

  void add_unpainted_item(const Record& entity, bool in_a_block) {
    importer_.add_unpainted_item({.begin = in_a_block ? part_.bytes.begin : entity.begin,
                                  .key = UnpaintedItem::key_for(entity.type)},
                                 in_a_block);
    layers_of_items_.resize(importer_.item_count(), &layers_.named(entity.text(8, "0")));
  }

  // Also ends the current path, because a path may not span two parts.
  void start_part(const Record& entity, SourcePart::Kind kind) {
    end_part();
    part_ = {{entity.begin, entity.begin}, importer_.builder.size(), kind};
    importer_.builder.move_to(importer_.builder.position());
  }

  void end_part() const {
    importer_.add_source_part(part_.bytes, part_.first, part_.kind, part_.is_clipped);
  }

  // Whether the current part's bytes extend over the record that has just been drawn.
  bool belongs_to_part(const Record& entity) const {
    if (entity.begin == part_.bytes.begin) return true;
    if (entity.type == "attrib" || entity.type == "seqend") return entity.begin == part_.bytes.end;
    return is_shape(entity) && !is_in_paper_space(entity);
  }

  // Notes the linetype of a line in a block. If its INSERT is exploded on saving, the new entity
  // has to state that linetype itself.
  void note_linetype(const ResolvedEntity& resolved) const {
    if (importer_.map == nullptr) return;
    auto& linetypes = importer_.map->linetypes;
    const bool is_by_layer = resolved.style.linetype == resolved.layer->style.linetype;
    const std::string_view linetype = is_by_layer ? "" : resolved.style.linetype;
    if (linetype != (linetypes.empty() ? "" : linetypes.back().second))
      linetypes.emplace_back(importer_.builder.size(), linetype);
  }

  // Sets the importer's layer and style. Returns whether the entity continues the last path.
  bool use_style_of(const Record& entity, const ResolvedEntity& resolved, const OwnData& own,
                    bool in_a_block) {
    if (in_a_block) note_linetype(resolved);
    DrawingBuilder& builder = importer_.builder;
    const LayerId layer_before = std::exchange(builder.layer, layers_.id_for(resolved));
    const ResolvedStyle& style = resolved.style;
    FullStyle stroke{{width_of_line(style.lineweight, own), own.cap, style.color, own.join}};
    stroke.set_miter_limit(own.miter_limit);
    if (stroke.style.width > 0 && own.taper.a != own.taper.b) stroke.detail.taper = own.taper;
    // An INSERT's scale does not apply to dashes, so only the file's unit does here.
    if (style.pattern != nullptr)
      stroke.detail.dashes = dashes_on(entity, *style.pattern,
                                       contents_.linetype_scale * world_.x_axis.x, own.dash_offset);
    stroke.detail.has_unknown_dashes = style.pattern == nullptr;
    importer_.use_style(stroke);
    importer_.use_pen(resolved.pen, {unread_dashes_of(style)});
    if (unread_dashes_of(style) != 0) importer_.losses.add(Loss::dashes);
    return own.continues && builder.layer == layer_before;
  }

  // The exact width in the own data is used only if it still rounds to the lineweight. Otherwise
  // another program has changed the lineweight since. Before version 2000 there may be none.
  double width_of_line(int lineweight, const OwnData& own) const {
    const Unit unit = importer_.builder.properties.unit;
    const Unit stated_unit = unit_numbered(contents_.unit_number).unit;
    const bool has_no_lineweight = lineweight == 0 && contents_.version() < AcadVersion::r2000;
    if (!own.width ||
        (!has_no_lineweight &&
         lineweight_near(*own.width, stated_unit).value_or(broadest_lineweight) != lineweight))
      return width_of_lineweight(lineweight, unit);
    return unit == stated_unit
               ? *own.width
               : *own.width * width_of_lineweight(1, unit) / width_of_lineweight(1, stated_unit);
  }

  // An INSERT's attributes follow it, and are in the coordinates that it is in.
  void draw_attributes(const Record& insert, RecordCursor rest, const Transform3& space,
                       const ResolvedEntity& resolved) {
    for (Record attribute; importer_.reads_objects() && rest.next_is("attrib");) {
      rest.read(attribute);
      draw_content(attribute, space, resolved,
                   /*is_in_model_space=*/insert.begin == part_.bytes.begin);
    }
  }

  void draw_insert(const Record& insert, const RecordCursor& attributes, const Transform3& space,
                   const ResolvedEntity& resolved) {
    const Block* block = contents_.block_of(insert);
    if (block == nullptr) {
      importer_.losses.add(Loss::references);
      add_unpainted_item(insert, /*in_a_block=*/true);
      return draw_attributes(insert, attributes, space, resolved);
    }
    importer_.losses.add(Loss::blocks);

    const BlockInsertion insertion(insert, *block, space);
    const InsertArray& array = insertion.array;
    const double size_before = importer_.size();
    const bool is_an_array = array.cells() > 1;
    if (is_an_array) objects_.open_group();
    for (int row = 0; row < array.rows; ++row) {
      for (int column = 0; column < array.columns; ++column) {
        objects_.open_group();
        importer_.builder.move_to(importer_.builder.position());  // a path may not span two groups
        const Transform3 copy = insertion.copy_at(column, row);
        draw_copy(*block, parse_handle(insert.text(5)), copy, resolved);
        draw_attributes(insert, attributes,
                        Transform3{.origin = copy.origin - insertion.copy_at(0, 0).origin} * space,
                        resolved);
        objects_.close_group();
        // The first copy shows how many chords the block's curves take, so check the whole array.
        if (row + column == 0)
          check_segment_count(size_before + (importer_.size() - size_before) * array.cells());
      }
    }
    if (is_an_array) objects_.close_group();
  }

  void draw_copy(const Block& block, std::uint64_t insert, const Transform3& space,
                 const ResolvedEntity& resolved) {
    const auto boundary = contents_.clip_boundaries.find(insert);
    if (boundary == contents_.clip_boundaries.end()) return draw(block, space, resolved);
    const FilledShape area = area_within_clip(boundary->second, space);
    const Region region(area);
    part_.is_clipped = true;
    clips_.push_back(&region);
    objects_.push_clip(area);
    draw(block, space, resolved);
    objects_.pop_clip();
    clips_.pop_back();
  }

  const Contents& contents_;
  Importer& importer_;
  LayerResolver layers_;
  ObjectReader objects_;
  ContentReader content_;
  Transform3 world_;                    // scales the file's unit to the drawing's
  std::optional<RecordCursor> cursor_;  // just after the latest entity, for error messages
  struct {
    ByteRange bytes{};
    std::size_t first = 0;  // the id of its first segment
    SourcePart::Kind kind = SourcePart::Kind::reference;
    bool is_clipped = false;
  } part_;                                         // the current part
  bool is_sorted_ = false;                         // model space has a sort table
  std::vector<const Region*> clips_;               // of the INSERTs that are being drawn
  std::vector<const FileLayer*> layers_of_items_;  // by unpainted item

  Progress progress_;
  std::size_t file_size_;
  std::size_t bytes_done_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace
}  // namespace dxf

ReadResult read_dxf(std::string_view bytes, const ReadOptions& options, SourceMap* map) {
  const auto contents = std::make_shared<const dxf::Contents>(
      dxf::scan_contents(bytes, stage(options.progress, 0, 0.3), options.objects));
  dxf::check_insert_limits(*contents);
  std::set<std::string> lowered_layers;
  const auto draw = [&](Importer& importer, const Progress& progress) {
    dxf::ModelSpaceReader(*contents, options, bytes.size(), lowered_layers, importer, progress)
        .read();
  };
  ReadResult read = Importer::run(options, stage(options.progress, 0.3, 1), draw, map);
  std::set<LayerId> covering_layers = dxf::find_layers_covering_later_lines(read.drawing);
  // A layer of nothing but fills can go under the others without changing the order of any plot.
  for (const LayerId layer : covering_layers) {
    if (count_lines(read.drawing, layer) == 0)
      lowered_layers.insert(read.drawing.layer(layer).name);
  }
  if (!lowered_layers.empty()) {
    read = Importer::run(options, stage(options.progress, 1, 1), draw, map);
    covering_layers = dxf::find_layers_covering_later_lines(read.drawing);
  }

  if (map != nullptr) map->contents = contents;
  // A hatch follows only lines of its own copy of a block, or else those of model space.
  trace_outlines(read.drawing, [&](SegmentId id) {
    const ObjectId group = group_around(read.drawing, id);
    return contents->groups.has(group) ? no_object : group;
  });
  dxf::add_unit_notices(read);
  for (const LayerId layer : covering_layers) {
    read.losses.add_notice(
        fmt::format("The fills on the layer {} hide lines that the file draws over them; move that "
                    "layer down to see them",
                    read.drawing.layer(layer).name));
  }
  return read;
}

// Puts EOF in place of the last entity. An entity starts with the group code 0 and then a word. A
// value of 0 cannot be mistaken for that, because a numeric group code always follows it.
void close_truncated_dxf(std::string& start, const Progress& /*progress*/) {
  for (std::size_t end = start.size(); end > 8; --end) {
    if (start[end - 2] != '\n' || !is_letter(start[end - 1])) continue;
    const std::size_t code = start.rfind('\n', end - 3) + 1;
    if (trim(std::string_view(start).substr(code, end - 1 - code)) != "0") continue;
    start.replace(end - 1, std::string::npos, "EOF\n");
    return;
  }
}

}  // namespace linepick
