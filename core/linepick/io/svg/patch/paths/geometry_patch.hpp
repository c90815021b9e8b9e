// Gives a draft another outline, keeping its kind of element and as much of its text as it can.
#pragma once

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/svg/shapes/path_data.hpp>
#include <linepick/io/svg/writing/outline_text.hpp>
#include <linepick/model/strokes/path_ruler.hpp>

namespace linepick::svg {

// The subpaths of a part's path data, so that those which are as they were can keep their text.
class OriginalSubpaths {
 public:
  OriginalSubpaths() = default;
  OriginalSubpaths(const SavePlan& plan, PartIndex part, std::string_view data);

  // The one that began with the stroke's first line, if any did.
  std::optional<std::size_t> index_of(const Subpath& subpath) const;
  bool is_as_it_was(std::size_t index, const Subpath& subpath) const;
  const SubpathText& operator[](std::size_t index) const { return texts_[index]; }

 private:
  const SavePlan* plan_ = nullptr;
  std::vector<SubpathText> texts_;
  std::vector<std::pair<SegmentId, LineView>> lines_;
  std::vector<std::size_t> starts_;  // of each among the lines, and then their end
};

// For a shape that has moved as a whole. Returns false if its outline should be written instead.
bool apply_motion(ElementDraft& draft, const Transform& motion);

void set_tapered_outline(ElementDraft& draft, const Drawing& drawing, const Subpath& subpath,
                         PathRuler& ruler);

// Returns how many splines could only be approximated.
std::size_t set_outline(ElementDraft& draft, const Drawing& drawing,
                        std::span<const Subpath> subpaths, const OriginalSubpaths& old,
                        bool is_stroked);

}  // namespace linepick::svg
