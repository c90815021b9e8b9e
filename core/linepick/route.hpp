// The token's route, with the rest of `linepick::core`. It has a header of its own so that its
// names cannot clash with those of a program that does not use it.
#pragma once

#include <linepick/linepick.hpp>
#include <linepick/query/route.hpp>
