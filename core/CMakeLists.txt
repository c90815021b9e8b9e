function(linepick_library name)
  add_library(linepick_${name} STATIC)
  add_library(linepick::${name} ALIAS linepick_${name})
  set_target_properties(linepick_${name} PROPERTIES
    EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
  target_compile_features(linepick_${name} PUBLIC cxx_std_20)
  target_include_directories(linepick_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  target_compile_options(linepick_${name} PRIVATE ${LINEPICK_MATH_OPTIONS})
  linepick_warnings(linepick_${name})
endfunction()

# Needs only the standard library.
linepick_library(core)
find_package(Threads REQUIRED)
target_link_libraries(linepick_core PUBLIC ${CMAKE_THREAD_LIBS_INIT})  # a flag, where one is needed
linepick_unit(linepick_core index linepick/geometry linepick/index)
linepick_unit(linepick_core query linepick/model linepick/query EXCEPT clearance route floor)
linepick_unit(linepick_core route linepick/query/clearance linepick/query/route linepick/query/floor)

# The file formats are there if what they need is. The program cannot do without them.
include(cmake/io-dependencies.cmake)
if(LINEPICK_APP AND NOT linepick_io_FOUND)
  message(FATAL_ERROR "linepick needs the headers and libraries of expat, fmt and libcsv")
endif()
if(linepick_io_FOUND)
  linepick_library(io)
  foreach(format svg dxf)
    linepick_unit(linepick_io ${format} linepick/io/${format} EXCEPT patch)
    linepick_unit(linepick_io ${format}_patch linepick/io/${format}/patch)
  endforeach()
  linepick_unit(linepick_io io linepick/io linepick/platform/*.cpp EXCEPT svg dxf uvtt)
  target_link_libraries(linepick_io PUBLIC linepick::core PRIVATE fmt::fmt EXPAT::EXPAT linepick::libcsv)
  # Universal VTT is there too, if this is. It is all headers, so a program that links io needs none of it.
  find_package(nlohmann_json QUIET)
  if(nlohmann_json_FOUND)
    linepick_unit(linepick_io uvtt linepick/io/uvtt)
    target_link_libraries(linepick_io PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
    target_compile_definitions(linepick_io PRIVATE LINEPICK_HAS_UVTT)
  endif()
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT LINEPICK_INSTALL)
    set_target_properties(linepick_io PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endif()

if(LINEPICK_APP)
  find_package(nlohmann_json REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(CLIPPER REQUIRED IMPORTED_TARGET GLOBAL polyclipping)
  pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET GLOBAL stb libpng libwebp libjpeg libexif zlib)
  pkg_check_modules(FONTS REQUIRED IMPORTED_TARGET GLOBAL harfbuzz>=4 fribidi>=1 fontconfig)
  linepick_library(editor)
  linepick_unit(linepick_editor text linepick/text EXCEPT hershey)
  # The single-stroke fonts go into the program.
  find_path(HERSHEY_FONTS rowmans.jhf PATHS /usr/share /usr/local/share PATH_SUFFIXES hershey-fonts REQUIRED)
  target_sources(linepick_editor PRIVATE linepick/text/hershey/font_files.cpp linepick/text/hershey/hershey_font.cpp)
  set_source_files_properties(linepick/text/hershey/font_files.cpp PROPERTIES
    COMPILE_DEFINITIONS "HERSHEY_FONTS=\"${HERSHEY_FONTS}/\"")
  target_link_libraries(linepick_editor PRIVATE PkgConfig::FONTS)
  linepick_unit(linepick_editor edit linepick/edit)
  linepick_unit(linepick_editor plot linepick/plot EXCEPT machine)
  linepick_unit(linepick_editor machine linepick/plot/machine)
  linepick_unit(linepick_editor editor linepick/editor EXCEPT commands export files jobs)
  linepick_unit(linepick_editor commands COLD
    linepick/editor/commands linepick/editor/export linepick/editor/files linepick/editor/jobs
    linepick/platform/desktop)
  linepick_unit(linepick_editor raster linepick/raster)
  target_link_libraries(linepick_editor
    PUBLIC linepick::io fmt::fmt
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::CLIPPER PkgConfig::CODECS)
endif()

if(LINEPICK_INSTALL)
  include(cmake/install.cmake)
endif()
