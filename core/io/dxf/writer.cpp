// Writes each path as one LINE or LWPOLYLINE.

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/dxf/frame.hpp>
#include <linepick/io/dxf/names.hpp>
#include <linepick/io/dxf/pens.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace dxf {
namespace {

constexpr int rgb_of(Color color) {
  return color.red << 16 | color.green << 8 | color.blue;
}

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
    name_layers();

    Box bounds;
    for (const SegmentId id : drawing_.paint_order())
      bounds.include(Box::around(placed(drawing_[id].a), placed(drawing_[id].b)));
    next_handle_ = first_layer_handle + layers_.size();
    write_up_to_entities({*number_of(unit_), unit_ != Unit::in && unit_ != Unit::ft, bounds,
                          layers_, next_handle_ + drawing_.size()},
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

  int index_for(Color color) {
    const auto [known, is_new] = indices_.try_emplace(rgb_of(color));
    if (is_new) known->second = nearest_index(color);
    return known->second;
  }

  void name_layers() {
    std::set<std::string> taken;
    for (Layer layer : properties_.layers) {
      const auto id = static_cast<LayerId>(layers_.size());
      const std::string legal = legal_name(layer.name);
      std::string name = legal;
      for (std::size_t number = id + 1U; !taken.insert(folded(name)).second; ++number)
        name = fmt::format("{} ({})", legal, number);

      const Ids ids = drawing_.ids_in(drawing_.layer_stretch(id));
      const bool vanishes = ids.empty() && (name == "0" || folded(name) == "defpoints");
      if (std::exchange(layer.name, name) != name || vanishes) losses_.add(Loss::layer_details);
      layers_.push_back({layer, ids.empty() ? 7 : index_for(drawing_[ids.front()].style.color)});
    }
    if (!taken.contains("0")) layers_.push_back({{"0"}});
  }

  // An entity has one colour.
  void write_path(Ids path) {
    const Segment& first = drawing_[path.front()];
    bool keeps_cap = true;
    bool keeps_join = true;
    for (Ids rest = path; !rest.empty();) {
      const Color color = drawing_[rest.front()].style.color;
      const Ids run(rest.begin(), std::ranges::find_if(rest, [&](SegmentId id) {
                      return drawing_[id].style.color != color;
                    }));
      const bool whole = run.size() == path.size();
      if (!whole && rest.size() == path.size()) losses_.add(Loss::split_paths);
      rest = rest.subspan(run.size());

      const Widths widths = widths_of(run);
      write_run(run, widths, whole && first.joined_a);
      if (widths.lineweight == 0 && !widths.own) continue;
      keeps_cap = keeps_cap && first.style.cap == (widths.own ? Cap::butt : Cap::round);
      keeps_join = keeps_join && first.style.join == (widths.own ? Join::miter : Join::round);
    }
    if (!keeps_cap && !first.joined_a) losses_.add(Loss::caps);
    if (!keeps_join && path.size() > 1) losses_.add(Loss::joins);
    out_.advance(path.size(), drawing_.size());
  }

  // A lineweight has round ends and corners. A polyline's own width has butt ends and mitres.
  struct Widths {
    int lineweight;
    bool own;
    bool even;
  };

  Widths widths_of(Ids run) const {
    const Style& style = drawing_[run.front()].style;
    const bool even = std::ranges::all_of(
        run, [&](SegmentId id) { return drawing_[id].style.width == style.width; });
    const auto listed = even ? lineweight_of(scaled(style.width), unit_) : std::nullopt;
    return {listed.value_or(0), !listed || (listed != 0 && style.cap != Cap::round), even};
  }

  void write_run(Ids run, const Widths& widths, bool closed) {
    const Segment& first = drawing_[run.front()];
    const bool plain_line = run.size() == 1 && !widths.own;
    start_entity(plain_line ? "LINE" : "LWPOLYLINE", first, widths.lineweight);
    if (plain_line) {
      const Point a = placed(first.a);
      const Point b = placed(first.b);
      return out_.print("100\nAcDbLine\n10\n{}\n20\n{}\n30\n0\n11\n{}\n21\n{}\n31\n0\n", a.x, a.y,
                        b.x, b.y);
    }

    const auto vertex = [&](Point point) {
      out_.print("10\n{}\n20\n{}\n", placed(point).x, placed(point).y);
    };
    out_.print("100\nAcDbPolyline\n90\n{}\n70\n{:d}\n", run.size() + (closed ? 0 : 1), closed);
    if (widths.own && widths.even) out_.print("43\n{}\n", scaled(first.style.width));
    for (const SegmentId id : run) {
      vertex(drawing_[id].a);
      if (!widths.even) out_.print("40\n{0}\n41\n{0}\n", scaled(drawing_[id].style.width));
    }
    if (!closed) vertex(drawing_[run.back()].b);
  }

  void start_entity(std::string_view type, const Segment& first, int lineweight) {
    const Color color = first.style.color;
    const int index = index_for(color);
    out_.print("0\n{}\n5\n{:X}\n330\n{:X}\n100\nAcDbEntity\n", type, next_handle_++, model_handle);
    out_.print("8\n{}\n62\n{}\n370\n{}\n", layers_[first.layer].layer.name, index, lineweight);
    // Programs agree only on the first seven indexed colours.
    if (index > 7 || rgb_of(indexed_color(index)) != rgb_of(color))
      out_.print("420\n{}\n", rgb_of(color));
    if (color.alpha < 255) out_.print("440\n{}\n", 0x02000000 | color.alpha);
  }

  const Drawing& drawing_;
  const Properties& properties_;
  Unit unit_;
  Output& out_;
  LossReport losses_;
  std::vector<LayerEntry> layers_;
  std::unordered_map<int, int> indices_;
  std::size_t next_handle_ = 0;
};

}  // namespace
}  // namespace dxf

LossReport write_dxf(const Drawing& drawing, Output& out) {
  return dxf::Writer(drawing, out).write();
}

}  // namespace linepick
