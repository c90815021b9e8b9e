// The picture under the lines, as an `image` in the root that any program can show.
#pragma once

#include <linepick/io/svg/reading/context.hpp>
#include <linepick/model/setup/underlay.hpp>

namespace linepick::svg {

// Absent unless it is ours, and still in the root, upright and whole. Then it is just an image.
std::optional<Underlay> read_underlay(const Element& image, const ElementContext& context,
                                      const LengthBasis& basis, bool y_up);

// Its place in user units, where `to_drawing` is what a reader will apply.
Page user_place_of(const Underlay& underlay, const Transform& to_drawing);
// It declares its own namespaces, so it can go into any file.
std::string underlay_element(const Underlay& underlay, const Transform& to_drawing);

}  // namespace linepick::svg
