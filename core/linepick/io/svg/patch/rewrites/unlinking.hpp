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
// lines are gone while their text remains.
std::vector<PartIndex> find_edited_uses(const SavePlan& plan);
// Returns the `use` parts that remain, and that show an element which has been patched.
std::vector<PartIndex> find_uses_of_patched_elements(SourceMarkup& markup, const SavePlan& plan);

// Points each `use` that draws no lines, such as one in a clip, at a copy of its target if the
// target has been patched.
void redirect_other_uses(SourceMarkup& markup);

// Moves the text and pictures in each unlinked copy along with its lines, as they moved in the
// `use`.
void move_text_with_its_lines(SourceMarkup& markup, const SavePlan& plan);

// Returns the source's bytes with those parts replaced. They read as the same lines with the same
// ids.
std::string unlink_uses(const Source& source, std::span<const PartIndex> uses);

}  // namespace linepick::svg
