find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)
include(library/examples.cmake)

add_executable(linepick_tests)
if(LINEPICK_ONLY_JOB_TESTS)
  # What runs on other threads, for the thread sanitizer.
  linepick_unit(linepick_tests jobs
    support editor/files editor/jobs editor/random_user_test.cpp editor/tools/token_tool_test.cpp
    model/parallel_for_test.cpp query/crowds_test.cpp)
  target_link_libraries(linepick_tests PRIVATE linepick::editor)
  target_compile_definitions(linepick_tests PRIVATE LINEPICK_PROGRAM="")
else()
  linepick_unit(linepick_tests model support geometry index model query edit platform)
  linepick_unit(linepick_tests io io backdrop)
  linepick_unit(linepick_tests editor editor)
  linepick_unit(linepick_tests plot plot)
  linepick_unit(linepick_tests program render cli window library/*.cpp released/*.cpp)
  target_sources(linepick_tests PRIVATE ${examples}/canvas.cpp)
  target_link_libraries(linepick_tests PRIVATE linepick_app)
  target_compile_definitions(linepick_tests PRIVATE LINEPICK_PROGRAM="$<TARGET_FILE:linepick>")
  add_dependencies(linepick_tests linepick)
endif()
target_include_directories(linepick_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(linepick_tests PRIVATE
  GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json PkgConfig::CODECS)
# The time goes into the library, so the tests' own code is not worth optimising.
target_compile_options(linepick_tests PRIVATE -O0 -Wall -Wextra)
target_compile_definitions(linepick_tests PRIVATE
  LINEPICK_TESTS="${CMAKE_CURRENT_SOURCE_DIR}"
  LINEPICK_BUILD="${PROJECT_BINARY_DIR}" LINEPICK_FLAGS="${CMAKE_CXX_FLAGS}")

gtest_discover_tests(linepick_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
