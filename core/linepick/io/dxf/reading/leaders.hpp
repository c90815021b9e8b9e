// Draws leaders, which are lines that point at something. Every arrowhead is a filled triangle.
// `space` maps the entity's coordinates to the annotation's.
#pragma once

#include <linepick/io/dxf/text/text_entities.hpp>
#include <linepick/model/content/annotation.hpp>

namespace linepick::dxf {

// A LEADER's text is a separate entity.
void add_leader(Annotation& annotation, const Record& leader, const Contents& contents,
                const Transform3& space, Color color);

void add_multileader_lines(Annotation& annotation, const Record& multileader,
                           const Transform3& space, Color color);
// Returns the text with its colour, or nothing if the leader has none, or has a block instead.
std::optional<std::pair<StatedText, Color>> text_of_multileader(const Record& multileader,
                                                                const Contents& contents,
                                                                Color color);

}  // namespace linepick::dxf
