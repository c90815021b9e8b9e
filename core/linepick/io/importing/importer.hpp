// The builder through which the SVG, DXF and tabletop map readers make a drawing. To
// `DrawingBuilder` it adds a current transform, curves, stroke details, objects, the loss report,
// and the source map. That map records which bytes drew which segments, so that a save can patch
// the user's changes into the original file.
#pragma once

#include <functional>
#include <set>

#include <linepick/io/patch/source.hpp>
#include <linepick/model/curves/curve_table.hpp>
#include <linepick/model/drawing_builder.hpp>
#include <linepick/model/objects/object_table.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {

// The stroke details (tapers, dashes and exact mitre limits) that a reader found, by segment id.
using StrokeRuns = RunLengthTable<StrokeDetail>;

// Returns null if all details are the default. Each segment keeps its own taper, but takes the rest
// of its detail from the first segment of its path.
std::shared_ptr<const StrokeTable> build_stroke_table(const StrokeRuns& strokes,
                                                      const Drawing& drawing);

class Importer {
 public:
  // Calls `draw`, which must draw the whole file and report to the `Progress` that it is given.
  //
  // `draw` may be called twice. A few bytes of curve can make thousands of chords, so a small file
  // could fill the memory before it reached the limit on segments. Past a budget, chords are
  // therefore only counted. If the total is within the limit, the file is then drawn again in full.
  static ReadResult run(const ReadOptions& options, const Progress& progress,
                        const std::function<void(Importer&, const Progress&)>& draw,
                        SourceMap* map = nullptr);

  DrawingBuilder builder;
  LossReport losses;
  DrawingSetup setup;
  ImportedAttributes imported;
  Transform transform;       // applied to the points and curves that are drawn next
  SourceMap* map = nullptr;  // null if the caller does not want one

  void move_to(Point point) { builder.move_to(transform(point)); }
  void line_to(Point point) { builder.line_to(transform(point)); }
  // The curve must start at the current point.
  void curve_to(const Curve& curve);

  // Returns the number of segments so far, including those that were only counted.
  double size() const { return static_cast<double>(builder.size()) + counted_only_; }

  LayerId add_layer(const Layer& layer, LayerLocation location);
  // Records that these bytes drew the segments from id `first` on. It does nothing if they drew
  // none. `is_clipped` says that a clip hides some of the shape.
  void add_source_part(ByteRange bytes, std::size_t first, SourcePart::Kind kind,
                       bool is_clipped = false) const {
    if (map != nullptr && first < builder.size())
      map->parts.emplace_back(bytes, static_cast<SegmentId>(first), kind, is_clipped);
  }

  // Records something that cannot be painted. A block may repeat one a million times, so equal
  // items within a block are recorded only once.
  void add_unpainted_item(const UnpaintedItem& item, bool is_in_a_block) {
    setup.has_unpainted_items = true;
    if (map != nullptr && (!is_in_a_block || items_of_block_.insert(item.key).second))
      map->items.push_back(item);
  }
  std::size_t item_count() const { return map != nullptr ? map->items.size() : 0; }
  // Ends a block (an INSERT or a `use`) that drew the segments from id `first` on. Its items, from
  // index `first_item` on, are tied to those segments unless they are already tied.
  void end_block(std::size_t first_item, std::size_t first);

  // The `use_` functions apply to what is drawn next.
  void use_style(const FullStyle& full_style) {
    builder.style = full_style.style;
    stroke_ = full_style.detail;
    strokes_.set_from(static_cast<SegmentId>(builder.size()), stroke_);
  }
  FullStyle style() const { return {builder.style, stroke_}; }
  void use_widths(Ends<double> widths) {
    FullStyle full_style = style();
    full_style.set_widths(widths);
    use_style(full_style);
  }
  // Records the DXF colour index and lineweight, and any undrawn dashes, markers or clip.
  void use_pen(const CadPen& pen, Decoration decoration = {}) {
    imported.pens.set_from(static_cast<SegmentId>(builder.size()), pen);
    imported.decorations.set_from(static_cast<SegmentId>(builder.size()), decoration);
  }

  // If objects are not wanted, `add_object` returns `no_object`, and no boundary may be drawn.
  bool reads_objects() const { return reads_objects_; }
  ObjectId add_object(Object object);
  const Object& object(ObjectId id) const { return objects_[id]; }
  // This does nothing for `no_object`.
  void change_object(ObjectId id, const std::function<void(Object&)>& change);
  // Makes what is drawn next lines of that object, or of none.
  void put_in(ObjectId id) { memberships_.set_from(static_cast<SegmentId>(builder.size()), {id}); }
  // Makes what is drawn next the boundary of that shape's fill. This also changes the style.
  void begin_boundary(ObjectId shape);
  // Adds a shape that has content, and draws its frame on the current layer. Objects must be
  // wanted.
  void add_content(Object shape);
  const Shaper* shaper() const { return shaper_; }

 private:
  Importer(const ReadOptions& options, double chord_budget, SourceMap* source_map)
      : map(source_map),
        flatten_(options.flatten),
        reads_objects_(options.objects),
        shaper_(options.shaper),
        chord_budget_(chord_budget) {
    if (map == nullptr) return;
    // The map may hold the results of a first pass. Only its callback is kept.
    PreviewCallback show_preview = std::move(map->show_preview);
    *map = {};
    map->show_preview = std::move(show_preview);
  }

  void draw(Curve curve);
  void draw_bezier_sections(const Spline& spline, Point end);
  ReadResult finish() &&;

  std::optional<double> flatten_;  // see `ReadOptions::flatten`
  bool reads_objects_;
  const Shaper* shaper_;
  double letter_count_ = 0;
  double chord_budget_;      // chords still allowed; negative once they are only counted
  double counted_only_ = 0;  // the number of segments that were counted but not drawn
  StrokeDetail stroke_;
  StrokeRuns strokes_;
  ObjectTable objects_;
  RunLengthTable<Membership> memberships_;
  std::set<std::uint32_t> items_of_block_;
  std::vector<std::pair<SegmentId, SharedCurve>> curves_;  // each with its first chord's id
};

}  // namespace linepick
