// Walks an SVG file's tree and draws its shapes.
#include <unordered_set>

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

bool passes_conditions(const Element& element) {
  if (element.find(Attribute::required_extensions)) return false;
  auto languages = element.find(Attribute::system_language);
  while (languages && !languages->empty()) {
    std::string_view language = trim(take_until(*languages, ','));
    if (take_until(language, '-') == "en") return true;
  }
  return !languages;
}

std::optional<Loss> loss_for(Tag tag) {
  switch (tag) {
    case Tag::text: return Loss::text;
    case Tag::image: return Loss::images;
    case Tag::foreign_object:
    case Tag::unknown: return Loss::unknown;
    default: return std::nullopt;
  }
}

// Those of a mixed path are only its caps.
bool has_markers(const Context& context) {
  return context.style.has_markers() && !context.mixed_path;
}

class Reader {
 public:
  Reader(const Tree& tree, const ReadOptions& options, Importer& importer, Progress progress)
      : tree_(tree),
        progress_(std::move(progress)),
        options_(options),
        importer_(importer),
        contexts_(tree, root_, importer_.losses),
        layers_(tree, importer_) {}

  void read() && {
    try {
      settle_size();
      if (importer_.map != nullptr) start_map();
      visit(tree_.root(), contexts_.around_root());
    } catch (const Error& error) {
      throw error_on_line(tree_.first_segment_of_line(*place_), error.what());
    }
    layers_.finish();
    if (importer_.map != nullptr)
      importer_.map->has_relative_styles = contexts_.styler().has_relative_styles();
    if (root_.native) pass_our_markers();
    count_unread_content(tree_, losses());
    losses().add(Loss::definitions, contexts_.styler().unused_rules());
    if (has_background_)
      losses().add_notice(
          "A filled rectangle behind the whole page is taken for the paper, and is on the layer "
          "Hidden");
  }

 private:
  using Kind = SourcePart::Kind;

  DrawingBuilder& builder() { return importer_.builder; }
  LossReport& losses() { return importer_.losses; }

  void settle_size() {
    root_ = read_root(tree_, options_);
    if (!options_.dpi && root_.size_is_in_px && root_.dpi != standard_dpi)
      losses().add_notice(fmt::format("Read at {} px to the inch, as {} counts them", root_.dpi,
                                      maker_of(tree_)->name));
    builder().properties = root_.properties;
    builder().properties.unit = options_.unit.value_or(root_.properties.unit);
    importer_.setup.grid = root_.grid;
    importer_.setup.is_a_map = root_.is_a_map;
    importer_.setup.unit_evidence = {
        .certain =
            root_.native || options_.unit || options_.dpi || tree_.root().find(Attribute::own_unit),
        .dpi = root_.size_is_in_px ? std::optional(root_.dpi) : std::nullopt};
  }

  // The writer makes these afresh, for the caps of mixed paths.
  void pass_our_markers() const {
    for (const Element& element : tree_.elements()) {
      if (element.tag == Tag::definition) element.reached = is_our_marker(element[Attribute::id]);
    }
  }

  void start_map() {
    importer_.map->encoding = tree_.encoding();
    for (const Element& element : tree_.elements()) {
      if (!is_shape(element.tag)) referred_to_.insert(tree_.target_of(element[Attribute::href]));
    }
    referred_to_.erase(nullptr);
  }

  // All that `draw` draws is one part, unless it is inside one already.
  template <class Draw>
  void as_a_part(const Element& element, Draw draw) {
    if (part_) return draw();
    const std::size_t first = builder().size();
    part_ = Kind::plain;
    part_is_cropped_ = false;
    const std::size_t first_item = importer_.item_count();
    draw();
    if (element.tag == Tag::use) importer_.end_block(first_item, first);
    if (!referred_to_.empty() && referred_to_.contains(&element)) part_ = Kind::referred_to;
    importer_.note_part(element.bytes, first, element.tag == Tag::use ? Kind::reference : *part_,
                        part_is_cropped_);
    part_.reset();
  }

  // `use` is the element that refers to this one, if any.
  void visit(const Element& element, Context context, const Element* use = nullptr) {
    place_ = &element;
    if (++visited_ % 4096 == 0)
      report(progress_, std::min(visited_, tree_.elements().size()), tree_.elements().size());
    if (!passes_conditions(element)) return;
    const auto loss = loss_for(element.tag);
    const bool container =
        element.tag <= Tag::use || (element.tag == Tag::symbol && use != nullptr);
    if (!loss && !container && !is_shape(element.tag)) return;
    element.reached = true;
    if (element.tag == Tag::image && use == nullptr && take_underlay(element, context)) return;
    if (loss) {
      if (importer_.map != nullptr)
        importer_.note_item(item_for(element, tree_), part_.has_value());
      return losses().add(*loss);
    }

    contexts_.enter(element, context);
    if (context.has_an_unread_clip) losses().add(Loss::clips);
    if (context.style.filtered) losses().add(Loss::filters);

    if (is_shape(element.tag) && context.is_only_backdrop) {
      note_fill_without_lines(context);
    } else if (is_shape(element.tag)) {
      as_a_part(element, [&] { draw(element, context); });
    } else if (element.tag == Tag::use) {
      as_a_part(element, [&] { follow(element, context); });
    } else if (element.parent == nullptr) {
      visit_children(element, context);
    } else if (element.tag == Tag::svg || element.tag == Tag::symbol) {
      visit_viewport(element, use, context);
    } else {
      visit_group(element, context);
    }
  }

  // Returns whether that is what the image is.
  bool take_underlay(const Element& image, Context context) {
    auto& underlay = importer_.setup.underlay;
    if (underlay || !image.find(Attribute::own_picture)) return false;
    contexts_.enter(image, context);
    underlay = underlay_of(image, context, contexts_.rulers_of(context), builder().properties.y_up);
    if (importer_.map != nullptr) importer_.map->underlay_begin = image.bytes.begin;
    return underlay.has_value();
  }

  void visit_children(const Element& element, const Context& context) {
    for (const Element& child : element.children()) {
      visit(child, context);
      const bool chosen = passes_conditions(child) && child.tag < Tag::animation;
      if (element.tag == Tag::switch_group && chosen) return;
    }
  }

  void visit_mixed_path(const Element& group, Context context) {
    context.mixed_path = cap_named(group[Attribute::own_cap]).value_or(Cap::round);
    builder().move_to(builder().position());
    visit_children(group, context);
    if (group[Attribute::own_path] == "closed") builder().close();
  }

  // Its first child is only the fill, and the others are the outline.
  void visit_filled_shape(const Element& group, const Context& context) {
    group.first_child->reached = true;
    losses().add(Loss::fills);
    part_ = Kind::decorated;
    const std::size_t first = builder().size();
    for (const Element& child : group.children().next()) visit(child, context);
    if (importer_.map == nullptr) return;
    const ComputedStyle fill =
        contexts_.styler().compute(*group.first_child, context.style, contexts_.rulers_of(context));
    importer_.note_item(item_for_fill(fill, first, builder().size()), false);
  }

  void note_fill_without_lines(const Context& context) {
    losses().add(Loss::fills);
    importer_.note_item(item_for_fill(context.style, 0, 0), false);
  }

  // Its text goes with its lines, as that of the `use` did.
  void visit_unlinked(const Element& group, Context context) {
    const std::size_t first_item = importer_.item_count();
    const std::size_t first = builder().size();
    context.has_no_layers = true;
    visit_children(group, context);
    if (!part_) importer_.end_block(first_item, first);
  }

  void visit_group(const Element& group, Context context) {
    if (context.is_only_backdrop || group[Attribute::own_group] == group_role::backdrop) {
      context.is_only_backdrop = true;
      visit_children(group, context);
    } else if (group[Attribute::own_group] == group_role::unlinked) {
      visit_unlinked(group, context);
    } else if (group.find(Attribute::own_path)) {
      as_a_part(group, [&] { visit_mixed_path(group, context); });
    } else if (is_a_filled_shape(group)) {
      as_a_part(group, [&] { visit_filled_shape(group, context); });
    } else if (!context.has_no_layers && !part_ && layers_.is_layer(group)) {
      layers_.enter(group, context.displayed, context.style.visible);
      context.displayed = true;
      visit_children(group, context);
      layers_.leave();
    } else {
      visit_children(group, context);
    }
  }

  void follow(const Element& use, Context context) {
    const Element* target = tree_.target_of(use[Attribute::href]);
    if (target == nullptr) {
      losses().add(Loss::references);
      return;
    }
    losses().add(Loss::blocks);
    context.transform = context.transform * translation_of_use(use, contexts_.rulers_of(context));
    context.has_no_layers = true;
    visit(*target, context, &use);
  }

  void visit_viewport(const Element& element, const Element* use, Context context) {
    if (!contexts_.enter_viewport(element, use, context).empty()) visit_children(element, context);
  }

  struct Traced {
    bool sound = true;
    bool has_area = false;
    bool is_cropped = false;
  };

  Traced trace(const Element& shape, const Context& context, bool stroked,
               const std::optional<StatedTaper>& taper, bool background) {
    using Mode = TracingPen::Mode;
    const auto draw_into = [&](Pen& pen) {
      return taper ? draw_path_data(taper->path_data, pen, Grammar::ours)
                   : draw_shape(shape, contexts_.rulers_of(context), pen);
    };
    if (context.clips && !background) {
      PlacedOutline outline(context.transform, builder().properties.unit);
      const Traced whole{draw_into(outline), outline.has_area(), true};
      if (!stroked) outline.close_all();
      const FullStyle look = importer_.style();
      const bool is_cut = outline.crop(context.clips->regions(), look.detail.dashes != nullptr);
      // Our own forms of path would not hold together in parts.
      losses().add(taper || context.mixed_path ? Loss::clips : Loss::clipped, is_cut ? 1 : 0);
      if (is_cut && !taper && !context.mixed_path) {
        TracingPen pen(importer_, Mode::stroke);
        importer_.transform = {};
        outline.draw(pen, [&](double start) {
          FullStyle shifted = look;
          if (start > 0) shifted.detail.dashes = look.detail.dashes->advanced(start);
          importer_.use_style(shifted);
        });
        part_is_cropped_ = true;
        return whole;
      }
    }
    const Mode stroking = context.mixed_path ? Mode::run_of_a_path : Mode::stroke;
    TracingPen pen(importer_, stroked ? stroking : Mode::outline);
    importer_.transform = context.transform;
    if (taper) pen.use_widths(taper->widths);
    const bool sound = draw_into(pen);
    pen.end_subpath();
    return {sound, pen.has_area()};
  }

  void draw(const Element& shape, const Context& context) {
    Look look = contexts_.look_of(shape, context);
    const auto taper = look.stroked ? std::nullopt : taper_of(shape);
    const bool stroked = look.stroked || taper;
    const bool filled = look.filled && !taper;
    // A save has written the edge of a fill as lines of their own, which other programs do not
    // paint.
    const auto edge = stroked || !shape.find(Attribute::own_edge)
                          ? std::nullopt
                          : parse_color(shape[Attribute::own_edge]);
    if (edge) look.style.color = *edge;
    if (!stroked && !filled && !edge) return losses().add(Loss::unpainted);
    if (!stroked) look.detail.dashes = nullptr;

    const ComputedStyle& style = context.style;
    const Rulers rulers = contexts_.rulers_of(context);
    const bool clear = look.style.color.alpha == 0 && !root_.native;
    const auto& page = builder().properties.page;
    const bool background = !stroked && !edge && page &&
                            is_background(shape, rulers, context.transform, *page) &&
                            (!context.clips || context.clips->show_whole_page(*page));
    has_background_ = has_background_ || background;
    builder().layer = layers_.for_shape(context.displayed && !clear && !background, style.visible);
    importer_.use_pen(parse_cad_pen(shape[Attribute::own_cad]),
                      {0, stroked && has_markers(context), context.may_be_hidden});
    importer_.imported.fill_edges.set_from(static_cast<SegmentId>(builder().size()), !stroked);
    importer_.use_style(look);

    const std::size_t size_before = builder().size();
    const Traced traced = trace(shape, context, stroked || edge, taper, background);
    if (!traced.sound) losses().add(Loss::malformed);
    if (builder().size() == size_before)
      return losses().add(Loss::unpainted, traced.sound && !traced.is_cropped ? 1 : 0);

    if (!stroked) losses().add(Loss::outlines);
    if (filled && traced.has_area) {
      part_ = Kind::decorated;
      importer_.note_item(item_for_fill(style, size_before, builder().size()), false);
    }
    if (stroked && filled && traced.has_area) losses().add(Loss::fills);

    if (stroked) note_what_a_stroke_loses(style, context);
  }

  void note_what_a_stroke_loses(const ComputedStyle& style, const Context& context) {
    if (style.stroke.kind == Paint::Kind::server) losses().add(Loss::gradients);
    if (has_markers(context)) {
      losses().add(Loss::markers);
      part_ = Kind::decorated;
    }
    if (!style.non_scaling_stroke && !context.transform.keeps_circles_round()) {
      losses().add(Loss::stretched_widths);
    }
  }

  const Tree& tree_;
  Progress progress_;
  const ReadOptions& options_;
  Importer& importer_;
  Root root_;
  Contexts contexts_;
  Layers layers_;
  std::unordered_set<const Element*> referred_to_;
  std::optional<Kind> part_;  // while one is being drawn
  const Element* place_ = &tree_.root();
  std::size_t visited_ = 0;
  bool has_background_ = false;
  bool part_is_cropped_ = false;
};

}  // namespace
}  // namespace linepick::svg

namespace linepick {

ReadResult read_svg(std::string_view bytes, const ReadOptions& options, SourceMap* map) {
  const svg::Tree tree(bytes, stage(options.progress, 0, 0.5));
  svg::check_references(tree);
  return Importer::trace(
      options, stage(options.progress, 0.5, 1),
      [&](Importer& importer, const Progress& progress) {
        svg::Reader(tree, options, importer, progress).read();
      },
      map);
}

}  // namespace linepick
