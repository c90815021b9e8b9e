// Makes seeded random edits of every kind, for the tests and fuzzers of saving in place.
#pragma once

#include <random>
#include <set>

#include <linepick/edit/arranging/copying.hpp>
#include <linepick/edit/arranging/grouping.hpp>
#include <linepick/edit/arranging/moving.hpp>
#include <linepick/edit/fix/fix.hpp>
#include <linepick/edit/layering.hpp>
#include <linepick/edit/maps/doorway.hpp>
#include <linepick/edit/offset/kerf.hpp>
#include <linepick/edit/offset/offsetting.hpp>
#include <linepick/edit/paths/corners.hpp>
#include <linepick/edit/paths/cropping.hpp>
#include <linepick/edit/paths/cutting.hpp>
#include <linepick/edit/paths/joining.hpp>
#include <linepick/edit/setup/laying_out.hpp>
#include <linepick/edit/setup/placing.hpp>
#include <linepick/edit/setup/unit_and_page.hpp>
#include <linepick/edit/shapes.hpp>
#include <linepick/edit/styling/dashing.hpp>
#include <linepick/edit/styling/filling.hpp>
#include <linepick/edit/styling/styling.hpp>
#include <linepick/edit/text/text_changes.hpp>
#include <linepick/edit/text/text_edits.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>

namespace linepick::test {

class RandomEditor {
 public:
  enum class Reach { some_lines, everything };

  // With `to_size`, half of its edits are offsets, crops, fillets and the like.
  RandomEditor(Document& document, unsigned seed, bool to_size = false)
      : document_(document), engine_(seed), to_size_(to_size) {}

  // Returns the edit's name. One that is refused changes nothing.
  std::string edit(Reach reach) {
    return submit(
        [&] { return to_size_ && below(2) == 0 ? of_a_size(reach) : of_any_kind(reach); });
  }
  // Does the same with an edit of a fill, a stroke or a group, or of whole objects.
  std::string edit_an_object() {
    return submit([&] { return of_an_object(); });
  }

 private:
  template <class Make>
  std::string submit(Make make) {
    try {
      Edit made = make();
      std::string name = made.name;
      document_.submit(std::move(made));
      return name;
    } catch (const Error&) {
      return "refused";
    }
  }

  const Drawing& drawing() const { return document_.drawing(); }
  std::size_t below(std::size_t limit) { return engine_() % limit; }
  double between(double least, double most) {
    return std::uniform_real_distribution(least, most)(engine_);
  }
  LayerId any_layer() { return static_cast<LayerId>(below(drawing().properties().layers.size())); }

  Box extent() const {
    const Box box = visible_extent(drawing());
    return box.empty() || length(box.size()) == 0 ? Box{{0, 0}, {100, 100}} : box;
  }
  double size() const { return length(extent().size()); }
  Point anywhere() { return extent().min + Point{between(0, 0.7), between(0, 0.7)} * size(); }
  Point step() { return direction_at(between(0, 360)) * between(0, size() / 20); }

  Style any_style() {
    const auto byte = [&] { return static_cast<std::uint8_t>(below(3) * 127); };
    const double millimetre = convert(1, Unit::mm, drawing().properties().unit);
    const std::array widths{0.0, 0.5 * millimetre, between(0, 2) * millimetre,
                            between(0, size() / 50)};
    return {widths[below(widths.size())],
            static_cast<Cap>(below(3)),
            {byte(), byte(), byte(), static_cast<std::uint8_t>(below(6) == 0 ? 100 : 255)}};
  }

  // A line, its path, or those that were read after it, which is often a whole element or block.
  std::vector<SegmentId> some_lines() {
    const std::vector<SegmentId> all = editable_ids(drawing());
    if (all.empty()) throw Error("there are none");
    std::vector<SegmentId> ids{all[below(all.size())]};
    const std::size_t way = below(5);
    for (std::size_t more = way >= 3 ? below(40) : 0; more > 0; --more) {
      if (is_editable(drawing(), ids.back() + 1)) ids.push_back(ids.back() + 1);
    }
    if (way == 4 && all.size() < 3000 && below(2) == 0) ids = all;
    ids = way < 2 ? whole_lines(drawing(), ids) : whole_paths(drawing(), ids);
    std::ranges::sort(ids);
    return ids;
  }

  Edit moved(std::span<const SegmentId> ids, const Transform& transform, std::string name) const {
    return transform_lines(document_, IdSet(ids), {transform}, false, std::move(name));
  }

  Edit of_corners(std::span<const SegmentId> ids) {
    const auto join = static_cast<Join>(below(3));
    const double limit = between(1, 12);
    return restyle(drawing(), ids, "Corners", [&](FullStyle& one) {
      one.style.join = join;
      one.set_miter_limit(limit);
    });
  }

  bool has_few_dashes(SegmentId id) const {
    const SharedDashes& dashes = detail_of(drawing(), id).dashes;
    return dashes &&
           length_of(drawing(), drawing().ids_in(path_of(drawing(), id))) < 500 * dashes->pitch();
  }

  Edit of_any_kind(Reach reach) {
    return reach == Reach::everything && below(2) == 0 ? of_the_whole() : of_some_lines();
  }

  Edit of_a_size(Reach reach) {
    if (reach == Reach::everything && below(4) == 0) {
      return below(2) == 0 && drawing().size() < 3000
                 ? lay_out(drawing(), {{210, 297}, 15}).edit
                 : set_grid(drawing(), Grid{size() / 30, anywhere()});
    }
    const std::vector<SegmentId> ids = some_lines();
    const Segment& line = drawing()[ids.front()];
    const Point middle = midpoint(line.a, line.b);
    const double small = between(0.001, 0.01) * size();
    const auto corner = static_cast<Join>(below(3));
    switch (below(6)) {
      case 0: return offset_paths(drawing(), ids, below(2) == 0 ? small : -small, corner).edit;
      case 1: return allow_for_kerf(drawing(), ids, small, corner).edit;
      case 2:
        return cut_corners(drawing(), find_corners(document_, ids),
                           {static_cast<CornerCut::Kind>(below(2)), small})
            .edit;
      case 3:
        return cut_doorway(document_, place_doorway(document_, ids.front(), middle, small, {}));
      case 4:
        return repeat_lines(drawing(), ids, 2,
                            [&](std::size_t /*copy*/) { return Transform::translation(step()); });
      default:
        return crop_lines(drawing(), ids, ClosedArea(Box::around(middle, anywhere())),
                          static_cast<Keep>(below(2)));
    }
  }

  Edit of_some_lines() {
    const Style style = any_style();
    if (below(12) == 0 || drawing().size() == 0)
      return add_line(drawing(), any_layer(), anywhere(), anywhere(), {style});
    const std::vector<SegmentId> ids = some_lines();
    const SegmentId id = ids.front();
    const Segment& line = drawing()[id];
    switch (below(19)) {
      case 0:
      case 1: return moved(ids, Transform::translation(step()), "Move");
      case 2: return moved(ids, Transform::rotation(between(0, 360)).about(line.a), "Rotate");
      case 3: return moved(ids, Transform::scaling(-1, 1).about(line.a), "Flip");
      case 4:
        return moved(ids, Transform::scaling(1.5, below(2) == 0 ? 1.5 : 0.7).about(line.a),
                     "Scale");
      case 5:
        return restyle(drawing(), ids, "Thickness",
                       [&](FullStyle& one) { one.style.width = style.width; });
      case 6:
        return restyle(drawing(), ids, "Colour",
                       [&](FullStyle& one) { one.style.color = style.color; });
      case 7:
        return restyle(drawing(), whole_paths(drawing(), ids), "Cap",
                       [&](FullStyle& one) { one.style.cap = style.cap; });
      case 8: return delete_segments(drawing(), ids, "Delete");
      case 9:
        return split_at(drawing(), id,
                        span_of(drawing(), id).nearest(midpoint(line.a, line.b)).point);
      case 10: return join_paths(drawing(), ids);
      case 11: return break_loose(drawing(), ids);
      case 12: return reverse_paths(drawing(), ids);
      case 13: return duplicate_lines(drawing(), ids, step());
      case 14: return taper(drawing(), ids, {style.width, any_style().width});
      case 15: return of_corners(whole_paths(drawing(), ids));
      case 16:
        return set_dashes(drawing(), ids, {static_cast<DashPattern>(below(4))}, size() / 200);
      case 17: return has_few_dashes(id) ? break_into_dashes(drawing(), std::span(&id, 1)) : Edit{};
      default: return line.joined_a ? Edit{} : extend_path(drawing(), id, anywhere(), style);
    }
  }

  // Some paths, with the rest of their shapes or of the innermost groups around them.
  std::vector<SegmentId> some_objects() {
    const bool takes_groups = below(2) == 0;
    std::vector<SegmentId> ids = whole_paths(drawing(), some_lines());
    std::set<ObjectId> objects;
    for (const SegmentId id : ids) {
      const std::vector<ObjectId> groups = groups_around(drawing(), id);
      if (takes_groups && !groups.empty()) objects.insert(groups.front());
      if (object_of(drawing(), id).is_a_shape())
        objects.insert(membership_of(drawing(), id).object);
    }
    for (const ObjectId object : objects)
      std::ranges::copy(document_.members().of(object), std::back_inserter(ids));
    std::erase_if(ids, [&](SegmentId id) { return !is_editable(drawing(), id); });
    const IdSet set(ids);
    return {set.ids().begin(), set.ids().end()};
  }

  Edit of_a_text() {
    const std::vector<PlacedText> all = texts_among(document_, editable_segments(drawing()));
    if (all.empty()) throw Error("there are none");
    const std::span one(&all[below(all.size())], 1);
    constexpr std::array wordings{U"Den", U"a\nb", U" <&> {\\P} %%c ", U""};
    const std::size_t way = below(wordings.size() + 2);
    const auto change = [&](const Content& content) {
      if (way < wordings.size()) return reworded(content, wordings[way]);
      return way == wordings.size() ? with_bold(content, true)
                                    : with_alignment(content, TextAlign::end);
    };
    return replace_texts(drawing(), one, change, {}, "Edit Text");
  }

  Edit of_an_object() {
    const std::vector<SegmentId> ids = some_objects();
    const Point corner = drawing()[ids.front()].a;
    if (has_content(drawing()) && below(3) == 0) return of_a_text();
    switch (below(12)) {
      case 0:
      case 1: return set_fill(document_, ids, any_style().color);
      case 2: return remove_fill(document_, ids);
      case 3: return set_fill_rule(document_, ids, static_cast<FillRule>(below(2)));
      case 4:
        return below(2) == 0 ? remove_stroke(document_, ids)
                             : set_stroke(document_, ids, any_style().color);
      case 5: return make_group(document_, IdSet(ids));
      case 6: return dissolve_groups(document_, IdSet(ids));
      case 7: return duplicate_lines(drawing(), ids, step());
      case 8: return moved(ids, Transform::rotation(between(0, 360)).about(corner), "Rotate");
      case 9: return moved(ids, Transform::scaling(0.8, 1.2).about(corner), "Scale");
      case 10: return moved(ids, Transform::translation(step()), "Move");
      default:
        return crop_lines(drawing(), ids, ClosedArea(Box::around(corner, anywhere())),
                          static_cast<Keep>(below(2)));
    }
  }

  Edit of_a_layer() {
    const LayerId id = any_layer();
    Layer layer = drawing().layer(id);
    constexpr std::array names{"Cut", "2 pens & <more>", "Gravure \u00e9\u6f22", "0", "cut"};
    switch (below(4)) {
      case 0: layer.name = names[below(names.size())]; break;
      case 1: layer.visible = !layer.visible; break;
      case 2: return set_wall(drawing(), id, !drawing().layer(id).is_a_wall);
      default: layer.locked = !layer.locked;
    }
    return change_layer(drawing(), id, layer);
  }

  Edit of_the_whole() {
    const auto way = static_cast<StackDirection>(below(2));
    const Unit before = drawing().properties().unit;
    const Unit unit = std::array{Unit::mm, Unit::in, Unit::m}[below(3)];
    switch (below(13)) {
      case 0: return restack_one_step(document_, some_lines(), way);
      case 1: return restack_all_the_way(drawing(), some_lines(), way);
      case 2: return add_layer(drawing());
      case 3:
      case 4: return move_to_layer(drawing(), some_lines(), any_layer());
      case 5: return move_layer(drawing(), any_layer(), way).edit;
      case 6: return delete_layer(drawing(), any_layer());
      case 7: return set_token(drawing(), "Token", Token{anywhere(), size() / 50, anywhere()});
      case 8:
        return set_unit_and_page(
            drawing(),
            {before, 1,
             below(4) == 0 ? std::nullopt : std::optional(Page{anywhere(), {size(), size() / 2}})});
      case 9:
        return set_unit_and_page(
            drawing(),
            scaling_for_unit(drawing(), unit, below(2) == 0 ? 1 : scale_between(before, unit)));
      case 10: return drawing().size() < 3000 ? fix_all(drawing(), size() / 1000) : Edit{};
      default: return of_a_layer();
    }
  }

  Document& document_;
  std::mt19937 engine_;
  bool to_size_;
};

}  // namespace linepick::test
