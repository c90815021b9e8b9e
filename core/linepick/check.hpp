// The `linepick::core` library with the search for faults such as gaps and doubled lines:
// `check_drawing`, `Finding` and `Fault`. These are not in linepick.hpp, because such everyday
// names might clash with a program's own.
#pragma once

#include <linepick/linepick.hpp>
#include <linepick/query/findings.hpp>
