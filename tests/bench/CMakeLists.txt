find_package(benchmark REQUIRED)
find_package(PkgConfig REQUIRED)
find_path(BOOST_HEADERS boost/geometry.hpp REQUIRED)
pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET cairo)

add_executable(linepick_bench)
if(LINEPICK_ONLY_LINT)
  linepick_unit(linepick_bench bench *.cpp)  # for the linter, which is quicker on one unit
else()
  # Compiled apart, our code cannot be inlined into a benchmark any differently from the peer's.
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  target_sources(linepick_bench PRIVATE ${sources})
endif()
set_target_properties(linepick_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(linepick_bench PRIVATE ..)
target_include_directories(linepick_bench SYSTEM PRIVATE ${BOOST_HEADERS})
target_link_libraries(linepick_bench PRIVATE linepick_app benchmark::benchmark PkgConfig::CAIRO PkgConfig::CLIPPER)
# The peer's code is compiled as ours is.
target_compile_options(linepick_bench PRIVATE -Wall -Wextra ${LINEPICK_MATH_OPTIONS})
target_compile_definitions(linepick_bench PRIVATE
  BOOST_ALLOW_DEPRECATED_HEADERS LINEPICK_PROGRAM="$<TARGET_FILE:linepick>")
add_dependencies(linepick_bench linepick)
