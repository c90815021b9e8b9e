#include <linepick/io/svg/layers.hpp>

#include <charconv>
#include <utility>

#include <fmt/core.h>

#include <linepick/io/text.hpp>

namespace linepick::svg {
namespace {

// With more top-level groups than this, they are a drawing's objects and not its pens.
constexpr std::size_t few_groups = 32;

bool is_inkscape_layer(const Element& element) {
  return element.tag == Tag::g && element[Attribute::group_mode] == "layer";
}

std::string percent_decoded(std::string_view text) {
  std::string name(detail::take_until(text, '%'));
  while (!text.empty()) {
    const std::string_view piece = detail::take_until(text, '%');
    const std::string_view digits = piece.substr(0, 2);
    unsigned char byte = '?';
    std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
    (name += static_cast<char>(byte)) += piece.substr(digits.size());
  }
  return name;
}

// Illustrator writes a layer's name as its id, with a space as _x20_, and so on.
std::string unescaped(std::string_view id) {
  std::string name;
  while (!id.empty()) {
    unsigned byte = 0;
    const bool escape = id.size() >= 5 && id.starts_with("_x") && id[4] == '_' &&
                        std::from_chars(&id[2], &id[4], byte, 16).ptr == &id[4] && byte >= ' ' &&
                        byte < 127;
    name += escape ? static_cast<char>(byte) : id.front();
    id.remove_prefix(escape ? 5 : 1);
  }
  return name;
}

std::optional<std::string> name_of(const Element& group) {
  if (const auto whole = group.find(Attribute::own_name)) return percent_decoded(*whole);
  for (const Attribute attribute : {Attribute::label, Attribute::data_name, Attribute::id}) {
    if (const auto name = group.find(attribute))
      return attribute == Attribute::id ? unescaped(*name) : std::string(*name);
  }
  return std::nullopt;
}

}  // namespace

std::string percent_encoded(std::string_view name) {
  std::string encoded;
  for (const char c : name) {
    const bool plain = detail::is_letter(c) || detail::is_digit(c);
    encoded += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

Layers::Layers(const Tree& tree, DrawingBuilder& builder)
    : builder_(builder),
      has_inkscape_layers_(std::ranges::any_of(tree.elements(), is_inkscape_layer)),
      open_(1) {
  std::size_t groups = 0;
  for (const Element* child = tree.root().first_child; child != nullptr;
       child = child->next_sibling) {
    if (child->tag == Tag::g && child->first_child != nullptr) ++groups;
  }
  has_few_groups_ = groups <= few_groups;
}

bool Layers::is_layer(const Element& group) const {
  if (has_inkscape_layers_) return is_inkscape_layer(group);
  return has_few_groups_ && group.tag == Tag::g && group.parent->parent == nullptr;
}

void Layers::enter(const Element& group, bool displayed, bool visible) {
  const Open& outer = open_.back();
  const bool locked = group.find(Attribute::insensitive).value_or("false") != "false";
  const auto name = name_of(group);
  displayed = displayed && outer.displayed;
  open_.push_back({{name.value_or(""), displayed && visible, locked || outer.layer.locked},
                   !name,
                   displayed,
                   visible});
  // A layer that its maker called one is kept even if it is empty.
  if (has_inkscape_layers_) start(open_.back());
}

LayerId Layers::start(Open& open) {
  if (std::exchange(open.nameless, false)) {
    open.layer.name = fmt::format("Layer {}", builder_.properties.layers.size() + 1);
  }
  latest_ = open.id = builder_.add_layer(open.layer);
  return *open.id;
}

LayerId Layers::for_shape(bool displayed, bool visible) {
  const Open& inner = open_.back();
  if (!displayed || (!visible && inner.visible)) {
    if (!hidden_) hidden_ = builder_.add_layer({"Hidden", false});
    return *hidden_;
  }
  const bool shows_alone = visible && inner.displayed && !inner.visible;
  Open& open = shows_alone ? open_.front() : open_.back();
  // Shapes that follow an inner layer are painted over it, so they start a layer again.
  return open.id && open.id == latest_ ? *open.id : start(open);
}

}  // namespace linepick::svg
