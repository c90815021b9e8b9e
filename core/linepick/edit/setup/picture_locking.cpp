#include <linepick/edit/setup/picture_locking.hpp>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/edit/text/placed_text.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

bool is_shown_as_it_is(const Object& shape, bool y_up) {
  const Picture& picture = *shape.content->picture;
  const auto& [across, down, origin] = shape.content->to_drawing;
  return across.y == 0 && down.x == 0 && across.x > 0 && (down.y < 0) == y_up &&
         picture.window == picture.place && !shape.clip && shape.fill->color.alpha == 255;
}

}  // namespace

Edit unlock_picture(const Drawing& drawing, LayerId layer) {
  const auto& underlay = drawing.setup().underlay;
  if (!underlay) throw Error("there is no picture");
  const Content content = underlay->content(drawing.properties().y_up);
  PathEdit paths(drawing, "Unlock Picture");
  paths.put_in(
      Membership{paths.add_object(shape_holding(content, Color{})), /*bounds_the_fill=*/true});
  paths.put_at_bottom(layer, frame_around(content, Color{}));
  Edit edit = std::move(paths).finish();
  change_setup(edit, drawing).underlay.reset();
  return edit;
}

Edit lock_picture(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector<SegmentId> frames = frames_among(drawing, ids);
  std::erase_if(frames, [&](SegmentId id) { return !content_of(drawing, id)->picture; });
  if (frames.size() != 1) throw Error("select one picture");
  if (drawing.setup().underlay) throw Error("another picture is locked: unlock that first");
  const Object& shape = object_of(drawing, frames[0]);
  const Picture& picture = *shape.content->picture;
  if (!picture.base64) throw Error("that picture is damaged, or is in another file");
  if (!is_shown_as_it_is(shape, drawing.properties().y_up))
    throw Error(
        "that picture is turned, mirrored, cropped or faded: put it on a layer of its own, and "
        "lock that");
  const Box place = shape.content->to_drawing.bounds_of(picture.place);
  Edit edit = delete_segments(drawing, run_of(drawing, frames[0]), "Lock Picture");
  change_setup(edit, drawing).underlay =
      Underlay{picture.base64, picture.pixels, {place.min, place.size()}};
  return edit;
}

}  // namespace linepick
