#include <linepick/editor/files/recovery_folder.hpp>

#include <algorithm>
#include <random>

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>

#include <linepick/io/formats.hpp>
#include <linepick/io/text.hpp>

namespace linepick {

namespace fs = std::filesystem;
using Json = nlohmann::json;

Stash::Stash(fs::path folder)
    : folder_(std::move(folder)),
      lock_(open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
      ours_(lock_.number() >= 0 && flock(lock_.number(), LOCK_EX | LOCK_NB) == 0) {}

std::shared_ptr<Stash> Stash::create(const fs::path& parent) {
  std::random_device random;
  const fs::path folder = parent / fmt::format("{:08x}{:08x}", random(), random());
  fs::create_directories(folder);
  fs::permissions(folder, fs::perms::owner_all);
  auto stash = std::make_shared<Stash>(folder);
  if (!stash->ours_) throw Error("cannot lock " + folder.string());
  return stash;
}

std::vector<std::shared_ptr<Stash>> Stash::left_behind(const fs::path& parent) {
  std::vector<std::shared_ptr<Stash>> found;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored)) {
    auto stash = std::make_shared<Stash>(entry.path());
    if (!stash->ours_) continue;
    fs::exists(stash->drawing_file(), ignored) ? found.push_back(std::move(stash))
                                               : stash->discard();
  }
  std::ranges::sort(found, {},
                    [](const auto& stash) { return Stamp::of(stash->drawing_file()).written; });
  return found;
}

void Stash::write(const Drawing& drawing, const Origin& origin, const Progress& progress) const {
  Json about{{"name", origin.name},
             {"path", origin.path.string()},
             {"written", origin.stamp.written},
             {"size", origin.stamp.size},
             {"read_whole", origin.read_whole}};
  // JSON holds only UTF-8, and a file's name is any bytes.
  if (!detail::decode(origin.path.string(), "UTF-8"))
    about["encoded_path"] = detail::percent_encoded(origin.path.string());
  write_bytes(folder_ / "origin.json", about.dump(2, ' ', false, Json::error_handler_t::replace));
  write_file(drawing_file(), drawing, {.progress = progress});
}

Origin Stash::origin() const {
  try {
    const Json about = Json::parse(read_bytes(folder_ / "origin.json"));
    Origin origin{about.at("name"),
                  about.at("path").get<std::string>(),
                  {about.at("written"), about.at("size")},
                  about.at("read_whole")};
    if (about.contains("encoded_path")) {
      origin.path = detail::percent_decoded(about.at("encoded_path").get<std::string>());
      origin.name = origin.path.filename();
    }
    return origin;
  } catch (const std::exception&) {
    return {};  // the drawing is still worth having
  }
}

void Stash::discard() const {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

}  // namespace linepick
