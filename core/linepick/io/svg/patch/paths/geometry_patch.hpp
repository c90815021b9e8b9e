// Gives a draft (an editable copy of an element) new geometry, keeping its kind of element and as
// much of its text as it can. A `rect` stays a `rect` while it is an upright rectangle, and
// unchanged subpaths keep their path data.
#pragma once

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/svg/shapes/path_data.hpp>
#include <linepick/io/svg/writing/outline_text.hpp>
#include <linepick/model/strokes/path_ruler.hpp>

namespace linepick::svg {

// Pairs the text of each subpath in a source element with the lines that it drew.
class OriginalSubpaths {
 public:
  OriginalSubpaths() = default;
  OriginalSubpaths(const SavePlan& plan, PartIndex part, std::string_view data);

  // Returns the original subpath that began with the same line, if any did.
  std::optional<std::size_t> index_of(const Subpath& subpath) const;
  bool is_unchanged(std::size_t index, const Subpath& subpath) const;
  const SubpathText& operator[](std::size_t index) const { return texts_[index]; }

 private:
  const SavePlan* plan_ = nullptr;
  std::vector<SubpathText> texts_;
  // These are the element's lines as they were read, each with its id.
  std::vector<std::pair<SegmentId, LineView>> lines_;
  std::vector<std::size_t> starts_;  // each subpath's index in `lines_`, and then the end
};

// Moves a shape as a whole, by its position or its transform. Returns false if its geometry should
// be rewritten instead.
bool apply_motion(ElementDraft& draft, const Transform& motion);

// Makes the draft a `path` for lines of varying width: see extensions/tapers.hpp.
void set_tapered_outline(ElementDraft& draft, const Drawing& drawing, const Subpath& subpath,
                         PathRuler& ruler);

// Gives the draft these subpaths, reusing the text in `old` for any that is unchanged. Returns how
// many splines could only be approximated.
std::size_t set_outline(ElementDraft& draft, const Drawing& drawing,
                        std::span<const Subpath> subpaths, const OriginalSubpaths& old,
                        bool is_stroked);

}  // namespace linepick::svg
