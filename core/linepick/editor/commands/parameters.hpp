// The parameters that commands can take. Each has one parser, which serves both the fields of a
// form and the arguments of a step, which is a command that is given to `linepick edit`, such as
// move=1,0.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include <linepick/edit/styling/dashing.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/editor/workspace/workspace.hpp>
#include <linepick/model/error.hpp>
#include <linepick/plot/operations/ordering.hpp>

namespace linepick {

class Editor;

// All the layers that have a given name, bottom first. It is never empty.
using NamedLayers = std::vector<LayerId>;

using Argument = std::variant<double, int, Color, Cap, Join, DashChoice, Unit, std::string,
                              NamedLayers, Point, plot::OrderRules, std::optional<Color>, FillRule>;
using Arguments = std::vector<Argument>;

struct Parameter {
  std::string_view symbol;  // its name in a step's usage, such as "DX"
  std::string_view label;   // its name in a form, such as "Across"
  // Parses the text, or throws an Error that says what is expected.
  std::function<Argument(std::string_view, const Workspace&)> read;

  // A form's field starts with the first of these that exists: the result of `current`, what the
  // user typed last time, the result of `suggest`, and `example`.
  std::string_view example;
  std::function<std::string(Editor&)> current{};
  std::function<std::string(const Workspace&)> suggest{};
  // Returns the values for the form's drop-down list and for shell completion.
  std::function<std::vector<std::string>(const Workspace&)> choices{};
  // Whether the argument may contain commas. This has effect only for a step's last argument.
  bool takes_commas = false;
  // Returns the text to use when a step leaves the argument out. Such parameters must come last,
  // and a step gives either all of them or none.
  std::function<std::string(const Workspace&)> fallback{};
};

// A parameter whose parser returns a `Value`. Its methods each set one member, and can be chained.
template <class Value>
struct ParameterOf : Parameter {
  ParameterOf with_example(std::string_view text) && {
    example = text;
    return std::move(*this);
  }

  ParameterOf offering(std::vector<std::string> (*list)(const Workspace&)) && {
    choices = list;
    return std::move(*this);
  }

  ParameterOf offering(std::vector<std::string> list) && {
    choices = [list = std::move(list)](const Workspace& /*workspace*/) { return list; };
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

  // Lets a step leave the argument out, in which case the example is used.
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

// The common parameters. A command's row lists them, as in `takes::length("DX", "In x")`.
namespace takes {

// A length is in the drawing's unit, unless the text names another.
ParameterOf<double> length(std::string_view symbol, std::string_view label);
// A size is a length that is not negative.
ParameterOf<double> size(std::string_view symbol, std::string_view label);
ParameterOf<double> degrees(std::string_view symbol = "DEGREES",
                            std::string_view label = "Degrees");
// A factor is above 0, and is written as 2, 1/3 or 150%.
ParameterOf<double> factor(std::string_view symbol = "FACTOR", std::string_view label = "Factor");
ParameterOf<int> whole_number(std::string_view symbol, std::string_view label, int least, int most,
                              std::string_view example);
ParameterOf<Color> color();
// Gives nothing for "none".
ParameterOf<std::optional<Color>> color_or_none();
ParameterOf<FillRule> fill_rule();
ParameterOf<Cap> cap();
ParameterOf<Join> join(std::string_view symbol = "JOIN", std::string_view label = "Join");
// Gives an index into `anchor_names`, or one past the end for "none".
ParameterOf<int> anchor();
ParameterOf<DashChoice> dashes();
// Accepts any unit but `none`.
ParameterOf<Unit> unit();
// Accepts any UTF-8 text that is not empty.
ParameterOf<std::string> name();
ParameterOf<NamedLayers> layer();
// Gives the width and height in mm, from a4, a4-landscape, letter, 200x150mm or the like.
ParameterOf<Point> paper();
// Gives a size in mm, whatever the drawing's unit. A plain number is taken as mm.
ParameterOf<double> margin();

}  // namespace takes

}  // namespace linepick
