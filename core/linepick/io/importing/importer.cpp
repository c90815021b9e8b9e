#include <linepick/io/importing/importer.hpp>

#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick {
namespace {

// This many chords take about a tenth of a second and 50 MB.
constexpr double first_pass_chord_budget = 500'000;

bool is_within_limits(const Box& box) {
  return std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}) <= largest_coordinate;
}

}  // namespace

std::shared_ptr<const StrokeTable> build_stroke_table(const StrokeRuns& strokes,
                                                      const Drawing& drawing) {
  if (strokes.empty()) return nullptr;
  auto table = std::make_shared<StrokeTable>();
  for (SegmentId id = 0; id < drawing.id_limit(); ++id) {
    StrokeDetail detail = strokes[first_of_path(drawing[id], id)];
    detail.taper = strokes[id].taper;
    if (!detail.is_default()) table->set(id, detail);
  }
  return table;
}

ReadResult Importer::run(const ReadOptions& options, const Progress& progress,
                         const std::function<void(Importer&, const Progress&)>& draw,
                         SourceMap* map) {
  const Progress monotonic = monotonic_progress(progress);
  Importer importer(options, first_pass_chord_budget, map);
  const Progress report_and_preview = [&](double fraction) {
    const bool is_only_counting = importer.chord_budget_ < 0;
    if (monotonic) monotonic(is_only_counting ? 0 : fraction);
    if (map != nullptr && map->show_preview && !is_only_counting)
      map->show_preview(importer.builder,
                        [&](SegmentId id) { return importer.memberships_[id].is_boundary; });
  };
  draw(importer, report_and_preview);
  if (importer.chord_budget_ < 0) {
    check_segment_count(importer.size());
    importer = Importer(options, infinity, map);
    draw(importer, report_and_preview);
  }
  return std::move(importer).finish();
}

LayerId Importer::add_layer(const Layer& layer, LayerLocation location) {
  if (map != nullptr) map->layers.push_back(location);
  return builder.add_layer(layer);
}

void Importer::end_block(std::size_t first_item, std::size_t first) {
  items_of_block_.clear();
  for (std::size_t i = first_item; i < item_count(); ++i) {
    UnpaintedItem& item = map->items[i];
    if (item.is_tied_to_lines()) continue;
    item.first = static_cast<SegmentId>(first);
    item.last = static_cast<SegmentId>(builder.size());
  }
}

ObjectId Importer::add_object(Object object) {
  if (!reads_objects_) return no_object;
  const ObjectId id = objects_.id_limit();
  check_segment_count(id);
  objects_.set(id, std::move(object));
  return id;
}

void Importer::change_object(ObjectId id, const std::function<void(Object&)>& change) {
  if (id == no_object) return;
  Object changed = objects_[id];
  change(changed);
  objects_.set(id, std::move(changed));
}

void Importer::begin_boundary(ObjectId shape) {
  memberships_.set_from(static_cast<SegmentId>(builder.size()), {shape, /*bounds_the_fill=*/true});
  use_style({{.width = 0, .color = objects_[shape].fill->color}});
}

void Importer::add_content(Object shape) {
  check_letter_count(letter_count_ += static_cast<double>(shape.content->letter_count()));
  const auto [first, second, third, fourth] = shape.content->frame();
  begin_boundary(add_object(std::move(shape)));
  builder.polygon({first, second, third, fourth});
}

void Importer::curve_to(const Curve& curve) {
  Curve placed = transformed(curve, transform);
  placed.from = builder.position();
  check_point(placed.to);
  const auto* const spline = std::get_if<Spline>(&placed.shape);
  if (spline != nullptr && (spline->degree == 1 || !spline->is_continuous())) {
    draw_bezier_sections(*spline, placed.to);
  } else {
    draw(std::move(placed));
  }
}

// Draws a spline that is a polyline, or is discontinuous, one Bézier section at a time. A straight
// line bridges each discontinuity.
void Importer::draw_bezier_sections(const Spline& spline, Point end) {
  if (!spline.is_continuous()) losses.add(Loss::malformed);
  for_each_bezier(spline, [&](std::span<const ControlPoint> bezier, double /*from*/, double to) {
    Curve section = curve_of(Spline::clamped(spline.degree, {bezier.begin(), bezier.end()}));
    if (distance(section.from, builder.position()) > 1e-9 * (section.size() + length(section.from)))
      builder.line_to(section.from);
    section.from = builder.position();
    if (to == 1) section.to = end;
    draw(std::move(section));
  });
}

// Draws a curve as its chords or, once the budget is spent, counts them and draws one straight line
// in their place.
void Importer::draw(Curve curve) {
  const double default_tolerance = chord_tolerance(curve, builder.properties.unit);
  const double tolerance = flatten_.value_or(default_tolerance);
  // Drawing programs often write straight lines as curves.
  if (curve.is_straight()) return builder.line_to(curve.to);

  if (chord_budget_ < infinity) {
    const double count = count_chords(curve, tolerance);
    check_segment_count(size() + count);
    chord_budget_ -= count;
    if (chord_budget_ < 0) {
      counted_only_ += count - 1;
      return builder.line_to(curve.to);
    }
  }

  // The exact curve is kept beside its chords, unless it is to be flattened or exceeds the limit on
  // coordinates. It then becomes plain segments, each with its own part of any taper.
  const bool is_kept = !flatten_ && is_within_limits(curve.defining_box());
  auto tessellated = std::make_shared<const TessellatedCurve>(std::move(curve), tolerance);
  const auto first = static_cast<SegmentId>(builder.size());
  const Ends<double> widths = widths_of(builder.style, stroke_);
  for (std::uint32_t index = 0; index < tessellated->chords(); ++index) {
    if (!is_kept && widths.a != widths.b) use_widths(tessellated->widths_of_chord(widths, index));
    builder.line_to(tessellated->at(tessellated->vertex_t(index + 1)));
  }
  if (is_kept) {
    curves_.emplace_back(first, std::move(tessellated));
  } else {
    losses.add_curve(tolerance);
  }
}

ReadResult Importer::finish() && {
  use_pen({});  // so that lines which are added later do not inherit the last pen
  if (map != nullptr) {
    // Shrinking makes a copy just when the most memory is in use, so a little slack is left alone.
    if (map->parts.capacity() - map->parts.size() > map->parts.size() / 4)
      map->parts.shrink_to_fit();
    if (builder.properties.layers.empty())
      builder.properties.layers = Drawing().properties().layers;
    for (LayerId id = 0; Layer & layer : builder.properties.layers) layer.source.origin = id++;
  }
  ReadResult read{std::move(builder).finish(), std::move(losses)};
  set_setup(read.drawing, std::move(setup));

  auto table = curves_.empty() ? nullptr : std::make_shared<CurveTable>();
  for (auto& [first, curve] : curves_) {
    const LayerId layer = read.drawing[first].layer;
    for (Chord chord{std::move(curve)}; chord.index < chord.curve->chords(); ++chord.index)
      table->set(first + chord.index, chord, layer, layer);
  }
  if (!memberships_.empty()) {
    memberships_.for_each_run(
        read.drawing.id_limit(), [&](SegmentId first, SegmentId last, Membership membership) {
          for (SegmentId id = first; membership != Membership{} && id < last; ++id)
            objects_.set_membership(id, membership);
        });
    imported.objects = std::make_shared<const ObjectTable>(std::move(objects_));
    read.drawing.attach(imported.objects);
  }
  read.drawing.attach(std::make_shared<const ImportedAttributes>(std::move(imported)));
  read.drawing.attach(std::move(table), build_stroke_table(strokes_, read.drawing));
  return read;
}

}  // namespace linepick
