// Our own dialog for choosing a file to open, or a name to save under.
#pragma once

#include <linepick/editor/dialogs.hpp>

namespace linepick::ui {

// Its title, and what is to be read before choosing.
void draw_file_request(const FileRequest& request);

class BuiltInFileDialog {
 public:
  explicit BuiltInFileDialog(const FileRequest& request);

  // Draws the dialog's contents, and answers the request once the user has.
  void draw(Dialogs& dialogs);

 private:
  struct FolderEntry {
    bool is_file;
    std::string sort_key;
    std::string name;

    friend auto operator<=>(const FolderEntry&, const FolderEntry&) = default;
  };

  void enter_folder(const std::filesystem::path& folder);
  bool has_listed_extension(const std::filesystem::path& file) const;
  void draw_folder_row();
  bool draw_entries();
  void draw_formats();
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
