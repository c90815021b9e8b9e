# Installs the libraries. Only the public headers go, with those that they include.
include(CMakePackageConfigHelpers)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/linepick)

function(linepick_install name)
  install(TARGETS linepick_${name} EXPORT linepick-${name} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT linepick-${name} NAMESPACE linepick:: DESTINATION ${config_folder})
  foreach(header ${ARGN})
    cmake_path(GET header PARENT_PATH folder)
    install(FILES linepick/${header}.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/linepick/${folder})
  endforeach()
endfunction()

linepick_install(core
  check linepick route
  geometry/box geometry/point geometry/projection geometry/segment geometry/segment_view
  index/area_search index/leaf_grid index/packing index/spatial_index index/tree
  model/cad_pen model/drawing model/drawing_builder model/error model/progress model/properties model/unit
  query/area query/clearance query/findings query/pick query/route query/token)
if(TARGET linepick_io)
  linepick_install(io io/io io/loss_report io/reading)
endif()

write_basic_package_version_file(linepick-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(
  FILES cmake/linepick-config.cmake cmake/io-dependencies.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/linepick-config-version.cmake
  DESTINATION ${config_folder})
