// The overlays for tabletop game maps and floor plans: the doors, and the token. The token is a
// disc that the user walks from a start towards a goal, and that cannot cross the lines.
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/map_layers.hpp>

#include "ui/canvas/overlays.hpp"
#include "ui/widgets/theme.hpp"

namespace linepick::ui {
namespace {

// Marks the bottleneck: the gap that limits how large a token can reach the goal. If the token is
// too large, it also shows the largest disc that would fit there.
void draw_narrowest_gap(const Editor& editor, const OverlayPainter& painter) {
  const Clearance& result = *editor.clearance.result();
  const bool fits = editor.clearance.fits();
  const Color color = fits ? hit_color : miss_color;
  const Point position = editor.clearance.tightest_place();
  if (result.pinch) {
    const auto [one, other] = *result.pinch;
    if (!fits) painter.disc(position, result.radius, with_alpha(color, 36), with_alpha(color, 150));
    painter.dashed_line(one, other, color);
    for (const Point end : {one, other}) painter.dot(end, 4, color, shade::white);
  }
  if (fits) return;
  painter.label(position, editor.clearance.verdict() + (result.radius > 0 ? ", here" : ""), color);
}

}  // namespace

void draw_token(const Editor& editor, const OverlayPainter& painter) {
  const Workspace& workspace = editor.workspace;
  const auto token = workspace.token();
  if (!token) return;
  const bool is_token_tool = editor.tool_type().traits.highlights_token;
  const Token& saved = *workspace.properties().token;

  const bool has_left_its_start = workspace.walk.place().has_value();
  if (has_left_its_start)
    painter.disc(saved.start, token->radius, with_alpha(token_color, 0),
                 with_alpha(token_color, 110));
  if (saved.goal) {
    painter.disc(*saved.goal, token->radius, with_alpha(hit_color, 50), hit_color);
    painter.dot(*saved.goal, 3.5F, hit_color, shade::white);
  }

  Color color = workspace.token_is_at_goal() ? hit_color : token_color;
  if (workspace.token_is_in_a_wall()) color = miss_color;
  painter.disc(token->centre, token->radius, with_alpha(color, is_token_tool ? 225 : 120), color);

  // If the token fits, the narrowest gap need not lie on its route. It then matters only to someone
  // who is choosing the token's size, with the Token tool.
  const bool is_stuck = editor.clearance.result() && !editor.clearance.fits();
  if (editor.clearance.result() && (is_token_tool || is_stuck)) draw_narrowest_gap(editor, painter);
  if (workspace.token_is_at_goal() && !is_stuck) {
    painter.label(token->centre, "Goal reached", hit_color);
  } else if (const auto& route = editor.route.shown(); route && editor.route.is_current()) {
    painter.label(route->points.back(),
                  format_length(route->length, workspace.properties().unit, 5), token_color);
  }
}

void draw_doors(const Workspace& workspace, const OverlayPainter& painter) {
  constexpr std::size_t max_segments_marked = 2000;
  const Drawing& drawing = workspace.drawing();
  for (const auto kind : {MapLayer::doors, MapLayer::open_doors}) {
    const auto layer = find_map_layer(workspace.properties(), kind);
    if (!layer || !workspace.properties().layers[*layer].editable()) continue;
    const auto ids = drawing.ids_in(drawing.layer_range(*layer));
    const bool is_open = kind == MapLayer::open_doors;
    for (const SegmentId id : ids.first(std::min(ids.size(), max_segments_marked))) {
      if (!starts_path(drawing[id], id) || is_boundary(drawing, id)) continue;
      painter.square(midpoint(drawing[id].a, drawing[id].b), 4,
                     is_open ? shade::white : color_of(kind),
                     is_open ? color_of(kind) : shade::white);
    }
  }
}

}  // namespace linepick::ui
