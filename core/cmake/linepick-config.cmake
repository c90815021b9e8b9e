# find_package(linepick CONFIG) gives linepick::core and, if what it needs is there, linepick::io.
include(${CMAKE_CURRENT_LIST_DIR}/linepick-core.cmake)

if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/linepick-io.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/io-dependencies.cmake)
endif()
if(linepick_io_FOUND)
  include(${CMAKE_CURRENT_LIST_DIR}/linepick-io.cmake)
elseif(linepick_FIND_REQUIRED_io)
  set(linepick_FOUND FALSE)
  set(linepick_NOT_FOUND_MESSAGE "linepick::io needs the development files of expat, fmt and libcsv")
endif()
