// Copies elements, for when a reference such as a `use` or a filter can no longer share the
// original.
#pragma once

#include <functional>
#include <string>

#include <linepick/io/svg/patch/markup/element_draft.hpp>

namespace linepick::svg {

// Returns the text of the element and its content, adapted to stand in that scope. The copy has no
// ids, since those must stay unique, and each element keeps what the style sheet gave it. `change`
// is called on the outermost element.
std::string copy_of(SourceMarkup& markup, const Element& element, const ParentScope& scope,
                    const std::function<void(ElementDraft&)>& change);

// Adds such a copy to the file's definitions, and returns its new id.
std::string define_copy(SourceMarkup& markup, const Element& element,
                        const std::function<void(ElementDraft&)>& change);

}  // namespace linepick::svg
