// The callback through which a long job reports the fraction of its work that is done, from 0 to 1.
// The callback may throw to cancel the job.
#pragma once

#include <functional>

namespace linepick {

using Progress = std::function<void(double fraction)>;

}  // namespace linepick
