#include <linepick/editor/files/session/preferences.hpp>

#include <algorithm>

#include <nlohmann/json.hpp>

#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr std::size_t max_recent_files = 10;

constexpr auto switches = std::to_array<std::pair<const char*, bool Settings::*>>({
    {"within_ends", &Settings::within_ends},
    {"keep_joints", &Settings::keep_joints},
    {"keep_proportions", &Settings::keep_proportions},
    {"snap", &Settings::snap},
    {"snap_to_ends", &Settings::snap_to_ends},
    {"snap_to_midpoints", &Settings::snap_to_midpoints},
    {"snap_to_crossings", &Settings::snap_to_crossings},
    {"snap_to_lines", &Settings::snap_to_lines},
    {"snap_to_centres", &Settings::snap_to_centres},
    {"snap_to_quadrants", &Settings::snap_to_quadrants},
    {"snap_to_tangents", &Settings::snap_to_tangents},
    {"snap_to_grid", &Settings::snap_to_grid},
    {"show_grid", &Settings::show_grid},
    {"show_backdrop", &Settings::show_backdrop},
    {"dim_backdrop", &Settings::dim_backdrop},
    {"show_floor", &Settings::show_floor},
    {"show_projection", &Settings::show_projection},
    {"desktop_dialogs", &Settings::desktop_dialogs},
    {"one_file_a_layer", &Settings::one_file_a_layer},
});
// These are in the order of the enum `Paper`.
constexpr std::array paper_names{"automatic", "light", "dark"};

std::string read_or_nothing(const fs::path& file) {
  try {
    return read_bytes(file);
  } catch (const Error&) {
    return "";
  }
}

void write_if_possible(const fs::path& file, std::string_view bytes) {
  try {
    fs::create_directories(file.parent_path());
    write_bytes(file, bytes);
  } catch (const std::runtime_error&) {
    return;  // nothing here is worth interrupting the user for
  }
}

Json read_json_object(const fs::path& file) {
  // The last two arguments turn off exceptions and allow comments.
  Json json = Json::parse(read_or_nothing(file), nullptr, false, true);
  return json.is_object() ? json : Json::object();
}

Settings load_settings(const fs::path& file) {
  Json json = read_json_object(file);
  Settings settings;
  for (const auto& [name, setting] : switches) {
    if (json[name].is_boolean()) settings.*setting = json[name];
  }
  if (json["tolerance"].is_number())
    settings.tolerance = std::clamp(json["tolerance"].get<double>(), 0.0, max_tolerance);
  for (std::size_t i = 0; i < paper_names.size(); ++i) {
    if (json["paper"] == paper_names[i]) settings.paper = static_cast<Paper>(i);
  }
  if (json["pick_paths"] == true) settings.pick = Pick::path;
  if (json["pick_objects"] == true) settings.pick = Pick::object;
  if (json["machine"].is_string()) settings.machine = json["machine"];
  return settings;
}

// Keys that this version does not know are kept, since a later version may have written them.
void store_settings(const fs::path& file, const Settings& settings) {
  Json json = read_json_object(file);
  for (const auto& [name, setting] : switches) json[name] = settings.*setting;
  json["tolerance"] = settings.tolerance;
  json["paper"] = paper_names[static_cast<std::size_t>(settings.paper)];
  json["pick_paths"] = settings.pick == Pick::path;
  json["pick_objects"] = settings.pick == Pick::object;
  json["machine"] = settings.machine;
  write_if_possible(file, json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace

Preferences::Preferences(const fs::path& folder, Settings& settings, Wake wake)
    : file_(folder.empty() ? folder : folder / "preferences.json"),
      settings_(settings),
      wake_(std::move(wake)) {
  stored_ = settings = load_settings(file_);
}

// This waits for any write in progress, and starts a last one if needed. Destroying `job_` then
// waits for that too.
Preferences::~Preferences() {
  job_.reset();
  update();
}

void Preferences::update() {
  if (file_.empty() || settings_ == stored_ || (job_ && !job_->done())) return;
  stored_ = settings_;
  job_.emplace(
      [file = file_, settings = stored_](const Progress&) { store_settings(file, settings); },
      wake_);
}

std::vector<fs::path> recent_files(const fs::path& folder) {
  std::vector<fs::path> files;
  const std::string text = folder.empty() ? "" : read_or_nothing(folder / "recent.txt");
  LineReader lines(text);
  while (const auto line = lines.next()) {
    if (fs::path(*line).is_absolute() && files.size() < max_recent_files) files.emplace_back(*line);
  }
  return files;
}

void add_recent_file(const fs::path& folder, const fs::path& file) {
  if (folder.empty() || file.string().find_first_of("\r\n") != std::string::npos) return;
  const fs::path whole = fs::absolute(file).lexically_normal();
  std::string text = whole.string() + '\n';
  for (const fs::path& other : recent_files(folder)) {
    if (other != whole) text += other.string() + '\n';
  }
  write_if_possible(folder / "recent.txt", text);
}

}  // namespace linepick
