# linepick_sources(TARGET [COLD] PATTERN...) adds the files that match, in subfolders too if the
# pattern is a folder.
#
# File by file, most of the compiler's time would go on the same headers over and over. So with
# LINEPICK_UNITY the files of a folder are compiled as one, and their private names must differ.
#
# COLD code is where no time is spent, and is optimised less. It is not left unoptimised, since the
# linker may give its copies of the standard templates to the rest.
function(linepick_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 given COLD "" "")
  set(folders)
  foreach(pattern ${given_UNPARSED_ARGUMENTS})
    if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${pattern})
      file(GLOB_RECURSE found CONFIGURE_DEPENDS ${pattern}/*.cpp)
    else()
      file(GLOB found CONFIGURE_DEPENDS ${pattern})
    endif()
    foreach(file ${found})
      cmake_path(GET file PARENT_PATH folder)
      cmake_path(RELATIVE_PATH folder)
      string(MAKE_C_IDENTIFIER ${folder} folder)
      list(APPEND folders ${folder})
      list(APPEND files_in_${folder} ${file})
    endforeach()
  endforeach()

  list(REMOVE_DUPLICATES folders)
  foreach(folder ${folders})
    set(sources ${files_in_${folder}})
    if(LINEPICK_UNITY)
      list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
      string(JOIN "" includes ${sources})
      set(sources ${CMAKE_CURRENT_BINARY_DIR}/unity/${target}/${folder}.cpp)
      file(CONFIGURE OUTPUT ${sources} CONTENT "@includes@" @ONLY)
    endif()
    target_sources(${target} PRIVATE ${sources})
    if(given_COLD)
      set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
    endif()
  endforeach()
endfunction()
