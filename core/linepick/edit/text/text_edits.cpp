#include <linepick/edit/text/text_edits.hpp>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/edit/text/content_paths.hpp>
#include <linepick/edit/text/text_changes.hpp>
#include <linepick/model/limits.hpp>

namespace linepick {
namespace {

bool is_blank_text(const Content& content) {
  return content.text && is_blank(content.text->text.letters());
}

Style lettering_style(const Content& content, const Style& pen) {
  const double widest = content.text ? format_of_text(content).height / 8 : 0;
  return {.width = std::min(pen.width, widest), .color = pen.color};
}

// Returns what a group of lines remembers of its text.
std::shared_ptr<const Text> lettering_of(const Content& content) {
  const TextFormat format = format_of_text(content);
  return std::make_shared<const Text>(
      plain_text(wording_of(content.text->text), {.font = format.font, .align = format.align}));
}

// Each function puts something in the place of the text that was last given to `take_place_of`, or
// on top of the layer if there was none.
class TextEdit {
 public:
  TextEdit(const Drawing& drawing, std::string name, LayerId layer = 0)
      : drawing_(drawing), edit_(drawing, std::move(name)), layer_(layer) {}

  void take_place_of(const PlacedText& text) {
    for (const IndexRange path : paths_of(drawing_, text.ids)) edit_.remove(path);
    layer_.reset();
    // A save would keep an empty group, with its old words, unless that has been ungrouped.
    if (Object group = object_with_id(drawing_, text.object); group.lettering) {
      group.kind = Object::Kind::transparent_group;
      edit_.change_object(text.object, std::move(group));
    }
  }

  // Changes an ordinary text, which keeps its shape and its frame.
  void change_content(const PlacedText& text, Content content) {
    Chain frame = chain_of(drawing_, text.ids);
    const std::array corners = content.frame();
    for (std::size_t i = 0; i < frame.size(); ++i) {
      frame[i].segment.a = corners[i % 4];
      frame[i].segment.b = corners[(i + 1) % 4];
    }
    Object shape = object_with_id(drawing_, text.object);
    shape.content = std::make_shared<const Content>(std::move(content));
    edit_.change_object(text.object, std::move(shape));
    edit_.put_in(Membership{text.object, /*bounds_the_fill=*/true});
    edit_.replace(paths_of(drawing_, text.ids), std::move(frame));
  }

  // The new shape takes the group and the opacity of `like`.
  void add_frame(const Content& content, Color color, const Object& like = {}) {
    Object shape = shape_holding(content, color, like.parent);
    shape.opacity = like.opacity;
    add({frame_around(content, color)}, {.width = 0, .color = color},
        {edit_.add_object(std::move(shape)), /*bounds_the_fill=*/true});
  }

  // Adds the outlines, with the paint, the clip and the group of `shape`. Single strokes get the
  // width of `pen`.
  void add_outlines(const Content& content, const Object& shape, const Style& pen) {
    std::vector<PaintedPaths> parts =
        paths_of_content(content, *shape.fill, shape.clip.get(), unit());
    if (parts.empty()) return;
    Object outer{.parent = shape.parent, .opacity = shape.opacity};
    if (parts.size() > 1 || !parts[0].fill) {
      outer.kind = Object::Kind::group;
      if (is_lettering(content)) outer.lettering = lettering_of(content);
      outer = {.parent = edit_.add_object(outer)};
    }
    for (auto& [paths, fill, stroke, strokes_under_fill] : parts) {
      Style style = stroke ? *stroke : Style{.width = 0, .color = fill->color};
      if (stroke && style.width == 0) style.width = pen.width;
      Object filled = outer;
      filled.fill = fill;
      filled.has_stroke = stroke.has_value();
      filled.strokes_under_fill = strokes_under_fill;
      add(std::move(paths), style, fill ? edit_.add_object(filled) : outer.parent);
    }
  }

  // Gives a lettering new lines, like its old ones. They are in a new group, which a save writes
  // afresh with what it now says.
  void set_lettering_again(const PlacedText& text, const Content& content) {
    Object group = object_with_id(drawing_, text.object);
    group.lettering = lettering_of(content);
    group.is_a_layer = false;
    const ObjectId id = edit_.add_object(std::move(group));
    for (PaintedPaths& part : paths_of_content(content, {}, nullptr, unit()))
      add(std::move(part.paths), drawing_[text.ids.front()].style, id);
  }

  Edit finish() && {
    Edit edit = std::move(edit_).finish();
    for (auto& [id, segment] : edit.segments) {
      if (segment == absent_segment) segment = deleted_segment;
    }
    return edit;
  }

 private:
  Unit unit() const { return drawing_.properties().unit; }

  void add(std::vector<Chain> paths, const Style& style, Membership membership) {
    edit_.put_in(membership);
    for (Chain& path : paths) {
      // The lines are not pieces of the text, and a save must not give them its attributes.
      for (Line& line : path) {
        line.id = edit_.take_id(no_segment);
        line.segment.style = style;
        check_segment_count(static_cast<double>(count_ += line.segment_count()));
      }
      layer_ ? edit_.put_on_top(*layer_, std::move(path)) : edit_.append(std::move(path));
    }
  }

  const Drawing& drawing_;
  PathEdit edit_;
  std::optional<LayerId> layer_;
  std::size_t count_ = drawing_.size();
};

}  // namespace

Edit add_text(const Drawing& drawing, LayerId layer, const Content& content, const Style& pen) {
  TextEdit edit(drawing, content.text ? "Text" : "Dimension", layer);
  if (is_lettering(content)) {
    edit.add_outlines(content, {.fill = Fill{pen.color}}, lettering_style(content, pen));
  } else if (!is_blank_text(content)) {
    edit.add_frame(content, pen.color);
  }
  return std::move(edit).finish();
}

Edit replace_texts(const Drawing& drawing, std::span<const PlacedText> texts,
                   const TextChange& change, const Style& pen, std::string name) {
  TextEdit edit(drawing, std::move(name));
  for (const PlacedText& text : texts) {
    Content content = change(text.content);
    if (content.text == text.content.text && content.annotation == text.content.annotation)
      continue;
    const Object& object = object_with_id(drawing, text.object);
    const bool is_lines = is_lettering(content) || content.annotation;
    if (!is_lines && object.content && !is_blank_text(content)) {
      edit.change_content(text, std::move(content));
      continue;
    }
    edit.take_place_of(text);
    if (is_blank_text(content)) continue;
    if (object.content) {
      edit.add_outlines(content, object, lettering_style(content, pen));
    } else if (is_lines) {
      edit.set_lettering_again(text, content);
    } else {
      edit.add_frame(content, drawing[text.ids.front()].style.color, object);
    }
  }
  return std::move(edit).finish();
}

Edit texts_to_paths(const Drawing& drawing, std::span<const PlacedText> texts) {
  TextEdit edit(drawing, "Text to Paths");
  for (const PlacedText& text : texts) {
    if (is_lettering(text.content)) continue;
    edit.take_place_of(text);
    edit.add_outlines(with_glyphs(text.content), object_with_id(drawing, text.object),
                      {.width = 0});
  }
  return std::move(edit).finish();
}

Edit texts_to_strokes(const Drawing& drawing, std::span<const PlacedText> texts,
                      const std::string& font, const Style& pen) {
  return replace_texts(
      drawing, texts,
      [&](const Content& content) { return fitted_in_strokes(with_glyphs(content), font); }, pen,
      "Text to Strokes");
}

}  // namespace linepick
