#include <linepick/io/uvtt/json_text.hpp>

#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::uvtt {
namespace {

// These are in the order of JsonKey.
constexpr auto key_names = std::to_array<std::string_view>(
    {"format", "resolution", "map_origin", "map_size", "pixels_per_grid", "line_of_sight",
     "objects_line_of_sight", "portals", "position", "bounds", "rotation", "closed", "freestanding",
     "linepick", "lights", "range", "image", "x", "y"});

// nlohmann's SAX parser reports each value but not its position. Feeding it through this iterator
// shows how many bytes it has consumed.
struct CountingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  std::string_view::iterator position;
  std::size_t* count;

  reference operator*() const { return *position; }
  CountingIterator& operator++() {
    ++position;
    ++*count;
    return *this;
  }
  bool operator==(const CountingIterator& other) const { return position == other.position; }
};

}  // namespace

// Builds the tree from the parser's events. A value starts at the first character after the
// previous token that is not a separator, and ends where the parser has read to.
class JsonParser final : public nlohmann::json::json_sax_t {
 public:
  JsonParser(JsonText& into, const Progress& progress)
      : into_(into),
        text_(into.text_),
        progress_(progress),
        token_end_(text_.size() - without_byte_order_mark(text_).size()) {}

  void parse() {
    nlohmann::json::sax_parse(CountingIterator{text_.begin(), &read_},
                              CountingIterator{text_.end(), nullptr}, this);
  }

  bool null() override { return add(Type::null); }
  bool boolean(bool value) override { return add(Type::boolean, value ? 1 : 0); }
  bool number_integer(std::int64_t value) override {
    return add(Type::number, static_cast<double>(value));
  }
  bool number_unsigned(std::uint64_t value) override {
    return add(Type::number, static_cast<double>(value));
  }
  bool number_float(double value, const std::string& /*text*/) override {
    return add(Type::number, value);
  }
  bool binary(binary_t& /*value*/) override { return false; }

  bool string(std::string& value) override {
    if (key_ == JsonKey::image && open_.size() == 1) into_.image_ = std::exchange(value, {});
    if (key_ == JsonKey::closed)
      return add(Type::string, same_ignoring_case(value, "false") ? 0 : 1);
    const bool is_a_number = key_ == JsonKey::x || key_ == JsonKey::y ||
                             key_ == JsonKey::pixels_per_grid || key_ == JsonKey::range;
    return add(Type::string, is_a_number ? parse_number(value) : std::nullopt);
  }

  // A name that is not found gives the index after the last, which is `JsonKey::other`.
  bool key(std::string& name) override {
    key_ = static_cast<JsonKey>(std::ranges::find(key_names, to_lower(name)) - key_names.begin());
    token_end_ = read_;
    return true;
  }

  bool start_object(std::size_t /*count*/) override { return open(Type::object); }
  bool start_array(std::size_t /*count*/) override { return open(Type::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& parse_failure) override {
    // Only the cause is kept of the library's message. It also has a prefix, and quotes the token,
    // which may be a whole picture.
    std::string_view cause = parse_failure.what();
    cause = cause.substr(0, cause.find("; last read"));
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(' ') + 1);
    const bool is_cut_short = read_ == text_.size() && !open_.empty();
    into_.error_ =
        fmt::format("line {}: {:.100}", 1 + std::ranges::count(text_.substr(0, read_ - 1), '\n'),
                    is_cut_short ? "the file ends before the JSON does" : cause);
    return false;
  }

 private:
  using Type = JsonValue::Type;

  struct OpenContainer {
    JsonValue* container;
    JsonValue* last_child = nullptr;
  };

  bool add(Type type, std::optional<double> number = {}) {
    const std::size_t begin = text_.find_first_not_of(" \t\r\n,:", token_end_);
    // The parser reads one character past a number to find its end, but not past any other token.
    token_end_ = type == Type::number && !is_digit(text_[read_ - 1]) ? read_ - 1 : read_;
    JsonValue& value =
        into_.values_.emplace_back(JsonValue{.bytes = {begin, token_end_},
                                             .number = number,
                                             .type = type,
                                             .key = std::exchange(key_, JsonKey::other)});
    if (into_.values_.size() % 4096 == 0) report(progress_, read_, text_.size());
    if (open_.empty()) return true;
    auto& [container, last_child] = open_.back();
    (last_child != nullptr ? last_child->next_sibling : container->first_child) = &value;
    last_child = &value;
    return true;
  }

  bool open(Type type) {
    check_nesting(open_.size() + 1);
    add(type);
    into_.values_.back().bytes.end = 0;
    open_.push_back({&into_.values_.back()});
    return true;
  }

  bool close() {
    open_.back().container->bytes.end = token_end_ = read_;
    open_.pop_back();
    return true;
  }

  JsonText& into_;
  std::string_view text_;
  const Progress& progress_;
  std::size_t read_ = 0;          // how many bytes the parser has consumed
  std::size_t token_end_;         // the offset just after the last JSON token
  JsonKey key_ = JsonKey::other;  // the key of the next value
  std::vector<OpenContainer> open_;
};

std::string_view name_of(JsonKey key) {
  return key_names.at(static_cast<std::size_t>(key));
}

const JsonValue* JsonValue::find(JsonKey wanted) const {
  const JsonValue* found = nullptr;
  for (const JsonValue* child = first_child; child != nullptr; child = child->next_sibling) {
    if (child->key == wanted) found = child;
  }
  return found;
}

std::vector<const JsonValue*> JsonValue::children() const {
  std::vector<const JsonValue*> all;
  for (const JsonValue* child = first_child; child != nullptr; child = child->next_sibling)
    all.push_back(child);
  return all;
}

JsonText::JsonText(std::string_view text, const Progress& progress) : text_(text) {
  JsonParser(*this, progress).parse();
}

}  // namespace linepick::uvtt
