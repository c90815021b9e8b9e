// The part of `Files` that exports a PNG or a tabletop map. The picture is painted at once, where
// OpenGL is, and is packed and written in the background.
#include <linepick/backdrop/raster/codecs.hpp>
#include <linepick/editor/files/files.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick {

namespace fs = std::filesystem;

void Files::export_png(const PngOptions& choices) {
  const auto draw = [=, this](const ChosenFile& chosen) { write_png(chosen.path, choices); };
  const fs::path suggestion = folder() / fs::path(name()).replace_extension(".png");
  if (host_.render_image) ask_where({"Export PNG", true, suggestion, {".png"}, {}, draw}, true);
}

void Files::export_map(const MapSize& size) {
  const auto write_it = [=, this](const ChosenFile& chosen) { write_map(chosen.path, size); };
  const std::string stem =
      fs::path(name()).stem().string() + (is_a_map(file_.path) ? "-export" : "");
  std::vector<std::string> lines;
  if (unread_.count(Loss::lights) > 0) lines = {"It will have no lights. Save As keeps them."};
  if (host_.render_image)
    ask_where({"Export Map",
               true,
               folder() / (stem + ".dd2vtt"),
               {".dd2vtt", ".uvtt", ".df2vtt"},
               lines,
               write_it},
              true);
}

void Files::paint_and_export(const fs::path& path, const std::function<ExportWork()>& paint) {
  if (is_own_file(path)) return;
  try {
    start_exporting(path.filename().string(), paint());
  } catch (const std::exception& error) {
    dialogs_.tell("Nothing was exported", cause_of(error));
  }
}

void Files::write_png(const fs::path& path, const PngOptions& choices) {
  paint_and_export(path, [&]() -> ExportWork {
    const Drawing& drawing = space_.drawing();
    const auto pixels = std::make_shared<const Image>(
        host_.render_image(drawing, image_request_for(drawing, space_.source().get(), choices)));
    return [=, is_cut_off = runs_off_the_page(drawing)](const Progress& /*progress*/) {
      with_file_in_errors(path, [&] { write_bytes(path, encode_png(*pixels, choices.size.dpi)); });
      return fmt::format("Exported {}{}", path.filename().string(),
                         is_cut_off ? fmt::format(". {}", off_the_page) : "");
    };
  });
}

void Files::write_map(const fs::path& path, const MapSize& size) {
  paint_and_export(path, [&]() -> ExportWork {
    const auto map = std::make_shared<MapExport>(space_.drawing(), size);
    map->paint(host_.render_image, space_.source().get());
    return [=, unit = space_.properties().unit,
            lights = unread_.count(Loss::lights)](const Progress& progress) {
      LossReport losses =
          write_file_with(path, {false, progress}, [&](Output& out) { return map->write(out); });
      losses.add(Loss::lights, lights);
      std::string words = "Exported " + path.filename().string();
      for (const auto& sentences : {losses.notices(), losses.sentences(unit)}) {
        for (const std::string& sentence : sentences) words += ". " + sentence;
      }
      return words;
    };
  });
}

}  // namespace linepick
