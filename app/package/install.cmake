# Installs the program with its desktop entry, manual and licences, and describes the .deb.
install(TARGETS linepick)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/linepick.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES package/linepick.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/linepick.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/linepick.bash
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME linepick)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

# These packages are built into the program, so their licences are installed with it.
foreach(package
    fonts-font-awesome fonts-inter hershey-fonts-data libcli11-dev libfmt-dev libimgui-dev libstb-dev
    nlohmann-json3-dev python3-glad)
  file(REAL_PATH /usr/share/doc/${package}/copyright licence)
  if(EXISTS ${licence})
    install(FILES ${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package}.txt)
  else()
    install(CODE "message(WARNING \"The licence of ${package} was not found: add it before you pass this on\")")
  endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The linepick developers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Edits pen plots, laser cuts, mazes and floor plans as SVG, DXF or CSV.\nIts hit test comes as a C++ library too.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while the program runs, so the scan of its linked libraries misses them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, libegl-mesa0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-liberation2)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "zenity | kdialog, fonts-wqy-microhei, libcsv-dev, libexpat1-dev, libfmt-dev")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
