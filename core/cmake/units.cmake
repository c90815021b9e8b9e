# linepick_unit(TARGET NAME [COLD] PATTERN... [EXCEPT SUBFOLDER...]) adds the files that match. A
# folder matches all that is in or under it, apart from the subfolders that another unit takes.
#
# File by file, most of the compiler's time would go on the same headers over and over. So with
# LINEPICK_UNITY a unit's files are compiled as one, and their private names must differ.
#
# COLD marks code in which little time is spent. A release build optimises it less, but still a
# little, because the linker may hand its copies of the standard templates to the other units.
# The sanitizers' builds do not optimise it at all.
function(linepick_unit target name)
  cmake_parse_arguments(PARSE_ARGV 2 given COLD "" EXCEPT)
  set(sources)
  foreach(pattern ${given_UNPARSED_ARGUMENTS})
    if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${pattern})
      file(GLOB_RECURSE found CONFIGURE_DEPENDS ${pattern}/*.cpp)
      foreach(subfolder ${given_EXCEPT})
        list(FILTER found EXCLUDE REGEX "/${pattern}/${subfolder}/")
      endforeach()
    else()
      file(GLOB found CONFIGURE_DEPENDS ${pattern})
    endif()
    list(APPEND sources ${found})
  endforeach()

  if(LINEPICK_UNITY)
    list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"  // NOLINT(bugprone-suspicious-include)\n")
    string(JOIN "" includes ${sources})
    set(sources ${CMAKE_CURRENT_BINARY_DIR}/units/${name}.cpp)
    file(CONFIGURE OUTPUT ${sources} CONTENT "@includes@" @ONLY)
  endif()
  target_sources(${target} PRIVATE ${sources})
  if(given_COLD)
    set_source_files_properties(${sources} PROPERTIES
      COMPILE_OPTIONS "$<$<CONFIG:Release>:-O1>;$<$<CONFIG:Sanitize>:-O0>")
  elseif(LINEPICK_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC inlines less in a large unit than in small ones, which made reading DXF a third more work.
    set_source_files_properties(${sources} PROPERTIES
      COMPILE_OPTIONS $<$<CONFIG:Release>:--param=inline-unit-growth=100>)
  endif()
endfunction()
