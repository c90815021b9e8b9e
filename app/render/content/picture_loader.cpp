#include "render/content/picture_loader.hpp"

#include <linepick/editor/workspace/notice.hpp>
#include <linepick/io/text/base64.hpp>
#include <linepick/raster/decoding.hpp>

namespace linepick {
namespace {

// This many more of the target's pixels are decoded on each side, so that a short pan needs no
// more.
constexpr double decoding_margin = 300;
// A job starts no more pictures after this long, so that the first of many are shown soon.
constexpr std::chrono::milliseconds max_decoding_time{200};

}  // namespace

PictureLoader::Decoded PictureLoader::decode(const PictureFile& file, const PictureView& view,
                                             const Progress& progress) {
  const Point margin{decoding_margin / view.pixels.x, decoding_margin / view.pixels.y};
  const PictureView wider{{view.area.min - margin, view.area.max + margin}, view.pixels};
  try {
    return {file, view, decode_part(from_base64(*file), wider, progress)};
  } catch (const std::exception& error) {
    return {file, view, std::nullopt, picture_fault_for(error_message_of(error))};
  }
}

void PictureLoader::store(Decoded decoded) {
  if (decoded.part) return cache_.add(decoded.file, std::move(*decoded.part));
  damaged_.insert(decoded.file);
  report(decoded.fault);
}

void PictureLoader::report(const std::string& fault) {
  if (reported_.insert(fault).second) new_faults_.push_back(fault);
}

std::optional<std::vector<SharedPart>> PictureLoader::find(const Picture& picture,
                                                           const PictureView& view,
                                                           const Box& area) {
  const PictureFile& file = picture.base64;
  if (!file) report(find_picture_fault(picture));
  if (!file || damaged_.contains(file)) return std::nullopt;
  std::vector<SharedPart> parts = cache_.find(file, view);
  if (!parts.empty() && parts.front()->plan.suits(view)) return parts;
  if (mode_ == Mode::waits) {
    store(decode(file, view, {}));
    return damaged_.contains(file) ? std::nullopt : std::optional(cache_.find(file, view));
  }
  if (std::ranges::count(served_[file], view) == 0) {
    wanted_[file] = view;
    waiting_area_.include(area);
  }
  return parts;
}

Box PictureLoader::collect() {
  if (!job_ || !job_->done()) return {};
  try {
    if (!job_->is_cancelled()) {
      for (Decoded& decoded : job_->take()) {
        served_[decoded.file].push_back(decoded.view);
        store(std::move(decoded));
      }
    }
  } catch (const std::bad_alloc& error) {
    // Painting again would only ask for another job that cannot start.
    report(picture_fault_for(error_message_of(error)));
    waiting_area_ = {};
  }
  job_.reset();
  // Painting the area again asks for whatever is still missing.
  wanted_.clear();
  return std::exchange(waiting_area_, {});
}

void PictureLoader::start_decoding(const Wake& wake) {
  if (job_ || wanted_.empty()) return;
  job_.emplace(
      [wanted = std::exchange(wanted_, {})](const Progress& progress) {
        const auto deadline = std::chrono::steady_clock::now() + max_decoding_time;
        std::vector<Decoded> results;
        for (const auto& [file, view] : wanted) {
          results.push_back(decode(file, view, progress));
          if (std::chrono::steady_clock::now() > deadline) break;
        }
        return results;
      },
      wake);
}

void PictureLoader::reset() {
  if (job_) job_->cancel();
  cache_.clear();
  damaged_.clear();
  reported_.clear();
  new_faults_.clear();
  wanted_.clear();
  served_.clear();
  waiting_area_ = {};
}

}  // namespace linepick
