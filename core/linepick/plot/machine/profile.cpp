#include <linepick/plot/machine/profile.hpp>

#include <map>
#include <set>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <linepick/io/text/text.hpp>
#include <linepick/model/error.hpp>
#include <linepick/plot/machine/languages.hpp>

namespace linepick::plot {
namespace {

using Json = nlohmann::json;

// Ignores letter case and separators, so that "Pen-Up" matches "pen_up", and "G-code" "gcode".
std::string normalise_key(std::string_view word) {
  std::string letters = to_lower(word);
  std::erase_if(letters, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return letters;
}

Json parse_profile(std::string_view text) {
  constexpr std::size_t longest = 1 << 20;
  if (text.size() > longest) throw Error("it is over 1 MB, which is too long for a profile");
  check_is_text(text);
  std::set<std::string> keys;
  // The parser calls this as it goes. It would otherwise accept a repeated key silently.
  const auto watch = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (depth > 2) throw Error("it is nested too deeply for a profile");
    if (event == Json::parse_event_t::key && depth == 1 &&
        !keys.insert(normalise_key(value.get<std::string>())).second)
      throw Error(excerpt(value.get<std::string>()) + " is given twice");
    return true;
  };
  try {
    Json json = Json::parse(text, watch, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    if (!json.is_object()) throw Error("a profile must be a JSON object, in { }");
    return json;
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw Error(fmt::format("it is not JSON: {:.200}", message.substr(message.find(' ') + 1)));
  }
}

// Takes each key that the machine's language allows, and reports any that is left over.
class ProfileReader {
 public:
  explicit ProfileReader(const Json& json) {
    for (const auto& [key, value] : json.items()) unread_[normalise_key(key)] = {key, &value};
  }

  Machine read() && {
    Machine machine = read_base_machine();
    const Language& language = *machine.language;
    read_bed(machine);
    read_number("draw_speed", machine.draw_speed, 1, "mm a minute");
    read_number("travel_speed", machine.travel_speed, 1, "mm a minute");
    read_number("acceleration", machine.acceleration, 1, "mm a second, each second");
    read_number("lift_seconds", machine.lift_seconds, 0, "seconds");
    if (language.has_custom_moves) {
      read_commands("pen_up", machine.pen_up);
      read_commands("pen_down", machine.pen_down);
      if (const Json* const arcs = take("arcs")) {
        require(arcs->is_boolean(), "true or false");
        machine.arcs = *arcs;
      }
    }
    if (language.selects_pens) read_pens(machine);
    if (language.drives_the_machine()) {
      read_commands("start", machine.start);
      read_commands("pen_change", machine.pen_change);
      read_commands("end", machine.end);
    }
    // This key is allowed but ignored, because a machine is named after its file.
    take("name");
    if (!unread_.empty())
      throw Error(fmt::format("{} is not known; the keys for this language are {}",
                              excerpt(unread_.begin()->second.key_as_written),
                              fmt::join(asked_, ", ")));
    if (language.has_custom_moves && (machine.pen_up.empty() || machine.pen_down.empty()))
      throw Error("G-code needs words for both pen_up and pen_down");
    return machine;
  }

 private:
  // Marks the key as read, and returns its value, or null if the profile lacks it.
  const Json* take(std::string_view key) {
    asked_.push_back(key);
    const auto entry = unread_.extract(normalise_key(key));
    return entry ? entry.mapped().value : nullptr;
  }

  // Throws an Error about the key that was taken last, unless the condition holds.
  template <class Wanted>
  void require(bool condition, const Wanted& wanted) const {
    if (!condition) throw Error(fmt::format("{} must be {}", asked_.back(), wanted));
  }

  static std::string normalised_text(const Json& value) {
    return value.is_string() ? normalise_key(value.get<std::string>()) : "";
  }

  const Language& read_language(const Json& name) const {
    std::vector<std::string_view> ids;
    for (const Language& language : languages()) ids.push_back(language.id);
    const auto found = std::ranges::find(ids, normalised_text(name), normalise_key);
    require(found != ids.end(), fmt::format("one of {}", fmt::join(ids, ", ")));
    return language_with_id(*found);
  }

  // Returns the built-in machine whose values fill in whatever the profile leaves out.
  Machine read_base_machine() {
    const auto all = built_in_machines();
    std::optional<Machine> machine;
    if (const Json* const name = take("based_on")) {
      const auto found = std::ranges::find(
          all, normalised_text(*name), [](const Machine& one) { return normalise_key(one.name); });
      require(found != all.end(), fmt::format("one of {}", fmt::join(machine_names({}), ", ")));
      machine = *found;
    }
    if (const Json* const name = take("language")) {
      const Language& language = read_language(*name);
      require(!machine || machine->language == &language,
              "that of the machine that it is based on");
      if (machine) return *machine;
      machine = default_machine_for(language);
      // The profile must give these commands itself, because another machine's might drive the pen
      // into the bed.
      machine->pen_up = machine->pen_down = {};
    }
    if (!machine) throw Error("a profile must give its language, or a machine that it is based_on");
    return *machine;
  }

  static bool is_within(const Json& value, double least) {
    return value.is_number() && value.get<double>() >= least && value.get<double>() <= 1e6;
  }

  void read_number(std::string_view key, double& number, double least, std::string_view unit) {
    const Json* const value = take(key);
    if (value == nullptr) return;
    require(is_within(*value, least),
            fmt::format("a number from {} to 1000000, in {}", least, unit));
    number = *value;
  }

  void read_bed(Machine& machine) {
    const Json* const bed = take("bed");
    if (bed == nullptr) return;
    machine.bed.reset();
    if (bed->is_null()) return;
    require(
        bed->is_array() && bed->size() == 2 && is_within((*bed)[0], 1) && is_within((*bed)[1], 1),
        "a width and a height in mm, such as [297, 210], or null");
    machine.bed = {(*bed)[0].get<double>(), (*bed)[1].get<double>()};
  }

  void read_pens(Machine& machine) {
    const Json* const pens = take("pens");
    if (pens == nullptr) return;
    require(pens->is_number_integer() && is_within(*pens, 1), "a whole number above 0");
    machine.pens = pens->get<std::size_t>();
  }

  void read_commands(std::string_view key, CommandLines& commands) {
    const Json* const value = take(key);
    if (value == nullptr) return;
    commands.clear();
    for (const Json& text : value->is_array() ? *value : Json::array({*value})) {
      require(text.is_string(), R"(text, or a list of lines such as ["M5", "G4 P0.2"])");
      LineReader lines(text.get_ref<const std::string&>());
      while (const auto line = lines.next()) {
        const std::string_view plain = trim(*line);
        require(std::ranges::all_of(plain, [](char c) { return c >= ' ' && c <= '~'; }),
                "plain ASCII, with no control characters");
        if (!plain.empty()) commands.emplace_back(plain);
      }
    }
  }

  struct Setting {
    std::string key_as_written;
    const Json* value = nullptr;
  };

  std::map<std::string, Setting> unread_;  // by normalised key
  std::vector<std::string_view> asked_;
};

}  // namespace

Machine read_profile(std::string_view text, std::string name) {
  const Json json = parse_profile(text);
  Machine machine = ProfileReader(json).read();
  machine.name = std::move(name);
  return machine;
}

}  // namespace linepick::plot
