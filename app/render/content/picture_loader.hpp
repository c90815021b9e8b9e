// Supplies the painters with decoded pictures, from a cache (raster/picture_cache.hpp).
//
// For an export it decodes what is missing at once. For the canvas it gives whatever it has,
// decodes the rest on another thread, and then says which area to paint again.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <utility>

#include <linepick/editor/jobs/job.hpp>
#include <linepick/model/content/picture.hpp>
#include <linepick/raster/picture_cache.hpp>

namespace linepick {

class PictureLoader {
 public:
  enum class Mode { waits, works_in_background };

  explicit PictureLoader(Mode mode = Mode::waits, PictureCache cache = PictureCache())
      : mode_(mode), cache_(std::move(cache)) {}

  // Returns the parts to paint the view with, the best first. They may not cover it yet. Returns
  // nothing if the picture cannot be shown. `area` is where it is in the drawing.
  std::optional<std::vector<SharedPart>> find(const Picture& picture, const PictureView& view,
                                              const Box& area);
  // Returns a sentence for each reason, not given before, why a picture could not be shown.
  std::vector<std::string> take_faults() { return std::exchange(new_faults_, {}); }

  // The rest is for working in the background, and never waits.

  // Takes in what has been decoded. Returns the area of the drawing that should be painted again.
  Box collect();
  // Starts to decode what has been asked for, unless a job is running.
  void start_decoding(const Wake& wake);
  bool working() const { return job_.has_value() || !wanted_.empty(); }
  // Until this is called, no view of a picture is decoded twice. Otherwise pictures that do not fit
  // in the cache together would push each other out, and be decoded for ever.
  void allow_repeats() { served_.clear(); }
  // Forgets all pictures and faults, for another drawing.
  void reset();

 private:
  struct Decoded {
    PictureFile file;
    PictureView view;
    std::optional<PicturePart> part{};
    std::string fault{};  // if there is no part
  };

  static Decoded decode(const PictureFile& file, const PictureView& view, const Progress& progress);
  void store(Decoded decoded);
  void report(const std::string& fault);

  Mode mode_;
  PictureCache cache_;
  std::set<PictureFile> damaged_;
  std::set<std::string> reported_;
  std::vector<std::string> new_faults_;

  std::map<PictureFile, PictureView> wanted_;  // the latest request for each picture
  std::map<PictureFile, std::vector<PictureView>> served_;
  Box waiting_area_;
  std::optional<Job<std::vector<Decoded>>> job_;
};

}  // namespace linepick
