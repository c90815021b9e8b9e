// `info` prints a drawing's counts, size and layers, as text or JSON. The JSON also has what the
// reader left out, and how far and how often a plotter would move with its pen up.
#include <set>

#include <nlohmann/json.hpp>

#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/plot/paths.hpp>
#include <linepick/raster/decoding.hpp>

#include "cli/commands.hpp"
#include "cli/input.hpp"

namespace linepick::cli {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson rectangle(Point corner, Point size) {
  return {corner.x, corner.y, size.x, size.y};
}

OrderedJson describe(const ReadResult& read) {
  const Drawing drawing = lines_only(read.drawing);
  const Properties& properties = drawing.properties();
  std::size_t paths = 0;
  Box bounds;
  for (const SegmentId id : drawing.paint_order()) {
    if (starts_path(drawing[id], id)) ++paths;
    include_centre_line(bounds, drawing, id);
  }

  OrderedJson layers = OrderedJson::array();
  for (std::size_t id = 0; id < properties.layers.size(); ++id) {
    const Layer& layer = properties.layers[id];
    const IndexRange range = drawing.layer_range(static_cast<LayerId>(id));
    layers.push_back(
        {{"name", layer.name}, {"visible", layer.visible}, {"segments", range.size()}});
    // These two keys appear only when they are false. A wall layer blocks `walk` and `route`, and
    // an output layer is sent to a plotter or cutter.
    if (!layer.is_a_wall) layers.back()["wall"] = false;
    if (!is_output(drawing, id)) layers.back()["output"] = false;
  }
  OrderedJson losses = OrderedJson::object();
  for (const auto& [kind, count] : read.losses.counts()) losses[std::string(name_of(kind))] = count;

  OrderedJson facts{
      {"segments", drawing.size()},
      {"paths", paths},
      {"layers", layers},
      {"unit", name_of(properties.unit)},
      {"length", length_of(drawing, drawing.paint_order())},
      {"bounds", bounds.empty() ? OrderedJson() : rectangle(bounds.min, bounds.size())},
      {"page",
       properties.page ? rectangle(properties.page->corner, properties.page->size) : OrderedJson()},
      {"losses", losses}};
  const plot::Travel travel = plot::visible_travel(drawing);
  facts["travel"] = travel.distance;
  facts["lifts"] = travel.lifts;
  const std::size_t curves = drawing.curves() != nullptr ? drawing.curves()->curve_count() : 0;
  const ContentCounts content = count_content(read.drawing, read.drawing.paint_order());
  for (const auto& [name, count] : {std::pair{"curves", curves},
                                    {"fills", count_fills(read.drawing)},
                                    {"groups", count_groups(read.drawing)},
                                    {"texts", content.texts},
                                    {"images", content.pictures},
                                    {"annotations", content.annotations}}) {
    if (count > 0) facts[name] = count;
  }
  if (const auto& underlay = drawing.setup().underlay)
    facts["picture"] = rectangle(underlay->place.corner, underlay->place.size);
  if (!read.losses.notices().empty()) facts["notices"] = read.losses.notices();
  return facts;
}

// The file readers do not decode pictures, so this does, to find out whether any is damaged.
void check_pictures(const ParsedArguments& arguments, ReadResult& read) {
  std::set<std::string> faults;
  if (const auto& underlay = read.drawing.setup().underlay)
    faults.insert(find_picture_fault({underlay->base64}));
  std::set<const std::string*> checked;
  for (const SegmentId frame : frames_among(read.drawing, read.drawing.paint_order())) {
    const auto& picture = content_of(read.drawing, frame)->picture;
    if (picture && checked.insert(picture->base64.get()).second)
      faults.insert(find_picture_fault(*picture));
  }
  faults.erase("");
  for (const std::string& fault : faults) {
    fmt::print(stderr, "{}: {}\n", arguments.file, fault);
    read.losses.add_notice(fault);
  }
}

// Returns JSON on one line. A byte that is not UTF-8, as a layer's name may have, becomes U+FFFD.
std::string text_of(const OrderedJson& value) {
  return value.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

void print_plainly(const OrderedJson& facts) {
  for (const char* name : {"segments", "curves", "paths", "fills", "groups", "texts", "images",
                           "annotations", "length"}) {
    if (facts.contains(name)) fmt::print("{:9} {}\n", name, text_of(facts[name]));
  }
  fmt::print("{:10}{}\n", "unit", facts["unit"].get<std::string>());
  for (const char* name : {"bounds", "page", "picture"}) {
    if (!facts.contains(name) || facts[name].is_null()) continue;
    const auto [x, y, width, height] = facts[name].get<std::array<double, 4>>();
    fmt::print("{:10}{} x {} at {},{}\n", name, width, height, x, y);
  }
  for (const OrderedJson& layer : facts["layers"]) {
    fmt::print("{:10}{}: {} segments{}{}{}\n", "layer", text_of(layer["name"]),
               text_of(layer["segments"]), layer["visible"].get<bool>() ? "" : ", hidden",
               layer.value("wall", true) ? "" : ", no wall",
               layer.value("output", true) ? "" : ", not sent to the machine");
  }
}

}  // namespace

int info(const ParsedArguments& arguments) {
  ReadWithSource read = read_objects(arguments, /*keeps_source=*/false);
  finish_reading(arguments, read.losses, read.drawing);
  check_pictures(arguments, read);
  const OrderedJson facts = describe(read);
  if (arguments.json) {
    fmt::print("{}\n", text_of(facts));
  } else {
    print_plainly(facts);
  }
  return 0;
}

}  // namespace linepick::cli
