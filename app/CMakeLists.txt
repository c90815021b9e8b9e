find_package(PkgConfig REQUIRED)
find_package(CLI11 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(fmt REQUIRED)
pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(XCB REQUIRED IMPORTED_TARGET xcb)

if(LINEPICK_IMGUI_CONFIG)
  find_package(imgui CONFIG REQUIRED)
  set(imgui imgui::imgui)
else()
  pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
  find_path(IMGUI_BACKENDS imgui_impl_opengl3.h HINTS ${IMGUI_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
  target_include_directories(PkgConfig::IMGUI INTERFACE ${IMGUI_BACKENDS})
  set(imgui PkgConfig::IMGUI)
endif()

# The OpenGL loader. --reproducible keeps glad from going online.
find_program(GLAD glad REQUIRED)
set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_dir} c
  VERBATIM)
add_library(linepick_glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(linepick_glad SYSTEM PUBLIC ${glad_dir}/include)

# Shaders and fonts go into the program, under the names that resources.hpp declares.
set(font_folders /usr/share/fonts /usr/local/share/fonts)
set(font_subfolders opentype/inter truetype/inter inter truetype/font-awesome font-awesome TTF OTF)
find_file(TEXT_FONT NAMES Inter-Regular.otf Inter-Regular.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} REQUIRED)
find_file(BOLD_FONT NAMES Inter-SemiBold.otf Inter-SemiBold.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} REQUIRED)
find_file(ICON_FONT fontawesome-webfont.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} REQUIRED)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
set_source_files_properties(resources.cpp PROPERTIES
  OBJECT_DEPENDS "${shaders};${TEXT_FONT};${BOLD_FONT};${ICON_FONT}"
  COMPILE_DEFINITIONS "SHADERS=\"${PROJECT_SOURCE_DIR}/shaders/\";TEXT_FONT=\"${TEXT_FONT}\";BOLD_FONT=\"${BOLD_FONT}\";ICON_FONT=\"${ICON_FONT}\"")

# This library has everything except main, so that tests and benchmarks can link it.
add_library(linepick_app STATIC resources.cpp)
linepick_unit(linepick_app render render)
linepick_unit(linepick_app cli COLD cli)
linepick_unit(linepick_app ui COLD ui window samples.cpp)
# The renderer includes the parts of shaders/ that are also C++.
target_include_directories(linepick_app PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR})
target_compile_definitions(linepick_app PUBLIC GLFW_INCLUDE_NONE LINEPICK_VERSION="${PROJECT_VERSION}")
target_link_libraries(linepick_app
  PUBLIC linepick::editor linepick_glad ${imgui} PkgConfig::FONTCONFIG PkgConfig::STB
  PRIVATE glfw PkgConfig::EGL PkgConfig::XCB CLI11::CLI11 nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
target_compile_options(linepick_app PRIVATE ${LINEPICK_MATH_OPTIONS})
linepick_warnings(linepick_app)

add_executable(linepick main.cpp)
set_target_properties(linepick PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(linepick PRIVATE linepick_app)
linepick_warnings(linepick)

# This program generates the manual's tables of commands, the man page, the bash completion and
# the desktop entry.
add_executable(linepick_reference)
linepick_unit(linepick_reference reference COLD reference)
target_link_libraries(linepick_reference PRIVATE linepick_app)
string(TIMESTAMP today %Y-%m-%d UTC)  # this uses SOURCE_DATE_EPOCH, if that is set
target_compile_definitions(linepick_reference PRIVATE LINEPICK_DATE="${today}")
linepick_warnings(linepick_reference)
set(reference commands.md linepick.1 linepick.bash linepick.desktop)
list(TRANSFORM reference PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
set(completion ${CMAKE_CURRENT_SOURCE_DIR}/reference/completion.bash.in)
add_custom_command(OUTPUT ${reference} DEPENDS linepick_reference ${completion}
  COMMAND linepick_reference ${completion} ${CMAKE_CURRENT_BINARY_DIR} VERBATIM)
add_custom_target(linepick_pages DEPENDS ${reference})
add_dependencies(linepick linepick_pages)

if(LINEPICK_INSTALL)
  include(package/install.cmake)
endif()
