// Makes the loss report complete. What the reader understands is listed here, and whatever else a
// file holds is counted, because a save would erase it.
#pragma once

#include <vector>

#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/loss_report.hpp>

namespace linepick::dxf {

class UnreadContent {
 public:
  UnreadContent();

  // For each record of the file. Entities that are not drawn are left for the reader to count.
  void count(const Record& record, bool is_an_entity, LossReport& losses) const;

 private:
  bool is_regenerated(const Record& record) const;

  std::string empty_file_;
  std::vector<Record> fixed_records_;  // those of `empty_file_`
};

}  // namespace linepick::dxf
