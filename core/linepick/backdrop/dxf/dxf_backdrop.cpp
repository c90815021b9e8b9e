// Walks a DXF file's model space, and the blocks that it inserts, for what the reader leaves out.

#include <linepick/backdrop/dxf/dxf_backdrop.hpp>

#include <linepick/backdrop/dxf/annotations.hpp>
#include <linepick/backdrop/dxf/block_index.hpp>
#include <linepick/backdrop/dxf/fills.hpp>
#include <linepick/backdrop/dxf/text.hpp>
#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/reading/inserts.hpp>
#include <linepick/io/dxf/reading/layers.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick {
namespace dxf::backdrop {
namespace {

// In the terms of `Budget::work`.
constexpr double work_for_an_entity = 100;
constexpr double work_for_a_failure = 2000;
constexpr double work_between_reports = 500'000;

// What is handed down to the entities of a block.
struct Surroundings {
  Space space;
  Placement placement{};
  Within within = Within::model;
};

bool is_seen(const Placement& placement) {
  return placement.hidden_by == nullptr && placement.layer->layer.visible;
}

// The block of a dimension is in its place already, unless the dimension is a clone. That of a
// table is at the origin.
Space space_of_block(const Record& entity, Kind kind) {
  if (kind == Kind::dimension) return {.origin = object_space(entity)(entity.vector(12))};
  const Vector x_axis = entity.vector(11).unit_or({1, 0, 0});
  const Vector normal = entity.vector(210).unit_or(up);
  return {x_axis, normal.across(x_axis), normal, entity.vector(10)};
}

class Walker {
 public:
  Walker(std::string_view bytes, const Contents& contents, Importer& importer, Sheet& sheet,
         Progress progress)
      : contents_(contents),
        styles_(bytes, contents),
        layers_(contents, importer),
        index_(contents, [this] { step(); }),
        sheet_(sheet),
        progress_(std::move(progress)),
        file_size_(bytes.size()) {}

  void walk() {
    const Surroundings world{Space::scaling(unit_numbered(contents_.unit_number).scale)};
    for (const Block& block : contents_.model) draw(block, world);
  }

 private:
  void step() {
    if (++steps_ % 1024 != 0 && work_at_report_ - sheet_.budget.work < work_between_reports) return;
    work_at_report_ = sheet_.budget.work;
    report(progress_, bytes_done_, file_size_);
  }

  // `action` must not report progress, since a cancellation would be taken for a faulty entity.
  template <class Action>
  void unless_faulty(const Action& action) {
    try {
      action();
    } catch (const Error&) {
      sheet_.budget.work -= work_for_a_failure;
    }
  }

  void pay_for(const Records& from, const Records& to) {
    sheet_.budget.work -=
        work_for_an_entity + static_cast<double>(from.bytes_left() - to.bytes_left());
  }

  void draw(const Block& block, const Surroundings& around) {
    if (open_blocks_.size() > deepest_nesting || !open_blocks_.insert(&block).second) return;
    Record entity;
    for (const Records& place : index_.of(block, around.within)) {
      if (sheet_.budget.is_spent()) break;
      Records rest = place;
      rest.read(entity);
      if (around.within == Within::model)
        bytes_done_ = std::max(bytes_done_, file_size_ - rest.bytes_left());
      step();
      draw_entity(entity, rest, around);
      pay_for(place, rest);
    }
    open_blocks_.erase(&block);
  }

  void draw_entity(const Record& entity, Records& rest, const Surroundings& around) {
    const Kind kind = kind_of(entity, around.within);
    const Block* block = nullptr;
    std::optional<Insertion> insertion;
    std::optional<Surroundings> inside;
    unless_faulty([&] {
      if (around.within == Within::model && is_in_paper_space(entity)) return;
      const Placement placement = layers_.place(entity, around.placement);
      // A layer that is only off does not hide what an INSERT has on other layers.
      if (kind == Kind::insert ? placement.hidden_by != nullptr : !is_seen(placement)) return;
      if (kind != Kind::insert && kind != Kind::dimension && kind != Kind::table)
        return draw_plain(entity, kind, rest, {sheet_, around.space, placement.look.color});

      block = contents_.block_of(entity);
      if (block == nullptr) return;
      if (kind == Kind::insert) {
        insertion.emplace(entity, *block, around.space);
        inside = {around.space, placement, inserted_in(around.within)};
      } else {
        inside = {around.space * space_of_block(entity, kind), placement, Within::annotation};
      }
    });
    if (insertion) return draw_copies(*block, *insertion, rest, *inside);
    if (inside) draw(*block, *inside);
  }

  void draw_plain(const Record& entity, Kind kind, Records& rest, const Brush& brush) {
    switch (kind) {
      case Kind::text: return draw_text(entity, 1, contents_, brush);
      case Kind::attribute_tag: return draw_text(entity, 2, contents_, brush);
      case Kind::mtext: return draw_paragraphs(paragraphs_of(entity, styles_), brush);
      case Kind::hatch: return draw_hatch(entity, brush);
      case Kind::solid: return draw_solid(entity, brush);
      case Kind::leader: return draw_leader(entity, styles_, brush);
      case Kind::multileader: return draw_multileader(entity, styles_, brush);
      case Kind::line: return draw_block_line(entity, rest, brush);
      default: return;
    }
  }

  // `around` has the space of the INSERT itself, which is also that of its attributes.
  void draw_copies(const Block& block, const Insertion& insertion, const Records& attributes,
                   const Surroundings& around) {
    for (int row = 0; row < insertion.array.rows; ++row) {
      for (int column = 0; column < insertion.array.columns; ++column) {
        const Space copy = insertion.copy_at(column, row);
        draw(block, {copy, around.placement, around.within});
        const Space shift{.origin = copy.origin - insertion.copy_at(0, 0).origin};
        draw_attributes(attributes, shift * around.space, around.placement);
        sheet_.budget.work -= work_for_an_entity;
        if (sheet_.budget.is_spent()) return;
        step();
      }
    }
  }

  void draw_attributes(Records rest, const Space& space, const Placement& insert) {
    for (Record attribute; rest.next_is("attrib") && !sheet_.budget.is_spent();) {
      const Records place = rest;
      rest.read(attribute);
      pay_for(place, rest);
      step();
      unless_faulty([&] {
        const Placement placement = layers_.place(attribute, insert);
        if (is_seen(placement) && (attribute.integer(70) & invisible_attribute_flag) == 0)
          draw_text(attribute, 1, contents_, {sheet_, space, placement.look.color});
      });
    }
  }

  const Contents& contents_;
  Styles styles_;
  Layers layers_;
  BlockIndex index_;
  Sheet& sheet_;
  std::set<const Block*> open_blocks_;

  Progress progress_;
  std::size_t file_size_;
  std::size_t bytes_done_ = 0;
  std::size_t steps_ = 0;
  double work_at_report_ = infinity;
};

}  // namespace
}  // namespace dxf::backdrop

Backdrop dxf_backdrop(std::string_view bytes, const Legible& legible, const Progress& progress) {
  const dxf::Contents contents = dxf::survey(bytes, stage(progress, 0, 0.4));
  dxf::backdrop::Sheet sheet(legible);
  // Nothing is drawn with the tracer, but the layers need one.
  Importer::trace({}, stage(progress, 0.4, 1), [&](Importer& importer, const Progress& onwards) {
    dxf::backdrop::Walker(bytes, contents, importer, sheet, onwards).walk();
  });
  return sheet.finish();
}

}  // namespace linepick
