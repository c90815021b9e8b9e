// What a window reports, in order and with nothing dropped. Positions are in points from its
// corner.
#pragma once

#include <deque>
#include <filesystem>

#include <linepick/editor/input.hpp>

namespace linepick {

struct TypedCharacter {
  char32_t character;
  bool repeat;
};

struct DroppedFile {
  std::filesystem::path path;
};

struct CloseRequested {};

using RawEvent = std::variant<Event, TypedCharacter, DroppedFile, CloseRequested>;
using RawInput = std::deque<RawEvent>;

struct Screen {
  Point pixels;
  double pixels_per_point = 1;

  Point points() const { return pixels / pixels_per_point; }
};

}  // namespace linepick
