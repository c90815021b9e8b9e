#include <linepick/io/svg/reading/text_reader.hpp>

#include <linepick/io/svg/shapes/outline_sink.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::svg {
namespace {

// Stops at the first that cannot be read.
std::vector<double> parse_length_list(std::string_view text, double whole,
                                      const LengthBasis& basis) {
  constexpr std::string_view separators = ", \t\r\n";
  std::vector<double> lengths;
  for (std::size_t at = 0;
       (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
    const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
    const auto length = parse_length(word);
    if (!length) break;
    lengths.push_back(length->in_px(whole, basis));
    at += word.size();
  }
  return lengths;
}

class TextReader {
 public:
  TextReader(const ElementTree& tree, ContextResolver& contexts)
      : tree_(tree), contexts_(contexts) {}

  std::optional<ReadText> read(const Element& element, const ElementContext& context) && {
    is_visible_ = context.style.visible;
    visit(element, context, /*rise=*/0, /*path=*/nullptr);
    if (ends_in_a_collapsible_space_ && count_ > 0) drop_last_letter();
    if (read_.filled == nullptr) return std::nullopt;

    Text& text = read_.text;
    text.is_right_to_left = context.style.font.is_right_to_left();
    for (TextSpan& span : text.spans) {
      if (span.style.color == own_color_) span.style.color.reset();
    }
    place_letters();
    const auto length = LengthReader(element, contexts_.length_basis_of(context))
                            .horizontal(Attribute::text_length);
    if (length > 0) text.fitted_length = length;
    if (element[Attribute::length_adjust] == "spacingAndGlyphs") text.fit = Text::Fit::width;
    return std::move(read_);
  }

 private:
  struct PlacingElement {
    const Element* element;
    LengthBasis basis;
    IndexRange letters;
  };

  void visit(const Element& element, const ElementContext& context, double rise,
             const std::shared_ptr<const TextPath>& path) {
    element.was_read = true;
    const std::size_t index = elements_.size();
    elements_.push_back({&element, contexts_.length_basis_of(context), {count_, count_}});
    TextStyle style = text_style_in(context, contexts_);
    style.rise = rise;
    style.path = path;
    // A text that is hidden as a whole goes on a hidden layer, and keeps its colours for that.
    if (is_visible_ && !context.style.visible) {
      style.color->alpha = 0;
      style.stroke.reset();
    }

    add({&element, nullptr}, context, style);
    for (const Element& child : element.children()) {
      visit_child(child, context, rise, path);
      add({&element, &child}, context, style);
    }
    elements_[index].letters.last = count_;
  }

  void visit_child(const Element& child, const ElementContext& outer, double rise,
                   std::shared_ptr<const TextPath> path) {
    if (child.tag != TagName::tspan && child.tag != TagName::text_path && child.tag != TagName::a)
      return;
    ElementContext context = outer;
    contexts_.enter(child, context);
    context.transform = outer.transform;  // a span cannot be transformed
    if (!context.style.displayed) return;
    if (child.tag == TagName::text_path) {
      path = read_path(child, context);
      if (!path) return;
    }
    visit(child, context, rise + rise_of(child, context), path);
  }

  double rise_of(const Element& span, const ElementContext& context) {
    const double size = context.style.font_size;
    double rise = 0;
    for (const Declaration& declaration : contexts_.styles().declared_for(span)) {
      if (declaration.property != Attribute::baseline_shift) continue;
      const auto length = parse_length(declaration.value);
      rise = length ? length->in_px(size, contexts_.length_basis_of(context)) : 0;
      if (declaration.value == "super") rise = 0.4 * size;
      if (declaration.value == "sub") rise = -0.2 * size;
    }
    return rise;
  }

  std::shared_ptr<const TextPath> read_path(const Element& element, const ElementContext& context) {
    const Element* const shape = tree_.target_of(element[Attribute::href]);
    if (shape == nullptr || !is_shape(shape->tag)) return nullptr;
    shape->was_read = true;
    const LengthBasis basis = contexts_.length_basis_of(context);
    OutlineSink sink(contexts_.styles().compute(*shape, {}, basis).transform);
    draw_shape(*shape, basis, sink);
    if (sink.outline.paths().empty()) return nullptr;
    const Length start = parse_length(element[Attribute::start_offset]).value_or(Length{});
    has_a_path_ = true;
    return std::make_shared<const TextPath>(TextPath{std::move(sink.outline), start.in_px(1, basis),
                                                     start.base == Length::Base::percent});
  }

  void add(TextNode node, const ElementContext& context, const TextStyle& style) {
    const bool keeps_spaces = context.style.font.keeps_spaces();
    std::u32string letters;
    for (std::string_view rest = tree_.characters_in(*node.parent, node.previous); !rest.empty();) {
      char32_t letter = take_character(rest);
      if (letter == '\t' || letter == '\n' || letter == '\r') letter = ' ';
      const bool is_collapsible = letter == ' ' && !keeps_spaces;
      if (!is_a_text_letter(letter) || (is_collapsible && ends_in_a_collapsible_space_)) continue;
      ends_in_a_collapsible_space_ = is_collapsible;
      letters += letter;
      check_letters_in_a_text(count_ + letters.size());
    }
    if (letters.empty()) return;

    node.letters = {count_, count_ + letters.size()};
    count_ = node.letters.last;
    read_.nodes.push_back(node);
    // Only the text's own fill can be a gradient, so the first span that has one supplies it.
    const bool brings_a_gradient =
        context.style.fill.server != nullptr && read_.fill_context.style.fill.server == nullptr;
    if ((read_.filled == nullptr || brings_a_gradient) && !is_blank(letters)) {
      read_.filled = node.parent;
      read_.fill_context = context;
      own_color_ = text_style_in(context, contexts_).color;
    }
    std::vector<TextSpan>& spans = read_.text.spans;
    if (spans.empty() || spans.back().style != style) spans.push_back({U"", style});
    spans.back().letters += letters;
  }

  void drop_last_letter() {
    std::vector<TextSpan>& spans = read_.text.spans;
    spans.back().letters.pop_back();
    if (spans.back().letters.empty()) spans.pop_back();
    read_.nodes.back().letters.last = --count_;
    if (read_.nodes.back().letters.size() == 0) read_.nodes.pop_back();
  }

  void apply_lists(const PlacingElement& placing,
                   std::map<std::size_t, LetterPlace>& places) const {
    const std::size_t first = placing.letters.first;
    const std::size_t count = std::min(placing.letters.last, count_) - std::min(first, count_);
    const auto apply = [&](Attribute attribute, double whole, auto set) {
      std::vector<double> values =
          parse_length_list((*placing.element)[attribute], whole, placing.basis);
      // The last angle goes on applying to the rest of the element.
      if (values.size() > count || (attribute == Attribute::rotate && !values.empty()))
        values.resize(count, values.back());
      for (std::size_t i = 0; i < values.size(); ++i) set(places[first + i], values[i]);
    };
    const auto [width, height] = placing.basis.viewport;
    apply(Attribute::x, width, [](LetterPlace& place, double x) { place.x = x; });
    apply(Attribute::y, height, [](LetterPlace& place, double y) { place.y = y; });
    apply(Attribute::dx, width, [](LetterPlace& place, double dx) { place.shift.x = dx; });
    apply(Attribute::dy, height, [](LetterPlace& place, double dy) { place.shift.y = dy; });
    apply(Attribute::rotate, 0, [](LetterPlace& place, double turn) { place.degrees = turn; });
  }

  // Also moves the origin to the first letter, unless the text follows a path.
  void place_letters() {
    std::map<std::size_t, LetterPlace> places;
    for (const PlacingElement& placing : elements_) apply_lists(placing, places);
    if (!has_a_path_) {
      LetterPlace& first = places[0];
      read_.anchor = {std::exchange(first.x, {}).value_or(0),
                      std::exchange(first.y, {}).value_or(0)};
    }
    for (auto [index, place] : places) {
      if (place == LetterPlace{}) continue;
      place.index = index;
      if (place.x) *place.x -= read_.anchor.x;
      if (place.y) *place.y -= read_.anchor.y;
      read_.text.places.push_back(place);
    }
  }

  const ElementTree& tree_;
  ContextResolver& contexts_;
  ReadText read_;
  std::vector<PlacingElement> elements_;     // in the file's order
  std::size_t count_ = 0;                    // of the letters so far
  bool ends_in_a_collapsible_space_ = true;  // so that one at the start is dropped
  bool has_a_path_ = false;
  bool is_visible_ = true;
  std::optional<Color> own_color_;
};

}  // namespace

std::optional<ReadText> read_text(const Element& element, const ElementContext& context,
                                  const ElementTree& tree, ContextResolver& contexts) {
  return TextReader(tree, contexts).read(element, context);
}

TextStyle text_style_in(const ElementContext& context, ContextResolver& contexts) {
  const ComputedStyle& computed = context.style;
  const LengthBasis basis = contexts.length_basis_of(context);
  TextStyle style = computed.font.text_style(basis);
  style.color = contexts.color_of(computed.fill, computed.fill_opacity, context);
  const Color stroke = contexts.color_of(computed.stroke, computed.stroke_opacity, context);
  const double width = computed.stroke_width.in_px(basis.diagonal(), basis);
  if (stroke.alpha > 0 && width > 0) style.stroke = {stroke, width, computed.strokes_under_fill};
  return style;
}

}  // namespace linepick::svg
