#include "ui/canvas/token_marks.hpp"

#include "ui/widgets/theme.hpp"

namespace linepick::ui {
namespace {

constexpr Color token_color{0x8b, 0x4d, 0xe8};

void draw_pinch(const Editor& editor, const Overlay& overlay) {
  const Clearance& result = *editor.clearance.result();
  const bool fits = editor.clearance.fits();
  const Color color = fits ? hit_color : miss_color;
  const Point place = editor.clearance.tightest_place();
  if (result.pinch) {
    const auto [one, other] = *result.pinch;
    overlay.disc(place, result.radius, faded(color, 36), faded(color, 150));
    overlay.dashed_line(one, other, color);
    for (const Point end : {one, other}) overlay.dot(end, 4, color, shade::white);
  }
  if (fits) return;
  overlay.label(place, editor.clearance.verdict() + (result.radius > 0 ? ", here" : ""), color);
}

}  // namespace

void draw_token(const Editor& editor, const Overlay& overlay) {
  const Workspace& space = editor.space;
  const auto token = space.token();
  if (!token) return;
  const bool in_hand = editor.tool_kind() == ToolKind::token;
  const Token& saved = *space.properties().token;

  if (space.walk.place())
    overlay.disc(saved.start, token->radius, faded(token_color, 0), faded(token_color, 110));
  if (saved.goal) {
    overlay.disc(*saved.goal, token->radius, faded(hit_color, 50), hit_color);
    overlay.dot(*saved.goal, 3.5F, hit_color, shade::white);
  }

  Color color = space.token_is_at_goal() ? hit_color : token_color;
  if (space.token_is_in_a_wall()) color = miss_color;
  overlay.disc(token->centre, token->radius, faded(color, in_hand ? 225 : 120), color);

  if (editor.clearance.result()) draw_pinch(editor, overlay);
  if (space.token_is_at_goal()) overlay.label(token->centre, "Goal reached", hit_color);
}

}  // namespace linepick::ui
