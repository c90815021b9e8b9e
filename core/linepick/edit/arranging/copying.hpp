// Copies of lines. The edits list the copies and nothing else.
#pragma once

#include <functional>

#include <linepick/edit/builders/line.hpp>
#include <linepick/model/editing/edit.hpp>

namespace linepick {

// Those that any of the lines are on, in rising order.
std::vector<LayerId> layers_of(const Drawing& drawing, std::span<const SegmentId> ids);

// Just these lines and their layers, in a drawing of the same unit and way up.
Drawing drawing_of_lines(const Drawing& drawing, std::span<const SegmentId> ids);
// Of these layers alone, which are in rising order, and all show. It has the other properties.
Drawing drawing_of_layers(const Drawing& drawing, std::span<const LayerId> layers,
                          Properties properties, const std::function<void(Line&)>& change = {});

// On top of the same layers.
Edit duplicate_lines(const Drawing& drawing, std::span<const SegmentId> ids, Point offset);

// One copy of them all for each of so many transforms, in that order.
Edit repeat_lines(const Drawing& drawing, std::span<const SegmentId> ids, std::size_t copies,
                  const std::function<Transform(std::size_t)>& transform_of);

// The visible lines of `source`, at their true size and the right way up. They go where they were,
// unless there is a `view` and that is out of it: then to its middle. `layers` says where the lines
// of each of its layers go. Where it is absent, that layer is added.
Edit paste_lines(const Drawing& drawing, std::vector<std::optional<LayerId>> layers,
                 const Drawing& source, const std::optional<Box>& view);

}  // namespace linepick
