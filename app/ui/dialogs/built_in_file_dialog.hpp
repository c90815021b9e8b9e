// Our own dialog for choosing a file to open, or a name to save under.
#pragma once

#include <linepick/editor/dialogs.hpp>

namespace linepick::ui {

// Its title, and what is to be read before choosing.
void draw_request(const FileRequest& request);

class OwnFileDialog {
 public:
  explicit OwnFileDialog(const FileRequest& request);

  // Draws the dialog's contents, and answers the request once the user has.
  void draw(Dialogs& dialogs);

 private:
  struct Entry {
    bool is_file;
    std::string sort_key;
    std::string name;

    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

  void enter(const std::filesystem::path& folder);
  bool offers(const std::filesystem::path& file) const;
  void draw_folder_row();
  bool draw_entries();
  void draw_formats();
  std::optional<std::filesystem::path> accept();

  FileRequest request_;
  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::string marked_;
  std::string complaint_;
  bool focus_name_ = true;
};

}  // namespace linepick::ui
