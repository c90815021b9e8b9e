// Patches a drawing's edits into its SVG source (the file as it was opened), changing as few bytes
// as it can.
//
// A `SavePlan` says what has become of each "part", which is a source element that draws lines. The
// lines (paths/), the layers, the underlay (the picture for tracing over) and the root are then
// patched in turn, through a `SourceMarkup`.
//
// Some edits cannot be made in the source as it stands: a layer may need a group, or a `use` may
// need replacing by a copy. The source is then rewritten (rewrites/) and read again, and patching
// starts over. A rewrite must read as the same lines with the same ids, so that the drawing's
// history still applies to it.
#include <ranges>

#include <fmt/core.h>

#include <linepick/io/svg/patch/layer_patch.hpp>
#include <linepick/io/svg/patch/paths/element_placer.hpp>
#include <linepick/io/svg/patch/rewrites/grouping.hpp>
#include <linepick/io/svg/patch/rewrites/layer_groups.hpp>
#include <linepick/io/svg/patch/rewrites/live_effects.hpp>
#include <linepick/io/svg/patch/rewrites/unclipping.hpp>
#include <linepick/io/svg/patch/rewrites/unlinking.hpp>
#include <linepick/io/svg/patch/root_patch.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/svg/writing/element_plan.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::svg {
namespace {

// A `SourceMarkup` that is given this leaves out every shape that it can.
constexpr auto no_parts = [](PartIndex /*part*/) { return false; };

class SvgPatcher {
 public:
  SvgPatcher(const Source& source, const Drawing& drawing, const Progress& progress)
      : source_(&source),
        drawing_(drawing),
        origins_(svg_layer_origins(source, drawing)),
        progress_(progress) {}

  PatchResult patch() && {
    rewritten_source_ = without_ungrouped(*source_, drawing_, unlinked_count_, cancellation_only());
    if (rewritten_source_) source_ = rewritten_source_.get();
    if (auto bytes = add_layer_groups(*source_, drawing_, origins_))
      replace_source(std::move(*bytes));
    for (;;) {
      PatchResult patched{"", {}, {}, drawing_.properties()};
      if (auto rewritten = try_to_patch(patched)) {
        replace_source(std::move(*rewritten));
        continue;
      }
      patched.losses.add(Loss::blocks, unlinked_count_);
      if (made_plain_count_ > 0)
        patched.losses.add_notice(fmt::format(
            "Inkscape's effects that would have undone the change, and are now plain paths: {}",
            made_plain_count_));
      list_orders(patched);
      return patched;
    }
  }

 private:
  std::string unlink_and_count(std::span<const PartIndex> uses) {
    unlinked_count_ += uses.size();
    return unlink_uses(*source_, uses);
  }

  // The returned progress never advances, but can still be cancelled.
  Progress cancellation_only() const { return stage(progress_, 0, 0); }

  void replace_source(std::string bytes) {
    SharedSource reread = read_again(*source_, std::move(bytes), cancellation_only());
    origins_ = remap_layer_origins(*reread, *source_, std::move(origins_));
    rewritten_source_ = std::move(reread);
    source_ = rewritten_source_.get();
  }

  // Returns the source as it reads with the drawing's unit and page, or null if those are
  // unchanged.
  SharedSource with_new_size() const {
    if (!may_change_size(*source_, drawing_)) return nullptr;
    SourceMarkup markup(*source_, no_parts);
    patch_root(markup, drawing_);
    return read_as_stated(*source_, markup.bytes(), cancellation_only());
  }

  // An untouched rectangle can become the page's background, or stop being it, when the page or the
  // other shapes change. It must then be written in a form that says which it is.
  bool would_be_read_otherwise(PartIndex part) const {
    const SegmentId id = source_->map.parts[part].first();
    return has_shapes(drawing_) && would_be_read_as_background(drawing_, id) !=
                                       would_be_read_as_background(source_->drawing, id);
  }

  // Fills in `patched`, unless the source must be rewritten first. It then returns the rewritten
  // bytes.
  std::optional<std::string> try_to_patch(PatchResult& patched) {
    const SharedSource base = with_new_size();
    const std::optional<RootSettings> root =
        base ? std::optional(SourceMarkup(*base, no_parts).root()) : std::nullopt;
    // A new size rounds the coordinates differently, which must not count as a change to the lines.
    // Only a file of linepick's own keeps a scale of 1, and so is exact.
    const bool rounds = root && !root->is_native;
    const SavePlan plan(
        *source_, base ? *base : *source_, drawing_, origins_,
        rounds ? LineComparer(LineComparer::rounding_error, extent_of(drawing_)) : LineComparer(),
        FilledShapes::one_part, [this](PartIndex part) { return would_be_read_otherwise(part); });
    if (const auto uses = find_edited_uses(plan); !uses.empty()) return unlink_and_count(uses);
    if (auto plain = remove_effects_on_changed_shapes(plan)) {
      made_plain_count_ += plain->count;
      return std::move(plain->bytes);
    }

    const GroupMarks groups(plan);
    SourceMarkup markup(*source_,
                        [&](PartIndex part) { return plan.is_affected(part) || !groups.empty(); });
    const Transform old_root = markup.root().to_drawing;
    if (root) markup.use_root(*root, rounds);
    const bool needs_unclipping = patch_lines(markup, plan, groups, patched.losses, progress_);
    move_unpainted_items(markup, plan, old_root);
    patch_layers(markup, plan, patched.losses);
    patch_underlay(markup, base ? *base : *source_, drawing_);
    redirect_other_uses(markup, plan);
    markup.flush();
    reorder_layers(markup, plan);
    patch_root(markup, drawing_);
    if (const auto uses = find_uses_of_patched_elements(markup, plan); !uses.empty())
      return unlink_and_count(uses);
    plan.report(patched.losses);
    patched.bytes = markup.bytes();
    if (!groups.empty())
      patched.bytes = wrap_marked_groups(
          *read_as_stated(*source_, std::move(patched.bytes), cancellation_only()));
    if (needs_unclipping)
      patched.bytes =
          lift_clips(*read_as_stated(*source_, std::move(patched.bytes), cancellation_only()));
    return {};
  }

  // Lists the paint order that the patched file must read back with. The layer Hidden holds the
  // shapes that the file hides one by one. They stay scattered among the others, so they have a
  // list of their own.
  void list_orders(PatchResult& patched) const {
    patched.orders.resize(2);
    for (std::size_t layer = 0; layer < origins_.size(); ++layer) {
      const bool is_hidden = source_->holds_hidden_shapes(*origins_[layer]);
      const auto ids = drawing_.ids_in(drawing_.layer_range(static_cast<LayerId>(layer)));
      std::vector<SegmentId>& order = patched.orders[is_hidden ? 1 : 0];
      order.insert(order.end(), ids.begin(), ids.end());
    }
  }

  const Source* source_;
  SharedSource rewritten_source_;
  const Drawing& drawing_;
  LayerOrigins origins_;  // each layer's id in `source_`
  const Progress& progress_;
  std::size_t unlinked_count_ = 0;    // `use` elements replaced by copies
  std::size_t made_plain_count_ = 0;  // Inkscape effects removed
};

}  // namespace
}  // namespace linepick::svg

namespace linepick {

PatchResult patch_svg(const Source& source, const Drawing& drawing, const Progress& progress) {
  return svg::SvgPatcher(source, drawing, progress).patch();
}

}  // namespace linepick
