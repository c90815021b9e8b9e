// How SVG is made to show what its strokes cannot say: hairlines, and paths of several styles.
#pragma once

#include <map>

#include <linepick/io/svg/outline_writer.hpp>
#include <linepick/model/strokes/stroke_detail.hpp>

namespace linepick::svg {

// What stands in for a hairline's width. `bounds` holds all of the ink.
double hairline_width(const Properties& properties, const Box& bounds);

// Whether one element can hold both. Tapered lines of one path need only have one colour.
bool look_alike(const Drawing& drawing, SegmentId one, SegmentId other);
bool is_uniform(const Drawing& drawing, Ids ids);

// For an element whose lengths are multiplied by `scale`.
std::string text_of(const Dashes& dashes, double scale);

// Their elements, by id.
using Markers = std::map<std::string, std::string>;
// Whether the id is one that such a marker has.
bool is_our_marker(std::string_view id);

// A path of several styles is a group of runs. What a run's cap cannot give its ends, they get from
// markers: these show on screen, and no machine draws them.
struct MixedRun {
  Ids ids;
  FullStyle look;
  std::string start_marker{};  // as the property's value, or empty for none
  std::string end_marker{};
};

// As the group's, an opacity that all of the runs have covers each joint once. Else this is 255.
std::uint8_t shared_alpha(const Drawing& drawing, Ids path);
// Their colours are without that. `is_mirrored` is whether the file has the lines so.
std::vector<MixedRun> runs_of_mixed_path(const Drawing& drawing, Ids path, bool is_mirrored,
                                         Markers& markers);

}  // namespace linepick::svg
