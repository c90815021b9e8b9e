#include <linepick/backdrop/svg_backdrop.hpp>

#include <fmt/core.h>

#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

using svg::Attribute;

// Whether the part is only a shape, which nothing else in the file needs.
bool is_only_a_shape(const SourcePart& part) {
  return part.kind() == SourcePart::Kind::stroke_only || part.kind() == SourcePart::Kind::decorated;
}

bool is_a_page_background(const Source& source, PartIndex index) {
  const SourcePart& part = source.map.parts[index];
  return part.kind() == SourcePart::Kind::decorated &&
         object_of(source.drawing, part.first()).is_background;
}

bool is_a_backdrop_group(const svg::Element& element) {
  return element[Attribute::linepick_group] == svg::group_role::backdrop;
}

// Turns off the paint of each remaining shape. Those in clips, masks and patterns are not shapes of
// the drawing, so they stay.
void unpaint_shapes(svg::SourceMarkup& markup, const svg::Element& element) {
  if (is_a_definition(element.tag) || is_a_backdrop_group(element) ||
      markup.is_from_an_entity(element))
    return;
  if (is_shape(element.tag)) {
    // Such a part is removed altogether, or else is a background that keeps its paint.
    const SourcePart* const part = markup.part_holding(element);
    if (part != nullptr && is_only_a_shape(*part)) return;
    svg::ElementDraft shape(markup, element);
    shape.set(Attribute::inline_style,
              fmt::format("{};stroke:none !important;fill:none !important;marker:none !important",
                          shape[Attribute::inline_style]));
    return shape.patch(markup.patches());
  }
  for (const svg::Element& child : element.children()) unpaint_shapes(markup, child);
}

// Sorts the elements that show text and pictures into those that go under the drawing, and those
// that go over it. Text goes over, and so does a picture unless a later shape overlaps it.
class BackdropSorter {
 public:
  explicit BackdropSorter(svg::SourceMarkup& markup) : markup_(markup) {
    sort(markup.tree().root());
  }

  std::vector<ByteRange> under;
  std::vector<ByteRange> over;

 private:
  void sort(const svg::Element& element) {
    const Source& source = markup_.source();
    // The underlay, a picture for tracing, is painted separately.
    const bool is_the_underlay =
        source.drawing.setup().underlay && element.bytes.begin == source.map.underlay_begin;
    if (!may_draw(element.tag) || is_shape(element.tag) || is_the_underlay) return;
    if (is_container(element.tag) && !is_a_backdrop_group(element)) {
      for (const svg::Element& child : element.children()) sort(child);
    } else {
      const bool may_go_under = is_a_backdrop_group(element) || shows_a_picture(element);
      (may_go_under && is_drawn_over(element) ? under : over).push_back(element.bytes);
    }
  }

  // The reader has already refused references that form a loop, or multiply without limit.
  bool shows_a_picture(const svg::Element& element, std::size_t depth = 0) const {
    constexpr std::size_t deepest = 8;
    if (element.tag == svg::TagName::image) return true;
    if (depth == deepest) return false;
    const auto shows = [&](const svg::Element& inner) { return shows_a_picture(inner, depth + 1); };
    if (element.tag != svg::TagName::use) return std::ranges::any_of(element.children(), shows);
    const svg::Element* const target = markup_.tree().target_of(element[Attribute::href]);
    return target != nullptr && shows(*target);
  }

  // Returns nothing unless the element is a picture that states its size.
  std::optional<Box> bounds_of_picture(const svg::Element& element) {
    if (element.tag != svg::TagName::image) return std::nullopt;
    const svg::ElementContext context =
        markup_.scope_inside(element, markup_.scope_inside(element.parent)).context;
    svg::LengthReader lengths(element, markup_.contexts().length_basis_of(context));
    const Point corner = lengths.point(Attribute::x, Attribute::y);
    const Point size = lengths.point(Attribute::width, Attribute::height);
    if (size.x <= 0 || size.y <= 0) return std::nullopt;
    return context.transform.bounds_of({corner, corner + size});
  }

  bool is_drawn_over(const svg::Element& element) {
    const Source& source = markup_.source();
    const Drawing& drawing = source.drawing;
    const auto next =
        std::ranges::lower_bound(source.map.parts, element.bytes.end, {}, &SourcePart::begin);
    if (next == source.map.parts.end()) return false;
    const std::optional<Box> bounds = bounds_of_picture(element);
    if (!bounds) return true;

    Box shape;  // a fill also covers what lies between its edges
    for (SegmentId id = next->first(); id < drawing.id_limit(); ++id) {
      if (++segments_tested_ > max_segments_tested) return true;
      if (id == 0 || fill_inside(drawing, id) == nullptr || !are_in_one_run(drawing, id, id - 1))
        shape = {};
      shape.include(Box::around(drawing[id].a, drawing[id].b).grown(drawing[id].style.width / 2));
      if (drawing.contains(id) && drawing.layer_of(id).visible && !shape.overlap(*bounds).empty())
        return true;
    }
    return false;
  }

  // This limits the time that many pictures among many lines can take.
  static constexpr std::size_t max_segments_tested = 50'000'000;

  svg::SourceMarkup& markup_;
  std::size_t segments_tested_ = 0;
};

// Returns the largest scale at which all of the text can be painted. librsvg 2.54 scales a font
// twice, and FreeType fails once the size times the square of the scale is about 24,000. The limit
// used here leaves room for a `tspan` that is larger than its text.
double largest_scale_for_text(svg::SourceMarkup& markup) {
  double max_scale = infinity;
  for (const svg::Element& element : markup.tree().elements()) {
    if (element.tag != svg::TagName::text) continue;
    const svg::ElementContext context =
        markup.scope_inside(element, markup.scope_inside(element.parent)).context;
    const double scale =
        context.transform.largest_scale() / markup.root().to_drawing.largest_scale();
    max_scale = std::min(max_scale, std::sqrt(16'000 / context.style.font_size) / scale);
  }
  return max_scale;
}

// Makes one user unit one px, and declares the usual namespace prefixes. Generated files often
// leave those out, and librsvg then refuses them.
void patch_root_tag(svg::SourceMarkup& markup, Point size) {
  svg::StartTag root = markup.root_tag();
  const std::size_t begin = markup.tree().root().bytes.begin;
  const ByteRange range{begin, begin + root.text().size()};
  root.set("width", fmt::format("{}", size.x));
  root.set("height", fmt::format("{}", size.y));
  root.remove("viewBox");
  for (const auto& [attribute, address] :
       {std::pair<const char*, std::string_view>{"xmlns", svg::svg_namespace},
        {"xmlns:xlink", svg::xlink_namespace},
        {"xmlns:inkscape", svg::inkscape_namespace},
        {"xmlns:sodipodi", svg::sodipodi_namespace}}) {
    if (!root.find(attribute)) root.set(attribute, address);
  }
  markup.patches().replace(range, root.text());
}

}  // namespace

Backdrop svg_backdrop(const Source& source) {
  // Most shapes are about to be removed, so the element tree need not hold them. There may be a
  // million, which a renderer would take minutes over.
  svg::SourceMarkup markup(
      source, [&](PartIndex part) { return !is_only_a_shape(source.map.parts[part]); });
  const svg::RootSettings& root = markup.root();
  const auto is_removed = [&](PartIndex part) {
    return is_only_a_shape(source.map.parts[part]) && !is_a_page_background(source, part);
  };
  for (const ByteRange range : svg::ranges_of_parts(markup.text(), source, is_removed))
    markup.patches().replace(range, "");
  if (source.drawing.setup().underlay)
    markup.replace(markup.element_at(source.map.underlay_begin), {});
  unpaint_shapes(markup, markup.tree().root());
  patch_root_tag(markup, root.viewport);

  const auto text_without = [&](std::span<const ByteRange> ranges) {
    PatchedText patches = markup.patches();
    for (const ByteRange range : ranges) patches.replace(range, "");
    const std::string text = patches.text();
    std::string_view xml = trim(without_byte_order_mark(text));
    // The text has been decoded to UTF-8, so its declaration of an encoding would be wrong.
    if (!source.map.encoding.empty() && xml.starts_with("<?xml"))
      xml.remove_prefix(xml.find('>') + 1);
    return std::string(xml);
  };
  const BackdropSorter sorted(markup);
  std::vector<ByteRange> not_over = svg::ranges_of_parts(
      markup.text(), source, [&](PartIndex part) { return is_a_page_background(source, part); });
  not_over.insert(not_over.end(), sorted.under.begin(), sorted.under.end());
  return {.svg = sorted.over.empty() ? "" : text_without(not_over),
          .svg_under = sorted.under.empty() ? "" : text_without(sorted.over),
          .size = root.viewport,
          .to_drawing = root.to_drawing,
          .dpi = root.dpi,
          .max_scale = largest_scale_for_text(markup)};
}

}  // namespace linepick
