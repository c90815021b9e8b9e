#include <linepick/io/svg/reading/marker_reader.hpp>

#include <bit>

#include <linepick/io/svg/reading/shape_reader.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/objects/objects.hpp>

namespace linepick::svg {
namespace {

// Draws the shapes that an element of a marker is, holds or refers to.
class MarkerContentReader {
 public:
  MarkerContentReader(const ElementTree& tree, ContextResolver& contexts, Importer& importer,
                      MarkerReader& markers, ContentReader& content, double& work)
      : tree_(tree),
        contexts_(contexts),
        importer_(importer),
        shapes_(importer, contexts, &markers, [](bool, bool) { return LayerId{0}; }),
        content_(content),
        work_(work) {}

  void read(const Element& element, ElementContext context, std::size_t depth) {
    // References can multiply groups that draw nothing, so each element counts towards the limit.
    constexpr double work_for_an_element = 16;
    constexpr std::size_t deepest = 16;
    check_segment_count((work_ += work_for_an_element) + importer_.size());
    if (!may_draw(element.tag) || depth > deepest) return;
    contexts_.enter(element, context);
    if (!context.displayed) return;

    if (element.tag == TagName::text || element.tag == TagName::image) {
      if (auto shape = context.style.visible ? content_.read(element, context) : std::nullopt) {
        work_ += static_cast<double>(shape->content->letter_count());
        importer_.add_content(std::move(*shape));
      }
    } else if (is_shape(element.tag)) {
      if (context.style.visible) shapes_.read(element, context);
    } else if (element.tag == TagName::use) {
      const Element* const target = tree_.target_of(element[Attribute::href]);
      context.transform =
          context.transform * translation_of_use(element, contexts_.length_basis_of(context));
      if (target != nullptr) read(*target, context, depth + 1);
    } else if (is_container(element.tag)) {
      for (const Element& child : element.children()) read(child, context, depth + 1);
    } else {
      importer_.losses.add(Loss::markers);
    }
  }

 private:
  const ElementTree& tree_;
  ContextResolver& contexts_;
  Importer& importer_;
  ShapeReader shapes_;
  ContentReader& content_;
  double& work_;
};

std::optional<double> parse_marker_angle(std::string_view orient) {
  if (orient == "auto" || orient == "auto-start-reverse") return std::nullopt;
  const auto turn = parse_transform("rotate(" + std::string(orient) + ')');
  return turn ? degrees_of(turn->x_axis) : 0;
}

}  // namespace

// `context` has only what the marker takes from the shape that it is on.
std::shared_ptr<const Marker> MarkerReader::read(const Element& element, ElementContext context) {
  element.was_read = true;
  context.style = contexts_.styles().compute_in_place(element, contexts_.length_basis_of(context));
  LengthReader lengths(element, contexts_.length_basis_of(context));
  const Point size{lengths.horizontal(Attribute::marker_width).value_or(3),
                   lengths.vertical(Attribute::marker_height).value_or(3)};
  if (size.x <= 0 || size.y <= 0) return nullptr;

  const auto view_box = parse_view_box(element[Attribute::view_box]);
  const Transform fit =
      view_box ? fit_view_box(*view_box, size, element[Attribute::preserve_aspect_ratio])
               : Transform{};
  const Transform to_vertex =
      Transform::translation(-fit(lengths.point(Attribute::ref_x, Attribute::ref_y)));
  context.transform = to_vertex * fit;
  context.viewport = view_box ? view_box->size : size;
  if (!context.style.overflows)
    context.clips = ClipReader::within(nullptr, Box{{}, size}, to_vertex, Unit::none);

  const double work_before = work_;
  ReadResult content =
      Importer::run({.objects = true}, {}, [&](Importer& importer, const Progress&) {
        work_ = work_before;
        MarkerContentReader reader(tree_, contexts_, importer, *this, content_, work_);
        for (const Element& child : element.children()) reader.read(child, context, /*depth=*/0);
      });
  work_ += static_cast<double>(content.drawing.size());
  // That counts what cannot be painted, and the too deeply nested markers inside this one.
  losses_.add(Loss::markers, content.losses.count(Loss::markers));
  const Box bounds = painted_bounds(content.drawing);
  if (bounds.empty()) return nullptr;
  const std::string_view orient = element[Attribute::orient];
  return std::make_shared<const Marker>(Marker{
      .content = std::make_shared<const Drawing>(std::move(content.drawing)),
      .bounds = bounds,
      .fixed_degrees = parse_marker_angle(orient),
      .reverses_at_start = orient == "auto-start-reverse",
      .fixed_scale = element[Attribute::marker_units] == "userSpaceOnUse" ? std::optional(1.0)
                                                                          : std::nullopt});
}

std::shared_ptr<const Marker> MarkerReader::marker_for(const Element* element,
                                                       const ElementContext& context,
                                                       bool has_width) {
  if (element == nullptr || element->tag != TagName::marker) return nullptr;
  // Each level multiplies the work of painting, so only one marker may be inside another.
  if (being_read_.size() == 2 || std::ranges::count(being_read_, element) > 0) return nullptr;
  ElementContext inside;
  inside.viewport = context.viewport;
  inside.opacity = context.opacity;
  inside.marked_stroke = contexts_.plain_color_of(context.style.stroke, context);
  inside.marked_fill = contexts_.plain_color_of(context.style.fill, context);
  const auto [known, is_new] = known_.try_emplace(
      {element, std::bit_cast<std::uint32_t>(inside.marked_stroke),
       std::bit_cast<std::uint32_t>(inside.marked_fill), inside.opacity, being_read_.size()});
  if (is_new) {
    being_read_.push_back(element);
    known->second = read(*element, inside);
    being_read_.pop_back();
  }
  if (has_width || !known->second || known->second->fixed_scale) return known->second;
  Marker sized = *known->second;
  const LengthBasis basis = contexts_.length_basis_of(context);
  sized.fixed_scale = context.style.stroke_width.in_px(basis.diagonal(), basis);
  return std::make_shared<const Marker>(std::move(sized));
}

std::shared_ptr<const Markers> MarkerReader::markers_for(const Element& shape,
                                                         const ElementContext& context,
                                                         bool has_width) {
  const auto& [start, middle, end] = context.style.markers;
  const bool has_vertices = shape.tag == TagName::path || shape.tag == TagName::line ||
                            shape.tag == TagName::polyline || shape.tag == TagName::polygon;
  if (!has_vertices) return nullptr;
  const Markers markers{marker_for(start, context, has_width),
                        marker_for(middle, context, has_width),
                        marker_for(end, context, has_width),
                        {context.transform.x_axis, context.transform.y_axis}};
  if (!markers.start && !markers.middle && !markers.end) return nullptr;
  if (!latest_ || *latest_ != markers) latest_ = std::make_shared<const Markers>(markers);
  return latest_;
}

}  // namespace linepick::svg
