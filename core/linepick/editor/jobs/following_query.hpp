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
  using Compute = Shared (*)(const Drawing&, const Token&, const Progress&);
  using IsWanted = bool (*)(const Workspace&);

  FollowingQuery(const Workspace& workspace, Wake wake, IsWanted is_wanted, Compute compute)
      : space_(workspace),
        is_wanted_(is_wanted),
        compute_(compute),
        query_(
            [this] {
              return is_needed() ? std::optional(VersionAndRadius{space_.version(), radius_})
                                 : std::nullopt;
            },
            std::move(wake)) {}

  // Never waits.
  void update() {
    if (std::exchange(generation_, space_.generation()) != space_.generation() || !is_needed())
      shown_.reset();
    if (query_.working()) update_query();
    if (is_needed() && (!query_.working() || version_ != space_.version()))
      radius_ = space_.token()->radius;
    version_ = space_.version();
    update_query();
  }

  const Shared& shown() const { return shown_; }
  // Whether that is for the drawing and the token as they are now.
  bool is_current() const { return query_.result() && radius_ == space_.token()->radius; }
  // Also when an answer has just come for an earlier radius, so that the next is still to be asked.
  bool working() const {
    return query_.working() || (is_needed() && radius_ != space_.token()->radius);
  }
  const std::string& failure() const { return query_.failure(); }

 private:
  using VersionAndRadius = std::pair<Version, double>;

  bool is_needed() const { return space_.token() && is_wanted_(space_); }
  void update_query() {
    query_.update([this] {
      Token token = *space_.properties().token;
      token.radius = radius_;
      return [compute = compute_, snapshot = space_.drawing(), token](const Progress& progress) {
        return compute(snapshot, token, progress);
      };
    });
    if (query_.result() || !failure().empty()) shown_ = query_.result().value_or(nullptr);
  }

  const Workspace& space_;
  IsWanted is_wanted_;
  Compute compute_;
  double radius_ = 0;
  Version version_;
  std::uint64_t generation_ = 0;
  Shared shown_;
  BackgroundQuery<VersionAndRadius, Shared> query_;
};

}  // namespace linepick
