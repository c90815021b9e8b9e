#include <linepick/edit/offset/offsetter.hpp>

#include <algorithm>
#include <cmath>

#include <linepick/edit/offset/path_offset.hpp>
#include <linepick/edit/offset/tracks.hpp>
#include <linepick/geometry/projection.hpp>

namespace linepick {
namespace {

Line piece_for(const Leg& leg, Line like, Unit unit) {
  const LineOrArc& track = leg.track;
  if (like.stroke.is_tapered()) {
    const auto width_beside = [&](Point point) {
      return like.width_at(std::clamp(project(like.segment, point).t, 0.0, 1.0));
    };
    like.set_widths({width_beside(track.from), width_beside(track.to)});
  }
  like.curve = nullptr;
  like.segment.joined_a = like.segment.joined_b = true;
  if (!track.is_straight()) return with_shape(std::move(like), track.to_curve(), unit);
  // Adding nothing turns -0 into 0.
  return with_ends(std::move(like), track.from + Point{}, track.to + Point{}, unit);
}

}  // namespace

std::optional<std::vector<Chain>> Offsetter::parallels(const ConnectedPaths& figure,
                                                       double distance) {
  const Tracks tracks(figure.chain, properties_.unit, std::min(noise, std::abs(distance) / 10),
                      std::abs(distance));
  if (tracks.all.empty()) return std::nullopt;
  const bool closed = figure.is_closed();
  const bool goes_left = closed ? signed_area(tracks.all) < 0 : properties_.y_up;
  // The noise is 0.003 mm, so this is a square millimetre.
  const double small_loop = std::pow(noise / 0.003, 2);
  const auto [paths, crosses_itself] =
      parallels_of(tracks.all, closed, goes_left ? distance : -distance, corner_, small_loop);

  const Point place = figure.chain.front().segment.a;
  if (crosses_itself) {
    result_.tangled.add(place);
    return std::nullopt;
  }
  if (paths.empty()) result_.vanished.add(place);
  if (paths.size() > 1) result_.parted.add(place);
  if (closed && !paths.empty()) ++(distance > 0 ? result_.grown : result_.shrunk);
  result_.stray = std::max(result_.stray, tracks.stray);

  std::vector<Chain> chains;
  std::vector<bool> is_taken(figure.chain.size());
  for (const Parallel& path : paths) {
    Chain& chain = chains.emplace_back();
    chain.reserve(path.legs.size());
    for (const Leg& leg : path.legs) {
      const std::size_t source = tracks.pieces[leg.source];
      chain.push_back(piece_for(leg, figure.chain[source], properties_.unit));
      const bool keeps_id = leg.kind == Leg::Kind::parallel && !is_taken[source];
      if (keeps_id) is_taken[source] = true;
      if (!keeps_id) chain.back().id = no_segment;
    }
    chain.front().segment.joined_a = chain.back().segment.joined_b = path.closed;
  }
  return chains;
}

OffsetResult Offsetter::finish() && {
  result_.edit = std::move(edit).finish();
  return std::move(result_);
}

}  // namespace linepick
