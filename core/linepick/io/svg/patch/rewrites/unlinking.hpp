// Replaces `use` elements with copies of what they show, so that one instance can be edited without
// changing the others.
//
// Such a copy is "unlinked". A "part" is an element of the source, the file as it was opened, that
// draws lines.
#pragma once

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

// Returns the `use` parts whose lines have changed in a way that no transform can express, or whose
// lines are gone while unpainted items remain.
std::vector<PartIndex> find_edited_uses(const SavePlan& plan);
// Returns the `use` parts that remain, and that show an element which has been patched.
std::vector<PartIndex> find_uses_of_patched_elements(SourceMarkup& markup, const SavePlan& plan);

// Whether the shape will still be in the file, with the same geometry.
bool keeps_its_outline(const SourceMarkup& markup, const SavePlan& plan, const Element& shape);
// Points each `use` that draws no lines, such as one in a clip, at a copy of its target if the
// target has been patched. It does the same for a text whose path has been reshaped or deleted.
void redirect_other_uses(SourceMarkup& markup, const SavePlan& plan);

// Moves the elements that linepick cannot paint. Those in an unlinked copy go along with its lines,
// as they did in the `use`, and the others with the whole drawing. `old_root` is the transform that
// the root had when the file was read.
void move_unpainted_items(SourceMarkup& markup, const SavePlan& plan, const Transform& old_root);

// Returns the source's bytes with those parts replaced. They read as the same lines with the same
// ids.
std::string unlink_uses(const Source& source, std::span<const PartIndex> uses);

}  // namespace linepick::svg
