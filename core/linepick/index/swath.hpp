// A released include path, which is all that it is kept for.
#pragma once

#include <linepick/index/area_search.hpp>
