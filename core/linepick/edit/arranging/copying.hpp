// Copying lines: within a drawing (Duplicate, Array), into a new drawing (Copy, export) and from
// another drawing (Paste). The segments that these edits list are exactly the copies, so a caller
// can select them.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <linepick/edit/builders/line.hpp>
#include <linepick/model/editing/edit.hpp>

namespace linepick {

// Returns the layers that hold any of these lines, in ascending order.
std::vector<LayerId> layers_of(const Drawing& drawing, std::span<const SegmentId> ids);

// Returns a drawing of only these lines and their layers, with the same unit and y direction.
Drawing drawing_of_lines(const Drawing& drawing, std::span<const SegmentId> ids);
// Returns a drawing of only these layers, all made visible. `layers` must be in ascending order.
// The new drawing's other properties are `properties`, and `change` is called on each copied line.
// If that moves them, the drawing must have no objects.
Drawing drawing_of_layers(const Drawing& drawing, std::span<const LayerId> layers,
                          Properties properties, const std::function<void(Line&)>& change = {});

// Puts each copy on top of its original's layer.
Edit duplicate_lines(const Drawing& drawing, std::span<const SegmentId> ids, Point offset);

// Makes `copies` copies of all the lines. Copy i is placed by `transform_of(i)`.
Edit repeat_lines(const Drawing& drawing, std::span<const SegmentId> ids, std::size_t copies,
                  const std::function<Transform(std::size_t)>& transform_of);

// Copies the visible lines of `source`, converted to the drawing's unit and y direction. They keep
// their position unless it is wholly outside `view`, in which case they are centred in the view.
// `layers` gives the destination for each layer of `source`; where it has none, a layer is added.
// If `source` was copied from this drawing, `originals` may give the ids that its segments had
// here, in paint order. A save then keeps what only the file knows of them, such as a filter.
Edit paste_lines(const Drawing& drawing, std::vector<std::optional<LayerId>> layers,
                 const Drawing& source, const std::optional<Box>& view,
                 std::span<const SegmentId> originals = {});

}  // namespace linepick
