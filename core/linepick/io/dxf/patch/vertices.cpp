#include <linepick/io/dxf/patch/vertices.hpp>

#include <linepick/io/dxf/patch/moving.hpp>

namespace linepick::dxf {
namespace {

using Widths = Ends<double>;

// An LWPOLYLINE's vertex has an x (group 10), a y (20), start and end widths (40 and 41), a bulge
// (42) and an id (91).
bool is_vertex_tag(const Field& field) {
  constexpr std::array codes{10, 20, 40, 41, 42, 91};
  return !field.is_auxiliary && std::ranges::count(codes, field.code) > 0;
}

bool is_a_drawn_vertex(const EditableRecord& member) {
  return member.type() == "vertex" && (member.integer(70) & control_vertex_flag) == 0;
}

bool is_lightweight(const EditableRecord& polyline) {
  return polyline.type() == "lwpolyline";
}

// Groups 40 and 41 are the start and end widths. A POLYLINE's own are defaults for its vertices,
// whereas an LWPOLYLINE's constant width (43) overrides theirs.
Widths widths_at(const EditableRecord& vertex, const EditableRecord& polyline) {
  if (!is_lightweight(polyline))
    return {vertex.number(40, polyline.number(40)), vertex.number(41, polyline.number(41))};
  const double all = polyline.number(43);
  return all != 0 ? Widths{all, all} : Widths{vertex.number(40), vertex.number(41)};
}

class VertexWriter {
 public:
  VertexWriter(CompoundEntity& polyline, const EntityPlan& plan,
               const FileCoordinateMapper& to_file, PatchedFile& file)
      : polyline_(polyline), head_(polyline.head), plan_(plan), to_file_(to_file), file_(file) {}

  void write(const EntityPlanner& planner, const SourceVertices& old) {
    planner.for_each_vertex(plan_, [&](const PolylineVertex& vertex) {
      const SourceVertices::Reusable reusable = old.reusable_for(vertex.line);
      if (vertex.is_last) {
        add(reusable.end, vertex.position, HandleUse::last_vertex, vertex.line);
      } else {
        add_line(vertex, reusable);
      }
    });
    set_widths();
    head_.set_unless_default(
        {.code = 70, .default_value = 0},
        (head_.integer(70) & ~closed_flag) | (plan_.is_closed ? closed_flag : 0), /*after=*/90);
    is_lightweight(head_) ? store_as_tags() : store_as_records();
  }

 private:
  EditableRecord new_vertex(HandleUse use, SegmentId line) const {
    if (is_lightweight(head_)) return EditableRecord(file_.syntax);
    const bool is_3d = is_3d_polyline(head_);
    EditableRecord vertex = file_.new_record("VERTEX", head_.text(5), use, line);
    file_.add_subclass(vertex, "AcDbEntity");
    vertex.set(8, head_.text(8, "0"));
    file_.add_subclass(vertex, "AcDbVertex");
    file_.add_subclass(vertex, is_3d ? "AcDb3dPolylineVertex" : "AcDb2dVertex");
    for (const int code : {10, 20}) vertex.set(code, 0);
    // A new vertex takes the z of the one before it, or else the polyline's elevation.
    vertex.set(30, vertices_.empty() ? head_.number(30) : vertices_.back().number(30));
    vertex.set_unless_default({.code = 70, .default_value = 0}, is_3d ? vertex_3d_flag : 0);
    return vertex;
  }

  // Adds a vertex at `place`, reusing `old` if there is one. A vertex that is reused for a second
  // time gets a new handle.
  EditableRecord& add(const EditableRecord* old, Point place, HandleUse use, SegmentId line) {
    EditableRecord vertex = old != nullptr ? *old : new_vertex(use, line);
    if (old != nullptr && !file_.restore(vertex)) file_.detach_copy(vertex, use, line);
    const Point placed = to_file_(place);
    is_reshaped_ = is_reshaped_ || old == nullptr || placed != vertex.vector(10).xy();
    vertex.set(10, placed.x);
    vertex.set(20, placed.y, /*after=*/10);
    return vertices_.emplace_back(std::move(vertex));
  }

  void add_line(const PolylineVertex& planned, const SourceVertices::Reusable& reusable) {
    EditableRecord& vertex = add(reusable.start, planned.position, HandleUse::vertex, planned.line);
    // A plane that is seen from below reverses the direction of arcs.
    const Transform& plane = to_file_.to_drawing();
    const double direction = std::copysign(1, cross(plane.x_axis, plane.y_axis));
    const double bulge = planned.sweep_degrees != 0 ? direction * planned.bulge() : 0;
    // A reader takes a bulge below 1e-9 as straight, so a straight line may keep one.
    if (bulge != 0 || std::abs(vertex.number(42)) >= 1e-9) vertex.set_computed(42, bulge);

    // The vertex keeps its old widths if they are still right, and states none if the entity's
    // lineweight gives the right width.
    const auto [start, end] = planned.widths;
    const double scale = plane.mean_scale();
    if (plan_.has_vertex_widths && reusable.widths &&
        std::abs(reusable.widths->a) * scale == start &&
        std::abs(reusable.widths->b) * scale == end) {
      widths_.push_back(*reusable.widths);
    } else if (start == plan_.pen_width && end == plan_.pen_width) {
      widths_.emplace_back();
    } else {
      widths_.push_back({without_float_noise(start / scale), without_float_noise(end / scale)});
    }
  }

  // States a constant width once, on the polyline, and varying widths on the vertices.
  void set_widths() {
    const auto drawn = std::span(vertices_).first(widths_.size());
    if (std::ranges::equal(drawn, widths_, {},
                           [&](const EditableRecord& one) { return widths_at(one, head_); }))
      return;
    const Widths first = widths_.front();
    const bool is_constant =
        first.a == first.b && std::ranges::count(widths_, first) == std::ssize(widths_);
    const double all = is_constant ? first.a : 0;
    if (is_lightweight(head_)) {
      is_constant ? head_.set_unless_default({.code = 43, .default_value = 0}, all, /*after=*/70)
                  : head_.remove({43});
    } else {
      for (const int code : {41, 40})
        head_.set_unless_default({.code = code, .default_value = 0}, all, /*after=*/70);
    }
    for (std::size_t i = 0; i < vertices_.size(); ++i) {
      if (is_constant || i == widths_.size() || widths_[i] == Widths{}) {
        vertices_[i].remove({40, 41});
      } else {
        vertices_[i].set(40, widths_[i].a, /*after=*/vertices_[i].has(30) ? 30 : 20);
        vertices_[i].set(41, widths_[i].b, /*after=*/40);
      }
    }
  }

  // An LWPOLYLINE holds its vertices as tags of its own, and their number in group 90.
  void store_as_tags() {
    head_.set(90, static_cast<double>(vertices_.size()), /*after=*/100);
    std::vector<Field>& fields = head_.fields;
    const auto ends_heading = [](const Field& field) {
      return is_vertex_tag(field) || field.code >= first_extended_code;
    };
    const auto first_vertex = std::ranges::find_if(fields, ends_heading) - fields.begin();
    std::erase_if(fields, is_vertex_tag);
    std::vector<Field> all;
    for (EditableRecord& vertex : vertices_)
      std::ranges::move(vertex.fields, std::back_inserter(all));
    fields.insert(fields.begin() + first_vertex, all.begin(), all.end());
  }

  // A POLYLINE's vertices are the records that follow it. A fitted polyline keeps its control
  // vertices only while its shape is unchanged.
  void store_as_records() {
    std::vector<EditableRecord>& members = polyline_.members;
    std::optional<EditableRecord> end;
    if (!members.empty() && members.back().type() == "seqend") end = members.back();
    if (!is_reshaped_ &&
        std::ranges::count_if(members, is_a_drawn_vertex) == std::ssize(vertices_)) {
      auto next = vertices_.begin();
      for (EditableRecord& member : members) {
        if (is_a_drawn_vertex(member)) {
          member = std::move(*next++);
        } else {
          keep(member, HandleUse::other);
        }
      }
    } else {
      if ((head_.integer(70) & fitted_polyline_flags) != 0) remove_fitting();
      if (end) keep(*end, HandleUse::end_of_vertices);
      members = std::move(vertices_);
      members.push_back(end ? *end : new_end());
    }
    // A member's owner (group 330) becomes the polyline, unless it is the polyline's own owner.
    for (EditableRecord& member : members) {
      if (member.has(330) && member.text(330) != head_.text(330)) member.set(330, head_.text(5));
    }
  }

  // Saves the member from deletion or, if its handle is in use already, gives it another.
  void keep(EditableRecord& member, HandleUse use) const {
    if (!file_.restore(member)) file_.detach_copy(member, use, plan_.ids.front());
  }

  void remove_fitting() {
    head_.set(70, head_.integer(70) & ~fitted_polyline_flags);
    head_.remove({75});  // the type of the fitted curve
    for (EditableRecord& vertex : vertices_)
      vertex.set_unless_default({.code = 70, .default_value = 0},
                                vertex.integer(70) & vertex_3d_flag);
  }

  EditableRecord new_end() const {
    EditableRecord end =
        file_.new_record("SEQEND", head_.text(5), HandleUse::end_of_vertices, plan_.ids.front());
    file_.add_subclass(end, "AcDbEntity");
    end.set(8, head_.text(8, "0"));
    return end;
  }

  CompoundEntity& polyline_;
  EditableRecord& head_;
  const EntityPlan& plan_;
  const FileCoordinateMapper& to_file_;
  PatchedFile& file_;
  std::vector<EditableRecord> vertices_;
  std::vector<Widths> widths_;  // by vertex, except for a last one that starts no line
  bool is_reshaped_ = false;    // a vertex has been added or moved
};

}  // namespace

SourceVertices::SourceVertices(const CompoundEntity& polyline, const SavePlan& plan, PartIndex part)
    : drawing_(&plan.drawing()), lines_(plan.lines_of(part)) {
  const EditableRecord& head = polyline.head;
  std::ranges::copy_if(polyline.members, std::back_inserter(vertices_), is_a_drawn_vertex);
  for (const Field& field :
       is_lightweight(head) ? std::span(head.fields) : std::span<const Field>()) {
    if (field.code == 10 && !field.is_auxiliary) vertices_.emplace_back(head.syntax());
    if (is_vertex_tag(field) && !vertices_.empty()) vertices_.back().fields.push_back(field);
  }
  const bool is_3d = is_3d_polyline(head);
  for (const EditableRecord& vertex : vertices_)
    widths_.push_back(is_3d ? Widths{} : widths_at(vertex, head));
  // Nothing is reused unless there is one vertex for each line, and at most one more at the end.
  if (vertices_.size() != lines_.size() && vertices_.size() != lines_.size() + 1) lines_.clear();
  widths_.resize(lines_.size());
}

bool SourceVertices::any_is_wide() const {
  return std::ranges::any_of(widths_, [](Widths widths) { return widths != Widths{}; });
}

SourceVertices::Reusable SourceVertices::reusable_for(SegmentId id) const {
  const auto found =
      std::ranges::lower_bound(lines_, id, {}, [](const auto& line) { return line.first; });
  if (found == lines_.end() || found->first != id) return {};
  const auto index = static_cast<std::size_t>(found - lines_.begin());
  const LineView& was = found->second;
  Reusable reusable{&vertices_[index], &vertices_[(index + 1) % vertices_.size()]};
  if (widths_[index] != Widths{}) reusable.widths = widths_[index];
  const bool is_reversed = was.at(0) != was.at(1) && (*drawing_)[id].a == was.at(1) &&
                           LineView(*drawing_, id).at(1) == was.at(0);
  if (is_reversed) {
    std::swap(reusable.start, reusable.end);
    if (reusable.widths) std::swap(reusable.widths->a, reusable.widths->b);
  }
  return reusable;
}

void set_vertices(CompoundEntity& polyline, const EntityPlan& plan, const EntityPlanner& planner,
                  const SourceVertices& old, const FileCoordinateMapper& to_file,
                  PatchedFile& file) {
  VertexWriter(polyline, plan, to_file, file).write(planner, old);
}

}  // namespace linepick::dxf
