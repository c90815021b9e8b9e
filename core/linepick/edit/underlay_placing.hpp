// The picture under the lines. While there are no lines, a page follows it.
#pragma once

#include <linepick/model/edit.hpp>
#include <linepick/model/underlay.hpp>

namespace linepick {

// In proportion, within the picture that it replaces, the page or the lines. Its own place is
// ignored.
Edit place_underlay(const Drawing& drawing, Underlay underlay);
Edit remove_underlay(const Drawing& drawing);

// These throw an Error if there is none, or if it would pass a limit.
Edit move_underlay(const Drawing& drawing, Point by);
// About the first point, so that what is at the two comes to be so far apart.
Edit scale_underlay(const Drawing& drawing, Point one, Point other, double apart);

}  // namespace linepick
