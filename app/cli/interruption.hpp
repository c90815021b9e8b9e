// A signal stops the writing, and ends the program only once the draft has been cleared away.
#pragma once

#include <linepick/model/error.hpp>
#include <linepick/platform/desktop/signals.hpp>

namespace linepick::cli {

template <class Write>
auto unless_interrupted(Write write) {
  const HeldSignals signals;
  return write([&](double /*fraction*/) {
    if (signals.is_any_pending()) throw Error("interrupted");
  });
}

}  // namespace linepick::cli
