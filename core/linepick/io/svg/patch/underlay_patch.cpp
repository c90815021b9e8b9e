#include <linepick/io/svg/patch/underlay_patch.hpp>

#include <linepick/io/patch/line_comparer.hpp>
#include <linepick/io/svg/patch/draft.hpp>
#include <linepick/io/svg/underlay_element.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick::svg {

void patch_underlay(Markup& markup, const Source& base, const Drawing& drawing) {
  const auto& was = base.drawing.setup().underlay;
  const auto& wanted = drawing.setup().underlay;
  if (LineComparer::same_underlay(was, wanted, 1e-13)) return;
  const Element& root = markup.tree().root();
  const auto element = [&] {
    return underlay_element(*wanted, markup.site_in(&root).context.transform);
  };
  if (!was) return markup.prepend_to(root, {element()});

  const Element& old = markup.element_at(markup.source().map.underlay_begin);
  if (!wanted) return markup.replace(old, {});
  if (!wanted->has_the_picture_of(*was)) return markup.replace(old, {element()});
  Draft image(markup, old);
  const auto [corner, size] = user_place_of(*wanted, image.context().transform);
  image.set(Attribute::x, corner.x);
  image.set(Attribute::y, corner.y);
  image.set(Attribute::width, size.x);
  image.set(Attribute::height, size.y);
  image.patch(markup.patches());
}

}  // namespace linepick::svg
