// Writes each path as one entity, or as several where its colour or its lineweight changes, or it
// has curves that a polyline cannot hold.
#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/syntax/linetypes.hpp>
#include <linepick/io/dxf/syntax/names.hpp>
#include <linepick/io/dxf/syntax/own_data.hpp>
#include <linepick/io/dxf/writing/shape_tags.hpp>
#include <linepick/io/dxf/writing/skeleton.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {
namespace dxf {
namespace {

class Writer {
 public:
  Writer(const Drawing& drawing, Output& out)
      : drawing_(drawing),
        properties_(drawing.properties()),
        unit_(number_of(properties_.unit) ? properties_.unit : Unit::mm),
        out_(out) {}

  LossReport write() && {
    if (unit_ != properties_.unit) losses_.add(Loss::converted_unit);
    if (!properties_.y_up) losses_.add(Loss::negated_y);
    if (properties_.page) losses_.add(Loss::page);
    if (properties_.token) losses_.add(Loss::token);
    if (drawing_.setup().underlay) losses_.add(Loss::picture);
    name_layers();
    number_patterns();

    Box bounds;
    for (const SegmentId id : drawing_.paint_order())
      bounds.include(Box::around(placed(drawing_[id].a), placed(drawing_[id].b)));
    next_handle_ = first_layer_handle + layers_.size() + patterns_.size();
    const Unit likely = drawing_.setup().unit_evidence.likely_unit(unit_);
    const auto metric = likely == Unit::none ? std::nullopt : std::optional(is_metric(likely));
    auto grid = drawing_.setup().grid;
    if (grid) grid = {convert(grid->spacing, properties_.unit, unit_), placed(grid->origin)};
    write_up_to_entities(
        {*number_of(unit_), metric, bounds, layers_, next_handle_ + drawing_.size(), patterns_,
         grid, is_unit_worth_confirming(drawing_)},
        out_);
    for_each_path(drawing_, drawing_.paint_order(), [this](Ids path) { write_path(path); });
    write_after_entities(out_);
    return std::move(losses_);
  }

 private:
  using Ids = std::span<const SegmentId>;

  double scaled(double length) const { return convert(length, properties_.unit, unit_); }
  Point placed(Point point) const {
    return {scaled(point.x), scaled(properties_.y_up ? point.y : 0 - point.y)};
  }

  Curve placed(const Curve& curve) const {
    const Transform placing = Transform::scaling(scaled(1), scaled(properties_.y_up ? 1 : -1));
    Curve seen = transformed(curve, placing);
    // Mirroring has made the angles negative.
    if (auto* arc = std::get_if<Arc>(&seen.shape); arc != nullptr && !properties_.y_up) {
      arc->start_degrees = within_a_turn(arc->start_degrees);
      arc->end_degrees = within_a_turn(arc->end_degrees);
    }
    return with_ends(std::move(seen), placed(curve.from), placed(curve.to));
  }

  void name_layers() {
    std::set<std::string> taken;
    for (Layer layer : properties_.layers) {
      const auto id = static_cast<LayerId>(layers_.size());
      const std::string legal = legal_name(layer.name);
      std::string name = legal;
      for (std::size_t number = id + 1U; !taken.insert(folded(name)).second; ++number)
        name = fmt::format("{} ({})", legal, number);

      const Ids ids = drawing_.ids_in(drawing_.layer_range(id));
      const bool vanishes = ids.empty() && (name == "0" || folded(name) == "defpoints");
      if (std::exchange(layer.name, name) != name || vanishes || layer.depth > 0)
        losses_.add(Loss::layer_details);
      CadLayer like_its_lines;
      if (!ids.empty())
        like_its_lines.pen.color_index = indices_.of(drawing_[ids.front()].style.color);
      layers_.push_back({layer, layer.source.cad.value_or(like_its_lines), layer.is_a_wall,
                         is_output(drawing_, id)});
    }
    if (!taken.contains("0")) layers_.push_back({{"0"}});
  }

  void number_patterns() {
    for (const SegmentId id : drawing_.strokes() != nullptr ? drawing_.paint_order() : Ids()) {
      const SharedDashes& dashes = detail_of(drawing_, id).dashes;
      if (!dashes || !starts_path(drawing_[id], id) ||
          !pattern_numbers_.try_emplace(dashes->lengths(), patterns_.size() + 1).second)
        continue;
      for (double& length : patterns_.emplace_back(dashes->lengths())) length = scaled(length);
    }
  }

  // A path with a taper in it stays one polyline, which has widths of its own.
  std::optional<int> lineweight_for(const Segment& segment) const {
    if (path_has_a_taper_) return std::nullopt;
    return dxf::lineweight_for(scaled(segment.style.width), segment.style.cap, unit_);
  }

  bool fits_a_polyline(SegmentId id) const {
    const TessellatedCurve* const curve = curve_at(drawing_, id);
    return curve == nullptr || curve->circular_arc() != nullptr;
  }

  // As many as one entity can hold.
  Ids first_run(Ids ids) const {
    if (!fits_a_polyline(ids.front())) return ids.first(curve_at(drawing_, ids.front())->chords());
    const Segment& first = drawing_[ids.front()];
    const bool broad = !lineweight_for(first);
    return {ids.begin(), std::ranges::find_if(ids, [&](SegmentId id) {
              const Style& style = drawing_[id].style;
              return style.color != first.style.color || !fits_a_polyline(id) ||
                     (style.width != first.style.width && (!broad || lineweight_for(drawing_[id])));
            })};
  }

  // Null unless the run is one curve, and takes an entity of its own kind. Only a polyline can be
  // broader than a lineweight, so a broad arc is one.
  const TessellatedCurve* lone_curve(Ids run) const {
    const TessellatedCurve* const curve = curve_at(drawing_, run.front());
    if (curve == nullptr || curve->chords() != run.size()) return nullptr;
    const bool is_a_broad_arc = fits_a_polyline(run.front()) && !curve->arc()->is_whole() &&
                                !lineweight_for(drawing_[run.front()]);
    return is_a_broad_arc ? nullptr : curve;
  }

  void write_path(Ids path) {
    const Segment& first = drawing_[path.front()];
    const auto all = [&](auto test) {
      return std::ranges::all_of(path, [&](SegmentId id) { return test(drawing_[id].style); });
    };
    const bool one_color =
        all([&](const Style& style) { return style.color == first.style.color; });
    const bool hairline = all([](const Style& style) { return style.width == 0; });
    const FullStyle look = full_style_of(drawing_, path.front());
    path_has_a_taper_ = any_is_tapered(drawing_, path);
    pattern_ = look.detail.dashes ? pattern_numbers_.at(look.detail.dashes->lengths()) : 0;
    bool any_broad = false;
    for (Ids rest = path; !rest.empty();) {
      const Ids run = first_run(rest);
      const bool whole = run.size() == path.size();
      const TessellatedCurve* const curve = lone_curve(run);
      const bool broad = curve == nullptr && !lineweight_for(drawing_[run.front()]);
      OwnData own{.continues = one_color && rest.size() < path.size(),
                  .closes = one_color && !whole && first.joined_a && run.size() == rest.size()};
      if (!broad && !hairline) {
        own.cap = first.style.cap;
        own.join = first.style.join;
      }
      if (!hairline) own.miter_limit = look.miter_limit();
      if (pattern_ != 0 && look.detail.dashes->offset() != 0)
        own.dash_offset = scaled(look.detail.dashes->offset());
      if (curve != nullptr) {
        own.open = curve->from == curve->to && !(whole && first.joined_a);
        if (!whole) own.ends = {placed(curve->from), placed(curve->to)};
        write_lone_curve(run.front(), *curve, own);
      } else {
        write_run(run, whole && first.joined_a, own);
      }
      rest = rest.subspan(run.size());
      any_broad = any_broad || broad;
    }
    if (!one_color) losses_.add(Loss::split_paths);
    // A polyline's own width has butt ends and mitres.
    if (any_broad && first.style.cap != Cap::butt && !first.joined_a) losses_.add(Loss::caps);
    if (any_broad && first.style.join != Join::miter && path.size() > 1) losses_.add(Loss::joins);
    out_.advance(path.size(), drawing_.size());
  }

  // As the file had it, if that still gives the line's look; else by its layer, if that does; else
  // in full.
  CadPen pen_for(SegmentId id, std::optional<int> lineweight) {
    const Segment& segment = drawing_[id];
    const auto layer = drawing_.layer(segment.layer).source.cad;
    const int rgb = rgb_of(segment.style.color);

    CadPen pen{.color_index = indices_.of(segment.style.color),
               .lineweight = lineweight.value_or(0)};
    // Programs agree only on the first seven indexed colours.
    if (pen.color_index > 7 || rgb_of(indexed_color(pen.color_index)) != rgb) pen.true_color = rgb;
    const CadPen of_layer = layer.value_or(CadLayer{}).pen;
    for (const CadPen& other : {CadPen{}, drawing_.imported().pens[id]}) {
      if ((layer || other.color_index != CadPen::color_by_layer) &&
          rgb_of(color_of(other, of_layer)) == rgb) {
        pen.color_index = other.color_index;
        pen.true_color = other.true_color;
      }
      const bool by_layer = other.lineweight == CadPen::lineweight_by_layer;
      const int weight =
          std::max(listed_lineweight(by_layer ? of_layer.lineweight : other.lineweight), 0);
      if ((layer || !by_layer) && lineweight.value_or(weight) == weight)
        pen.lineweight = listed_lineweight(other.lineweight);
      pen.is_point = other.is_point && segment.a == segment.b && segment.path == 0 && lineweight;
    }
    return pen;
  }

  void write_run(Ids run, bool closed, OwnData own) {
    const Segment& first = drawing_[run.front()];
    const auto lineweight = lineweight_for(first);
    // A vertex with no width of its own has the lineweight.
    const bool has_a_hairline = !lineweight && std::ranges::any_of(run, [this](SegmentId id) {
      return drawing_[id].style.width == 0;
    });
    const CadPen pen = pen_for(run.front(), has_a_hairline ? 0 : lineweight);
    const Point a = placed(first.a);
    const Point b = placed(first.b);
    if (pen.is_point) {
      start_entity("POINT", first, pen);
      write_point_entity(a, out_);
    } else if (run.size() == 1 && lineweight) {
      start_entity("LINE", first, pen);
      write_line_entity(a, b, out_);
    } else {
      start_entity("LWPOLYLINE", first, pen);
      write_polyline(run, closed, !lineweight);
    }
    const double width = scaled(first.style.width);
    if (lineweight && width_of_lineweight(*lineweight, unit_) != width) own.width = width;
    write_own_data(own, out_);
  }

  void write_lone_curve(SegmentId id, const Curve& curve, OwnData own) {
    const double width = scaled(drawing_[id].style.width);
    const auto listed = lineweight_near(width, unit_);
    if (!listed) losses_.add(Loss::broad_curves);
    const int lineweight = listed.value_or(broadest_lineweight);
    if (width_of_lineweight(lineweight, unit_) != width) own.width = width;
    own.taper = detail_of(drawing_, id).taper;
    if (own.taper.a != own.taper.b) losses_.add(Loss::stretched_widths);

    const Curve seen = placed(curve);
    // A spline's ends are its outer control points, unless it is periodic or the like.
    const Curve as_read = curve_of(seen.shape);
    if (seen.arc() == nullptr && as_read.from == seen.from && as_read.to == seen.to)
      own.ends.reset();
    start_entity(entity_type_of(seen), drawing_[id], pen_for(id, lineweight));
    write_curve(seen, own, out_);
    write_own_data(own, out_);
  }

  void write_polyline(Ids run, bool closed, bool with_widths) {
    const double width = drawing_[run.front()].style.width;
    const bool even = std::ranges::all_of(
        run, [&](SegmentId id) { return widths_of(drawing_, id) == Ends<double>{width, width}; });
    std::size_t count = closed ? 0 : 1;
    for_each_vertex(run,
                    [&](Ends<double> /*widths*/, Point /*place*/, double /*sweep*/) { ++count; });
    const auto vertex = [&](Point point) {
      out_.print("10\n{}\n20\n{}\n", placed(point).x, placed(point).y);
    };

    out_.print("100\nAcDbPolyline\n90\n{}\n70\n{}\n", count,
               (closed ? 1 : 0) | (pattern_ != 0 ? runs_on_flag : 0));
    if (with_widths && even) out_.print("43\n{}\n", scaled(width));
    for_each_vertex(run, [&](Ends<double> widths, Point place, double sweep) {
      vertex(place);
      if (!even) out_.print("40\n{}\n41\n{}\n", scaled(widths.a), scaled(widths.b));
      if (sweep != 0) out_.print("42\n{}\n", bulge_of(properties_.y_up ? sweep : -sweep));
    });
    if (!closed) vertex(drawing_[run.back()].b);
  }

  // Gives the widths of each line, its start, and how far it turns.
  template <class Visit>
  void for_each_vertex(Ids run, Visit visit) const {
    for (const SegmentId id : run) {
      if (!starts_line(drawing_, id)) continue;
      const TessellatedCurve* const curve = curve_at(drawing_, id);
      const double sweep = curve != nullptr ? curve->arc()->sweep_degrees : 0;
      // Ends that all but meet do not say where the centre is.
      const bool in_halves = std::abs(sweep) > 359.99;
      const auto [start, end] = widths_of(drawing_, id);
      const double middle = std::midpoint(start, end);
      visit({start, in_halves ? middle : end}, drawing_[id].a, in_halves ? sweep / 2 : sweep);
      if (in_halves) visit({middle, end}, curve->at(0.5), sweep / 2);
    }
  }

  void start_entity(std::string_view type, const Segment& first, const CadPen& pen) {
    out_.print("0\n{}\n5\n{:X}\n330\n{:X}\n100\nAcDbEntity\n", type, next_handle_++, model_handle);
    out_.print("8\n{}\n", layers_[first.layer].layer.name);
    if (pattern_ != 0) out_.print("6\n{}{}\n", own_linetype, pattern_);
    if (pen.color_index != CadPen::color_by_layer) out_.print("62\n{}\n", pen.color_index);
    if (pen.lineweight != CadPen::lineweight_by_layer) out_.print("370\n{}\n", pen.lineweight);
    if (pen.true_color) out_.print("420\n{}\n", *pen.true_color);
    if (first.style.color.alpha < 255)
      out_.print("440\n{}\n", transparency_for(first.style.color.alpha));
  }

  const Drawing& drawing_;
  const Properties& properties_;
  Unit unit_;
  Output& out_;
  LossReport losses_;
  std::vector<LayerEntry> layers_;
  NearestIndices indices_;
  std::size_t next_handle_ = 0;
  std::vector<std::vector<double>> patterns_;
  std::map<std::vector<double>, std::size_t> pattern_numbers_;  // from 1, by the drawing's lengths

  // Of the path that is being written.
  bool path_has_a_taper_ = false;
  std::size_t pattern_ = 0;
};

}  // namespace
}  // namespace dxf

LossReport write_dxf(const Drawing& drawing, Output& out) {
  return dxf::Writer(drawing, out).write();
}

}  // namespace linepick
