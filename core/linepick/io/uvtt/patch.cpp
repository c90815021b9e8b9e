// Saves a drawing's changes into the tabletop map that it was read from, by patching the JSON text.
//
// An entry is a polyline of walls, or a portal (a door or a window). A source entry is one in the
// file, and a planned entry is one that the edited drawing needs. Each planned entry replaces the
// source entry that its lines were read, cut or copied from, and is appended to its list if there
// is none. An unchanged entry keeps its bytes, and a changed one keeps those of its unchanged
// points and of any keys that linepick does not know. A map has no paint order or styles, so unlike
// SVG and DXF this needs no SavePlan.
#include <map>
#include <utility>

#include <fmt/ranges.h>

#include <linepick/io/formats.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/io/patch/line_comparer.hpp>
#include <linepick/io/patch/patched_text.hpp>
#include <linepick/io/uvtt/json_style.hpp>
#include <linepick/io/uvtt/map_plan.hpp>
#include <linepick/io/uvtt/uvtt.hpp>
#include <linepick/model/editing/provenance.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick::uvtt {
namespace {

class MapPatcher {
 public:
  MapPatcher(const Source& source, const Drawing& drawing, const Progress& progress)
      : source_(source),
        drawing_(drawing),
        json_(source.bytes, progress),
        entries_(read_entries(json_)),
        replacements_(entries_.size()) {}

  PatchResult patch() && {
    patched_.centre_lines.emplace();
    const auto map_layers = assign_layers_for_patch(drawing_);
    std::size_t segments_placed = 0;
    for_each_planned_entry(drawing_, frame_, map_layers, patched_.losses, [&](PlannedEntry entry) {
      segments_placed += entry.ids.size();
      place_entry(std::move(entry));
    });
    if (segments_placed < drawing_.size()) throw Error("some lines would be missing");
    for (const JsonKey list : line_lists) patch_list(list);
    patch_image();
    patch_resolution();
    patch_lights();
    report_lost_properties(drawing_, patched_.losses);
    report_lost_layers();
    patched_.bytes = patches_.text();
    return std::move(patched_);
  }

 private:
  std::string_view text_of(const JsonValue& value) const { return value.bytes.of(source_.bytes); }

  // Assigns the entry to the source entry that holds the earliest ancestor of its lines, if the two
  // belong to the same list. It also records the lines that the saved file is expected to contain.
  void place_entry(PlannedEntry entry) {
    for (std::size_t i = 1; i < entry.points.size(); ++i)
      patched_.centre_lines->push_back({.a = entry.points[i - 1],
                                        .b = entry.points[i],
                                        .layer = static_cast<LayerId>(entry.layer)});
    SegmentId ancestor = no_segment;
    for (const SegmentId id : entry.ids)
      ancestor = std::min(ancestor, provenance_of(drawing_, id).ancestor);
    if (ancestor < source_.drawing.id_limit()) {
      const auto old = std::ranges::upper_bound(entries_, ancestor, {}, &SourceEntry::first) - 1;
      if (list_for(old->layer) == list_for(entry.layer))
        return replacements_[static_cast<std::size_t>(old - entries_.begin())].push_back(
            std::move(entry));
    }
    additions_[list_for(entry.layer)].push_back(std::move(entry));
  }

  // Replaces the member's value, or appends the member. `depth` is that of the object.
  void set_member(PatchedText& patches, const JsonValue& object, JsonKey key, std::string text,
                  int depth) const {
    if (const JsonValue* const old = object.find(key))
      return patches.replace(old->bytes, std::move(text));
    patches.insert(
        object.children().back()->bytes.end,
        style_.comma + style_.line_break_at(depth + 1) + style_.member(name_of(key), text));
  }

  // Removes the member and one comma. The object must have another member.
  void remove_member(PatchedText& patches, const JsonValue& object, JsonKey key) const {
    const std::vector<const JsonValue*> members = object.children();
    const auto gone = std::ranges::find(members, object.find(key));
    const std::string_view text = source_.bytes;
    if (gone != members.begin())
      return patches.replace({gone[-1]->bytes.end, (*gone)->bytes.end}, "");
    patches.replace({object.bytes.begin + 1, text.find(',', (*gone)->bytes.end) + 1}, "");
  }

  // Returns the source text of each point, keyed by its coordinates.
  std::map<std::pair<double, double>, std::string_view> texts_of_points(
      const SourceEntry& old) const {
    std::map<std::pair<double, double>, std::string_view> texts;
    const JsonValue* value = point_list_of(old)->first_child;
    for (const Point point : old.points)
      texts.try_emplace({point.x, point.y}, text_of(*std::exchange(value, value->next_sibling)));
    return texts;
  }

  // Returns the old portal's text with only the members that differ replaced. `bounds` is the text
  // of its new ends.
  std::string patched_portal(const SourceEntry& old, const PlannedEntry& portal,
                             std::string bounds) const {
    PatchedText patches(source_.bytes);
    const auto set = [&](JsonKey key, std::string text) {
      set_member(patches, *old.value, key, std::move(text), entry_depth);
    };
    if (holds_doors(portal.layer) != holds_doors(old.layer))
      set(JsonKey::closed, closed_text(portal.layer));
    if (portal.layer != old.layer && portal.layer == MapLayer::open_doors) {
      set(JsonKey::linepick, std::string(open_door_value));
    } else if (portal.layer != old.layer && old.value->find(JsonKey::linepick) != nullptr) {
      remove_member(patches, *old.value, JsonKey::linepick);
    }
    if (const Point a = portal.points[0], b = portal.points[1]; portal.points != old.points) {
      set(JsonKey::bounds, std::move(bounds));
      set(JsonKey::position, style_.point(portal_position(a, b), entry_depth + 1));
      if (rotation_text(a, b) != rotation_text(old.points[0], old.points[1]))
        set(JsonKey::rotation, rotation_text(a, b));
    }
    return patches.text_of(old.value->bytes);
  }

  // Returns the entries that take the place of `old`: none if it was deleted, and several if it was
  // split or copied. An entry that drew no lines is always kept.
  std::vector<std::string> texts_in_place_of(const SourceEntry& old,
                                             std::span<const PlannedEntry> replacements) const {
    const auto is_unchanged = [&](const PlannedEntry& one) {
      return one.points == old.points && one.layer == old.layer;
    };
    if (old.points.size() < 2 || (replacements.size() == 1 && is_unchanged(replacements.front())))
      return {std::string(text_of(*old.value))};
    const auto known = texts_of_points(old);
    const int depth = holds_portals(old.layer) ? entry_depth + 1 : entry_depth;
    std::vector<std::string> texts;
    for (const PlannedEntry& replacement : replacements) {
      std::vector<std::string> points;
      for (const Point point : replacement.points) {
        const auto same = known.find({point.x, point.y});
        points.emplace_back(same != known.end() ? same->second : style_.point(point, depth + 1));
      }
      std::string list = style_.container("[]", points, depth);
      texts.push_back(holds_portals(old.layer) ? patched_portal(old, replacement, std::move(list))
                                               : list);
    }
    return texts;
  }

  std::vector<std::string> texts_of_additions(JsonKey list) {
    std::vector<std::string> texts;
    for (const PlannedEntry& entry : additions_[list]) texts.push_back(style_.entry(entry));
    return texts;
  }

  // Replaces or removes the list's entries one by one, and appends the new ones. If no old entry
  // remains, the whole list is written afresh.
  void patch_list(JsonKey list) {
    const std::string between = style_.comma + style_.line_break_at(entry_depth);
    const JsonValue* last = nullptr;
    bool any_remain = false;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      if (list_for(entries_[i].layer) != list) continue;
      const JsonValue& value = *entries_[i].value;
      const std::vector<std::string> texts = texts_in_place_of(entries_[i], replacements_[i]);
      // Remove the comma before a deleted entry, and before the first entry that remains.
      if (last != nullptr && (texts.empty() || !any_remain))
        patches_.replace({last->bytes.end, value.bytes.begin}, "");
      if (texts.size() != 1 || texts.front() != text_of(value))
        patches_.replace(value.bytes, fmt::format("{}", fmt::join(texts, between)));
      any_remain = any_remain || !texts.empty();
      last = &value;
    }
    const std::vector<std::string> added = texts_of_additions(list);
    if (any_remain && !added.empty()) {
      patches_.insert(last->bytes.end, fmt::format("{}{}", between, fmt::join(added, between)));
    } else if (!any_remain && (last != nullptr || !added.empty())) {
      set_member(patches_, *json_.root(), list, style_.container("[]", added, /*depth=*/1),
                 /*depth=*/0);
    }
  }

  bool keeps_its_picture() const {
    const auto& original = source_.drawing.setup().underlay;
    return underlay_ && original && underlay_->has_same_picture(*original);
  }

  void patch_image() {
    if (keeps_its_picture() || (!underlay_ && !source_.drawing.setup().underlay)) return;
    set_member(patches_, *json_.root(), JsonKey::image,
               fmt::format(R"("{}")", underlay_ ? *underlay_->base64 : ""), /*depth=*/0);
  }

  // Changes only the numbers that differ by more than rounding error.
  void patch_resolution() {
    const JsonValue& root = *json_.root();
    const auto stated = read_resolution(root);
    Resolution wanted{frame_.rectangle, frame_.pixels_per_square};
    const LineComparer near(1e-14, length(wanted.rectangle.size));
    if (stated && near(wanted.rectangle.corner, stated->rectangle.corner) &&
        near(wanted.rectangle.size, stated->rectangle.size))
      wanted.rectangle = stated->rectangle;
    // The stated scale stands unless there is a picture that is new or has another rectangle.
    if (stated && (!underlay_ || (keeps_its_picture() && wanted.rectangle == stated->rectangle)))
      wanted.pixels_per_square = stated->pixels_per_square;
    if (wanted == stated || (!underlay_ && !drawing_.properties().page)) return;
    report_uneven_pixels(drawing_, frame_, patched_.losses);
    if (!stated)
      return set_member(patches_, root, JsonKey::resolution, style_.resolution(wanted),
                        /*depth=*/0);
    const auto set = [&](JsonKey key, std::string text) {
      set_member(patches_, *root.find(JsonKey::resolution), key, std::move(text), /*depth=*/1);
    };
    if (wanted.rectangle.corner != stated->rectangle.corner)
      set(JsonKey::map_origin, style_.point(wanted.rectangle.corner, /*depth=*/2));
    if (wanted.rectangle.size != stated->rectangle.size)
      set(JsonKey::map_size, style_.point(wanted.rectangle.size, /*depth=*/2));
    if (wanted.pixels_per_square != stated->pixels_per_square)
      set(JsonKey::pixels_per_grid, number_text(wanted.pixels_per_square));
  }

  // The lights are not in the drawing, and go wherever the whole of it has gone.
  void patch_lights() {
    const double square = drawing_.setup().scale;
    const Transform motion =
        Transform::scaling(1 / square, 1 / square) * drawing_.setup().overall_motion;
    const JsonValue* const lights = json_.root()->find(JsonKey::lights);
    const auto set = [&](const JsonValue& value, double number) {
      if (std::abs(number - *value.number) > 1e-12 * (1 + std::abs(number)))
        patches_.replace(value.bytes, number_text(without_float_noise(number)));
    };
    for (const JsonValue* light :
         lights != nullptr ? lights->children() : std::vector<const JsonValue*>()) {
      const JsonValue* const position = light->find(JsonKey::position);
      const JsonValue* const x = position != nullptr ? position->find(JsonKey::x) : nullptr;
      const JsonValue* const y = position != nullptr ? position->find(JsonKey::y) : nullptr;
      if (x == nullptr || y == nullptr || !x->number || !y->number) continue;
      const Point place = motion({*x->number, *y->number});
      set(*x, place.x);
      set(*y, place.y);
      if (const JsonValue* range = light->find(JsonKey::range); range != nullptr && range->number)
        set(*range, *range->number * motion.mean_scale());
    }
  }

  void report_lost_layers() {
    for (std::size_t id = 0; id < drawing_.properties().layers.size(); ++id) {
      const auto origin = drawing_.layer(id).source.origin;
      if (!origin || !has_same_settings(drawing_.layer(id), source_.drawing.layer(*origin)))
        patched_.losses.add(Loss::layer_details);
    }
  }

  const Source& source_;
  const Drawing& drawing_;
  const std::optional<Underlay>& underlay_ = drawing_.setup().underlay;
  // A change of unit has multiplied the coordinates by `scale`, but the squares are the same ones.
  MapFrame frame_ = natural_frame_of(drawing_, drawing_.setup().scale);
  JsonText json_;
  JsonStyle style_ = JsonStyle::of(json_);
  std::vector<SourceEntry> entries_;
  std::vector<std::vector<PlannedEntry>> replacements_;     // for each of `entries_`
  std::map<JsonKey, std::vector<PlannedEntry>> additions_;  // for each list
  PatchedText patches_{source_.bytes};
  PatchResult patched_;
};

}  // namespace
}  // namespace linepick::uvtt

namespace linepick {

PatchResult patch_uvtt(const Source& source, const Drawing& drawing, const Progress& progress) {
  PatchResult patched = uvtt::MapPatcher(source, lines_only(drawing), progress).patch();
  patched.losses.add(Loss::fills, count_fills(drawing));
  add_lost_content(drawing, drawing.paint_order(), patched.losses);
  return patched;
}

}  // namespace linepick
