// The `linepick::core` library with the shortest route for a disc (the token) among the lines:
// `route` and `Route`. These are not in linepick.hpp, because such everyday names might clash with
// a program's own.
#pragma once

#include <linepick/linepick.hpp>
#include <linepick/query/route.hpp>
