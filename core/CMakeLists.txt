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
linepick_unit(linepick_core index linepick/geometry linepick/index)
linepick_unit(linepick_core query linepick/model linepick/query/*.cpp linepick/query/check)
linepick_unit(linepick_core route linepick/query/route linepick/query/floor)

# The file formats are there if what they need is. The program cannot do without them.
include(cmake/io-dependencies.cmake)
if(LINEPICK_APP AND NOT linepick_io_FOUND)
  message(FATAL_ERROR "linepick needs the headers and libraries of expat, fmt and libcsv")
endif()
if(linepick_io_FOUND)
  linepick_library(io)
  foreach(format svg dxf)
    linepick_unit(linepick_io ${format} linepick/io/${format}/*.cpp)
    linepick_unit(linepick_io ${format}_splice linepick/io/${format}/splice)
  endforeach()
  linepick_unit(linepick_io io
    linepick/io/*.cpp linepick/io/splice linepick/io/csv linepick/io/maze linepick/platform/*.cpp)
  target_link_libraries(linepick_io PUBLIC linepick::core PRIVATE fmt::fmt EXPAT::EXPAT linepick::libcsv)
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT LINEPICK_INSTALL)
    set_target_properties(linepick_io PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endif()

if(LINEPICK_APP)
  find_package(Threads REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(CLIPPER REQUIRED IMPORTED_TARGET GLOBAL polyclipping)
  linepick_library(editor)
  linepick_unit(linepick_editor edit linepick/edit)
  linepick_unit(linepick_editor plot linepick/plot/*.cpp linepick/plot/tour)
  linepick_unit(linepick_editor machine linepick/plot/machine)
  linepick_unit(linepick_editor editor linepick/editor/*.cpp linepick/editor/tools)
  linepick_unit(linepick_editor commands COLD
    linepick/editor/commands linepick/editor/files linepick/editor/jobs linepick/platform/desktop)
  linepick_unit(linepick_editor backdrop COLD linepick/backdrop)
  target_link_libraries(linepick_editor
    PUBLIC linepick::io fmt::fmt Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::CLIPPER)
endif()

if(LINEPICK_INSTALL)
  include(cmake/install.cmake)
endif()
