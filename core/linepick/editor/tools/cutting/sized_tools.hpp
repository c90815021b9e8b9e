// The Fillet, Chamfer and Opening tools. Each makes its cut at a click, with a size that is kept in
// `ToolOptions`. The user sets the size in the sidebar, or types it on the canvas.
#pragma once

#include <linepick/edit/maps/doorway.hpp>
#include <linepick/edit/paths/corners.hpp>
#include <linepick/editor/tools/shared/typed_input.hpp>
#include <linepick/editor/tools/tool.hpp>

namespace linepick {

class SizedTool : public ClickTool {
 public:
  using ClickTool::ClickTool;

  void move(const Pointer& pointer) override;
  bool key_down(const KeyDown& key) override;
  bool cancel() override;

 protected:
  // Each of these may throw an Error, which is shown to the user.
  virtual void read_typed_size(std::string_view text, ToolOptions& options) const = 0;
  virtual Preview preview_at(const Pointer& pointer, const ToolOptions& options) const = 0;
  virtual void apply_at(const Pointer& pointer) = 0;

 private:
  void click(const Pointer& pointer) override;
  // Stores any typed size in the options. Returns false, and shows why, if it is not valid.
  bool commit_typed_size();

  TypedInput typed_;
  Pointer pointer_;  // its last position on the canvas
  // The pointer's position at the last cut. The same cut cannot be made there again, but saying so
  // would look as if it had failed, so no error is shown until the pointer moves.
  std::optional<Point> last_applied_at_;
};

// Rounds or chamfers the corner that is clicked, depending on `kind`.
class CornerTool : public SizedTool {
 public:
  CornerTool(Workspace& workspace, CornerCut::Kind kind) : SizedTool(workspace), kind_(kind) {}
  std::string hint() const override;
  void fill_panel(ToolPanel& panel) const override;

 private:
  void read_typed_size(std::string_view text, ToolOptions& options) const override;
  Preview preview_at(const Pointer& pointer, const ToolOptions& options) const override;
  void apply_at(const Pointer& pointer) override;
  std::optional<LineCorner> corner_at(const Pointer& pointer) const;
  // Returns the member of `ToolOptions` that holds this tool's size.
  double ToolOptions::* size_option() const {
    return kind_ == CornerCut::Kind::fillet ? &ToolOptions::fillet : &ToolOptions::chamfer;
  }

  CornerCut::Kind kind_;
};

// Cuts a doorway, which is a gap of a given width, in the line (the wall) that is clicked.
class OpeningTool : public SizedTool {
 public:
  using SizedTool::SizedTool;
  std::string hint() const override;
  void fill_panel(ToolPanel& panel) const override;

 private:
  void read_typed_size(std::string_view text, ToolOptions& options) const override;
  Preview preview_at(const Pointer& pointer, const ToolOptions& options) const override;
  void apply_at(const Pointer& pointer) override;
  std::optional<Doorway> doorway_at(const Pointer& pointer, const ToolOptions& options) const;
};

}  // namespace linepick
