#include <linepick/edit/offsetting.hpp>

#include <linepick/edit/joining.hpp>
#include <linepick/edit/offset/nesting.hpp>
#include <linepick/edit/offset/parallel.hpp>
#include <linepick/edit/offset/tracks.hpp>

namespace linepick {
namespace {

using detail::Figure;
using detail::Leg;
using detail::Track;

Piece piece_for(const Leg& leg, Piece like, Unit unit) {
  const Track& track = leg.track;
  if (like.stroke.is_tapered()) {
    const auto width_beside = [&](Point point) {
      return like.width_at(std::clamp(project(like.segment, point).t, 0.0, 1.0));
    };
    like.set_widths({width_beside(track.from), width_beside(track.to)});
  }
  like.curve = nullptr;
  like.segment.joined_a = like.segment.joined_b = true;
  if (!track.is_straight()) return with_shape(std::move(like), track.as_curve(), unit);
  // Adding nothing turns -0 into 0.
  return with_ends(std::move(like), track.from + Point{}, track.to + Point{}, unit);
}

class Offsetter {
 public:
  Offsetter(const Drawing& drawing, Join corner, std::string name)
      : noise(3 * detail::printing_error(drawing)),
        edit(drawing, std::move(name)),
        properties_(drawing.properties()),
        corner_(corner) {}

  // Absent if the figure cannot be offset. Each line's id goes to the first that runs beside it.
  std::optional<std::vector<Chain>> parallels(const Figure& figure, double distance) {
    const detail::Tracks tracks(figure.chain, properties_.unit,
                                std::min(noise, std::abs(distance) / 10), std::abs(distance));
    if (tracks.all.empty()) return std::nullopt;
    const bool closed = figure.is_closed();
    const bool goes_left = closed ? signed_area(tracks.all) < 0 : properties_.y_up;
    const auto [paths, crosses_itself] =
        parallels_of(tracks.all, closed, goes_left ? distance : -distance, corner_);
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
    for (const detail::Parallel& path : paths) {
      Chain& chain = chains.emplace_back();
      chain.reserve(path.legs.size());
      for (const Leg& leg : path.legs) {
        const std::size_t source = tracks.pieces[leg.source];
        chain.push_back(piece_for(leg, figure.chain[source], properties_.unit));
        const bool is_heir = leg.kind == Leg::Kind::parallel && !is_taken[source];
        if (is_heir) is_taken[source] = true;
        if (!is_heir) chain.back().id = no_segment;
      }
      chain.front().segment.joined_a = chain.back().segment.joined_b = path.closed;
    }
    return chains;
  }

  OffsetResult finish() && {
    result_.edit = std::move(edit).finish();
    return std::move(result_);
  }

  const double noise;
  PathEdit edit;

 private:
  const Properties& properties_;
  Join corner_;
  OffsetResult result_{};
};

// What is not selected of the selection's layers.
std::vector<SegmentId> rest_of_layers(const Drawing& drawing, std::span<const Figure> figures) {
  std::vector<bool> is_used(drawing.properties().layers.size());
  std::vector<bool> is_taken(drawing.size());
  for (const Figure& figure : figures) {
    is_used[figure.chain.front().segment.layer] = true;
    for (const Stretch path : figure.paths) {
      for (std::size_t position = path.first; position < path.last; ++position)
        is_taken[position] = true;
    }
  }
  std::vector<SegmentId> rest;
  for (std::size_t position = 0; position < drawing.size(); ++position) {
    const SegmentId id = drawing.paint_order()[position];
    if (!is_taken[position] && is_used[drawing[id].layer]) rest.push_back(id);
  }
  return rest;
}

}  // namespace

OffsetResult offset_paths(const Drawing& drawing, std::span<const SegmentId> ids, double distance,
                          Join corner) {
  Offsetter offsetter(drawing, corner, "Offset");
  for (const Figure& figure : detail::figures_of(drawing, ids)) {
    const Piece& first = figure.chain.front();
    for (Chain& chain : offsetter.parallels(figure, distance).value_or(std::vector<Chain>{})) {
      for (Piece& piece : chain)
        piece.id = offsetter.edit.take_id_for_copy(piece.id != no_segment ? piece.id : first.id);
      offsetter.edit.put_on_top(first.segment.layer, std::move(chain));
    }
  }
  return std::move(offsetter).finish();
}

OffsetResult allow_for_kerf(const Drawing& drawing, std::span<const SegmentId> ids, double kerf,
                            Join corner) {
  std::vector<Figure> figures = detail::figures_of(drawing, ids);
  const std::size_t selected = figures.size();
  std::ranges::move(detail::figures_of(drawing, rest_of_layers(drawing, figures)),
                    std::back_inserter(figures));
  const auto chosen = std::span(figures).first(selected);
  std::vector<const Figure*> outlines;  // that are selected
  std::vector<const Chain*> closed;     // those, and then the others
  std::vector<const Chain*> open;
  for (const Figure& figure : chosen) {
    if (figure.is_closed()) outlines.push_back(&figure);
    if (!figure.is_closed()) open.push_back(&figure.chain);
  }
  for (const Figure& figure : figures) {
    if (figure.is_closed()) closed.push_back(&figure.chain);
  }
  const Chain* const doubtful =
      outlines.empty() && !open.empty() ? open.front() : detail::find_broken_outline(open, closed);
  if (doubtful != nullptr) throw OpenOutline(doubtful->back().segment.b);

  Offsetter offsetter(drawing, corner, "Kerf");
  const std::vector<detail::Nesting> nesting = detail::find_nesting(closed, offsetter.noise);
  for (std::size_t i = 0; i < outlines.size(); ++i) {
    auto chains = offsetter.parallels(*outlines[i], nesting[i].is_a_hole ? -kerf / 2 : kerf / 2);
    if (chains) offsetter.edit.replace(outlines[i]->paths, std::move(*chains));
  }
  OffsetResult result = std::move(offsetter).finish();
  for (const Chain* const path : open) result.open.add(path->back().segment.b);
  return result;
}

}  // namespace linepick
