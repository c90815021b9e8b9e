// Helpers that list the texts, pictures and annotations of a drawing.
#pragma once

#include <linepick/io/text/text.hpp>
#include <linepick/model/content/text.hpp>
#include <linepick/model/objects/frames.hpp>

#include "support/drawings.hpp"
#include "support/patched_text.hpp"

namespace linepick::test {

// A PNG of 2 by 1 pixels.
inline const std::string small_picture =
    "data:image/"
    "png;base64,"
    "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAAD0lEQVR42mP8z8DAwMAAAAYIAQFyPMoyAAAAAElFTkSuQm"
    "CC";

inline std::vector<Content> contents_of(const Drawing& drawing) {
  std::vector<Content> contents;
  for (const SegmentId frame : frames_among(drawing, drawing.paint_order()))
    contents.push_back(*content_of(drawing, frame));
  return contents;
}

inline std::vector<Content> contents_in(const std::string& file) {
  return contents_of(source_of(file)->drawing);
}

inline std::string words_of(const SharedText& text) {
  return to_utf8(wording_of(text->text));
}

// Returns the words of the texts and of the annotations' labels, in paint order.
inline std::vector<std::string> words_of(const Drawing& drawing) {
  std::vector<std::string> words;
  for (const Content& content : contents_of(drawing)) {
    if (content.text) words.push_back(words_of(content.text));
    if (!content.annotation) continue;
    for (const Label& label : content.annotation->labels) words.push_back(words_of(label.text));
  }
  return words;
}

inline std::vector<std::string> words_in(const std::string& file) {
  return words_of(source_of(file)->drawing);
}

// Returns where each straight piece of a text's baseline starts.
inline Points baselines_of(const Content& content) {
  Points starts;
  for (const TextPiece& piece : content.text->pieces)
    starts.push_back(content.to_drawing(piece.placing.origin));
  return starts;
}

inline std::string written_as(std::string_view name, const Drawing& drawing) {
  return write_text(drawing, format_of(name)->write);
}

}  // namespace linepick::test
