// The limits on a drawing's size and on its numbers. They stop a faulty file from exhausting the
// memory or the stack, and keep products of coordinates finite.
#pragma once

#include <string_view>

#include <linepick/model/error.hpp>
#include <linepick/model/properties.hpp>

namespace linepick {

inline constexpr std::size_t max_segments = 20'000'000;
inline constexpr std::string_view max_segments_in_words = "20 million segments";
inline constexpr std::size_t max_layers = 65'535;
inline constexpr std::size_t max_nesting = 256;
inline constexpr double largest_coordinate = 1e15;
inline constexpr std::size_t max_letters_in_a_text = 100'000;
inline constexpr std::size_t max_letters = 5'000'000;  // in a file, counting each copy of a block
// The limit, in pixels, on the width and height of a picture that is read or written.
inline constexpr int largest_picture_side = 16'384;
inline constexpr std::string_view largest_picture_side_in_words = "16,384";

// Each of these throws an Error that names the limit if it is exceeded. The count of segments is a
// double because a count predicted from nested blocks can overflow any integer.
void check_segment_count(double count);
void check_layer_count(std::size_t count);
void check_letters_in_a_text(std::size_t count);
void check_letter_count(double count);
void check_nesting(std::size_t depth);
void check_number(double value);
void check_point(Point point);
// Checks the number of layers, and all the coordinates and sizes that the properties hold.
void check_properties(const Properties& properties);

}  // namespace linepick
