#include <linepick/io/dxf/patch/vertices.hpp>

#include <linepick/io/dxf/patch/moving.hpp>
#include <linepick/io/dxf/writing/shape_tags.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>

namespace linepick::dxf {
namespace {

// Bits of group 70.
constexpr int closed_bit = 1;
constexpr int fitted_bits = 2 | 4;
constexpr int frame_vertex_bit = 16;
constexpr int vertex_in_space_bit = 32;

bool is_of_a_light_vertex(const Field& field) {
  constexpr std::array codes{10, 20, 40, 41, 42, 91};
  return !field.is_aside && std::ranges::count(codes, field.code) > 0;
}

bool is_a_drawn_vertex(const Entity& member) {
  return member.type() == "vertex" && (member.integer(70) & frame_vertex_bit) == 0;
}

bool is_light(const Entity& polyline) {
  return polyline.type() == "lwpolyline";
}

Widths widths_at(const Entity& vertex, const Entity& polyline) {
  if (!is_light(polyline))
    return {vertex.number(40, polyline.number(40)), vertex.number(41, polyline.number(41))};
  const double all = polyline.number(43);
  return all != 0 ? Widths{all, all} : Widths{vertex.number(40), vertex.number(41)};
}

class VertexWriter {
 public:
  VertexWriter(Compound& polyline, const Figure& figure, const Drawing& drawing,
               const Placing& placing, PatchedFile& file)
      : polyline_(polyline),
        head_(polyline.head),
        figure_(figure),
        drawing_(drawing),
        placing_(placing),
        file_(file) {}

  void write(const OldVertices& old) {
    SegmentId last_line = 0;
    for (const SegmentId id : figure_.ids) {
      const TessellatedCurve* const curve = curve_at(drawing_, id);
      const bool is_an_arc = curve != nullptr && takes_a_bulge(*curve);
      if (is_an_arc && !starts_line(drawing_, id)) continue;
      add_line(last_line = id, is_an_arc ? curve : nullptr, old.share_of(drawing_, id));
    }
    // A last vertex on the first is taken to close it, so one of no length needs that.
    const Segment& last = drawing_[figure_.ids.back()];
    if (!figure_.closed || last.a == last.b)
      add(old.share_of(drawing_, last_line).end, last.b, HandleUse::last_vertex, last_line);
    set_widths();
    head_.set_unless(0, 70, (head_.integer(70) & ~closed_bit) | (figure_.closed ? closed_bit : 0),
                     90);
    is_light(head_) ? put_in_tags() : put_in_records();
  }

 private:
  Entity new_vertex(HandleUse use, SegmentId line) const {
    if (is_light(head_)) return Entity(file_.syntax);
    const bool in_space = is_in_space(head_);
    Entity vertex = file_.new_record("VERTEX", head_.text(5), use, line);
    file_.add_subclass(vertex, "AcDbEntity");
    vertex.set(8, head_.text(8, "0"));
    file_.add_subclass(vertex, "AcDbVertex");
    file_.add_subclass(vertex, in_space ? "AcDb3dPolylineVertex" : "AcDb2dVertex");
    for (const int code : {10, 20}) vertex.set(code, 0);
    vertex.set(30, vertices_.empty() ? head_.number(30) : vertices_.back().number(30));
    vertex.set_unless(0, 70, in_space ? vertex_in_space_bit : 0);
    return vertex;
  }

  Entity& add(const Entity* old, Point place, HandleUse use, SegmentId line) {
    Entity vertex = old != nullptr ? *old : new_vertex(use, line);
    if (old != nullptr && !file_.put_back(vertex)) file_.make_new(vertex, use, line);
    const Point placed = placing_(place);
    is_reshaped_ = is_reshaped_ || old == nullptr || placed != vertex.vector(10).from_above();
    vertex.set(10, placed.x);
    vertex.set(20, placed.y, 10);
    return vertices_.emplace_back(std::move(vertex));
  }

  void add_line(SegmentId id, const Curve* arc, const OldVertices::Share& share) {
    Entity& vertex = add(share.start, drawing_[id].a, HandleUse::vertex, id);
    const Transform& plane = placing_.to_drawing();
    const double way = std::copysign(1, cross(plane.x_axis, plane.y_axis));
    const double bulge = arc != nullptr ? bulge_of(way * arc->arc()->sweep_degrees) : 0;
    if (bulge != 0 || std::abs(vertex.number(42)) >= 1e-9) vertex.set_roughly(42, bulge);

    const auto [start, end] =
        arc != nullptr ? widths_of(drawing_, id) : stroked(drawing_, id).widths;
    const double scale = plane.mean_scale();
    if (figure_.width_of_pen && share.widths && std::abs(share.widths->start) * scale == start &&
        std::abs(share.widths->end) * scale == end) {
      widths_.push_back(*share.widths);
    } else if (start == end && figure_.width_of_pen.value_or(start) == start) {
      widths_.emplace_back();
    } else {
      widths_.push_back({tidied(start / scale), tidied(end / scale)});
    }
  }

  void set_widths() {
    const auto drawn = std::span(vertices_).first(widths_.size());
    if (std::ranges::equal(drawn, widths_, {},
                           [&](const Entity& one) { return widths_at(one, head_); }))
      return;
    const Widths first = widths_.front();
    const bool is_even =
        first.start == first.end && std::ranges::count(widths_, first) == std::ssize(widths_);
    const double all = is_even ? first.start : 0;
    if (is_light(head_)) {
      is_even ? head_.set_unless(0, 43, all, 70) : head_.remove({43});
    } else {
      for (const int code : {41, 40}) head_.set_unless(0, code, all, 70);
    }
    for (std::size_t i = 0; i < vertices_.size(); ++i) {
      if (is_even || i == widths_.size() || widths_[i] == Widths{}) {
        vertices_[i].remove({40, 41});
      } else {
        vertices_[i].set(40, widths_[i].start, vertices_[i].has(30) ? 30 : 20);
        vertices_[i].set(41, widths_[i].end, 40);
      }
    }
  }

  void put_in_tags() {
    head_.set(90, static_cast<double>(vertices_.size()), 100);
    std::vector<Field>& fields = head_.fields;
    const auto place = std::ranges::find_if(fields,
                                            [](const Field& field) {
                                              return is_of_a_light_vertex(field) ||
                                                     field.code >= first_extended_code;
                                            }) -
                       fields.begin();
    std::erase_if(fields, is_of_a_light_vertex);
    std::vector<Field> all;
    for (Entity& vertex : vertices_) std::ranges::move(vertex.fields, std::back_inserter(all));
    fields.insert(fields.begin() + place, all.begin(), all.end());
  }

  // A polyline that was fitted to a frame is no longer so once its shape has changed.
  void put_in_records() {
    std::vector<Entity>& members = polyline_.members;
    std::optional<Entity> end;
    if (!members.empty() && members.back().type() == "seqend") end = members.back();
    if (!is_reshaped_ &&
        std::ranges::count_if(members, is_a_drawn_vertex) == std::ssize(vertices_)) {
      auto next = vertices_.begin();
      for (Entity& member : members) {
        is_a_drawn_vertex(member) ? void(member = std::move(*next++))
                                  : keep(member, HandleUse::other);
      }
    } else {
      if ((head_.integer(70) & fitted_bits) != 0) unfit();
      if (end) keep(*end, HandleUse::end_of_vertices);
      members = std::move(vertices_);
      members.push_back(end ? *end : new_end());
    }
    for (Entity& member : members) {
      if (member.has(330) && member.text(330) != head_.text(330)) member.set(330, head_.text(5));
    }
  }

  void keep(Entity& member, HandleUse use) const {
    if (!file_.put_back(member)) file_.make_new(member, use, figure_.ids.front());
  }

  void unfit() {
    head_.set(70, head_.integer(70) & ~fitted_bits);
    head_.remove({75});
    for (Entity& vertex : vertices_)
      vertex.set_unless(0, 70, vertex.integer(70) & vertex_in_space_bit);
  }

  Entity new_end() const {
    Entity end =
        file_.new_record("SEQEND", head_.text(5), HandleUse::end_of_vertices, figure_.ids.front());
    file_.add_subclass(end, "AcDbEntity");
    end.set(8, head_.text(8, "0"));
    return end;
  }

  Compound& polyline_;
  Entity& head_;
  const Figure& figure_;
  const Drawing& drawing_;
  const Placing& placing_;
  PatchedFile& file_;
  std::vector<Entity> vertices_;
  std::vector<Widths> widths_;  // of those that a line starts at
  bool is_reshaped_ = false;
};

}  // namespace

// Ends that all but meet do not say where the centre is.
bool takes_a_bulge(const Curve& curve) {
  return curve.circular_arc() != nullptr && std::abs(curve.arc()->sweep_degrees) < 359.99;
}

OldVertices::OldVertices(const Compound& polyline,
                         std::vector<std::pair<SegmentId, LineView>> lines)
    : lines_(std::move(lines)) {
  const Entity& head = polyline.head;
  std::ranges::copy_if(polyline.members, std::back_inserter(vertices_), is_a_drawn_vertex);
  for (const Field& field : is_light(head) ? std::span(head.fields) : std::span<const Field>()) {
    if (field.code == 10 && !field.is_aside) vertices_.emplace_back(head.syntax());
    if (is_of_a_light_vertex(field) && !vertices_.empty()) vertices_.back().fields.push_back(field);
  }
  const bool in_space = is_in_space(head);
  for (const Entity& vertex : vertices_)
    widths_.push_back(in_space ? Widths{} : widths_at(vertex, head));
  if (vertices_.size() != lines_.size() && vertices_.size() != lines_.size() + 1) lines_.clear();
  widths_.resize(lines_.size());
}

bool OldVertices::any_is_wide() const {
  return std::ranges::any_of(widths_, [](Widths widths) { return widths != Widths{}; });
}

OldVertices::Share OldVertices::share_of(const Drawing& drawing, SegmentId id) const {
  const auto found =
      std::ranges::lower_bound(lines_, id, {}, [](const auto& line) { return line.first; });
  if (found == lines_.end() || found->first != id) return {};
  const auto index = static_cast<std::size_t>(found - lines_.begin());
  const LineView& was = found->second;
  Share share{&vertices_[index], &vertices_[(index + 1) % vertices_.size()]};
  if (widths_[index] != Widths{}) share.widths = widths_[index];
  if (was.at(0) != was.at(1) && drawing[id].a == was.at(1) &&
      LineView(drawing, id).at(1) == was.at(0)) {
    std::swap(share.start, share.end);
    if (share.widths) std::swap(share.widths->start, share.widths->end);
  }
  return share;
}

void set_vertices(Compound& polyline, const Figure& figure, const OldVertices& old,
                  const Drawing& drawing, const Placing& placing, PatchedFile& file) {
  VertexWriter(polyline, figure, drawing, placing, file).write(old);
}

}  // namespace linepick::dxf
