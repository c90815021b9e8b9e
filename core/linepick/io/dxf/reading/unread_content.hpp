// Counts what a DXF file holds that linepick does not read, and that a new file would therefore
// lack. It lists what the reader does understand and counts all else, so the loss report is
// complete even for content that nobody foresaw.
#pragma once

#include <vector>

#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/loss_report.hpp>

namespace linepick::dxf {

class UnreadContent {
 public:
  // If objects are read, a new file has the groups again, and the pointers back to them.
  explicit UnreadContent(bool reads_objects);

  // Call this for each record of the file. Entities that are not drawn are counted in reader.cpp,
  // and not here.
  void count(const Record& record, bool is_an_entity, LossReport& losses) const;

 private:
  // Whether a new file would have a record that says the same.
  bool is_regenerated(const Record& record) const;

  bool reads_objects_;
  std::string empty_file_;             // what linepick writes for a drawing with no layers or lines
  std::vector<Record> fixed_records_;  // the records of `empty_file_`, which every new file has
};

}  // namespace linepick::dxf
