#include <linepick/io/dxf/reading/object_reader.hpp>

#include <algorithm>

namespace linepick::dxf {

ObjectReader::ObjectReader(const Contents& contents, Importer& importer)
    : groups_(contents.groups), importer_(importer) {
  for (const FileGroup& group : groups_.all()) {
    importer_.add_object({.kind = Object::Kind::group, .parent = group.parent});
    if (group.is_named) importer_.losses.add(Loss::names);
  }
}

void ObjectReader::push_clip(const FilledShape& area) {
  Clip clip = clips_.back() ? *clips_.back() : Clip{};
  if (importer_.reads_objects())
    clip.areas.push_back(
        std::make_shared<const ClipArea>(std::vector{area}, std::vector<SharedCurve>()));
  clips_.push_back(std::make_shared<const Clip>(std::move(clip)));
}

void ObjectReader::pop_clip() {
  clips_.pop_back();
}

ObjectId ObjectReader::current_group() {
  auto first_new = open_groups_.end();
  while (first_new != open_groups_.begin() && first_new[-1] == no_object) --first_new;
  ObjectId group = first_new == open_groups_.begin() ? outer_ : first_new[-1];
  for (; first_new != open_groups_.end(); ++first_new)
    group = *first_new = importer_.add_object({.kind = Object::Kind::group, .parent = group});
  return group;
}

void ObjectReader::begin_lines(const Record& entity) {
  if (!importer_.reads_objects()) return;
  const ObjectId group = current_group();
  if (outline_.empty() || importer_.object(outlined_).parent != group ||
      !std::ranges::binary_search(outline_, parse_handle(entity.text(5))))
    return importer_.put_in(group);

  // Another program may have given the outline a look of its own, which must then be painted. A DXF
  // only approximates a gradient's colours, so those are not compared.
  const FullStyle stroke = importer_.style();
  const Fill& fill = *importer_.object(outlined_).fill;
  if (stroke.style.width > 0 || stroke.detail.dashes ||
      (!fill.gradient && stroke.style.color != fill.color))
    importer_.change_object(outlined_, [](Object& shape) { shape.has_stroke = true; });
  importer_.put_in(outlined_);
}

void ObjectReader::draw_content(Object shape) {
  shape.parent = current_group();
  shape.clip = clips_.back();
  importer_.add_content(std::move(shape));
}

void ObjectReader::draw_fill(const Record& entity, const FillEntity& fill, const Transform3& space,
                             Color color) {
  const OwnData own = own_data_of(entity);
  outline_.clear();
  for (const FillLoop& loop : fill.area.loops) {
    if (own.owns_outline) outline_.insert(outline_.end(), loop.outline.begin(), loop.outline.end());
  }
  std::ranges::sort(outline_);

  importer_.transform = (space * fill.plane).xy_plane();
  outlined_ = importer_.add_object({.parent = current_group(),
                                    .fill = fill_of(fill, color, importer_.transform),
                                    .has_boundary = true,
                                    .has_stroke = outline_.empty() || !own.hides_outline,
                                    .clip = clips_.back()});
  importer_.begin_boundary(outlined_);
  draw_loops(fill.area.loops, importer_);
  if (fill.loss) importer_.losses.add(*fill.loss);
}

}  // namespace linepick::dxf
