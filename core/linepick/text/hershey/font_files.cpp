#include <linepick/text/hershey/font_files.hpp>

#include <linepick/platform/embedding.hpp>

namespace linepick::hershey_files {

EMBED(hershey_sans, HERSHEY_FONTS "rowmans.jhf")
EMBED(hershey_sans_bold, HERSHEY_FONTS "rowmand.jhf")
EMBED(hershey_serif, HERSHEY_FONTS "timesr.jhf")
EMBED(hershey_serif_bold, HERSHEY_FONTS "timesrb.jhf")
EMBED(hershey_serif_italic, HERSHEY_FONTS "timesi.jhf")
EMBED(hershey_script, HERSHEY_FONTS "scripts.jhf")
EMBED(hershey_gothic, HERSHEY_FONTS "gothiceng.jhf")
EMBED(hershey_greek, HERSHEY_FONTS "greeks.jhf")
EMBED(hershey_cyrillic, HERSHEY_FONTS "cyrilc_1.jhf")
EMBED(hershey_more_cyrillic, HERSHEY_FONTS "cyrillic.jhf")

}  // namespace linepick::hershey_files
