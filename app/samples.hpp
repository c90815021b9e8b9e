// The sample drawings in File > Open Sample. They are built in code, so need no installed files.
#pragma once

#include <linepick/model/drawing.hpp>

namespace linepick {

struct SampleDrawing {
  std::string_view name;
  Drawing (*make)();
};

// The editor starts with the first, if it is given no file.
std::span<const SampleDrawing> samples();

}  // namespace linepick
