#include <linepick/io/svg/reading/clips.hpp>

#include <utility>

#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/lines.hpp>

namespace linepick::svg {

namespace {

// A frame is drawn along its clip, with numbers that were rounded by themselves.
constexpr double rounding_of_a_frame = 1e-5;

// A mask hides what it lets through less than this share of.
constexpr double faintest_shown = 0.05;

std::shared_ptr<const Clips::Area> area_of_box(const Box& box, const Transform& user_space,
                                               Unit unit) {
  auto area = std::make_shared<Clips::Area>();
  area->outlines.emplace_back(user_space, unit).add_rectangle(box);
  const Region::Shape shape{area->outlines.front().spans()};
  area->region.emplace(std::span(&shape, 1), rounding_of_a_frame);
  return area;
}

}  // namespace

bool is_measured_by_box(const Element& definition) {
  return definition[definition.tag == Tag::mask ? Attribute::mask_content_units
                                                : Attribute::clip_units] == "objectBoundingBox";
}

Box region_of(const Element& definition, const Box& bounds, const Rulers& rulers) {
  const Attribute units =
      definition.tag == Tag::mask ? Attribute::mask_units : Attribute::filter_units;
  const bool by_box = definition[units] != "userSpaceOnUse";
  const Point whole = by_box ? Point{1, 1} : rulers.viewport;
  Measure measure(definition, {whole, rulers.font_size, rulers.dpi});
  const Point corner{measure.horizontal(Attribute::x).value_or(-0.1 * whole.x),
                     measure.vertical(Attribute::y).value_or(-0.1 * whole.y)};
  const Point size{measure.horizontal(Attribute::width).value_or(1.2 * whole.x),
                   measure.vertical(Attribute::height).value_or(1.2 * whole.y)};
  const Transform placing = by_box ? from_box_units(bounds) : Transform{};
  return Box::around(placing(corner), placing(corner + size));
}

Transform from_box_units(const Box& box) {
  return box.empty()
             ? Transform::scaling(0, 0)
             : Transform::translation(box.min) * Transform::scaling(box.size().x, box.size().y);
}

Clips::Clips(const Clips* outer, std::span<const std::shared_ptr<const Area>> own) {
  if (outer != nullptr) *this = *outer;
  for (const auto& area : own) {
    areas_.push_back(area);
    regions_.push_back(&*area->region);
  }
}

bool Clips::show_whole_page(const Page& page) const {
  const std::array corners = page.box().grown(-length(page.size) / 50).corners();
  return std::ranges::all_of(regions_, [&](const Region* region) {
    return std::ranges::all_of(corners, [&](Point corner) { return region->contains(corner); });
  });
}

bool Clips::hold(const Drawing& drawing, std::span<const SegmentId> ids) const {
  std::vector<CurveSpan> line;
  return std::ranges::all_of(ids, [&](SegmentId id) {
    line.push_back(span_of(drawing, id));
    return !line.back().ends_at(End::b) ||
           is_all_of_it(kept_parts(std::exchange(line, {}), regions_, Keep::inside));
  });
}

// A clip inherits from where it stands, and not from what refers to it.
ComputedStyle ClipReader::style_of(const Element& element, const Rulers& rulers) {
  return styler_.compute(
      element, element.parent != nullptr ? style_of(*element.parent, rulers) : ComputedStyle{},
      rulers);
}

Transform ClipReader::content_space(const Element& definition, const Clipped& clipped) {
  if (!is_measured_by_box(definition)) return clipped.user_space;
  return clipped.user_space *
         from_box_units(styler_.bounding_box(clipped.element, clipped.style, clipped.rulers));
}

void ClipReader::add_shape(const Element& shape, const Transform& transform, FillRule rule,
                           const Clipped& clipped, Shapes& shapes) {
  PlacedOutline& outline = shapes.area->outlines.emplace_back(transform, clipped.unit);
  draw_shape(shape, clipped.rulers, outline);
  outline.close_all();
  shapes.all.push_back({outline.spans(), rule});
  check_segment_count(edges_ += static_cast<double>(shapes.all.back().edges.size()));
}

bool ClipReader::add_clip(const Element* clip, const Clipped& clipped, Areas& areas) {
  constexpr std::size_t longest_chain = 8;  // which is how a clip of itself is stopped
  if (clip == nullptr || clip->tag != Tag::clip || areas.size() == longest_chain) return false;

  const Rulers& rulers = clipped.rulers;
  const ComputedStyle outer = style_of(*clip, rulers);
  Transform space = clipped.user_space * outer.transform;
  if (is_measured_by_box(*clip))
    space = space * from_box_units(styler_.bounding_box(clipped.element, clipped.style, rulers));
  Shapes shapes;
  for (const Element& child : clip->children()) {
    const Element* shape = &child;
    ComputedStyle style = styler_.compute(*shape, outer, rulers);
    Transform transform = space * style.transform;
    if (child.tag == Tag::use && style.displayed && !style.clipped) {
      shape = tree_.target_of(child[Attribute::href]);
      if (shape == nullptr) continue;
      style = styler_.compute(*shape, style, rulers);
      transform = transform * translation_of_use(child, rulers) * style.transform;
    }
    if (!style.displayed || !style.visible) continue;
    if (style.clipped || shape->tag == Tag::text) return false;
    if (is_shape(shape->tag)) add_shape(*shape, transform, style.clip_rule, clipped, shapes);
  }

  clip->reached = true;
  shapes.area->region.emplace(shapes.all, rounding_of_a_frame);
  areas.push_back(std::move(shapes.area));
  return !outer.clipped || add_clip(outer.clip, clipped, areas);
}

bool ClipReader::paint_into_mask(const Element& element, const ComputedStyle& parent,
                                 Transform transform, double opacity, const Clipped& clipped,
                                 Shapes& shapes, std::size_t depth) {
  // References can multiply groups that draw nothing, so each element counts as some edges.
  constexpr double edges_for_an_element = 16;
  constexpr std::size_t deepest = 16;
  check_segment_count(edges_ += edges_for_an_element);
  if (!may_draw(element.tag)) return true;
  const ComputedStyle style = styler_.compute(element, parent, clipped.rulers);
  if (!style.displayed) return true;
  if (style.clipped || style.masked || style.filtered || depth > deepest) return false;
  transform = transform * style.transform;
  opacity *= style.opacity;

  if (element.tag == Tag::use) {
    const Element* const target = tree_.target_of(element[Attribute::href]);
    transform = transform * translation_of_use(element, clipped.rulers);
    return target == nullptr ||
           (target->tag != Tag::symbol &&
            paint_into_mask(*target, style, transform, opacity, clipped, shapes, depth + 1));
  }
  if (element.tag == Tag::g) {
    return std::ranges::all_of(element.children(), [&](const Element& inner) {
      return paint_into_mask(inner, style, transform, opacity, clipped, shapes, depth + 1);
    });
  }
  if (!is_shape(element.tag)) return false;
  if (!style.visible) return true;
  if (style.stroke.kind != Paint::Kind::none && style.stroke_width.value > 0) return false;
  if (style.fill.kind == Paint::Kind::none) return true;

  // A gradient fades what it masks, which a machine cannot, so all of that counts as shown.
  const Color color = style.fill.kind == Paint::Kind::server ? Color{255, 255, 255}
                                                             : styler_.color_of(style.fill, style);
  const double cover = color.alpha / 255.0 * style.fill_opacity * opacity;
  const double light =
      shapes.by_alpha ? 1 : (0.2125 * color.red + 0.7154 * color.green + 0.0721 * color.blue) / 255;
  const bool shows = light * cover >= faintest_shown;
  if (!shows && 1 - cover >= faintest_shown) return true;
  add_shape(element, transform, style.fill_rule, clipped, shapes);
  shapes.all.back().erases = !shows;
  return true;
}

bool ClipReader::add_mask(const Element& mask, const Clipped& clipped, Areas& areas) {
  const ComputedStyle style = style_of(mask, clipped.rulers);
  Shapes shapes{.by_alpha = style.masks_by_alpha};
  const Transform space = content_space(mask, clipped);
  for (const Element& child : mask.children()) {
    if (style.masked || !paint_into_mask(child, style, space, 1, clipped, shapes, 0)) return false;
  }
  mask.reached = true;
  shapes.area->region.emplace(shapes.all, rounding_of_a_frame);
  areas.push_back(std::move(shapes.area));
  return true;
}

std::shared_ptr<const Clips> ClipReader::within(const Clips* outer, const Element& definition,
                                                const Clipped& clipped) {
  const Transform space = content_space(definition, clipped);
  const auto [known, is_new] = last_.try_emplace(&definition);
  auto& [its_space, areas] = known->second;
  if (is_new || its_space != space) {
    its_space = space;
    areas.clear();
    if (!(definition.tag == Tag::mask ? add_mask(definition, clipped, areas)
                                      : add_clip(&definition, clipped, areas)))
      areas.clear();
  }
  if (areas.empty()) return nullptr;

  // A mask that states no region has one that is larger than the element.
  Areas all = areas;
  if (definition.tag == Tag::mask &&
      (definition.find(Attribute::width) || definition.find(Attribute::height))) {
    const Box bounds = styler_.bounding_box(clipped.element, clipped.style, clipped.rulers);
    if (const Box region = region_of(definition, bounds, clipped.rulers);
        region.size().x > 0 && region.size().y > 0)
      all.push_back(area_of_box(region, clipped.user_space, clipped.unit));
  }
  return std::make_shared<const Clips>(outer, all);
}

std::shared_ptr<const Clips> ClipReader::within(const Clips* outer, const Box& window,
                                                const Transform& user_space, Unit unit) {
  return std::make_shared<const Clips>(outer, std::array{area_of_box(window, user_space, unit)});
}

}  // namespace linepick::svg
