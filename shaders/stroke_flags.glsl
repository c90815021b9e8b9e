// The bits of `StrokeInstance::flags`. This file is both GLSL and C++: it is put in front of the
// stroke shaders, and app/render/strokes/primitives.hpp includes it.

// The caps at the start (a) and the end (b). An end with neither bit has a butt cap.
const int round_a = 1;
const int square_a = 2;
const int round_b = 4;
const int square_b = 8;

// No end has two caps, so this pair is free to mark a tile of a fill, which is not a stroke.
const int fill_tile = round_a | square_a;
// A tile that has no gradient has one of these in place of the gradient's index.
const int plain_tile = -1;
const int picture_tile = -2;

// The stroke is part of a thin path, whose segments meet edge to edge instead of overlapping.
const int abutting = 16;

// The stroke writes depth and no colour. This is the first of a translucent path's two passes.
const int depth_prepass = 32;

// The remaining bits hold the index of the stroke's clip planes in its batch.
const int clip_index_shift = 6;
