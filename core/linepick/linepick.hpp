// The `linepick::core` library, except for what check.hpp and route.hpp add. docs/library.md is its
// manual.
//
// Lengths are in the segments' own unit. Every number must be finite, and within +-1e15. There is
// no shared state: any number of threads may use the same objects while none changes them. Names in
// `linepick::detail` may change from one release to the next.
#pragma once

#include <linepick/geometry/projection.hpp>
#include <linepick/index/spatial_index.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/drawing_builder.hpp>
#include <linepick/model/error.hpp>
#include <linepick/query/area.hpp>
#include <linepick/query/clearance.hpp>
#include <linepick/query/pick.hpp>
#include <linepick/query/token.hpp>
