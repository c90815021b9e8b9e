// Adding texts to a drawing, changing them, and turning them into paths.
//
// `pen` is the style for new lines. The lines of a new lettering get its width, or an eighth of
// their height if that is less, so that the letters can still be read.
#pragma once

#include <functional>

#include <linepick/edit/text/placed_text.hpp>

namespace linepick {

// Puts the text or the dimension on top of the layer, in the pen's colour. A blank one adds
// nothing.
Edit add_text(const Drawing& drawing, LayerId layer, const Content& content, const Style& pen);

using TextChange = std::function<Content(const Content&)>;

// Replaces each text by what `change` returns for it, with the same colour, group and place in the
// paint order. One that is now blank is deleted. It becomes a lettering if it is now in a
// single-stroke font, and an ordinary text if it no longer is.
Edit replace_texts(const Drawing& drawing, std::span<const PlacedText> texts,
                   const TextChange& change, const Style& pen, std::string name);

// These two replace texts and annotations by what they show, which the first makes filled outlines
// and the second single strokes. Lines are cut to the text's clip.
Edit texts_to_paths(const Drawing& drawing, std::span<const PlacedText> texts);
Edit texts_to_strokes(const Drawing& drawing, std::span<const PlacedText> texts,
                      const std::string& font, const Style& pen);

}  // namespace linepick
