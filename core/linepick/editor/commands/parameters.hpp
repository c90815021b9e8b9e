// The kinds of argument that a command can take. Each is read from text in one way, whether that
// was typed into a form or on the command line.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include <linepick/edit/styling/dashing.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/editor/workspace.hpp>
#include <linepick/model/error.hpp>
#include <linepick/plot/operations/ordering.hpp>

namespace linepick {

class Editor;

// All that have one name, bottom first. There is at least one.
using NamedLayers = std::vector<LayerId>;

using Argument = std::variant<double, int, Color, Cap, Join, DashChoice, Unit, std::string,
                              NamedLayers, Point, plot::OrderRules>;
using Arguments = std::vector<Argument>;

struct Parameter {
  std::string_view symbol;  // in a step: "DX"
  std::string_view label;   // in a form: "Across"
  // Throws an Error that says what would do.
  std::function<Argument(std::string_view, const Workspace&)> read;

  // A form starts with what `current` gives, or else what was typed last time, or else what is
  // `suggest`, or else `example`.
  std::string_view example;
  std::function<std::string(Editor&)> current{};
  std::function<std::string(const Workspace&)> suggest{};
  std::function<std::vector<std::string>(const Workspace&)> choices{};
  bool takes_commas = false;  // so it must be the last
  // If a step may leave it out, what it then is. Those that may come last, and go together.
  std::function<std::string(const Workspace&)> fallback{};
};

// One that gives a `Value`.
template <class Value>
struct ParameterOf : Parameter {
  ParameterOf starting_at(std::string_view text) && {
    example = text;
    return std::move(*this);
  }

  ParameterOf offering(std::vector<std::string> (*list)(const Workspace&)) && {
    choices = list;
    return std::move(*this);
  }

  ParameterOf offering(std::vector<std::string> list) && {
    choices = [list = std::move(list)](const Workspace& /*space*/) { return list; };
    return std::move(*this);
  }

  ParameterOf taking_commas(bool allowed = true) && {
    takes_commas = allowed;
    return std::move(*this);
  }

  ParameterOf defaulting_to(std::function<std::string(const Workspace&)> text) && {
    fallback = std::move(text);
    return std::move(*this);
  }

  ParameterOf optional() && {
    return std::move(*this).defaulting_to(
        [text = std::string(example)](const Workspace&) { return text; });
  }

  ParameterOf prefilled_with(std::string (*text)(Editor&)) && {
    current = text;
    return std::move(*this);
  }

  ParameterOf prefilled_with(double (*length)(Editor&)) &&
    requires std::same_as<Value, double>
  {
    current = [=](Editor& editor) { return format_exactly(length(editor)); };
    return std::move(*this);
  }
};

namespace takes {

// In the drawing's unit, unless it names one.
ParameterOf<double> length(std::string_view symbol, std::string_view label);
// The same, but not negative.
ParameterOf<double> size(std::string_view symbol, std::string_view label);
ParameterOf<double> degrees(std::string_view symbol = "DEGREES",
                            std::string_view label = "Degrees");
// Above 0: 2, 1/3 or 150%.
ParameterOf<double> factor(std::string_view symbol = "FACTOR", std::string_view label = "Factor");
ParameterOf<int> whole_number(std::string_view symbol, std::string_view label, int least, int most,
                              std::string_view example);
ParameterOf<Color> color();
ParameterOf<Cap> cap();
ParameterOf<Join> join(std::string_view symbol = "JOIN", std::string_view label = "Join");
// Its place among the `anchor_names`, or one past them for none.
ParameterOf<int> anchor();
ParameterOf<DashChoice> dashes();
// Not `none`.
ParameterOf<Unit> unit();
// Not empty.
ParameterOf<std::string> name();
ParameterOf<NamedLayers> layer();

}  // namespace takes

}  // namespace linepick

namespace linepick::takes {

// Sizes of paper, by name.

// In mm: a4, a4-landscape, letter, or 200x150mm.
ParameterOf<Point> paper();
// In mm unless it names another unit, whatever the drawing's is.
ParameterOf<double> margin();

}  // namespace linepick::takes
