// The built-in dialog for choosing a file to open, or a name to save under.
#pragma once

#include <linepick/editor/dialogs.hpp>

namespace linepick::ui {

// Draws the request's title and notes. The first note is shown as a warning.
void draw_file_request(const FileRequest& request);

class BuiltInFileDialog {
 public:
  explicit BuiltInFileDialog(const FileRequest& request);

  // Draws the dialog's contents, and answers or cancels the request when the user does.
  void draw(Dialogs& dialogs);

 private:
  // Entries sort with folders first, and then by name, ignoring case.
  struct FolderEntry {
    bool is_file;
    std::string sort_key;
    std::string name;

    friend auto operator<=>(const FolderEntry&, const FolderEntry&) = default;
  };

  void enter_folder(const std::filesystem::path& folder);
  bool has_listed_extension(const std::filesystem::path& file) const;
  void draw_folder_row();
  // Returns whether a file was double-clicked.
  bool draw_entries();
  void draw_formats();
  // Returns the file that the typed name or path stands for. Returns nothing if it is a folder,
  // which is entered instead, or if it cannot be used.
  std::optional<std::filesystem::path> accept();

  FileRequest request_;
  std::filesystem::path folder_;
  std::vector<FolderEntry> entries_;
  std::string name_;
  std::string last_clicked_;
  std::string error_;
  bool focus_name_ = true;
};

}  // namespace linepick::ui
