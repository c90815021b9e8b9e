#include <linepick/model/editing/mirrored_text.hpp>

#include <linepick/model/objects/frames.hpp>

namespace linepick {
namespace {

TextAlign opposite(TextAlign align) {
  if (align == TextAlign::middle) return align;
  return align == TextAlign::start ? TextAlign::end : TextAlign::start;
}

// Mirrors the text within its own box, so that it runs about the way that it did before. Left and
// right change places by way of its alignment, which is then right in any font.
Content mirrored_back(Content content, const Transform& before) {
  const bool runs_back = dot(content.to_drawing.x_axis, before.x_axis) < 0;
  Transform within =
      Transform::scaling(runs_back ? -1 : 1, runs_back ? 1 : -1).about(content.bounds().centre());
  if (Text text = content.text->text; runs_back && !text.fitted_length) {
    for (TextSpan& span : text.spans) span.style.align = opposite(span.style.align);
    text.column_align = opposite(text.column_align);
    content.text = typeset(std::move(text), content.text->shaper);
    within = Transform::scaling(-1, 1);
  }
  content.to_drawing = content.to_drawing * within;
  return content;
}

}  // namespace

void keep_text_readable(const Drawing& drawing, Edit& edit) {
  if (!has_content(drawing)) return;
  const auto is_right_handed = [](const Content& content) {
    return cross(content.to_drawing.x_axis, content.to_drawing.y_axis) > 0;
  };
  std::vector<ObjectId> mirrored;
  for (const auto& [id, shape] : edit.objects) {
    const Content* const old = object_with_id(drawing, id).content.get();
    if (old != nullptr && shape.content && shape.content->stays_readable &&
        is_right_handed(*old) != is_right_handed(*shape.content))
      mirrored.push_back(id);
  }
  if (mirrored.empty()) return;

  Drawing after = drawing;
  Edit applied = edit;
  after.exchange(applied);
  const ObjectMembers members(after);
  Edit corrections;
  for (const ObjectId id : mirrored) {
    if (members.of(id).empty()) continue;
    set_content(corrections, after, members.of(id).front(),
                mirrored_back(*object_with_id(after, id).content,
                              object_with_id(drawing, id).content->to_drawing));
  }
  after.exchange(corrections);
  extend_edit(edit, drawing, after);
}

}  // namespace linepick
