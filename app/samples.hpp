// Drawings that come with the program.
#pragma once

#include <linepick/model/drawing.hpp>

namespace linepick {

struct SampleDrawing {
  std::string_view name;
  Drawing (*make)();
};

// The first is what the editor opens on.
std::span<const SampleDrawing> samples();

}  // namespace linepick
