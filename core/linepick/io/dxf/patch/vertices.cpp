#include <linepick/io/dxf/patch/vertices.hpp>

#include <linepick/io/dxf/patch/moving.hpp>

namespace linepick::dxf {
namespace {

using Widths = Ends<double>;

bool is_of_a_light_vertex(const Field& field) {
  constexpr std::array codes{10, 20, 40, 41, 42, 91};
  return !field.is_aside && std::ranges::count(codes, field.code) > 0;
}

bool is_a_drawn_vertex(const Entity& member) {
  return member.type() == "vertex" && (member.integer(70) & control_vertex_flag) == 0;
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
  VertexWriter(Compound& polyline, const EntityPlan& plan, const Placing& placing,
               PatchedFile& file)
      : polyline_(polyline), head_(polyline.head), plan_(plan), placing_(placing), file_(file) {}

  void write(const EntityPlanner& planner, const OldVertices& old) {
    planner.for_each_vertex(plan_, [&](const PolylineVertex& vertex) {
      const OldVertices::Share share = old.share_of(vertex.line);
      if (vertex.is_last) {
        add(share.end, vertex.position, HandleUse::last_vertex, vertex.line);
      } else {
        add_line(vertex, share);
      }
    });
    set_widths();
    head_.set_unless(0, 70,
                     (head_.integer(70) & ~closed_flag) | (plan_.is_closed ? closed_flag : 0), 90);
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
    vertex.set_unless(0, 70, in_space ? vertex_3d_flag : 0);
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

  void add_line(const PolylineVertex& planned, const OldVertices::Share& share) {
    Entity& vertex = add(share.start, planned.position, HandleUse::vertex, planned.line);
    // A plane that is seen from below reverses the direction of arcs.
    const Transform& plane = placing_.to_drawing();
    const double direction = std::copysign(1, cross(plane.x_axis, plane.y_axis));
    const double bulge = planned.sweep_degrees != 0 ? direction * planned.bulge() : 0;
    if (bulge != 0 || std::abs(vertex.number(42)) >= 1e-9) vertex.set_roughly(42, bulge);

    // The vertex keeps its old widths if they are still right, and states none if the pen is right.
    const auto [start, end] = planned.widths;
    const double scale = plane.mean_scale();
    if (plan_.has_vertex_widths && share.widths && std::abs(share.widths->a) * scale == start &&
        std::abs(share.widths->b) * scale == end) {
      widths_.push_back(*share.widths);
    } else if (start == plan_.pen_width && end == plan_.pen_width) {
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
        first.a == first.b && std::ranges::count(widths_, first) == std::ssize(widths_);
    const double all = is_even ? first.a : 0;
    if (is_light(head_)) {
      is_even ? head_.set_unless(0, 43, all, 70) : head_.remove({43});
    } else {
      for (const int code : {41, 40}) head_.set_unless(0, code, all, 70);
    }
    for (std::size_t i = 0; i < vertices_.size(); ++i) {
      if (is_even || i == widths_.size() || widths_[i] == Widths{}) {
        vertices_[i].remove({40, 41});
      } else {
        vertices_[i].set(40, widths_[i].a, vertices_[i].has(30) ? 30 : 20);
        vertices_[i].set(41, widths_[i].b, 40);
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
      if ((head_.integer(70) & fitted_polyline_flags) != 0) unfit();
      if (end) keep(*end, HandleUse::end_of_vertices);
      members = std::move(vertices_);
      members.push_back(end ? *end : new_end());
    }
    for (Entity& member : members) {
      if (member.has(330) && member.text(330) != head_.text(330)) member.set(330, head_.text(5));
    }
  }

  void keep(Entity& member, HandleUse use) const {
    if (!file_.put_back(member)) file_.make_new(member, use, plan_.ids.front());
  }

  void unfit() {
    head_.set(70, head_.integer(70) & ~fitted_polyline_flags);
    head_.remove({75});
    for (Entity& vertex : vertices_) vertex.set_unless(0, 70, vertex.integer(70) & vertex_3d_flag);
  }

  Entity new_end() const {
    Entity end =
        file_.new_record("SEQEND", head_.text(5), HandleUse::end_of_vertices, plan_.ids.front());
    file_.add_subclass(end, "AcDbEntity");
    end.set(8, head_.text(8, "0"));
    return end;
  }

  Compound& polyline_;
  Entity& head_;
  const EntityPlan& plan_;
  const Placing& placing_;
  PatchedFile& file_;
  std::vector<Entity> vertices_;
  std::vector<Widths> widths_;  // of those that a line starts at
  bool is_reshaped_ = false;
};

}  // namespace

OldVertices::OldVertices(const Compound& polyline, const SavePlan& plan, PartIndex part)
    : drawing_(&plan.drawing()), lines_(plan.lines_of(part)) {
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

OldVertices::Share OldVertices::share_of(SegmentId id) const {
  const auto found =
      std::ranges::lower_bound(lines_, id, {}, [](const auto& line) { return line.first; });
  if (found == lines_.end() || found->first != id) return {};
  const auto index = static_cast<std::size_t>(found - lines_.begin());
  const LineView& was = found->second;
  Share share{&vertices_[index], &vertices_[(index + 1) % vertices_.size()]};
  if (widths_[index] != Widths{}) share.widths = widths_[index];
  if (was.at(0) != was.at(1) && (*drawing_)[id].a == was.at(1) &&
      LineView(*drawing_, id).at(1) == was.at(0)) {
    std::swap(share.start, share.end);
    if (share.widths) std::swap(share.widths->a, share.widths->b);
  }
  return share;
}

void set_vertices(Compound& polyline, const EntityPlan& plan, const EntityPlanner& planner,
                  const OldVertices& old, const Placing& placing, PatchedFile& file) {
  VertexWriter(polyline, plan, placing, file).write(planner, old);
}

}  // namespace linepick::dxf
