#include <linepick/io/svg/css/variables.hpp>

#include <linepick/io/svg/css/splitting.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

// This limit stops variables that form a cycle, or that double in size at every step.
constexpr int most_lookups = 64;

bool append_substituted(std::string& out, std::string_view value, const CssVariables* variables,
                        int& lookups) {
  constexpr std::string_view opening = "var(";
  for (std::size_t at = 0; (at = value.find(opening)) != std::string_view::npos;) {
    if (++lookups > most_lookups) return false;
    out += value.substr(0, at);
    value.remove_prefix(at + opening.size());
    std::string_view fallback = take_outside_brackets(value, ')');
    const std::string_view name = trim(take_until(fallback, ','));

    const CssVariables* owner = variables;
    while (owner != nullptr && !owner->own.contains(name)) owner = owner->inherited.get();
    const bool is_valid =
        owner != nullptr
            ? append_substituted(out, owner->own.find(name)->second, owner, lookups)
            : !fallback.empty() && append_substituted(out, trim(fallback), variables, lookups);
    if (!is_valid) return false;
  }
  out += value;
  return true;
}

}  // namespace

std::optional<std::string> substitute_variables(std::string_view value,
                                                const CssVariables* variables) {
  std::string out;
  int lookups = 0;
  return append_substituted(out, value, variables, lookups) ? std::optional(out) : std::nullopt;
}

}  // namespace linepick::svg
