// Tools that do their work at a click, to a size that is set in the sidebar or typed.
#pragma once

#include <linepick/edit/maps/doorway.hpp>
#include <linepick/edit/paths/corners.hpp>
#include <linepick/editor/tools/tool.hpp>
#include <linepick/editor/tools/typing.hpp>

namespace linepick {

class SizedTool : public ClickTool {
 public:
  using ClickTool::ClickTool;

  void move(const Pointer& pointer) override;
  bool key_down(const KeyDown& key) override;
  bool cancel() override;

 protected:
  // Each may throw an Error that says what is wrong.
  virtual void read_typed_size(std::string_view text, ToolOptions& options) const = 0;
  virtual Preview preview_at(const Pointer& pointer, const ToolOptions& options) const = 0;
  virtual void apply_at(const Pointer& pointer) = 0;

 private:
  void click(const Pointer& pointer) override;
  // Returns whether there is nothing wrong with it.
  bool commit_typed_size();

  TypedInput typed_;
  Pointer pointer_;                       // as it last was on the canvas
  std::optional<Point> last_applied_at_;  // that the work cannot be done there again is no news
};

class CornerTool : public SizedTool {
 public:
  CornerTool(Workspace& workspace, CornerCut::Kind kind) : SizedTool(workspace), kind_(kind) {}
  std::string hint() const override;
  void fill_panel(ToolPanel& panel) const override;

 private:
  void read_typed_size(std::string_view text, ToolOptions& options) const override;
  Preview preview_at(const Pointer& pointer, const ToolOptions& options) const override;
  void apply_at(const Pointer& pointer) override;
  std::optional<Corner> corner_at(const Pointer& pointer) const;
  double ToolOptions::* size() const {
    return kind_ == CornerCut::Kind::fillet ? &ToolOptions::fillet : &ToolOptions::chamfer;
  }

  CornerCut::Kind kind_;
};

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
