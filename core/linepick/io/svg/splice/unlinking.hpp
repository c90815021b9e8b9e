// Puts copies in the place of `use` elements, so that what they show can change by itself.
#pragma once

#include <linepick/io/splice/plan.hpp>
#include <linepick/io/svg/splice/markup.hpp>

namespace linepick::svg {

// Those whose lines have changed in a way that no transform can say.
std::vector<PartIndex> edited_uses(const detail::Plan& plan);
// Those that are staying, and show something that has been patched.
std::vector<PartIndex> uses_of_what_is_patched(Markup& markup, const detail::Plan& plan);

// The source's bytes, which are then read as the same lines with the same ids.
std::string unlinked(const Source& source, std::span<const PartIndex> uses);

}  // namespace linepick::svg
