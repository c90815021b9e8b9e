#include "ui/panels/token_panel.hpp"

#include <linepick/editor/commands/run_in_window.hpp>
#include <linepick/editor/quantities/quantity.hpp>

#include "ui/widgets/controls.hpp"

namespace linepick::ui {
namespace {

void draw_route(Editor& editor) {
  const auto& route = editor.route;
  if (!route.failure().empty())
    return paragraph("No route was worked out: " + route.failure(), shade::warning);
  if (!route.shown()) return;
  heading("Route");
  text(format_length(route.shown()->length, editor.workspace.properties().unit, 5) + " long",
       route.is_current() ? shade::text : shade::dim);
  const Command& walk = command_with_id("walk-route");
  if (wide_button(editor.workspace.walk.is_following() ? "Stop" : "Walk the Route"))
    run(walk, editor);
  command_tooltip(walk);
}

// The clearance is the radius of the largest token that can get from the start to the goal.
void draw_clearance(Editor& editor) {
  Workspace& workspace = editor.workspace;
  const auto& result = editor.clearance.result();
  heading("Clearance");
  if (!workspace.properties().token->goal) {
    return paragraph(
        "Shift+click to place a goal. Outside a room, it finds the room's widest leak.",
        shade::dim);
  }
  if (const std::string& failure = editor.clearance.failure(); !failure.empty())
    return paragraph("Not worked out: " + failure, shade::warning);
  if (!result) return text("Working it out...", shade::dim);

  const bool fits = editor.clearance.fits();
  paragraph(editor.clearance.verdict(), fits ? shade::good : shade::warning);
  const bool is_sealed_off = result->radius == 0;
  const bool has_no_walls = result->radius == infinity;
  if (is_sealed_off || has_no_walls) return;

  const Unit unit = workspace.properties().unit;
  if (result->radius > workspace.token()->radius)
    paragraph("So would a radius of " + format_limit(result->radius, unit) + ".", shade::dim);
  paragraph(result->pinch ? "The narrowest gap on the widest way is " +
                                format_limit(2 * result->radius, unit) + " wide."
                          : "The limit is the room to stand at one end.",
            shade::dim);
  if (wide_button("Show Where")) {
    const Point place = editor.clearance.tightest_place();
    workspace.camera.fit(Box::around(place, place)
                             .grown(8 * std::max(result->radius, workspace.token()->radius / 4)));
  }
}

}  // namespace

void draw_token_panel(Editor& editor, Fields& fields) {
  Workspace& workspace = editor.workspace;
  bold("Token");
  if (!workspace.token()) {
    return paragraph(
        "Click on the drawing to place a round token. The visible lines are walls to it.",
        shade::dim);
  }
  if (workspace.token_is_in_a_wall()) {
    ImGui::SameLine();
    text("is in a wall", shade::warning);
  }

  text("Radius", shade::dim);
  const double radius = workspace.token()->radius;
  const SizeInput input = size_control(workspace, fields, "radius", radius, radius);
  if (input.dragged) workspace.feedback.show({.token_radius = input.dragged});
  // A dragged radius is only a preview until the slider is released.
  const auto released =
      ImGui::IsAnyItemActive() ? std::nullopt : workspace.feedback.preview().token_radius;
  if (const auto chosen = input.typed ? input.typed : released)
    run_with(command_with_id("token-radius"), editor, {*chosen});

  row_label("Diameter");
  const std::string diameter = format_length(2 * radius, workspace.properties().unit);
  if (const auto typed = length_field(workspace, fields, "##diameter", diameter, -FLT_MIN,
                                      require_non_negative_length))
    run_with(command_with_id("token-diameter"), editor, {*typed});
  // The floor is the area that the token can reach, which the canvas tints.
  if (const std::string& failure = editor.floor.failure(); !failure.empty())
    paragraph("The floor is not tinted: " + failure + '.', shade::dim);

  const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  const bool is_at_its_start = !workspace.walk.place();
  ImGui::BeginDisabled(is_at_its_start);
  if (wide_button("Back to Start", false, half)) run(command_with_id("token-back"), editor);
  ImGui::EndDisabled();
  ImGui::SameLine();
  const bool remove = wide_button("Remove", false, half);

  draw_route(editor);
  draw_clearance(editor);
  // The token is removed last, because `draw_clearance` needs it.
  if (remove) run(command_with_id("remove-token"), editor);
}

}  // namespace linepick::ui
