// The values of the attributes in which linepick states what SVG cannot say about a dimension or
// about single-stroke lettering.
#pragma once

#include <linepick/model/content/annotation.hpp>

namespace linepick::svg {

// `linepick:annotation` marks an element whose shapes are not lines. It is "yes", or else says what
// a dimension measures, as in "aligned points=0,0,40,0 line=0,8 format=2,2,0,8".
std::string annotation_attribute(const Annotation& annotation);
// Returns nothing unless the value states a valid dimension.
std::optional<Dimension> parse_dimension(std::string_view value);

// `linepick:lettering` has a group's `Object::lettering`: the alignment, and then the font and the
// letters, which are percent-encoded.
std::string lettering_attribute(const Text& lettering);
// Returns null unless the value is valid.
std::shared_ptr<const Text> parse_lettering(std::string_view value);

}  // namespace linepick::svg
