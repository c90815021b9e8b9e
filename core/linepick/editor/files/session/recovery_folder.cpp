#include <linepick/editor/files/session/recovery_folder.hpp>

#include <algorithm>
#include <random>

#include <nlohmann/json.hpp>

#include <linepick/backdrop/whole_drawing.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/platform/encodings.hpp>

namespace linepick {

namespace fs = std::filesystem;
using Json = nlohmann::json;

namespace {

// The lines are always there, as every version looks for them. The source with the changes in it
// is there too. If they cannot be made in it, the lines over its backdrop stand in for that.
constexpr std::string_view lines_alone = "drawing.svg";
constexpr std::array<std::string_view, 3> saved_in_place{"handed-back.svg", "handed-back.dxf",
                                                         "handed-back.dd2vtt"};
constexpr std::string_view with_backdrop = "with-backdrop.svg";
// The token and the picture, where the source cannot hold them.
constexpr std::string_view the_rest = "rest.svg";

// Returns whether it lacks a token or a picture that the drawing has.
bool write_saved_in_place(const fs::path& path, const Drawing& drawing, const Source* source,
                          const Progress& progress) {
  try {
    if (can_save_in_place(source, drawing, path)) {
      const LossReport losses = save_in_place(path, *source, drawing, progress);
      return losses.count(Loss::token) + losses.count(Loss::picture) > 0;
    }
    fs::remove(path);
  } catch (const CannotSaveInPlace&) {
    fs::remove(path);
  }
  return false;
}

}  // namespace

RecoveryFolder::RecoveryFolder(fs::path folder) : folder_(std::move(folder)), lock_(folder_) {}

std::shared_ptr<RecoveryFolder> RecoveryFolder::create(const fs::path& parent) {
  std::random_device random;
  const fs::path folder = parent / fmt::format("{:08x}{:08x}", random(), random());
  fs::create_directories(folder);
  fs::permissions(folder, fs::perms::owner_all);
  auto made = std::make_shared<RecoveryFolder>(folder);
  if (!made->lock_.held()) throw Error("cannot lock " + folder.string());
  return made;
}

std::vector<std::shared_ptr<RecoveryFolder>> RecoveryFolder::left_behind(const fs::path& parent) {
  std::vector<std::shared_ptr<RecoveryFolder>> found;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored)) {
    auto folder = std::make_shared<RecoveryFolder>(entry.path());
    if (!folder->lock_.held()) continue;
    folder->copy() ? found.push_back(std::move(folder)) : folder->discard();
  }
  std::ranges::sort(found, {},
                    [](const auto& folder) { return FileStamp::of(folder->copy()->path).written; });
  return found;
}

void RecoveryFolder::write(const Drawing& drawing, const Source* source, const FileRecord& file,
                           const Progress& progress) const {
  Json about{{"name", file.name},
             {"path", file.path.string()},
             {"written", file.stamp.written},
             {"size", file.stamp.size},
             {"read_whole", file.read_whole}};
  // JSON holds only UTF-8, and a file's name is any bytes.
  if (!decode(file.path.string(), "UTF-8"))
    about["encoded_path"] = percent_encoded(file.path.string());
  write_bytes(folder_ / "origin.json", about.dump(2, ' ', false, Json::error_handler_t::replace));
  bool lacks_some = false;
  for (const std::string_view name : saved_in_place)
    lacks_some |= write_saved_in_place(folder_ / name, drawing, source, progress);
  const auto is_there = [this](std::string_view name) { return fs::exists(folder_ / name); };
  if (source != nullptr && source->map.has_backdrop &&
      std::ranges::none_of(saved_in_place, is_there)) {
    write_file_with(folder_ / with_backdrop, {.progress = progress},
                    [&](Output& out) { return write_svg_with_backdrop(drawing, source, out); });
  } else {
    fs::remove(folder_ / with_backdrop);
  }
  write_file(folder_ / lines_alone, drawing, {.progress = progress});
  if (!lacks_some) return void(fs::remove(folder_ / the_rest));
  Drawing rest({.unit = drawing.properties().unit,
                .y_up = drawing.properties().y_up,
                .token = drawing.properties().token});
  set_setup(rest, {.underlay = drawing.setup().underlay});
  write_file(folder_ / the_rest, rest, {.progress = progress});
}

std::optional<RecoveryCopy> RecoveryFolder::copy() const {
  for (const std::string_view name :
       {saved_in_place[0], saved_in_place[1], saved_in_place[2], with_backdrop, lines_alone}) {
    if (std::error_code ignored; fs::exists(folder_ / name, ignored))
      return RecoveryCopy{folder_ / name, name != lines_alone, folder_ / the_rest,
                          name == with_backdrop};
  }
  return std::nullopt;
}

FileRecord RecoveryFolder::file() const {
  try {
    const Json about = Json::parse(read_bytes(folder_ / "origin.json"));
    FileRecord file{about.at("name"),
                    about.at("path").get<std::string>(),
                    {about.at("written"), about.at("size")},
                    about.at("read_whole")};
    if (about.contains("encoded_path")) {
      file.path = percent_decoded(about.at("encoded_path").get<std::string>());
      file.name = file.path.filename();
    }
    return file;
  } catch (const std::exception&) {
    return {};  // the drawing is still worth having
  }
}

void RecoveryFolder::discard() const {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

}  // namespace linepick
