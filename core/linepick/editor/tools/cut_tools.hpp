// Two tools that show what a click would do to the line under the pointer, and then do it.
#pragma once

#include <linepick/editor/tools/tool.hpp>

namespace linepick {

class CutTool : public ClickTool {
 public:
  using ClickTool::ClickTool;

 protected:
  virtual void cut(SegmentId id, const Pointer& pointer) = 0;
  // `no_segment` on empty space.
  SegmentId line_at(const Pointer& pointer) const;

 private:
  void click(const Pointer& pointer) override;
};

class SplitTool : public CutTool {
 public:
  using CutTool::CutTool;

  void move(const Pointer& pointer) override;
  std::string hint() const override;

 private:
  void cut(SegmentId id, const Pointer& pointer) override;
  Snap place_on(SegmentId id, const Pointer& pointer) const;
};

class TrimTool : public CutTool {
 public:
  using CutTool::CutTool;

  void move(const Pointer& pointer) override;
  std::string hint() const override;

 private:
  void cut(SegmentId id, const Pointer& pointer) override;
};

}  // namespace linepick
