// Reads an SVG file: walks its element tree in paint order, and adds each shape's lines to the
// drawing.
//
// A stroked shape gives its centre line, and one with only a fill gives its outline as a hairline
// (a line of width 0). Whatever the drawing cannot hold is counted as a loss, for the user's
// report. If a source map is wanted, the reader also notes which bytes drew which lines (a "part"),
// so that a save can patch them. It then lists the "backdrop" too: the text, pictures and fills
// that are shown but cannot be edited.
#include <unordered_set>

#include <fmt/core.h>

#include <linepick/io/importing/importer.hpp>
#include <linepick/io/svg/extensions/cad_attribute.hpp>
#include <linepick/io/svg/extensions/tapers.hpp>
#include <linepick/io/svg/extensions/underlay_element.hpp>
#include <linepick/io/svg/reading/backdrop_items.hpp>
#include <linepick/io/svg/reading/background.hpp>
#include <linepick/io/svg/reading/context.hpp>
#include <linepick/io/svg/reading/importer_sink.hpp>
#include <linepick/io/svg/reading/layers.hpp>
#include <linepick/io/svg/reading/reference_limits.hpp>
#include <linepick/io/svg/reading/root.hpp>
#include <linepick/io/svg/reading/unread_content.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/svg/writing/markers.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>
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
    case TagName::text: return Loss::text;
    case TagName::image: return Loss::images;
    case TagName::foreign_object:
    case TagName::unknown: return Loss::unknown;
    default: return std::nullopt;
  }
}

// The markers in a path of mixed styles are only its caps and joints, so they do not count.
bool has_markers(const ElementContext& context) {
  return context.style.has_markers() && !context.mixed_path_cap;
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
        layers_(tree, importer_) {}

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
    count_unread_content(tree_, losses());
    losses().add(Loss::definitions, contexts_.styles().unused_rules());
    if (has_background_)
      losses().add_notice(
          "A filled rectangle behind the whole page is taken for the paper, and is on the layer "
          "Hidden");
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
      if (element.tag == TagName::definition)
        element.was_read = is_our_marker(element[Attribute::id]);
    }
  }

  // Records the encoding in the source map, and finds the elements that others refer to.
  void start_map() {
    importer_.map->encoding = tree_.encoding();
    for (const Element& element : tree_.elements()) {
      if (!is_shape(element.tag)) referred_to_.insert(tree_.target_of(element[Attribute::href]));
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
    if (loss) {
      if (importer_.map != nullptr)
        importer_.add_backdrop_item(backdrop_item_for(element, tree_), part_kind_.has_value());
      return losses().add(*loss);
    }

    contexts_.enter(element, context);
    if (context.has_unsupported_clip) losses().add(Loss::clips);
    if (context.style.filtered) losses().add(Loss::filters);

    if (is_shape(element.tag) && context.is_only_backdrop) {
      note_fill_without_lines(context);
    } else if (is_shape(element.tag)) {
      record_part(element, [&] { draw(element, context); });
    } else if (element.tag == TagName::use) {
      record_part(element, [&] { visit_use(element, context); });
    } else if (element.parent == nullptr) {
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

  void visit_children(const Element& element, const ElementContext& context) {
    for (const Element& child : element.children()) {
      visit(child, context);
      // A `switch` shows only its first child that passes. From `animation` on, the tags are
      // scripts, definitions and unknown elements, which are never chosen.
      const bool chosen = passes_conditions(child) && child.tag < TagName::animation;
      if (element.tag == TagName::switch_group && chosen) return;
    }
  }

  // Reads, as one path, the group of shapes that linepick writes for a path of mixed styles.
  void visit_mixed_path(const Element& group, ElementContext context) {
    context.mixed_path_cap = cap_named(group[Attribute::linepick_cap]).value_or(Cap::round);
    // This starts a new path, so that the first shape does not continue the one before the group.
    builder().move_to(builder().position());
    visit_children(group, context);
    if (group[Attribute::linepick_path] == "closed") builder().close();
  }

  // The group's first child is only the fill, and the others are its outline.
  void visit_filled_shape(const Element& group, const ElementContext& context) {
    group.first_child->was_read = true;
    losses().add(Loss::fills);
    part_kind_ = SourcePart::Kind::decorated;
    const std::size_t first = builder().size();
    for (const Element& child : group.children().next()) visit(child, context);
    if (importer_.map == nullptr) return;
    const ComputedStyle fill = contexts_.styles().compute(*group.first_child, context.style,
                                                          contexts_.length_basis_of(context));
    importer_.add_backdrop_item(backdrop_item_for_fill(fill, first, builder().size()),
                                /*is_in_a_block=*/false);
  }

  void note_fill_without_lines(const ElementContext& context) {
    losses().add(Loss::fills);
    importer_.add_backdrop_item(backdrop_item_for_fill(context.style, 0, 0),
                                /*is_in_a_block=*/false);
  }

  // The group replaced a `use`, so its text belongs with its lines, as the text of the `use` did.
  void visit_unlinked(const Element& group, ElementContext context) {
    const std::size_t first_item = importer_.item_count();
    const std::size_t first = builder().size();
    context.has_no_layers = true;
    visit_children(group, context);
    if (!part_kind_) importer_.end_block(first_item, first);
  }

  void visit_group(const Element& group, ElementContext context) {
    if (context.is_only_backdrop || group[Attribute::linepick_group] == group_role::backdrop) {
      context.is_only_backdrop = true;
      visit_children(group, context);
    } else if (group[Attribute::linepick_group] == group_role::unlinked) {
      visit_unlinked(group, context);
    } else if (group.find(Attribute::linepick_path)) {
      record_part(group, [&] { visit_mixed_path(group, context); });
    } else if (is_a_filled_shape(group)) {
      record_part(group, [&] { visit_filled_shape(group, context); });
    } else if (!context.has_no_layers && !part_kind_ && layers_.is_layer(group)) {
      layers_.enter(group, context.displayed, context.style.visible);
      // The layer records whether the group is hidden, so its shapes do not count as hidden.
      context.displayed = true;
      visit_children(group, context);
      layers_.leave();
    } else {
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
    visit(*target, context, &use);
  }

  void visit_viewport(const Element& element, const Element* use, ElementContext context) {
    if (!contexts_.enter_viewport(element, use, context).empty()) visit_children(element, context);
  }

  struct DrawResult {
    bool is_valid = true;
    bool has_area = false;
    bool is_clipped = false;
  };

  // Adds the shape's lines to the drawing, cut to its clips. A page background is never cut.
  DrawResult draw_lines(const Element& shape, const ElementContext& context, bool stroked,
                        const std::optional<StatedTaper>& taper, bool background) {
    const auto draw_into = [&](PathSink& sink) {
      return taper ? draw_path_data(taper->path_data, sink, PathGrammar::extended)
                   : draw_shape(shape, contexts_.length_basis_of(context), sink);
    };
    if (context.clips && !background) {
      PlacedOutline outline(context.transform, builder().properties.unit);
      const DrawResult whole{draw_into(outline), outline.has_area(), /*is_clipped=*/true};
      if (!stroked) outline.close_all();
      const FullStyle full_style = importer_.style();
      const bool is_cut =
          outline.crop(context.clips->regions(), full_style.detail.dashes != nullptr);
      // A taper (a line of varying width) or a path of mixed styles cannot be read in pieces, so it
      // is left whole and reported.
      losses().add(taper || context.mixed_path_cap ? Loss::clips : Loss::clipped, is_cut ? 1 : 0);
      if (is_cut && !taper && !context.mixed_path_cap) {
        ImporterSink sink(importer_, SinkMode::stroke);
        importer_.transform = {};  // the outline is already in the drawing's coordinates
        outline.draw(sink, [&](double start) {
          FullStyle shifted = full_style;
          if (start > 0) shifted.detail.dashes = full_style.detail.dashes->advanced(start);
          importer_.use_style(shifted);
        });
        part_is_clipped_ = true;
        return whole;
      }
    }
    const SinkMode stroke_mode =
        context.mixed_path_cap ? SinkMode::mixed_path_run : SinkMode::stroke;
    ImporterSink sink(importer_, stroked ? stroke_mode : SinkMode::outline);
    importer_.transform = context.transform;
    if (taper) sink.use_widths(taper->widths);
    const bool is_valid = draw_into(sink);
    sink.end_subpath();
    return {is_valid, sink.has_area()};
  }

  void draw(const Element& shape, const ElementContext& context) {
    ShapeStyle full_style = contexts_.resolve_shape_style(shape, context);
    const auto taper = full_style.stroked ? std::nullopt : read_taper(shape);
    const bool stroked = full_style.stroked || taper;
    const bool filled = full_style.filled && !taper;
    // `linepick:edge` marks lines that are the edge of a fill, and that other programs do not
    // paint.
    const auto edge = stroked || !shape.find(Attribute::linepick_edge)
                          ? std::nullopt
                          : parse_color(shape[Attribute::linepick_edge]);
    if (edge) full_style.style.color = *edge;
    if (!stroked && !filled && !edge) return losses().add(Loss::unpainted);
    if (!stroked) full_style.detail.dashes = nullptr;

    const ComputedStyle& style = context.style;
    const LengthBasis basis = contexts_.length_basis_of(context);
    const bool is_transparent = full_style.style.color.alpha == 0 && !root_.is_native;
    const auto& page = builder().properties.page;
    const bool background = !stroked && !edge && page &&
                            is_background(shape, basis, context.transform, *page) &&
                            (!context.clips || context.clips->show_whole_page(*page));
    has_background_ = has_background_ || background;
    builder().layer =
        layers_.for_shape(context.displayed && !is_transparent && !background, style.visible);
    importer_.use_pen(
        parse_cad_pen(shape[Attribute::linepick_cad]),
        {.has_markers = stroked && has_markers(context), .has_unread_clip = context.may_be_hidden});
    importer_.imported.fill_edges.set_from(static_cast<SegmentId>(builder().size()), !stroked);
    importer_.use_style(full_style);

    const std::size_t size_before = builder().size();
    const DrawResult drawn = draw_lines(shape, context, stroked || edge, taper, background);
    if (!drawn.is_valid) losses().add(Loss::malformed);
    if (builder().size() == size_before)
      return losses().add(Loss::unpainted, drawn.is_valid && !drawn.is_clipped ? 1 : 0);

    if (!stroked) losses().add(Loss::outlines);
    if (filled && drawn.has_area) {
      part_kind_ = SourcePart::Kind::decorated;
      importer_.add_backdrop_item(backdrop_item_for_fill(style, size_before, builder().size()),
                                  /*is_in_a_block=*/false);
    }
    if (stroked && filled && drawn.has_area) losses().add(Loss::fills);

    if (stroked) count_stroke_losses(style, context);
  }

  void count_stroke_losses(const ComputedStyle& style, const ElementContext& context) {
    if (style.stroke.kind == SvgPaint::Kind::server) losses().add(Loss::gradients);
    if (has_markers(context)) {
      losses().add(Loss::markers);
      part_kind_ = SourcePart::Kind::decorated;
    }
    if (!style.non_scaling_stroke && !context.transform.keeps_circles_round()) {
      losses().add(Loss::stretched_widths);
    }
  }

  const ElementTree& tree_;
  Progress progress_;
  const ReadOptions& options_;
  Importer& importer_;
  RootSettings root_;
  ContextResolver contexts_;
  LayerReader layers_;
  std::unordered_set<const Element*> referred_to_;
  std::optional<SourcePart::Kind> part_kind_;  // present while a part is being recorded
  const Element* current_element_ = &tree_.root();
  std::size_t visited_ = 0;
  bool has_background_ = false;
  bool part_is_clipped_ = false;
};

}  // namespace
}  // namespace linepick::svg

namespace linepick {

ReadResult read_svg(std::string_view bytes, const ReadOptions& options, SourceMap* map) {
  const svg::ElementTree tree(bytes, stage(options.progress, 0, 0.5));
  svg::check_references(tree);
  return Importer::run(
      options, stage(options.progress, 0.5, 1),
      [&](Importer& importer, const Progress& progress) {
        svg::SvgReader(tree, options, importer, progress).read();
      },
      map);
}

}  // namespace linepick
