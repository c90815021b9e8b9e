// Finds the font files that are installed, through Fontconfig. It is not thread-safe.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace linepick {

struct FontFile {
  std::string path;
  // The low 16 bits choose a font of a collection, and the others an instance of a variable font.
  unsigned index = 0;
  bool is_slanted = false;
};

struct FontMatch {
  std::size_t font = 0;  // its number in the catalog
  // It is in one of the families that were asked for, or in one with the same metrics.
  bool is_wanted = false;
};

class FontCatalog {
 public:
  // Reads the system's configuration and its list of fonts, but no font.
  FontCatalog();
  ~FontCatalog();

  // Returns all of the outline fonts, with the best first. The weight is as in CSS.
  std::vector<FontMatch> match(std::span<const std::string> families, int weight,
                               bool is_italic) const;
  FontFile file_of(std::size_t font) const;
  bool has_character(std::size_t font, char32_t character) const;
  // Returns each family's name once, in alphabetical order.
  std::vector<std::string> families() const;

 private:
  struct Fontconfig;
  std::unique_ptr<Fontconfig> fontconfig_;
};

}  // namespace linepick
