find_package(fmt REQUIRED)

add_executable(reader_fuzzer reader_fuzzer.cpp)
target_link_libraries(reader_fuzzer PRIVATE linepick::editor fmt::fmt)
target_include_directories(reader_fuzzer PRIVATE ..)
target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(reader_fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
