#include <linepick/backdrop/backdrop.hpp>

#include <linepick/backdrop/dxf/dxf_backdrop.hpp>
#include <linepick/backdrop/svg_backdrop.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

bool is_same_segment(const Drawing& one, const Drawing& other, SegmentId id) {
  return one[id] == other[id] && curve_at(one, id) == curve_at(other, id);
}

Backdrop backdrop_of_dxf(std::string_view bytes, const Legible& legible, const Progress& progress) {
  Backdrop backdrop = dxf_backdrop(bytes, legible, progress);
  backdrop.has_classes = true;
  if (!backdrop.svg.empty())
    backdrop.bounds = Box::around(backdrop.to_drawing({}), backdrop.to_drawing(backdrop.size));
  return backdrop;
}

}  // namespace

bool has_same_backdrop(const Source& source, const Drawing& one, const Drawing& other) {
  // The token, a disc that the user moves among the lines, has no effect on the backdrop.
  Properties properties = one.properties();
  properties.token = other.properties().token;
  if (!is_identical(properties, other.properties()) || &one.setup() != &other.setup()) return false;
  // A part is an element or entity of the file that draws lines. A plain one draws nothing else,
  // but any other may have a fill, markers or text that follow its lines.
  for (PartIndex part = 0; part < source.map.parts.size(); ++part) {
    if (source.map.parts[part].kind() == SourcePart::Kind::stroke_only) continue;
    const auto [first, last] = source.ids_of(part);
    for (auto id = static_cast<SegmentId>(first); id < last; ++id) {
      if (!is_same_segment(one, other, id)) return false;
    }
  }
  // Text or a picture can also be tied to plain lines, as in a group that an earlier save wrote in
  // place of an SVG `use` element.
  for (const BackdropItem& item : source.map.items) {
    for (SegmentId id = item.first; id < item.last && item.kind != BackdropItem::Kind::fill; ++id) {
      if (!is_same_segment(one, other, id)) return false;
    }
  }
  return true;
}

Backdrop backdrop_of(const Source& source, const Drawing& drawing, const Legible& legible,
                     const Progress& progress) {
  if (!source.map.has_backdrop) return {};
  const bool is_svg = source.format->is_native;
  const auto unedited_backdrop = [&] {
    return is_svg ? svg_backdrop(source) : backdrop_of_dxf(source.bytes, legible, progress);
  };
  if (!source.options.unit && has_same_backdrop(source, source.drawing, drawing))
    return unedited_backdrop();
  try {
    // The edits are saved into a copy of the file in memory, and the backdrop is made from that.
    std::string bytes = source.format->patch(source, drawing, progress).bytes;
    return is_svg ? svg_backdrop(*read_as_stated(source, std::move(bytes), progress))
                  : backdrop_of_dxf(bytes, legible, progress);
  } catch (const Error&) {
    // The edits cannot be patched in. The user is told why on saving, so nothing is said here.
    return unedited_backdrop();
  }
}

}  // namespace linepick
