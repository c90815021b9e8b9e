// Collects the stroke details that a reader finds, for a drawing that is still being built.
#pragma once

#include <functional>
#include <set>

#include <linepick/io/patch/source.hpp>
#include <linepick/model/curves/curve_table.hpp>
#include <linepick/model/drawing_builder.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {

using ReadStrokes = RunLengthTable<StrokeDetail>;

// Null if all are usual. A path has the mitre limit and the dashes that it began with.
inline std::shared_ptr<const StrokeTable> table_of(const ReadStrokes& strokes,
                                                   const Drawing& drawing) {
  if (strokes.empty()) return nullptr;
  auto table = std::make_shared<StrokeTable>();
  for (SegmentId id = 0; id < drawing.id_limit(); ++id) {
    StrokeDetail detail = strokes[drawing[id].path == 0 ? id : drawing[id].path - 1];
    detail.taper = strokes[id].taper;
    if (!detail.is_usual()) table->set(id, detail);
  }
  return table;
}

// Draws a file's shapes into a drawing, through the current transform.

class Importer {
 public:
  // `draw` goes through the whole file, and reports its progress as it is told to. A few bytes of
  // curve can make thousands of chords, so once there are many, the rest are only counted. The file
  // is then gone through again, unless it has passed the limit.
  static ReadResult trace(const ReadOptions& options, const Progress& progress,
                          const std::function<void(Importer&, const Progress&)>& draw,
                          SourceMap* map = nullptr);

  DrawingBuilder builder;
  LossReport losses;
  DrawingSetup setup;
  ImportedAttributes imported;
  Transform transform;
  SourceMap* map = nullptr;  // null if none is wanted

  void move_to(Point point) { builder.move_to(transform(point)); }
  void line_to(Point point) { builder.line_to(transform(point)); }
  // It must start where the pen is.
  void curve_to(const Curve& curve);

  // How many segments there are so far, with those that were only counted.
  double size() const { return static_cast<double>(builder.size()) + undrawn_; }

  LayerId add_layer(const Layer& layer, LayerSite site);
  // These bytes drew the segments from `first` on, if there are any.
  void note_part(ByteRange bytes, std::size_t first, SourcePart::Kind kind,
                 bool is_cropped = false) const {
    if (map != nullptr && first < builder.size())
      map->parts.emplace_back(bytes, static_cast<SegmentId>(first), kind, is_cropped);
  }

  // A block may repeat an item a million times, so within one it is listed only once.
  void note_item(const BackdropItem& item, bool is_in_a_block) {
    if (map != nullptr && (!is_in_a_block || items_of_block_.emplace(item.kind, item.key).second))
      map->items.push_back(item);
  }
  std::size_t item_count() const { return map != nullptr ? map->items.size() : 0; }
  // The items from `first_item` on belong to a block, which has drawn the segments from `first` on.
  void end_block(std::size_t first_item, std::size_t first);

  // These are for what is drawn next.
  void use_style(const FullStyle& look) {
    builder.style = look.style;
    stroke_ = look.detail;
    strokes_.set_from(static_cast<SegmentId>(builder.size()), stroke_);
  }
  FullStyle style() const { return {builder.style, stroke_}; }
  void use_widths(Ends<double> widths) {
    FullStyle look = style();
    look.set_widths(widths);
    use_style(look);
  }
  void use_pen(const CadPen& pen, Decoration decoration = {}) {
    imported.pens.set_from(static_cast<SegmentId>(builder.size()), pen);
    imported.decorations.set_from(static_cast<SegmentId>(builder.size()), decoration);
  }

 private:
  Importer(const ReadOptions& options, double most_chords, SourceMap* wanted)
      : map(wanted), flatten_(options.flatten), chords_to_draw_(most_chords) {
    if (map == nullptr) return;
    Watcher watcher = std::move(map->watcher);
    *map = {};
    map->watcher = std::move(watcher);
  }

  void draw(Curve curve);
  void draw_pieces(const Spline& spline, Point end);
  ReadResult finish() &&;

  std::optional<double> flatten_;
  double chords_to_draw_;  // less than 0 once they are only counted
  double undrawn_ = 0;
  StrokeDetail stroke_;
  ReadStrokes strokes_;
  std::set<std::pair<BackdropItem::Kind, std::uint32_t>> items_of_block_;
  std::vector<std::pair<SegmentId, SharedCurve>> curves_;  // by their first chords
};

}  // namespace linepick
