// Builds a file's contents into the program.
#pragma once

#include <string_view>

// Defines a function that returns the contents. The assembler's `.incbin` copies the bytes in,
// which is far quicker than compiling them as an array.
#define EMBED(name, path)                                    \
  asm(".pushsection .rodata\n"                               \
      "linepick_" #name                                      \
      "_begin:\n"                                            \
      ".incbin \"" path                                      \
      "\"\n"                                                 \
      "linepick_" #name                                      \
      "_end:\n"                                              \
      ".popsection");                                        \
  extern "C" const char linepick_##name##_begin[];           \
  extern "C" const char linepick_##name##_end[];             \
  std::string_view name() {                                  \
    return {linepick_##name##_begin, linepick_##name##_end}; \
  }
