// Reads an SVG file: walks its element tree in paint order, and adds each shape and group to the
// drawing.
//
// Whatever the drawing cannot hold is counted as a loss, for the user's report. If a source map is
// wanted, the reader also notes which bytes drew which segments (a "part"), so that a save can
// patch them. It then lists the elements that cannot be painted too.
#include <unordered_set>

#include <fmt/core.h>

#include <linepick/io/importing/importer.hpp>
#include <linepick/io/importing/outline_tracing.hpp>
#include <linepick/io/svg/extensions/content_attributes.hpp>
#include <linepick/io/svg/extensions/tapers.hpp>
#include <linepick/io/svg/extensions/underlay_element.hpp>
#include <linepick/io/svg/reading/content_reader.hpp>
#include <linepick/io/svg/reading/context.hpp>
#include <linepick/io/svg/reading/layers.hpp>
#include <linepick/io/svg/reading/marker_reader.hpp>
#include <linepick/io/svg/reading/reference_limits.hpp>
#include <linepick/io/svg/reading/root.hpp>
#include <linepick/io/svg/reading/shape_reader.hpp>
#include <linepick/io/svg/reading/unread_content.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/svg/writing/markers.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::svg {
namespace {

// Evaluates the attributes by which a `switch` chooses, for an English reader with no extensions.
bool passes_conditions(const Element& element) {
  if (element.find(Attribute::required_extensions)) return false;
  auto languages = element.find(Attribute::system_language);
  while (languages && !languages->empty()) {
    std::string_view language = trim(take_until(*languages, ','));
    if (take_until(language, '-') == "en") return true;
  }
  return !languages;
}

std::optional<Loss> loss_for(TagName tag) {
  switch (tag) {
    case TagName::text:
    case TagName::flowed_text: return Loss::text;
    case TagName::image: return Loss::images;
    case TagName::foreign_object:
    case TagName::unknown: return Loss::unknown;
    default: return std::nullopt;
  }
}

bool has_shapes_beside_it(const Element& group) {
  return std::ranges::any_of(group.parent->children(), [](const Element& sibling) {
    return is_shape(sibling.tag) || sibling.tag == TagName::use ||
           sibling.find(Attribute::linepick_group);
  });
}

// Once a layer that was also a group holds anything else, a save gives its members a group of their
// own.
bool holds_a_saved_group(const Element& layer) {
  return std::ranges::any_of(layer.children(), [](const Element& child) {
    return child[Attribute::linepick_group] == group_role::object;
  });
}

// Counts the paths that a shape, or a group that linepick wrote for one path, is read as.
std::size_t count_subpaths(const Element& element) {
  if (element.tag != TagName::path || element.find(Attribute::linepick_taper)) return 1;
  return split_subpaths(element[Attribute::d]).size();
}

// Whether the lines in a filled shape's group are the outline of its fill. Those that earlier
// releases wrote may have been split, and then no longer enclose it.
bool is_filled_inside_its_lines(const Element& group) {
  std::size_t paths = 0;
  for (const Element& child : group.children().next()) paths += count_subpaths(child);
  return paths == count_subpaths(*group.first_child) && !group.find(Attribute::linepick_boundary);
}

class SvgReader {
 public:
  SvgReader(const ElementTree& tree, const ReadOptions& options, Importer& importer,
            Progress progress)
      : tree_(tree),
        progress_(std::move(progress)),
        options_(options),
        importer_(importer),
        contexts_(tree, root_, importer_.losses),
        layers_(tree, importer_),
        content_(tree, contexts_, options.shaper),
        markers_(tree, contexts_, content_, importer_.losses),
        shapes_(importer_, contexts_, &markers_, [this](bool displayed, bool visible) {
          return layers_.for_shape(displayed, visible);
        }) {}

  void read() && {
    try {
      read_size_and_setup();
      if (importer_.map != nullptr) start_map();
      visit(tree_.root(), contexts_.around_root());
    } catch (const Error& error) {
      throw error_on_line(tree_.line_number_of(*current_element_), error.what());
    }
    layers_.finish();
    if (importer_.map != nullptr)
      importer_.map->has_relative_styles = contexts_.styles().has_relative_styles();
    if (root_.is_native) mark_our_markers_as_read();
    if (content_.placeholder_count() > 0)
      losses().add_notice(
          fmt::format("Pictures that are shown as crossed boxes, since they are in other files, "
                      "are damaged, or "
                      "are not PNG, JPEG, WebP or GIF of up to {} pixels a side: {}",
                      largest_picture_side_in_words, content_.placeholder_count()));
    count_unread_content(tree_, importer_.reads_objects(), losses());
    losses().add(Loss::definitions, contexts_.styles().unused_rules());
    // A group that was only guessed to be a layer is an object too, if it is one among others.
    for (const ObjectId group : guessed_layers_) {
      if (has_loose_shapes_)
        importer_.change_object(group, [](Object& layer) {
          layer.kind = Object::Kind::group;
          layer.is_a_layer = true;
        });
    }
  }

 private:
  DrawingBuilder& builder() { return importer_.builder; }
  LossReport& losses() { return importer_.losses; }

  void read_size_and_setup() {
    root_ = read_root(tree_, options_);
    if (!options_.dpi && root_.size_is_in_px && root_.dpi != standard_dpi)
      losses().add_notice(fmt::format("Read at {} px to the inch, as {} counts them", root_.dpi,
                                      find_generator(tree_)->name));
    builder().properties = root_.properties;
    builder().properties.unit = options_.unit.value_or(root_.properties.unit);
    importer_.setup.grid = root_.grid;
    importer_.setup.is_a_map = root_.is_a_map;
    importer_.setup.unit_evidence = {
        .certain = root_.is_native || options_.unit || options_.dpi ||
                   tree_.root().find(Attribute::linepick_unit),
        .dpi = root_.size_is_in_px ? std::optional(root_.dpi) : std::nullopt};
  }

  // The markers that linepick wrote for caps and joints are no loss, because a save makes them
  // again.
  void mark_our_markers_as_read() const {
    for (const Element& element : tree_.elements()) {
      if (element.tag == TagName::marker && is_our_marker(element[Attribute::id]))
        element.was_read = true;
    }
  }

  // Records the encoding in the source map, and finds the elements that others refer to.
  void start_map() {
    importer_.map->encoding = tree_.encoding();
    importer_.map->parts.reserve(tree_.elements().size());
    for (const Element& element : tree_.elements()) {
      if (!is_shape(element.tag) && element.tag != TagName::image)
        referred_to_.insert(tree_.target_of(element[Attribute::href]));
    }
    referred_to_.erase(nullptr);
  }

  // Records all that `draw` draws as one part of the source, unless a part is already being
  // recorded.
  template <class Draw>
  void record_part(const Element& element, Draw draw) {
    if (part_kind_) return draw();
    const std::size_t first = builder().size();
    part_kind_ = SourcePart::Kind::stroke_only;
    part_is_clipped_ = false;
    part_begin_ = element.bytes.begin;
    const std::size_t first_item = importer_.item_count();
    draw();
    if (element.tag == TagName::use) importer_.end_block(first_item, first);
    if (!referred_to_.empty() && referred_to_.contains(&element))
      part_kind_ = SourcePart::Kind::referred_to;
    importer_.add_source_part(
        element.bytes, first,
        element.tag == TagName::use ? SourcePart::Kind::reference : *part_kind_, part_is_clipped_);
    part_kind_.reset();
  }

  // `use` is the element that refers to this one, if any.
  void visit(const Element& element, ElementContext context, const Element* use = nullptr) {
    current_element_ = &element;
    if (++visited_ % 4096 == 0)
      report(progress_, std::min(visited_, tree_.elements().size()), tree_.elements().size());
    if (!passes_conditions(element)) return;
    const auto loss = loss_for(element.tag);
    const bool has_content = is_container(element.tag) || element.tag == TagName::use ||
                             (element.tag == TagName::symbol && use != nullptr);
    if (!loss && !has_content && !is_shape(element.tag)) return;
    element.was_read = true;
    if (element.tag == TagName::image && use == nullptr && take_underlay(element, context)) return;
    const bool is_content = ContentReader::is_content(element, context);
    if (is_content ? !importer_.reads_objects() : loss.has_value())
      return note_unpainted(element, loss.value_or(Loss::dimensions));

    contexts_.enter(element, context);
    if (context.has_unsupported_clip) losses().add(Loss::clips);
    if (context.style.filtered || context.style.is_blended) losses().add(Loss::filters);

    if (is_content) {
      record_part(element, [&] { draw_content(element, context); });
    } else if (is_shape(element.tag)) {
      record_part(element, [&] { draw(element, context); });
    } else if (element.tag == TagName::use) {
      record_part(element, [&] { visit_use(element, context); });
    } else if (element.parent == nullptr) {
      enter_object(element, context, Object::Kind::transparent_group);
      visit_children(element, context);
    } else if (element.tag == TagName::svg || element.tag == TagName::symbol) {
      visit_viewport(element, use, context);
    } else {
      visit_group(element, context);
    }
  }

  // Returns whether the image is the drawing's underlay, the picture that the user traces over.
  bool take_underlay(const Element& image, ElementContext context) {
    auto& underlay = importer_.setup.underlay;
    if (underlay || !image.find(Attribute::linepick_picture)) return false;
    contexts_.enter(image, context);
    underlay = read_underlay(image, context, contexts_.length_basis_of(context),
                             builder().properties.y_up);
    if (importer_.map != nullptr) importer_.map->underlay_begin = image.bytes.begin;
    return underlay.has_value();
  }

  void visit_children(const Element& element, ElementContext context) {
    if (element.first_child != nullptr && element.first_child->next_sibling != nullptr)
      context.is_all_of_a_use = false;
    for (const Element& child : element.children()) {
      visit(child, context);
      // A `switch` shows only its first child that passes. From `animation` on, the tags are
      // scripts, definitions and unknown elements, which are never chosen.
      const bool chosen = passes_conditions(child) && child.tag < TagName::animation;
      if (element.tag == TagName::switch_group && chosen) return;
    }
  }

  // Returns a shape for the path if it has any markers but those that draw its caps and joints.
  ObjectId read_markers_of_mixed_path(const Element& group, const ElementContext& context) {
    if (!importer_.reads_objects() || group.first_child == nullptr) return no_object;
    ElementContext first = context;
    contexts_.enter(*group.first_child, first);
    const Element* last_child = group.first_child;
    while (last_child->next_sibling != nullptr) last_child = last_child->next_sibling;
    first.style.markers.back() =
        contexts_.styles()
            .compute(*last_child, context.style, contexts_.length_basis_of(context))
            .markers.back();
    for (const Element*& marker : first.style.markers) {
      if (marker != nullptr && is_our_marker((*marker)[Attribute::id])) marker = nullptr;
    }
    const auto markers = markers_.markers_for(*group.first_child, first, /*has_width=*/true);
    return markers ? importer_.add_object({.parent = context.group, .markers = markers})
                   : no_object;
  }

  // Reads, as one path, the group of shapes that linepick writes for a path of mixed styles.
  void visit_mixed_path(const Element& group, ElementContext context) {
    context.mixed_path_cap = cap_named(group[Attribute::linepick_cap]).value_or(Cap::round);
    if (context.open_shape == no_object)
      context.open_shape = read_markers_of_mixed_path(group, context);
    // This starts a new path, so that the first shape does not continue the one before the group.
    builder().move_to(builder().position());
    visit_children(group, context);
    if (group[Attribute::linepick_path] == "closed") builder().close();
  }

  // The group's first child is only the fill, and the others are the shape's lines.
  void visit_filled_shape(const Element& group, ElementContext context) {
    const Element& fill = *group.first_child;
    fill.was_read = true;
    part_kind_ = SourcePart::Kind::decorated;
    ElementContext own = context;
    contexts_.enter(fill, own);
    context.open_shape = shapes_.read_fill(fill, own, !is_filled_inside_its_lines(group));
    importer_.change_object(context.open_shape, [&](Object& shape) {
      shape.opacity = static_cast<float>(context.style.opacity);
      shape.is_background = shape.is_background && fill.next_sibling == nullptr;
    });
    for (const Element& child : group.children().next()) visit(child, context);
  }

  void note_unpainted(const Element& element, Loss loss) {
    losses().add(loss);
    importer_.add_unpainted_item({.begin = part_kind_ ? part_begin_ : element.bytes.begin,
                                  .key = static_cast<std::uint32_t>(element.tag)},
                                 part_kind_.has_value());
  }

  void draw_content(const Element& element, const ElementContext& context) {
    std::optional<Object> shape = content_.read(element, context);
    if (!shape) return losses().add(Loss::unpainted);
    const auto is_on_a_path = [](const TextSpan& span) { return span.style.path != nullptr; };
    const SharedText& text = shape->content->text;
    part_kind_ = text && std::ranges::any_of(text->text.spans, is_on_a_path)
                     ? SourcePart::Kind::referred_to
                     : SourcePart::Kind::decorated;
    part_is_clipped_ = part_is_clipped_ || shape->clip;
    builder().layer = layers_.for_content(context.displayed, context.style.visible);
    importer_.use_pen({});
    importer_.add_content(std::move(*shape));
  }

  // Makes the element's content an object. A transparent one is needed only for its opacity.
  void enter_object(const Element& element, ElementContext& context, Object::Kind kind) {
    // A `use` is a group already, so another of just the same content would add nothing.
    if (element[Attribute::linepick_object] == "no" || context.is_all_of_a_use)
      kind = Object::Kind::transparent_group;
    if (kind == Object::Kind::group || context.style.opacity < 1) add_group(element, context, kind);
  }

  void add_group(const Element& element, ElementContext& context, Object::Kind kind) {
    if (context.open_shape != no_object || context.mixed_path_cap) return;
    context.group = importer_.add_object(
        {.kind = kind,
         .parent = context.group,
         .opacity = static_cast<float>(context.style.opacity),
         .lettering = parse_lettering(element[Attribute::linepick_lettering])});
    if (importer_.map != nullptr)
      importer_.map->groups.emplace_back(context.group,
                                         part_kind_ ? part_begin_ : element.bytes.begin);
  }

  void visit_layer(const Element& group, ElementContext context) {
    // A group around layers is the whole drawing, or much of it, and not a thing to pick.
    for (ObjectId outer = context.group; outer != no_object; outer = importer_.object(outer).parent)
      importer_.change_object(
          outer, [](Object& around) { around.kind = Object::Kind::transparent_group; });
    if (!layers_.is_stated_layer(group) && group[Attribute::linepick_object] != "no" &&
        has_shapes_beside_it(group) && !holds_a_saved_group(group)) {
      add_group(group, context, Object::Kind::transparent_group);
      guessed_layers_.push_back(context.group);
    } else {
      enter_object(group, context, Object::Kind::transparent_group);
    }

    layers_.enter(group, context.displayed, context.style.visible);
    // The layer records whether the group is hidden, so its shapes do not count as hidden.
    context.displayed = true;
    visit_children(group, context);
    layers_.leave();
  }

  // The group replaced a `use`, so its unpainted items belong with its lines, as those of the `use`
  // did.
  void visit_unlinked(const Element& group, ElementContext context) {
    const std::size_t first_item = importer_.item_count();
    const std::size_t first = builder().size();
    context.has_no_layers = true;
    enter_object(group, context, Object::Kind::group);
    context.is_all_of_a_use = true;
    visit_children(group, context);
    if (!part_kind_) importer_.end_block(first_item, first);
  }

  void visit_group(const Element& group, ElementContext context) {
    if (context.has_no_lines) {
      enter_object(group, context, Object::Kind::transparent_group);
      visit_children(group, context);
    } else if (group[Attribute::linepick_group] == group_role::unlinked) {
      visit_unlinked(group, context);
    } else if (group.find(Attribute::linepick_path)) {
      record_part(group, [&] { visit_mixed_path(group, context); });
    } else if (is_a_filled_shape(group)) {
      record_part(group, [&] { visit_filled_shape(group, context); });
    } else if (!context.has_no_layers && !part_kind_ && layers_.is_layer(group)) {
      visit_layer(group, context);
    } else {
      enter_object(group, context,
                   group.tag == TagName::g ? Object::Kind::group : Object::Kind::transparent_group);
      visit_children(group, context);
    }
  }

  void visit_use(const Element& use, ElementContext context) {
    const Element* target = tree_.target_of(use[Attribute::href]);
    if (target == nullptr) {
      losses().add(Loss::references);
      return;
    }
    losses().add(Loss::blocks);
    context.transform =
        context.transform * translation_of_use(use, contexts_.length_basis_of(context));
    context.has_no_layers = true;
    enter_object(use, context, Object::Kind::group);
    context.is_all_of_a_use = true;
    visit(*target, context, &use);
  }

  void visit_viewport(const Element& element, const Element* use, ElementContext context) {
    if (contexts_.enter_viewport(element, use, context).empty()) return;
    enter_object(element, context, Object::Kind::transparent_group);
    visit_children(element, context);
  }

  void draw(const Element& shape, const ElementContext& context) {
    const std::size_t size_before = builder().size();
    const ShapeOutcome outcome = shapes_.read(shape, context);
    if (outcome.is_decorated) part_kind_ = SourcePart::Kind::decorated;
    part_is_clipped_ = part_is_clipped_ || outcome.is_clipped;
    if (builder().size() > size_before && !outcome.is_background && !layers_.is_inside_a_layer())
      has_loose_shapes_ = true;
  }

  const ElementTree& tree_;
  Progress progress_;
  const ReadOptions& options_;
  Importer& importer_;
  RootSettings root_;
  ContextResolver contexts_;
  LayerReader layers_;
  ContentReader content_;
  MarkerReader markers_;
  ShapeReader shapes_;
  std::vector<ObjectId> guessed_layers_;
  std::unordered_set<const Element*> referred_to_;
  std::optional<SourcePart::Kind> part_kind_;  // present while a part is being recorded
  std::size_t part_begin_ = 0;
  const Element* current_element_ = &tree_.root();
  std::size_t visited_ = 0;
  bool has_loose_shapes_ = false;
  bool part_is_clipped_ = false;
};

}  // namespace
}  // namespace linepick::svg

namespace linepick {

ReadResult read_svg(std::string_view bytes, const ReadOptions& options, SourceMap* map) {
  const svg::ElementTree tree(bytes, stage(options.progress, 0, 0.5));
  svg::check_references(tree, /*counts_letters=*/options.objects);
  ReadResult read = Importer::run(
      options, stage(options.progress, 0.5, 1),
      [&](Importer& importer, const Progress& progress) {
        svg::SvgReader(tree, options, importer, progress).read();
      },
      map);
  // A fill follows lines of its own group. A page's background follows none.
  trace_outlines(read.drawing, [&drawing = read.drawing](SegmentId id) -> ObjectId {
    return object_of(drawing, id).is_background ? membership_of(drawing, id).object
                                                : group_around(drawing, id);
  });
  return read;
}

}  // namespace linepick
