#include <linepick/editor/files/recovery_folder.hpp>

#include <algorithm>
#include <random>

#include <nlohmann/json.hpp>

#include <linepick/io/formats.hpp>
#include <linepick/io/text.hpp>
#include <linepick/platform/encodings.hpp>

namespace linepick {

namespace fs = std::filesystem;
using Json = nlohmann::json;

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
    fs::exists(folder->drawing_file(), ignored) ? found.push_back(std::move(folder))
                                                : folder->discard();
  }
  std::ranges::sort(
      found, {}, [](const auto& folder) { return FileStamp::of(folder->drawing_file()).written; });
  return found;
}

void RecoveryFolder::write(const Drawing& drawing, const DocumentFile& file,
                           const Progress& progress) const {
  Json about{{"name", file.name},
             {"path", file.path.string()},
             {"written", file.stamp.written},
             {"size", file.stamp.size},
             {"read_whole", file.read_whole}};
  // JSON holds only UTF-8, and a file's name is any bytes.
  if (!detail::decode(file.path.string(), "UTF-8"))
    about["encoded_path"] = detail::percent_encoded(file.path.string());
  write_bytes(folder_ / "origin.json", about.dump(2, ' ', false, Json::error_handler_t::replace));
  write_file(drawing_file(), drawing, {.progress = progress});
}

DocumentFile RecoveryFolder::file() const {
  try {
    const Json about = Json::parse(read_bytes(folder_ / "origin.json"));
    DocumentFile file{about.at("name"),
                      about.at("path").get<std::string>(),
                      {about.at("written"), about.at("size")},
                      about.at("read_whole")};
    if (about.contains("encoded_path")) {
      file.path = detail::percent_decoded(about.at("encoded_path").get<std::string>());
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
