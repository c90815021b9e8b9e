// Marks a function whose loops are compiled once more for each wider kind of vector instruction.
// The one to use is chosen when the program starts. Every version gives the same answers.
#pragma once

#include <cstddef>  // for __GLIBC__

// The choice would be made before the thread sanitizer is ready for it.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define LINEPICK_VECTOR_CODE __attribute__((flatten, target_clones("avx512f", "avx2", "default")))
#else
#define LINEPICK_VECTOR_CODE
#endif
