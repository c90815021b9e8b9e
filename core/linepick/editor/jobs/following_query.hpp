// A background query that follows the token, and whose last answer stays in sight.
#pragma once

#include <linepick/editor/jobs/background_query.hpp>
#include <linepick/editor/workspace.hpp>

namespace linepick {

// Asks about the token as it is shown. While its radius is being dragged, each answer is waited for
// before the next is asked, or none might ever come. The last one stays in sight meanwhile, so it
// must not name lines of the workspace's drawing.
template <class Result>
class FollowingQuery {
 public:
  using Shared = std::shared_ptr<const Result>;
  // It gives null where there is nothing to show.
  using Work = Shared (*)(const Drawing&, const Token&, const Progress&);
  using IsWanted = bool (*)(const Workspace&);

  FollowingQuery(const Workspace& workspace, Wake wake, IsWanted is_wanted, Work work)
      : space_(workspace),
        is_wanted_(is_wanted),
        work_(work),
        query_(
            [this] {
              return is_asked() ? std::optional(Subject{space_.version(), radius_}) : std::nullopt;
            },
            std::move(wake)) {}

  // Never waits.
  void update() {
    if (std::exchange(generation_, space_.generation()) != space_.generation() || !is_asked())
      shown_.reset();
    if (query_.working()) ask();
    if (is_asked() && (!query_.working() || version_ != space_.version()))
      radius_ = space_.token()->radius;
    version_ = space_.version();
    ask();
  }

  const Shared& shown() const { return shown_; }
  // Whether that is for the drawing and the token as they are now.
  bool is_current() const { return query_.result() && radius_ == space_.token()->radius; }
  // Also when an answer has just come for an earlier radius, so that the next is still to be asked.
  bool working() const {
    return query_.working() || (is_asked() && radius_ != space_.token()->radius);
  }
  const std::string& failure() const { return query_.failure(); }

 private:
  using Subject = std::pair<Version, double>;

  bool is_asked() const { return space_.token() && is_wanted_(space_); }
  void ask() {
    query_.update([this] {
      Token token = *space_.properties().token;
      token.radius = radius_;
      return [work = work_, snapshot = space_.drawing(), token](const Progress& progress) {
        return work(snapshot, token, progress);
      };
    });
    if (query_.result() || !failure().empty()) shown_ = query_.result().value_or(nullptr);
  }

  const Workspace& space_;
  IsWanted is_wanted_;
  Work work_;
  double radius_ = 0;
  Version version_;
  std::uint64_t generation_ = 0;
  Shared shown_;
  BackgroundQuery<Subject, Shared> query_;
};

}  // namespace linepick
