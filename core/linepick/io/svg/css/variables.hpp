// CSS variables: `--pen: red`, and `var(--pen, black)`.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace linepick::svg {

// The variables that one element declares, which hide those that it inherits.
struct CssVariables {
  std::shared_ptr<const CssVariables> inherited;
  std::map<std::string, std::string, std::less<>> own{};
};

// Returns the value with each var() replaced. It returns nothing if a variable has neither a value
// nor a fallback, or if the references form a cycle. `variables` may be null.
std::optional<std::string> substitute_variables(std::string_view value,
                                                const CssVariables* variables);

}  // namespace linepick::svg
