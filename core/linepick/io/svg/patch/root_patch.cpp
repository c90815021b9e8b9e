#include <linepick/io/svg/patch/root_patch.hpp>

#include <fmt/core.h>

#include <linepick/io/importing/true_size.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/io/patch/line_comparer.hpp>
#include <linepick/io/svg/extensions/underlay_element.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/svg/writing/document_attributes.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>

namespace linepick::svg {
namespace {

// Returns the box around the ink, which is the area that the strokes paint.
Box ink_bounds_of(const Drawing& drawing) {
  Box bounds;
  for (const SegmentId id : drawing.paint_order()) bounds.include(true_ink_bounds(drawing, id));
  return bounds;
}

class RootPatcher {
 public:
  RootPatcher(SourceMarkup& markup, const Drawing& drawing)
      : markup_(markup),
        drawing_(drawing),
        properties_(drawing.properties()),
        stated_(read_root(markup.tree())),
        draft_(markup, markup.tree().root()) {
    const Source& source = markup.source();
    const Transform as_read = read_root(markup.tree(), source.options).to_drawing;
    // A file of linepick's own keeps a scale of 1, so that each number in it is still the
    // drawing's.
    const double scale = stated_.is_native ? 1 : drawing.setup().scale;
    scale_ = Point{as_read.x_axis.x, std::abs(as_read.y_axis.y)} * scale;
  }

  void patch() {
    if (!has_its_size()) {
      set_size(properties_.page ? *properties_.page : page_around(ink_bounds_of(drawing_)));
    } else if (!properties_.page && markup_.patches().is_patched()) {
      widen_to_the_ink();
    }
    if (!stated_.is_native && is_unit_worth_confirming(drawing_)) update(Attribute::linepick_unit);
    if (properties_.token != stated_.properties.token) {
      update(Attribute::linepick_token);
      update(Attribute::linepick_goal);
    }
    if (drawing_.setup().grid != stated_.grid) update(Attribute::linepick_grid);
    if (stated_.is_native &&
        version_needed_by(drawing_) != version_needed_by(markup_.source().drawing))
      update(Attribute::linepick_version);
    draft_.patch(markup_.patches());
  }

 private:
  void update(Attribute attribute) {
    draft_.set_or_remove(attribute, root_attribute(drawing_, attribute));
  }

  // Returns whether the root already states the drawing's unit, scale and page.
  bool has_its_size() const {
    const Point scale{stated_.to_drawing.x_axis.x, std::abs(stated_.to_drawing.y_axis.y)};
    const auto &page = properties_.page, &old = stated_.properties.page;
    const LineComparer comparer(stated_.is_native ? 0 : 1e-14, page ? length(page->size) : 0);
    return stated_.properties.unit == properties_.unit && LineComparer(1e-14, 0)(scale, scale_) &&
           page.has_value() == old.has_value() &&
           (!page || (comparer(page->corner, old->corner) && comparer(page->size, old->size)));
  }

  Page in_user_units(const Page& page) const {
    const auto [corner, size] = properties_.y_up ? flipped_in_y(page) : page;
    const auto scaled = [&](Point point) {
      if (scale_ == Point{1, 1}) return point;
      return without_float_noise({point.x / scale_.x, point.y / scale_.y});
    };
    return {scaled(corner), scaled(size)};
  }

  // Fits the view box to the ink, with a slight margin, if any of the ink is outside it.
  void widen_to_the_ink() {
    const auto box = parse_view_box(draft_[Attribute::view_box]);
    const Box ink = ink_bounds_of(drawing_);
    if (!box || ink.empty()) return;
    const Box shown = page_with_margin(*box);
    const Box needed = in_user_units({ink.min, ink.size()}).box();
    if (!shown.contains(needed.min) || !shown.contains(needed.max))
      set_size(page_around(ink.grown(length(ink.size()) / 1000)));
  }

  void set_size(const Page& page) {
    // The px to an inch depend on the program that made the file, so a size in px stays in that
    // file's px.
    const bool is_stated_in_px =
        stated_.size_is_in_px &&
        parse_length(markup_.tree().root()[Attribute::width]).value_or(Length{}).unit == Unit::px;
    const bool stays_in_px = is_stated_in_px && stated_.properties.unit == properties_.unit &&
                             !draft_.find(Attribute::linepick_unit);
    Unit unit = svg_unit_for(properties_.unit);
    if (unit == Unit::px && stated_.dpi != standard_dpi) unit = Unit::in;
    const Point size =
        stays_in_px ? page.size / stated_.px : page.size * convert(1, properties_.unit, unit);
    const std::string_view suffix = stays_in_px ? "" : name_of(unit);
    draft_.set(Attribute::width, fmt::format("{}{}", without_float_noise(size.x), suffix));
    draft_.set(Attribute::height, fmt::format("{}{}", without_float_noise(size.y), suffix));
    const Page box = in_user_units(page);
    // Adding zero turns -0 into 0.
    draft_.set(Attribute::view_box, view_box_text({box.corner + Point{}, box.size}));

    if (draft_.find(Attribute::linepick_unit) || (!stays_in_px && unit != properties_.unit))
      update(Attribute::linepick_unit);
    if (!properties_.page || stated_.is_native) {
      update(Attribute::linepick_page);
    } else {
      draft_.remove(Attribute::linepick_page);
    }
  }

  SourceMarkup& markup_;
  const Drawing& drawing_;
  const Properties& properties_;
  RootSettings stated_;  // as it is read with no unit or dpi given
  ElementDraft draft_;
  Point scale_;  // the wanted size of a user unit, in the drawing's unit
};

}  // namespace

bool may_change_size(const Source& source, const Drawing& drawing) {
  const Properties& was = source.drawing.properties();
  return source.options.unit || source.options.dpi || drawing.setup().scale != 1 ||
         drawing.properties().unit != was.unit || drawing.properties().page != was.page;
}

void patch_root(SourceMarkup& markup, const Drawing& drawing) {
  RootPatcher(markup, drawing).patch();
}

void patch_underlay(SourceMarkup& markup, const Source& base, const Drawing& drawing) {
  const auto& was = base.drawing.setup().underlay;
  const auto& wanted = drawing.setup().underlay;
  if (LineComparer::same_underlay(was, wanted, LineComparer::rounding_error)) return;
  const Element& root = markup.tree().root();
  const auto element = [&] {
    return underlay_element(*wanted, markup.scope_inside(&root).context.transform);
  };
  if (!was) return markup.prepend_to(root, {element()});

  const Element& old = markup.element_at(markup.source().map.underlay_begin);
  if (!wanted) return markup.replace(old, {});
  if (!wanted->has_same_picture(*was)) return markup.replace(old, {element()});
  ElementDraft image(markup, old);
  const auto [corner, size] = user_place_of(*wanted, image.context().transform);
  image.set(Attribute::x, corner.x);
  image.set(Attribute::y, corner.y);
  image.set(Attribute::width, size.x);
  image.set(Attribute::height, size.y);
  image.patch(markup.patches());
}

}  // namespace linepick::svg
