// Makes the element for a text, a picture or an annotation during a save in place.
//
// The element that it was read from is changed as little as will do. A move changes its position or
// its transform. A new font or colour is declared where the old one was. New letters replace the
// characters of their own row. Only if none of that is enough is its content written afresh, and it
// then still keeps its id, its classes and its other attributes.
#pragma once

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>

namespace linepick::svg {

struct ContentJob {
  const SavePlan& plan;
  const Object& shape;
  // The element that it came from and what that was read as, or null for both if it is new.
  const Element* element = nullptr;
  const Object* as_read = nullptr;
  bool keeps_id = false;
  bool stays = false;   // it is written where that element was
  double hairline = 0;  // the width that stands in for 0
};

// `draft` is a copy of the job's element, or else a new one of any tag, and is in its final place.
// Returns the element's markup.
std::string write_content(ElementDraft draft, const ContentJob& job, Definitions& definitions);

}  // namespace linepick::svg
