// Check: `check_drawing`, `Finding` and `Fault`. It is apart from linepick.hpp, because programs
// that include that may have such everyday names of their own.
#pragma once

#include <linepick/linepick.hpp>
#include <linepick/query/findings.hpp>
