// What the commands do, where that is more than one call.
#pragma once

#include <linepick/editor/commands/commands.hpp>

namespace linepick::actions {

void start_on_a4(const Call& call);
void offer_recovery(const Call& call);

void copy(const Call& call);
void cut(const Call& call);
void delete_selection(const Call& call);

void invert_selection(const Call& call);
void select_same_thickness(const Call& call);
void select_same_color(const Call& call);
void select_same_layer(const Call& call);

// These ask for a number or a name first.
void rotate(const Call& call);
void scale(const Call& call);
void multiply_thickness(const Call& call);
void rename_layer(const Call& call);

void split_at_crossings(const Call& call);
void trim_ends(const Call& call);
void join(const Call& call);

void toggle_layer_visible(const Call& call);
void toggle_layer_locked(const Call& call);

void fit(const Call& call);

}  // namespace linepick::actions
