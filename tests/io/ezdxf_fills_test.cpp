// Compares our fills and groups with those that ezdxf (ezdxf_fills.py) finds in the same DXF file:
// as it is read, after random edits have been saved in place, and as a new file.
#include <nlohmann/json.hpp>

#include <linepick/edit/arranging/grouping.hpp>
#include <linepick/edit/styling/filling.hpp>
#include <linepick/geometry/regions/rings.hpp>

#include "support/dxf_objects.hpp"
#include "support/random_edits.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

struct FillMeasures {
  double length = 0;
  Point centre{};
  double area = 0;
  std::vector<Point> pattern{};
};

Point point_in_json(const nlohmann::json& pair) {
  return {pair[0].get<double>(), pair[1].get<double>()};
}

FillMeasures measures_in_json(const nlohmann::json& fill) {
  FillMeasures measures{fill["length"], point_in_json(fill["centre"]), fill["area"]};
  for (const auto& point : fill.value("pattern", nlohmann::json::array()))
    measures.pattern.push_back(point_in_json(point));
  return measures;
}

FillMeasures measure_fill(const Drawing& drawing, SegmentIds run) {
  FillMeasures measures;
  for_each_path(drawing, run, [&](SegmentIds path) {
    RingArea area(drawing[path.front()].a);
    for (const CurveSpan& edge : closed_edges_of(drawing, path)) {
      for (const double u : {0.0, 0.25, 0.5, 0.75}) {
        const Segment piece{edge.at(u), edge.at(u + 0.25)};
        area.add_edge(piece.a, piece.b);
        measures.length += length(piece);
        measures.centre = measures.centre + midpoint(piece.a, piece.b) * length(piece);
      }
    }
    measures.area += std::abs(area.signed_area());
  });
  measures.centre = measures.centre / measures.length;
  if (const auto& pattern = fill_inside(drawing, run.front())->pattern) {
    const auto& [base, direction, step, dashes] = pattern->families.front();
    double period = 0;
    for (const double dash : dashes) period += std::abs(dash);
    for (const Point point : {base, base + direction * period, base + step})
      measures.pattern.push_back(pattern->to_drawing(point));
  }
  return measures;
}

bool have_same_loops(const FillMeasures& one, const FillMeasures& other) {
  const double allowed = 2e-3 * one.length;
  return std::abs(one.length - other.length) <= allowed &&
         distance(one.centre, other.centre) <= allowed &&
         std::abs(one.area - other.area) <= allowed * one.length / 10;
}

// Makes edits to whole shapes and groups, and leaves those to lines to a `RandomEditor`.
class ObjectEditor {
 public:
  ObjectEditor(Document& document, unsigned seed)
      : document_(document), drawing_(document.drawing()), lines_(document, seed), dice_(seed) {}

  std::string edit() {
    if (dice_.one_in(3) || drawing_.size() == 0)
      return lines_.edit(RandomEditor::Reach::everything);
    try {
      Edit made = of_an_object();
      std::string name = made.name;
      document_.submit(std::move(made));
      return name;
    } catch (const Error&) {
      return "refused";
    }
  }

 private:
  Edit moved(SegmentIds ids, const Transform& transform, std::string name) const {
    return transform_lines(document_, IdSet(ids), {transform}, false, std::move(name));
  }

  Edit of_an_object() {
    const SegmentId id = drawing_.paint_order()[dice_.below(drawing_.size())];
    std::vector<ObjectId> objects = groups_around(drawing_, id);
    if (object_of(drawing_, id).is_a_shape()) objects.push_back(membership_of(drawing_, id).object);
    const ObjectId object = objects.empty() ? no_object : objects[dice_.below(objects.size())];
    const SegmentIds members = object != no_object ? document_.members().of(object)
                                                   : drawing_.ids_in(path_of(drawing_, id));
    std::vector ids(members.begin(), members.end());
    std::erase_if(ids, [this](SegmentId one) { return !drawing_.layer_of(one).editable(); });
    if (ids.empty()) throw Error("it is locked or hidden");
    drawing_.sort_by_paint_order(ids);
    const Box box = bounds_of_centre_lines(drawing_, ids);
    const Point step = dice_.step(length(box.size()));
    const auto turn = Transform::rotation(dice_.between(0, 360));

    switch (dice_.below(15)) {
      case 0: return moved(ids, Transform::translation(step), "Move");
      case 1: return moved(ids, turn.about(box.min), "Rotate");
      case 2: return moved(ids, Transform::scaling(-1, 1).about(box.min), "Flip");
      case 3: return moved(ids, Transform::scaling(2, 2).about(box.min), "Scale");
      case 4: return moved(ids, Transform::scaling(1.5, 0.7).about(box.min), "Stretch");
      case 5: return duplicate_lines(drawing_, ids, step);
      case 6: return delete_segments(drawing_, ids, "Delete");
      case 7:
        return crop_lines(drawing_, ids, ClosedArea(Box{box.min - box.size(), box.centre()}),
                          static_cast<Keep>(dice_.below(2)));
      case 8:
        return restack_all_the_way(drawing_, ids, static_cast<StackDirection>(dice_.below(2)));
      case 9:
        return move_to_layer(
            drawing_, ids, static_cast<LayerId>(dice_.below(drawing_.properties().layers.size())));
      case 10:
      case 11: return set_fill(document_, ids, {0, 0, 255});
      case 12: return remove_fill(document_, ids);
      case 13: return make_group(document_, IdSet(ids));
      default: return dissolve_groups(document_, IdSet(ids));
    }
  }

  Document& document_;
  const Drawing& drawing_;
  RandomEditor lines_;
  Dice dice_;
};

class EzdxfFills : public testing::Test {
 protected:
  std::string run_script(const std::string& script, const std::string& arguments) const {
    const Outcome outcome =
        shell(folder, "/usr/bin/python3 '" LINEPICK_TESTS "/io/" + script + "' " + arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << '\n' << outcome.errors;
    return outcome.out;
  }

  std::vector<fs::path> samples() const {
    run_script("ezdxf_fills.py", "samples");
    return {folder / "R12-asc.dxf", folder / "R2004-asc.dxf", folder / "R2010-bin.dxf"};
  }

  static void expect_same_fills(const Drawing& drawing, const nlohmann::json& found) {
    std::vector<FillMeasures> theirs;
    for (const auto& fill : found["fills"]) theirs.push_back(measures_in_json(fill));
    for (const SegmentIds run : filled_runs(drawing)) {
      const FillMeasures ours = measure_fill(drawing, run);
      const auto same = std::ranges::find_if(theirs, [&](const FillMeasures& other) {
        return have_same_loops(ours, other) &&
               std::ranges::equal(ours.pattern, other.pattern, [&](Point one, Point wanted) {
                 return distance(one, wanted) <= 1e-7 * (ours.length + length(wanted));
               });
      });
      ASSERT_NE(same, theirs.end()) << "the fill about " << ours.centre << " is not in the file";
      theirs.erase(same);
    }
    EXPECT_EQ(theirs.size(), 0);
  }

  static void expect_hatches_on_their_outlines(const nlohmann::json& found) {
    for (const auto& fill : found["fills"]) {
      if (!fill.contains("outline")) continue;
      const FillMeasures outline = measures_in_json(fill["outline"]);
      // An entity of the outline may have been reversed or opened, and still bound the hatch.
      EXPECT_LE(distance(measures_in_json(fill).centre, outline.centre), 0.01 * outline.length)
          << fill;
    }
  }

  // Saves several rounds of edits in place, and has ezdxf describe and audit the results.
  void expect_edits_to_be_saved(const fs::path& file, unsigned rounds, bool is_our_own) const {
    const SharedSource source = read_source(file).source;
    std::string names;
    std::vector<std::pair<std::string, std::optional<Drawing>>> saved{{"read", source->drawing}};
    for (unsigned seed = 0; seed < rounds; ++seed) {
      Document document(source->drawing);
      ObjectEditor editor(document, seed);
      std::string edits = fmt::format("seed {}:", seed);
      for (int count = 0; count < 4; ++count) edits += ' ' + editor.edit();
      SCOPED_TRACE(fmt::format("{}, {}", file.filename().string(), edits));
      WriteResult result;
      ASSERT_NO_THROW(result = save_in_place(*source, document.drawing()));
      names += ' ' + folder.write(fmt::format("{}.dxf", seed), result.bytes).filename().string();
      saved.emplace_back(edits, document.drawing());
      if (result.losses.count(Loss::fills) > 0) saved.back().second.reset();
      if (result.losses.count(Loss::groups) + result.losses.count(Loss::fills) == 0) {
        EXPECT_EQ(lines_in_groups(source_of(result.bytes)->drawing),
                  lines_in_groups(document.drawing()));
      }
    }

    const std::string files = fmt::format("'{}'{}", file.string(), names);
    run_script("save_in_place/ezdxf_judge.py", "judge " + files);
    const auto found = nlohmann::json::parse(run_script("ezdxf_fills.py", "describe " + files));
    for (std::size_t i = 0; i < saved.size(); ++i) {
      SCOPED_TRACE(fmt::format("{}, {}", file.filename().string(), saved[i].first));
      if (saved[i].second) expect_same_fills(*saved[i].second, found[i]);
      if (is_our_own) expect_hatches_on_their_outlines(found[i]);
    }
  }

  Scratch folder;
};

TEST_F(EzdxfFills, AreAsWeReadThemAndAsWeSaveThemInPlace) {
  for (const fs::path& file : samples())
    expect_edits_to_be_saved(file, 25,
                             /*is_our_own=*/true);
}

TEST_F(EzdxfFills, OfTheCorpusAreAsWeReadThemAndAsWeSaveThemInPlace) {
  std::vector<fs::path> files = corpus("dxf", ".dxf");
  std::ranges::copy(corpus("mixed", ".dxf"), std::back_inserter(files));
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const fs::path& file : files) {
    if (has_shapes(read_source(file).drawing))
      expect_edits_to_be_saved(file, fs::file_size(file) > 500'000 ? 2 : 6, /*is_our_own=*/false);
  }
}

TEST_F(EzdxfFills, AreAllInANewFileWithTheirGroups) {
  const fs::path sample = samples().back();
  const Drawing drawing = read_source(sample).drawing;
  write_file(folder / "new.dxf", drawing);
  run_script("save_in_place/ezdxf_judge.py", fmt::format("judge '{}' new.dxf", sample.string()));
  const auto found = nlohmann::json::parse(run_script("ezdxf_fills.py", "describe new.dxf"))[0];
  expect_same_fills(drawing, found);
  EXPECT_THAT(
      found["groups"].dump(),
      testing::HasSubstr(R"(["CIRCLE","HATCH","HATCH","LWPOLYLINE","TEXT"],["CIRCLE","HATCH",)"));
  EXPECT_EQ(lines_in_groups(read_source(folder / "new.dxf").drawing), lines_in_groups(drawing));
}

}  // namespace
}  // namespace linepick::test
