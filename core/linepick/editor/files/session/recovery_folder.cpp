#include <linepick/editor/files/session/recovery_folder.hpp>

#include <algorithm>
#include <random>

#include <nlohmann/json.hpp>

#include <linepick/io/formats.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/platform/encodings.hpp>

namespace linepick {

namespace fs = std::filesystem;

namespace {

// Earlier releases wrote these names too, so they must not change.
constexpr std::string_view patched_source_stem = "handed-back";
constexpr std::string_view lines_alone = "drawing.svg";
constexpr std::string_view with_backdrop = "with-backdrop.svg";  // only earlier releases wrote this
constexpr std::string_view extras_file = "rest.svg";

// Returns one path for each format that can be saved in place. At most one of them exists.
std::vector<fs::path> patched_source_paths(const fs::path& folder) {
  std::vector<fs::path> paths;
  for (const Format& format : formats()) {
    if (format.patch != nullptr)
      paths.push_back((folder / patched_source_stem).concat(format.extension));
  }
  return paths;
}

// Saves in place to that path, or else removes any older copy there. Returns whether
// `extras_file` is needed, because the format could not hold the drawing's token or underlay.
bool write_patched_source(const fs::path& path, const Drawing& drawing, const Source* source,
                          const Progress& progress) {
  try {
    if (can_save_in_place(source, drawing, path)) {
      const LossReport losses = save_in_place(path, *source, drawing, progress);
      // The plain SVG is the better copy if this one lacks a picture, or some of a text.
      if (losses.count(Loss::images) + losses.count(Loss::text) + losses.count(Loss::dimensions) +
              losses.count(Loss::text_looks) ==
          0)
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
    if (folder->copy()) {
      found.push_back(std::move(folder));
    } else {
      folder->discard();
    }
  }
  std::ranges::sort(found, {},
                    [](const auto& folder) { return FileStamp::of(folder->copy()->path).written; });
  return found;
}

void RecoveryFolder::write(const Drawing& drawing, const Source* source, const FileRecord& file,
                           const Progress& progress) const {
  nlohmann::json about{{"name", file.name},
                       {"path", file.path.string()},
                       {"written", file.stamp.written},
                       {"size", file.stamp.size},
                       {"read_whole", file.read_whole}};
  // JSON can hold only UTF-8, but a file's name may be any bytes.
  if (!decode(file.path.string(), "UTF-8"))
    about["encoded_path"] = percent_encoded(file.path.string());
  write_bytes(folder_ / "origin.json",
              about.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
  bool needs_extras = false;
  for (const fs::path& path : patched_source_paths(folder_))
    needs_extras |= write_patched_source(path, drawing, source, progress);
  write_file(folder_ / lines_alone, drawing, {.progress = progress});
  if (!needs_extras) return void(fs::remove(folder_ / extras_file));
  Drawing extras({.unit = drawing.properties().unit,
                  .y_up = drawing.properties().y_up,
                  .token = drawing.properties().token});
  set_setup(extras, {.underlay = drawing.setup().underlay});
  write_file(folder_ / extras_file, extras, {.progress = progress});
}

std::optional<RecoveryCopy> RecoveryFolder::copy() const {
  std::vector<fs::path> paths = patched_source_paths(folder_);
  paths.insert(paths.end(), {folder_ / with_backdrop, folder_ / lines_alone});
  for (const fs::path& path : paths) {
    if (file_exists(path))
      return RecoveryCopy{path, path.filename() != lines_alone, folder_ / extras_file,
                          path.filename() == with_backdrop};
  }
  return std::nullopt;
}

FileRecord RecoveryFolder::file() const {
  try {
    const nlohmann::json about = nlohmann::json::parse(read_bytes(folder_ / "origin.json"));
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
    return {};  // the drawing is worth recovering even without its name
  }
}

void RecoveryFolder::discard() const {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

}  // namespace linepick
