find_package(fmt REQUIRED)

foreach(format svg dxf csv maze)
  add_executable(fuzz_${format} reader_fuzzer.cpp)
  target_compile_definitions(fuzz_${format} PRIVATE EXTENSION=".${format}")
  target_link_libraries(fuzz_${format} PRIVATE linepick::io fmt::fmt)
  target_link_options(fuzz_${format} PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzz_${format} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
