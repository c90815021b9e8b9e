#include "ui/dialogs/built_in_file_dialog.hpp"

#include <linepick/io/text/text.hpp>
#include <linepick/platform/desktop/user_folders.hpp>

#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {

namespace fs = std::filesystem;

namespace {

constexpr float format_button_width = 54;

}  // namespace

BuiltInFileDialog::BuiltInFileDialog(const FileRequest& request)
    : request_(request), name_(request.suggestion.filename()) {
  enter_folder(request.suggestion.parent_path());
}

bool BuiltInFileDialog::has_listed_extension(const fs::path& file) const {
  return std::ranges::count(request_.extensions, to_lower(file.extension().string())) > 0;
}

void BuiltInFileDialog::enter_folder(const fs::path& folder) {
  std::error_code failure;
  std::vector<FolderEntry> found;
  for (fs::directory_iterator item(folder, failure); !failure && item != fs::directory_iterator();
       item.increment(failure)) {
    std::error_code ignored;
    const std::string name = item->path().filename();
    const bool is_file = !item->is_directory(ignored);
    if (!name.starts_with('.') && (!is_file || has_listed_extension(name)))
      found.push_back({is_file, to_lower(name), name});
  }
  error_ = failure ? "Cannot open that folder: " + failure.message() : "";
  if (failure) return;

  std::ranges::sort(found);
  entries_ = std::move(found);
  folder_ = fs::weakly_canonical(folder, failure);
  focus_name_ = true;
}

void BuiltInFileDialog::draw_folder_row() {
  if (icon_button(icon::up, false, ImGui::GetFrameHeight())) enter_folder(folder_.parent_path());
  tooltip("The folder above");
  ImGui::SameLine(0, 2);
  if (icon_button(icon::home, false, ImGui::GetFrameHeight())) enter_folder(home_folder());
  tooltip("Your home folder");
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  text(folder_.string(), shade::dim);
}

bool BuiltInFileDialog::draw_entries() {
  // The list gets the height that the dialog's other rows and the request's notes leave free.
  const float height = std::clamp(
      ImGui::GetIO().DisplaySize.y - 300 - 26 * static_cast<float>(request_.lines.size()), 90.F,
      290.F);
  std::optional<FolderEntry> clicked;
  bool double_clicked = false;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(shade::field));
  ImGui::BeginChild("entries", {0, height}, /*border=*/true);
  if (entries_.empty()) text("No drawings or folders here", shade::dim);
  for_each_visible_row(entries_.size(), measured_row_height, [&](std::size_t row) {
    const FolderEntry& entry = entries_[row];
    list_row(static_cast<int>(row), entry.is_file ? icon::file : icon::folder, entry.name,
             entry.name == name_ || entry.name == last_clicked_);
    if (!ImGui::IsItemClicked()) return;
    clicked = entry;
    double_clicked = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  });
  ImGui::EndChild();
  ImGui::PopStyleColor();

  if (!clicked) return false;
  last_clicked_ = clicked->name;
  // In a Save dialog, clicking a folder must not replace the name that the file is to get.
  if (clicked->is_file || !request_.saving) name_ = clicked->name;
  if (double_clicked && !clicked->is_file) {
    enter_folder(folder_ / clicked->name);
    if (!request_.saving) name_.clear();
  }
  return double_clicked && clicked->is_file;
}

void BuiltInFileDialog::draw_formats() {
  std::vector<const char*> labels;
  std::optional<std::size_t> current;
  for (const std::string& extension : request_.extensions) {
    if (same_ignoring_case(fs::path(name_).extension().string(), extension))
      current = labels.size();
    labels.push_back(extension.c_str());
  }
  if (const auto chosen = segmented("format", labels, current,
                                    format_button_width * static_cast<float>(labels.size()))) {
    name_ = has_listed_extension(name_)
                ? fs::path(name_).replace_extension(labels[*chosen]).string()
                : name_ + labels[*chosen];
  }
}

std::optional<fs::path> BuiltInFileDialog::accept() {
  focus_name_ = true;
  if (name_.empty()) return std::nullopt;
  fs::path path = name_.starts_with("~/") ? home_folder() / name_.substr(2) : folder_ / name_;
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    enter_folder(path);
    name_ = request_.suggestion.filename();
    return std::nullopt;
  }

  if (fs::exists(request_.saving ? path.parent_path() : path, ignored)) return path;
  error_ = request_.saving ? "There is no such folder" : "There is no such file";
  return std::nullopt;
}

void draw_file_request(const FileRequest& request) {
  bold(request.title);
  for (const std::string& line : request.lines)
    paragraph(line, &line == &request.lines.front() ? shade::warning : shade::dim);
}

void BuiltInFileDialog::draw(Dialogs& dialogs) {
  draw_file_request(request_);
  draw_folder_row();
  bool accepted = draw_entries();

  if (!ImGui::IsAnyMouseDown() && std::exchange(focus_name_, false)) ImGui::SetKeyboardFocusHere();
  const bool with_formats = request_.saving && request_.extensions.size() > 1;
  // A negative width leaves that much room at the right.
  ImGui::SetNextItemWidth(with_formats ? -8 - format_button_width *
                                                  static_cast<float>(request_.extensions.size())
                                       : -FLT_MIN);
  text_input("##name", name_, "A name, or a whole path");
  if (with_formats) {
    ImGui::SameLine();
    draw_formats();
  }

  ImGui::AlignTextToFramePadding();
  text(error_, shade::warning);
  constexpr float two_buttons_width = 176;
  ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x - two_buttons_width);
  const bool cancelled = wide_button("Cancel") || compat::pressed(Key::escape);
  ImGui::SameLine();
  accepted = wide_button(request_.saving ? "Save" : "Open", /*primary=*/true) || accepted ||
             compat::pressed(Key::enter);

  if (cancelled) {
    dialogs.file_request.reset();
  } else if (const auto path = accepted ? accept() : std::nullopt) {
    dialogs.choose({*path});
  }
}

}  // namespace linepick::ui
