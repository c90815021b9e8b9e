// Copies of elements, for where a reference can no longer share the original.
#pragma once

#include <functional>
#include <string>

#include <linepick/io/svg/patch/markup/element_draft.hpp>

namespace linepick::svg {

// The element and all that is in it, as it is to stand at that site. It has no ids, which must stay
// the original's, and each element keeps what a style sheet gave it. `change` gets the outermost.
std::string copy_of(SourceMarkup& markup, const Element& element, const ParentScope& scope,
                    const std::function<void(ElementDraft&)>& change);

// Adds such a copy to the file's definitions, and returns the id that it gives it.
std::string define_copy(SourceMarkup& markup, const Element& element,
                        const std::function<void(ElementDraft&)>& change);

}  // namespace linepick::svg
