#include <linepick/editor/files/saving.hpp>

#include <linepick/backdrop/whole_drawing.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/model/lines.hpp>

namespace linepick {

SavedFile save_file(const std::filesystem::path& path, const Drawing& drawing, const Source* source,
                    SaveMode mode, const Progress& progress) {
  LossReport losses;
  try {
    if (mode == SaveMode::save_in_place) {
      losses = save_in_place(path, *source, drawing, progress);
    } else if (mode == SaveMode::export_whole) {
      losses = write_file_with(path, {false, progress}, [&](Output& out) {
        return write_svg_with_backdrop(drawing, source, out);
      });
    } else {
      losses = write_file(path, drawing, {mode == SaveMode::whole, progress});
    }
  } catch (const CannotSaveInPlace& refusal) {
    return {.refusal = refusal.what()};
  }
  if (mode == SaveMode::whole && !losses.empty()) return {.losses = losses};
  return {true, losses, "", FileStamp::of(path), !units_to_ask_about(drawing).empty(),
          // A cropped map has walls outside its picture.
          linepick::runs_off_the_page(drawing) && !is_a_map(path)};
}

}  // namespace linepick
