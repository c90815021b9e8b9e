#include <linepick/editor/setup.hpp>

namespace linepick {

double scale_for(const Properties& properties, const Setup& setup) {
  const bool can_convert = properties.unit != Unit::none && setup.unit != Unit::none;
  return setup.converts && can_convert ? convert(1, properties.unit, setup.unit) : 1;
}

void set_up_drawing(Workspace& space, const Setup& setup) {
  const double scale = scale_for(space.properties(), setup);
  Edit edit{.name = "Unit and Page", .properties = space.properties()};
  edit.properties->unit = setup.unit;
  edit.properties->page = setup.page;
  if (auto& token = edit.properties->token) {
    token->start = token->start * scale;
    token->radius *= scale;
    if (token->goal) token->goal = *token->goal * scale;
  }
  for (const SegmentId id :
       scale == 1 ? std::span<const SegmentId>() : space.drawing().paint_order()) {
    Segment segment = space.drawing()[id];
    segment.a = segment.a * scale;
    segment.b = segment.b * scale;
    segment.style.width *= scale;
    edit.set(id, segment);
  }
  if (!space.submit(std::move(edit))) return;
  space.pen.width *= scale;
  space.fit_everything();
}

}  // namespace linepick
