# Looks for what linepick::io needs, and sets linepick_io_FOUND. It is installed too.
find_package(EXPAT QUIET)
find_package(fmt QUIET)
find_library(LINEPICK_LIBCSV csv)

set(linepick_io_FOUND FALSE)
if(EXPAT_FOUND AND fmt_FOUND AND LINEPICK_LIBCSV)
  set(linepick_io_FOUND TRUE)
  if(NOT TARGET linepick::libcsv)
    add_library(linepick::libcsv UNKNOWN IMPORTED)
    set_target_properties(linepick::libcsv PROPERTIES IMPORTED_LOCATION ${LINEPICK_LIBCSV})
  endif()
endif()
