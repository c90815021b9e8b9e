cmake_minimum_required(VERSION 3.22)
project(linepick VERSION 0.1.0 DESCRIPTION "An editor for drawings made of lines" LANGUAGES CXX)

option(LINEPICK_APP "Build the program, and not just the libraries" ${PROJECT_IS_TOP_LEVEL})
option(LINEPICK_INSTALL "Give `cmake --install` something to do" ${PROJECT_IS_TOP_LEVEL})
option(LINEPICK_UNITY "Compile many files as one, which is much quicker from scratch" ON)
option(LINEPICK_IMGUI_CONFIG "Find Dear ImGui by its CMake config, and not by pkg-config" OFF)
option(LINEPICK_TESTS "Build the tests" OFF)
option(LINEPICK_ONLY_JOB_TESTS "Of the tests, build only those of the background jobs" OFF)
option(LINEPICK_ONLY_LINT "The build is only read by the linter, and never run" OFF)
option(LINEPICK_BENCH "Build the benchmarks" OFF)
option(LINEPICK_FUZZ "Build the fuzzer, which needs Clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
include(GNUInstallDirs)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Fused multiply-adds would round differently from one processor to the next. The other two
# change no result, and let the index's loops become vector instructions.
set(LINEPICK_MATH_OPTIONS -ffp-contract=off -fno-math-errno -fno-trapping-math)
# GCC would pack a point's two numbers into one register by way of memory, which stalls the processor.
list(APPEND LINEPICK_MATH_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

# A warning from a newer compiler must not stop someone's build, so only CI makes them errors.
function(linepick_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wnon-virtual-dtor
    $<$<AND:$<BOOL:$ENV{CI}>,$<BOOL:${PROJECT_IS_TOP_LEVEL}>>:-Werror>)
  # GCC 12 sees overlapping copies in ordinary std::string code (its bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

include(core/cmake/units.cmake)
add_subdirectory(core)
if(LINEPICK_APP)
  enable_language(C)  # for glad
  add_subdirectory(app)
endif()

if(LINEPICK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(LINEPICK_BENCH)
  add_subdirectory(tests/bench)
endif()
if(LINEPICK_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
