// Inkscape makes some paths afresh whenever they are touched, whatever their path data says: stars
// and spirals from their numbers, and path effects, connectors and linked offsets from other paths.
// An edit would then be undone, so such a path becomes a plain one.
#pragma once

#include <optional>
#include <string>

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>

namespace linepick::svg {

bool has_a_live_effect(const ElementDraft& draft);

// Returns whether it had one.
bool make_plain(ElementDraft& draft);

// Whether it is made from other elements, so that even moving it as a whole would be undone.
bool is_linked(const ElementDraft& draft);

struct EffectsRemoved {
  std::string bytes;
  std::size_t count;
};

// The source, less the effects of the groups whose shapes are being reshaped, and of the paths that
// are linked to such shapes. Absent if there are none. It is read as the same lines.
std::optional<EffectsRemoved> remove_effects_on_changed_shapes(const SavePlan& plan);

}  // namespace linepick::svg
