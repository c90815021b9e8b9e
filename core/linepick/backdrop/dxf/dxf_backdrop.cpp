// Walks model space and the blocks that it inserts, as io/dxf/reading/reader.cpp does, but draws
// the entities that are not editable lines. Everything is charged to a budget, and the walk stops
// when that is spent.

#include <linepick/backdrop/dxf/dxf_backdrop.hpp>

#include <linepick/backdrop/dxf/annotations.hpp>
#include <linepick/backdrop/dxf/block_index.hpp>
#include <linepick/backdrop/dxf/text.hpp>
#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/reading/inserts.hpp>
#include <linepick/io/dxf/reading/layers.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick {
namespace dxf::backdrop {
namespace {

// These are in the units of `Budget::work`.
constexpr double work_for_an_entity = 100;
constexpr double work_for_a_failure = 2000;
constexpr double work_between_reports = 500'000;

// What the entities of a block inherit from its INSERT.
struct BlockContext {
  Transform3 space;
  ResolvedEntity resolved{};
  BlockScope scope = BlockScope::model;
};

bool is_visible(const ResolvedEntity& resolved) {
  return resolved.hidden_by == nullptr && resolved.layer->layer.visible;
}

// A dimension's block is already in world coordinates, apart from an offset (group 12) that a
// copied dimension has. A table's block is drawn about the origin, and moved to the table's
// position (group 10).
Transform3 space_of_block(const Record& entity, BackdropKind kind) {
  if (kind == BackdropKind::dimension) return {.origin = object_space(entity)(entity.vector(12))};
  const Vector3 x_axis = entity.vector(11).normalised_or({1, 0, 0});
  const Vector3 normal = entity.vector(210).normalised_or(z_up);
  return {x_axis, normal.cross(x_axis), normal, entity.vector(10)};
}

class BackdropWalker {
 public:
  BackdropWalker(std::string_view bytes, const Contents& contents, Importer& importer,
                 SvgBuilder& builder, Progress progress)
      : contents_(contents),
        styles_(bytes, contents),
        layers_(contents, importer),
        index_(contents, [this] { step(); }),
        builder_(builder),
        progress_(std::move(progress)),
        file_size_(bytes.size()) {}

  void walk() {
    const BlockContext world{Transform3::scaling(unit_numbered(contents_.unit_number).scale)};
    for (const Block& block : contents_.model) draw(block, world);
  }

 private:
  // Reports progress after every 1024 entities, or sooner if they have taken much work.
  void step() {
    if (++steps_ % 1024 != 0 && work_at_report_ - builder_.budget.work < work_between_reports)
      return;
    work_at_report_ = builder_.budget.work;
    report(progress_, bytes_done_, file_size_);
  }

  // `action` must not report progress, because a cancellation is an Error too and would be ignored.
  template <class Action>
  void skip_if_faulty(const Action& action) {
    try {
      action();
    } catch (const Error&) {
      builder_.budget.work -= work_for_a_failure;
    }
  }

  void charge_for_reading(const RecordCursor& from, const RecordCursor& to) {
    builder_.budget.work -=
        work_for_an_entity + static_cast<double>(from.bytes_left() - to.bytes_left());
  }

  void draw(const Block& block, const BlockContext& parent) {
    if (open_blocks_.size() > max_nesting || !open_blocks_.insert(&block).second) return;
    Record entity;
    for (const RecordCursor& place : index_.of(block, parent.scope)) {
      if (builder_.budget.is_spent()) break;
      RecordCursor rest = place;
      rest.read(entity);
      if (parent.scope == BlockScope::model)
        bytes_done_ = std::max(bytes_done_, file_size_ - rest.bytes_left());
      step();
      draw_entity(entity, rest, parent);
      charge_for_reading(place, rest);
    }
    open_blocks_.erase(&block);
  }

  // A block is drawn outside `skip_if_faulty`, because drawing it reports progress.
  void draw_entity(const Record& entity, RecordCursor& rest, const BlockContext& parent) {
    const BackdropKind kind = kind_of(entity, parent.scope);
    const Block* block = nullptr;
    std::optional<BlockInsertion> insertion;
    std::optional<BlockContext> inside;
    skip_if_faulty([&] {
      if (parent.scope == BlockScope::model && is_in_paper_space(entity)) return;
      const ResolvedEntity resolved = layers_.resolve(entity, parent.resolved);
      // An INSERT on a layer that is off, but not frozen, still shows what it has on other layers.
      // Being off does not set `hidden_by`, but being frozen does.
      if (kind == BackdropKind::insert ? resolved.hidden_by != nullptr : !is_visible(resolved))
        return;
      if (kind != BackdropKind::insert && kind != BackdropKind::dimension &&
          kind != BackdropKind::table)
        return draw_plain(entity, kind, rest, {builder_, parent.space, resolved.style.color});

      block = contents_.block_of(entity);
      if (block == nullptr) return;
      if (kind == BackdropKind::insert) {
        insertion.emplace(entity, *block, parent.space);
        inside = {parent.space, resolved, scope_of_insert(parent.scope)};
      } else {
        inside = {parent.space * space_of_block(entity, kind), resolved, BlockScope::annotation};
      }
    });
    if (insertion) return draw_copies(*block, *insertion, rest, *inside);
    if (inside) draw(*block, *inside);
  }

  void draw_plain(const Record& entity, BackdropKind kind, RecordCursor& rest,
                  const PaintContext& paint) {
    switch (kind) {
      case BackdropKind::text: return draw_text(entity, text_value_code, contents_, paint);
      case BackdropKind::attribute_tag:
        return draw_text(entity, attribute_tag_code, contents_, paint);
      case BackdropKind::mtext: return draw_paragraphs(paragraphs_of(entity, styles_), paint);
      case BackdropKind::fill: return draw_block_fill(entity, paint);
      case BackdropKind::leader: return draw_leader(entity, styles_, paint);
      case BackdropKind::multileader: return draw_multileader(entity, styles_, paint);
      case BackdropKind::line: return draw_block_line(entity, rest, paint);
      default: return;
    }
  }

  // `parent.space` is that of the INSERT itself, which its attributes share.
  void draw_copies(const Block& block, const BlockInsertion& insertion,
                   const RecordCursor& attributes, const BlockContext& parent) {
    for (int row = 0; row < insertion.array.rows; ++row) {
      for (int column = 0; column < insertion.array.columns; ++column) {
        const Transform3 copy = insertion.copy_at(column, row);
        draw(block, {copy, parent.resolved, parent.scope});
        const Transform3 shift{.origin = copy.origin - insertion.copy_at(0, 0).origin};
        draw_attributes(attributes, shift * parent.space, parent.resolved);
        builder_.budget.work -= work_for_an_entity;
        if (builder_.budget.is_spent()) return;
        step();
      }
    }
  }

  void draw_attributes(RecordCursor rest, const Transform3& space, const ResolvedEntity& insert) {
    for (Record attribute; rest.next_is("attrib") && !builder_.budget.is_spent();) {
      const RecordCursor place = rest;
      rest.read(attribute);
      charge_for_reading(place, rest);
      step();
      skip_if_faulty([&] {
        const ResolvedEntity resolved = layers_.resolve(attribute, insert);
        if (is_visible(resolved) && (attribute.integer(70) & invisible_attribute_flag) == 0)
          draw_text(attribute, text_value_code, contents_, {builder_, space, resolved.style.color});
      });
    }
  }

  const Contents& contents_;
  StyleTables styles_;
  LayerResolver layers_;
  BlockIndex index_;
  SvgBuilder& builder_;
  std::set<const Block*> open_blocks_;  // those being drawn, so that a cycle can be stopped

  Progress progress_;
  std::size_t file_size_;
  std::size_t bytes_done_ = 0;
  std::size_t steps_ = 0;
  double work_at_report_ = infinity;
};

}  // namespace
}  // namespace dxf::backdrop

Backdrop dxf_backdrop(std::string_view bytes, const Legible& legible, const Progress& progress) {
  const dxf::Contents contents = dxf::scan_contents(bytes, stage(progress, 0, 0.4));
  dxf::backdrop::SvgBuilder builder(legible);
  // Nothing is drawn with the importer, but `LayerResolver` needs one.
  Importer::run(
      {}, stage(progress, 0.4, 1), [&](Importer& importer, const Progress& walk_progress) {
        dxf::backdrop::BackdropWalker(bytes, contents, importer, builder, walk_progress).walk();
      });
  return builder.finish();
}

}  // namespace linepick
