find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)
include(library/examples.cmake)

add_library(linepick_tests_code OBJECT)
set(tested linepick_core linepick_io linepick_editor)
if(LINEPICK_ONLY_JOB_TESTS)
  # What runs on other threads, for the thread sanitizer.
  linepick_unit(linepick_tests_code jobs
    support editor/files editor/jobs editor/random_user_test.cpp editor/tools/token_tool_test.cpp
    model/parallel_for_test.cpp query/crowds_test.cpp)
  target_compile_definitions(linepick_tests_code PRIVATE LINEPICK_PROGRAM="")
else()
  linepick_unit(linepick_tests_code model support geometry index model query edit platform)
  linepick_unit(linepick_tests_code io io raster)
  linepick_unit(linepick_tests_code editor editor)
  linepick_unit(linepick_tests_code plot plot text)
  linepick_unit(linepick_tests_code program render cli window library/*.cpp released/*.cpp)
  target_sources(linepick_tests_code PRIVATE ${examples}/canvas.cpp)
  target_compile_definitions(linepick_tests_code PRIVATE LINEPICK_PROGRAM="${PROJECT_BINARY_DIR}/linepick")
  list(APPEND tested linepick_app)
endif()
target_include_directories(linepick_tests_code PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(linepick_tests_code PUBLIC
  ${tested} GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json PkgConfig::CODECS)
# The time goes into the library, so the tests' own code is not worth optimising.
target_compile_options(linepick_tests_code PRIVATE -O0 -Wall -Wextra)
target_compile_definitions(linepick_tests_code PRIVATE
  LINEPICK_TESTS="${CMAKE_CURRENT_SOURCE_DIR}"
  LINEPICK_BUILD="${PROJECT_BINARY_DIR}" LINEPICK_FLAGS="${CMAKE_CXX_FLAGS}")

# The linker keeps the first copy of each template and inline function. The product's objects come
# first, so that it runs its own optimised and instrumented copies and not those of the tests.
list(TRANSFORM tested REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>" OUTPUT_VARIABLE product_objects)
add_executable(linepick_tests ${product_objects})
target_link_libraries(linepick_tests PRIVATE linepick_tests_code)
if(NOT LINEPICK_ONLY_JOB_TESTS)
  add_dependencies(linepick_tests linepick)
endif()

gtest_discover_tests(linepick_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
