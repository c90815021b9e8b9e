// A text in a drawing, of either kind. An ordinary one is a shape with a frame. A *lettering* is a
// text in a single-stroke font, which is a group of real lines that remembers what it says.
//
// A lettering stores no placement, so no operation has to keep one up to date. Instead it is set
// again, and an affine transform is fitted to the group's present lines by least squares. If that
// does not fit, because the lines have been reshaped or some deleted, the group is just lines.
#pragma once

#include <linepick/edit/builders/chain.hpp>
#include <linepick/model/editing/document.hpp>
#include <linepick/model/objects/frames.hpp>

namespace linepick {

struct PlacedText {
  ObjectId object = no_object;   // its shape or its group
  std::vector<SegmentId> ids{};  // its frame or its lines, in paint order
  Content content{};
};

// What the user chooses about a text, apart from its words.
struct TextFormat {
  std::string font = "sans-serif";
  double height = 1;  // of capitals, in the drawing's unit
  TextAlign align = TextAlign::start;
  bool is_bold = false;
  bool is_italic = false;

  friend bool operator==(const TextFormat&, const TextFormat&) = default;
};

// Returns the format of the first span. The content must be a text.
TextFormat format_of_text(const Content& content);
// Whether it is a text that is set in a single-stroke font.
bool is_lettering(const Content& content);

// Returns a text of one span, with the spacing that CAD programs give their lines.
Text plain_text(std::u32string_view wording, const TextFormat& format);
// Returns an upright text whose first baseline has its anchor at the point. Throws an Error if the
// font is a single-stroke one that lacks a letter.
Content make_text(std::u32string_view wording, const TextFormat& format, Point anchor, bool y_up);

// Returns the four new segments that a shape with this content needs as its boundary.
Chain frame_around(const Content& content, Color color);

// Returns the group that the segment is directly in if that has a lettering, or else `no_object`.
ObjectId lettering_group_of(const Drawing& drawing, SegmentId id);

// Returns the texts that any of these segments is part of, in paint order. The second also returns
// dimensions, leaders and tables.
std::vector<PlacedText> texts_among(const Document& document, std::span<const SegmentId> ids);
std::vector<PlacedText> texts_and_annotations_among(const Document& document,
                                                    std::span<const SegmentId> ids);

}  // namespace linepick
