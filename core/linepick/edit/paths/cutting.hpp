// Splitting and trimming paths. A *crossing* is any point at which a visible line meets the path,
// including the path itself, apart from the path's own joints. Every cut separates the path there.
#pragma once

#include <optional>
#include <span>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/editing/document.hpp>

namespace linepick {

// Cuts the path at `point`, which must lie on the line `id`.
Edit split_at(const Drawing& drawing, SegmentId id, Point point);
// Cuts these lines at all their crossings. `ids` must be in ascending order.
Edit split_at_crossings(const Document& document, std::span<const SegmentId> ids);

// Trims each free end among these lines back along its path to the first crossing. If that would
// leave nothing of a path, only its shorter side is removed. `ids` must be in ascending order.
Edit trim_ends(const Document& document, std::span<const SegmentId> ids);

// A path, divided into the section that a trim would remove and the rest.
struct TrimSections {
  IndexRange path;
  Chain kept;
  Chain dropped;
};
// Finds the section around a point on segment `id`, which extends each way to the next crossing or
// free end. Returns nothing if the path has no crossing.
std::optional<TrimSections> find_trim_sections(const Document& document, SegmentId id, Point point);

}  // namespace linepick
