// The exception that linepick throws for bad input, or for a request that cannot be carried out.
#pragma once

#include <stdexcept>

namespace linepick {

// Its message is written for the user, and can be shown as it is.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace linepick
