// The icons, as characters of Font Awesome 4. They are named for their use in this program.
#pragma once

namespace linepick::ui::icon {

inline constexpr const char* file = "\uf016";
inline constexpr const char* open = "\uf115";
inline constexpr const char* save = "\uf0c7";
inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* redo = "\uf01e";
inline constexpr const char* joints = "\uf0c1";
inline constexpr const char* linked = "\uf0c1";
inline constexpr const char* unlinked = "\uf127";
inline constexpr const char* grid = "\uf00a";
inline constexpr const char* projection = "\uf05b";
inline constexpr const char* fit = "\uf0b2";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* up = "\uf062";
inline constexpr const char* home = "\uf015";
inline constexpr const char* warning = "\uf071";
inline constexpr const char* down = "\uf063";
inline constexpr const char* more = "\uf0d7";
inline constexpr const char* paths = "\uf1e0";
inline constexpr const char* snap = "\uf076";
inline constexpr const char* fix = "\uf0ad";
inline constexpr const char* plot = "\uf02f";
inline constexpr const char* not_plotted = "\uf05e";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* add = "\uf067";
inline constexpr const char* remove = "\uf014";
inline constexpr const char* shown = "\uf06e";
inline constexpr const char* hidden = "\uf070";
inline constexpr const char* locked = "\uf023";
inline constexpr const char* unlocked = "\uf09c";
inline constexpr const char* move_here = "\uf090";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* rotate_left = "\uf0e2";
inline constexpr const char* rotate_right = "\uf01e";
inline constexpr const char* bold = "\uf032";
inline constexpr const char* italic = "\uf033";
inline constexpr const char* flip_horizontal = "\uf07e";
inline constexpr const char* flip_vertical = "\uf07d";

}  // namespace linepick::ui::icon
