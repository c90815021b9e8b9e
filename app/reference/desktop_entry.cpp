// Writes the desktop entry, which puts linepick in the desktop's menu and in its lists of programs
// to open a file with. The keys are those of freedesktop.org's Desktop Entry Specification.
#include <linepick/io/formats.hpp>

#include "reference/reference.hpp"

namespace linepick::reference {

std::string desktop_entry() {
  std::string media_types;
  for (const Format& format : formats()) {
    if (!format.media_type.empty()) media_types += fmt::format("{};", format.media_type);
  }
  return fmt::format(R"([Desktop Entry]
Type=Application
Name=linepick
GenericName=Line Drawing Editor
Comment=Edit pen plots, laser cuts, mazes and floor plans
Exec=linepick %f
Icon=linepick
Terminal=false
Categories=Graphics;VectorGraphics;2DGraphics;
Keywords=SVG;DXF;plotter;laser;maze;map;VTT;
MimeType={}
StartupWMClass=linepick
)",
                     media_types);
}

}  // namespace linepick::reference
