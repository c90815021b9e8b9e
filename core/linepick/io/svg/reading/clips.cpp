#include <linepick/io/svg/reading/clips.hpp>

#include <utility>

#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/lines.hpp>

namespace linepick::svg {

namespace {

// A mask that lets less than this fraction through counts as hiding.
constexpr double faintest_shown = 0.05;

std::shared_ptr<const ClipArea> area_of_box(const Box& box, const Transform& user_space,
                                            Unit unit) {
  PlacedOutline outline(user_space, unit);
  outline.add_rectangle(box);
  return std::make_shared<const ClipArea>(std::vector{FilledShape{outline.spans()}},
                                          outline.curves());
}

}  // namespace

bool uses_bounding_box_units(const Element& definition) {
  return definition[definition.tag == TagName::mask ? Attribute::mask_content_units
                                                    : Attribute::clip_units] == "objectBoundingBox";
}

// SVG's default region is the whole with a margin of 10% on each side.
Box region_of(const Element& definition, const Box& bounds, const LengthBasis& basis) {
  const Attribute units =
      definition.tag == TagName::mask ? Attribute::mask_units : Attribute::filter_units;
  const bool by_box = definition[units] != "userSpaceOnUse";
  const Point whole = by_box ? Point{1, 1} : basis.viewport;
  LengthReader lengths(definition, {whole, basis.font_size, basis.dpi});
  const Point corner{lengths.horizontal(Attribute::x).value_or(-0.1 * whole.x),
                     lengths.vertical(Attribute::y).value_or(-0.1 * whole.y)};
  const Point size{lengths.horizontal(Attribute::width).value_or(1.2 * whole.x),
                   lengths.vertical(Attribute::height).value_or(1.2 * whole.y)};
  const Transform placing = by_box ? from_box_units(bounds) : Transform{};
  return Box::around(placing(corner), placing(corner + size));
}

Transform from_box_units(const Box& box) {
  return box.empty() ? Transform::scaling(0, 0) : Transform::onto(box);
}

ClipStack::ClipStack(const ClipStack* outer, std::span<const std::shared_ptr<const ClipArea>> own) {
  Clip all = outer != nullptr ? *outer->clip_ : Clip{};
  all.areas.insert(all.areas.end(), own.begin(), own.end());
  for (const auto& area : all.areas) regions_.push_back(&area->region());
  clip_ = std::make_shared<const Clip>(std::move(all));
}

bool ClipStack::may_have_a_hole_in(const Box& box) const {
  return std::ranges::any_of(clip_->areas, [&](const auto& area) {
    return area->has_several_rings() && area->region().may_meet_boundary(box);
  });
}

bool ClipStack::has_an_edge_along(std::span<const CurveSpan> outline) const {
  return !outline.empty() && std::ranges::any_of(regions_, [&](const Region* region) {
    return std::ranges::all_of(outline, [&](const CurveSpan& span) {
      return region->is_near_boundary(span.at(0.5), region->tolerance());
    });
  });
}

bool ClipStack::show_whole_page(const Page& page) const {
  const std::array corners = page.box().grown(-length(page.size) / 50).corners();
  return std::ranges::all_of(regions_, [&](const Region* region) {
    return std::ranges::all_of(corners, [&](Point corner) { return region->contains(corner); });
  });
}

bool ClipStack::contain_lines(const Drawing& drawing, std::span<const SegmentId> ids) const {
  PathClipper clipper(regions_);
  return std::ranges::all_of(ids, [&](SegmentId id) {
    clipper.add_span(span_of(drawing, id));
    return !clipper.has_cut_anything();
  });
}

Transform ClipReader::content_space(const Element& definition, const ClippedElement& clipped) {
  if (!uses_bounding_box_units(definition)) return clipped.user_space;
  return clipped.user_space *
         from_box_units(styles_.bounding_box(clipped.element, clipped.style, clipped.basis));
}

void ClipReader::add_shape(const Element& shape, const Transform& transform, FillRule rule,
                           const ClippedElement& clipped, AreaBuilder& builder) {
  PlacedOutline outline(transform, clipped.unit);
  draw_shape(shape, clipped.basis, outline);
  outline.close_all();
  builder.shapes.push_back({outline.spans(), rule});
  std::ranges::copy(outline.curves(), std::back_inserter(builder.curves));
  check_segment_count(edges_ += static_cast<double>(builder.shapes.back().edges.size()));
}

// Appends the union of the clip's shapes as one area, and then the area of any clip that it has
// itself.
bool ClipReader::add_clip(const Element* clip, const ClippedElement& clipped, Areas& areas) {
  constexpr std::size_t longest_chain = 8;  // this stops a clip that clips itself
  if (clip == nullptr || clip->tag != TagName::clip || areas.size() == longest_chain) return false;

  const LengthBasis& basis = clipped.basis;
  const ComputedStyle outer = styles_.compute_in_place(*clip, basis);
  Transform space = clipped.user_space * outer.transform;
  if (uses_bounding_box_units(*clip))
    space = space * from_box_units(styles_.bounding_box(clipped.element, clipped.style, basis));
  AreaBuilder builder;
  for (const Element& child : clip->children()) {
    const Element* shape = &child;
    ComputedStyle style = styles_.compute(*shape, outer, basis);
    Transform transform = space * style.transform;
    if (child.tag == TagName::use && style.displayed && !style.clipped) {
      shape = tree_.target_of(child[Attribute::href]);
      if (shape == nullptr) continue;
      style = styles_.compute(*shape, style, basis);
      transform = transform * translation_of_use(child, basis) * style.transform;
    }
    if (!style.displayed || !style.visible) continue;
    if (style.clipped || shape->tag == TagName::text) return false;
    if (is_shape(shape->tag)) add_shape(*shape, transform, style.clip_rule, clipped, builder);
  }

  clip->was_read = true;
  areas.push_back(std::move(builder).finish());
  return !outer.clipped || add_clip(outer.clip, clipped, areas);
}

// Adds the filled shapes that the element is, contains or refers to, in paint order.
bool ClipReader::paint_into_mask(const Element& element, const ComputedStyle& parent,
                                 Transform transform, double opacity, const ClippedElement& clipped,
                                 AreaBuilder& builder, std::size_t depth) {
  // References can multiply groups that draw nothing, so each element counts towards the limit too.
  constexpr double edges_for_an_element = 16;
  constexpr std::size_t deepest = 16;
  check_segment_count(edges_ += edges_for_an_element);
  if (!may_draw(element.tag)) return true;
  const ComputedStyle style = styles_.compute(element, parent, clipped.basis);
  if (!style.displayed) return true;
  if (style.clipped || style.masked || style.filtered || depth > deepest) return false;
  transform = transform * style.transform;
  opacity *= style.opacity;

  if (element.tag == TagName::use) {
    const Element* const target = tree_.target_of(element[Attribute::href]);
    transform = transform * translation_of_use(element, clipped.basis);
    return target == nullptr ||
           (target->tag != TagName::symbol &&
            paint_into_mask(*target, style, transform, opacity, clipped, builder, depth + 1));
  }
  if (element.tag == TagName::g) {
    return std::ranges::all_of(element.children(), [&](const Element& inner) {
      return paint_into_mask(inner, style, transform, opacity, clipped, builder, depth + 1);
    });
  }
  if (!is_shape(element.tag)) return false;
  if (!style.visible) return true;
  if (style.stroke.kind != SvgPaint::Kind::none && style.stroke_width.value > 0) return false;
  if (style.fill.kind == SvgPaint::Kind::none) return true;

  // A machine cannot fade a line, so all that a gradient masks counts as shown.
  const Color color = style.fill.kind == SvgPaint::Kind::server
                          ? Color{255, 255, 255}
                          : styles_.color_of(style.fill, style);
  const double alpha = color.alpha / 255.0 * style.fill_opacity * opacity;
  // The weights are those of SVG's luminance masks.
  const double luminance =
      builder.by_alpha ? 1
                       : (0.2125 * color.red + 0.7154 * color.green + 0.0721 * color.blue) / 255;
  // A shape that is too faint to show erases what is under it only if it is nearly opaque.
  const bool shows = luminance * alpha >= faintest_shown;
  if (!shows && 1 - alpha >= faintest_shown) return true;
  add_shape(element, transform, style.fill_rule, clipped, builder);
  builder.shapes.back().erases = !shows;
  return true;
}

bool ClipReader::add_mask(const Element& mask, const ClippedElement& clipped, Areas& areas) {
  const ComputedStyle style = styles_.compute_in_place(mask, clipped.basis);
  AreaBuilder builder{.by_alpha = style.masks_by_alpha};
  const Transform space = content_space(mask, clipped);
  for (const Element& child : mask.children()) {
    if (style.masked ||
        !paint_into_mask(child, style, space, /*opacity=*/1, clipped, builder, /*depth=*/0))
      return false;
  }
  mask.was_read = true;
  areas.push_back(std::move(builder).finish());
  return true;
}

std::shared_ptr<const ClipStack> ClipReader::within(const ClipStack* outer,
                                                    const Element& definition,
                                                    const ClippedElement& clipped) {
  const Transform space = content_space(definition, clipped);
  const auto [known, is_new] = cache_.try_emplace(&definition);
  auto& [cached_space, areas] = known->second;
  if (is_new || cached_space != space) {
    cached_space = space;
    areas.clear();
    if (!(definition.tag == TagName::mask ? add_mask(definition, clipped, areas)
                                          : add_clip(&definition, clipped, areas)))
      areas.clear();
  }
  if (areas.empty()) return nullptr;

  // A mask's default region is larger than the element, so only a stated one can cut anything.
  Areas all = areas;
  if (definition.tag == TagName::mask &&
      (definition.find(Attribute::width) || definition.find(Attribute::height))) {
    const Box bounds = styles_.bounding_box(clipped.element, clipped.style, clipped.basis);
    if (const Box region = region_of(definition, bounds, clipped.basis);
        region.size().x > 0 && region.size().y > 0)
      all.push_back(area_of_box(region, clipped.user_space, clipped.unit));
  }
  return std::make_shared<const ClipStack>(outer, all);
}

std::shared_ptr<const ClipStack> ClipReader::within(const ClipStack* outer, const Box& viewport,
                                                    const Transform& user_space, Unit unit) {
  return std::make_shared<const ClipStack>(outer,
                                           std::array{area_of_box(viewport, user_space, unit)});
}

}  // namespace linepick::svg
