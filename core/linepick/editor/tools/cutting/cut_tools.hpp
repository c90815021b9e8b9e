// The Split and Trim tools. Split divides a line in two where it is clicked, and Trim removes the
// clicked part as far as the nearest crossings. Both show the result while the pointer hovers.
#pragma once

#include <linepick/editor/tools/tool.hpp>

namespace linepick {

class CutTool : public ClickTool {
 public:
  using ClickTool::ClickTool;

 protected:
  virtual void cut(SegmentId id, const Pointer& pointer) = 0;
  // Returns `no_segment` if no line is under the pointer.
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
  // Returns where to split: at a snap target if that is on the line, or else at the nearest point.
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
