// CSS variables: `--pen: red`, and `var(--pen, black)`.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace linepick::svg {

// Those that one element declares, in front of those that it inherits.
struct CssVariables {
  std::shared_ptr<const CssVariables> inherited;
  std::map<std::string, std::string, std::less<>> own{};
};

// The value with each var() replaced. Absent if one has neither a value nor a fallback, or they go
// round in a circle. `variables` may be null.
std::optional<std::string> substitute_variables(std::string_view value,
                                                const CssVariables* variables);

}  // namespace linepick::svg
