// Removes Inkscape's live effects from the paths that an edit changes.
//
// Inkscape regenerates some paths whenever they are touched, whatever their path data says: stars
// and spirals from their parameters, and path effects, connectors and linked offsets from other
// paths. That would undo the edit, so such a path becomes a plain one.
#pragma once

#include <optional>
#include <string>

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>

namespace linepick::svg {

bool has_a_live_effect(const ElementDraft& draft);

// Removes any live effect, and returns whether there was one.
bool make_plain(ElementDraft& draft);

// Returns whether it is generated from other elements, so that even moving it would be undone.
bool is_linked(const ElementDraft& draft);

struct EffectsRemoved {
  std::string bytes;
  std::size_t count;
};

// Rewrites the source without the effects on groups whose shapes are changing, and on paths that
// are linked to such shapes. Returns nothing if there are none.
std::optional<EffectsRemoved> remove_effects_on_changed_shapes(const SavePlan& plan);

}  // namespace linepick::svg
