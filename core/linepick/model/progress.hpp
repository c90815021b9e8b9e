// Long jobs call this now and then with the fraction that is done. To cancel the job, throw.
#pragma once

#include <functional>

namespace linepick {

using Progress = std::function<void(double fraction)>;

}  // namespace linepick
