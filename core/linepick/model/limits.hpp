// What a drawing may hold.
#pragma once

#include <linepick/model/error.hpp>
#include <linepick/model/properties.hpp>

namespace linepick {

inline constexpr std::size_t most_segments = 20'000'000;
inline constexpr std::size_t most_layers = 65'535;
inline constexpr std::size_t deepest_nesting = 256;
inline constexpr double largest_coordinate = 1e15;

// Each throws an Error that names the limit.
void check_segment_count(double count);
void check_layer_count(std::size_t count);
void check_nesting(std::size_t depth);
void check_number(double value);
void check_point(Point point);
void check_properties(const Properties& properties);

}  // namespace linepick
