// A background query about the token (the circle that the user walks among the lines), for a result
// such as its route, whose display must not flicker.
#pragma once

#include <linepick/editor/jobs/background_query.hpp>
#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

// This differs from a BackgroundQuery in two ways. First, the last result stays available while the
// next is computed, so it must not refer to segments of the workspace's drawing. Second, a change
// of the token's radius does not cancel the running job, or no result would ever arrive while the
// radius is being dragged. An edit does cancel it.
template <class Result>
class TokenQuery {
 public:
  using Shared = std::shared_ptr<const Result>;
  // This function runs on another thread, and returns null if there is nothing to show.
  using Compute = Shared (*)(const Drawing&, const Token&, const Progress&);
  // This function says whether a result is needed. It is called only if there is a token.
  using IsWanted = bool (*)(const Workspace&);

  TokenQuery(const Workspace& workspace, Wake wake, IsWanted is_wanted, Compute compute)
      : workspace_(workspace),
        is_wanted_(is_wanted),
        compute_(compute),
        query_(
            [this] {
              return is_needed() ? std::optional(VersionAndRadius{workspace_.version(), radius_})
                                 : std::nullopt;
            },
            std::move(wake)) {}

  // Call this once a frame. It never waits.
  void update() {
    if (std::exchange(generation_, workspace_.generation()) != workspace_.generation() ||
        !is_needed())
      shown_.reset();
    // Collect a finished job first, so that the next one can start with the latest radius.
    if (query_.working()) update_query();
    if (is_needed() && (!query_.working() || version_ != workspace_.version()))
      radius_ = workspace_.token()->radius;
    version_ = workspace_.version();
    update_query();
  }

  // Returns the latest result, which may be out of date or null.
  const Shared& shown() const { return shown_; }
  // Whether `shown` is for the drawing and the token as they are now.
  bool is_current() const { return query_.result() && radius_ == workspace_.token()->radius; }
  // Whether a job is running, or is about to start because the radius has changed.
  bool working() const {
    return query_.working() || (is_needed() && radius_ != workspace_.token()->radius);
  }
  const std::string& failure() const { return query_.failure(); }

 private:
  using VersionAndRadius = std::pair<Version, double>;

  bool is_needed() const { return workspace_.token() && is_wanted_(workspace_); }
  void update_query() {
    query_.update([this] {
      Token token = *workspace_.properties().token;
      token.radius = radius_;
      return [compute = compute_, snapshot = workspace_.drawing(),
              token](const Progress& progress) { return compute(snapshot, token, progress); };
    });
    if (query_.result() || !failure().empty()) shown_ = query_.result().value_or(nullptr);
  }

  const Workspace& workspace_;
  IsWanted is_wanted_;
  Compute compute_;
  double radius_ = 0;  // the radius that the job or the result is for
  Version version_;
  std::uint64_t generation_ = 0;
  Shared shown_;
  BackgroundQuery<VersionAndRadius, Shared> query_;
};

}  // namespace linepick
