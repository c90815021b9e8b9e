// What the window reports to the application: a queue of every event, in order, and its own size.
// Positions are in points from the window's top left corner.
#pragma once

#include <deque>
#include <filesystem>

#include <linepick/editor/input/events.hpp>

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

// The size of the window's framebuffer, and the display's scale.
struct Screen {
  Point pixels;
  double pixels_per_point = 1;

  Point points() const { return pixels / pixels_per_point; }
};

}  // namespace linepick
