#include <linepick/plot/tour/lin_kernighan.hpp>

#include <array>
#include <deque>

#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/plot/tour/two_level_list.hpp>

namespace linepick::plot {
namespace {

// How many neighbours are tried for each added move, except the one that closes the exchange. A
// fifth move would double the time, and save a thousandth of the travel.
constexpr auto breadths = std::to_array<std::size_t>({NeighbourLists::max_count, 10, 6});
constexpr std::size_t max_moves = breadths.size() + 1;

// Lists both endpoints of each node in order. A dummy node, at distance 0 from everything, closes
// the open tour into a cycle. Its endpoints are the first and the last of the list.
std::vector<Endpoint> cycle_of(const Tour& tour) {
  const auto dummy = static_cast<Endpoint>(2 * tour.size());
  std::vector<Endpoint> endpoints{other_end(dummy)};
  endpoints.reserve(dummy + 2);
  for (const Endpoint entry : tour) endpoints.insert(endpoints.end(), {entry, other_end(entry)});
  endpoints.push_back(dummy);
  return endpoints;
}

class ExchangeSearch {
 public:
  ExchangeSearch(std::span<const TourNode> nodes, PathDirection direction,
                 const NeighbourLists& neighbours, const std::vector<Endpoint>& endpoints)
      : nodes_(nodes),
        direction_(direction),
        neighbours_(neighbours),
        dummy_(endpoints.back()),
        list_(endpoints),
        moves_(endpoints.size()),
        is_queued_(endpoints.size()) {
    for (std::size_t i = 0; i < endpoints.size(); i += 2) add_move(endpoints[i], endpoints[i + 1]);
  }

  Tour improve(std::span<const Endpoint> seeds, const Progress& progress) && {
    // This limit is far more than any ordinary drawing needs.
    std::size_t searches_left = 32 * moves_.size();
    for (std::size_t done = 0; const Endpoint endpoint : seeds) {
      ++done;
      for (enqueue(endpoint); !queue_.empty() && searches_left > 0; queue_.pop_front()) {
        if (--searches_left % 1024 == 0) report(progress, done, seeds.size());
        is_queued_[queue_.front()] = false;
        search_from(queue_.front());
      }
    }
    const std::vector<Endpoint> endpoints = list_.endpoints();
    Tour tour(nodes_.size());
    for (std::size_t position = 0; position < tour.size(); ++position)
      tour[position] = endpoints[2 * position + 1];
    return tour;
  }

 private:
  float length_of(Endpoint one, Endpoint other) const {
    if (std::max(one, other) >= dummy_) return 0;
    return static_cast<float>(distance(point_of(nodes_, one), point_of(nodes_, other)));
  }

  void add_move(Endpoint one, Endpoint other) {
    moves_[one] = {other, length_of(one, other)};
    moves_[other] = {one, moves_[one].distance};
  }

  void enqueue(Endpoint endpoint) {
    if (is_queued_[endpoint]) return;
    is_queued_[endpoint] = true;
    queue_.push_back(endpoint);
  }

  void search_from(Endpoint free_end) {
    const auto [first, length] = moves_[free_end];
    if (length == 0) return;
    trail_[0] = first;
    trail_[1] = free_end;
    min_gain_ = 1e-6 * length;
    if (extend<1>(length)) return;
    // Try a move to the dummy node, which makes the tour begin or end here.
    for (const Endpoint end : {dummy_, other_end(dummy_)}) {
      // If paths may not be reversed, a move must link a start (even) with an end (odd).
      const bool is_allowed = direction_ == PathDirection::either || end % 2 != free_end % 2;
      if (is_allowed && try_move_to<1>(end, length)) return;
    }
  }

  // `Removed` moves have been removed, and they are longer in all by `gain` than those added.
  // Returns whether an exchange was made.
  template <std::size_t Removed>
  bool extend(double gain) {
    for (const auto [endpoint, length] :
         neighbours_.of(trail_[2 * Removed - 1], breadths[Removed - 1])) {
      if (length >= gain) break;
      if (try_move_to<Removed>(endpoint, gain - length)) return true;
    }
    return false;
  }

  // Adds a move from the free endpoint to `endpoint`, and removes the move that `endpoint` had.
  // The added move's length has already been taken off `gain`. It then tries to close the exchange,
  // or else to extend it, and returns whether an exchange was made.
  template <std::size_t Removed>
  bool try_move_to(Endpoint endpoint, double gain) {
    bool is_in_trail = false;
    for (std::size_t i = 0; i < 2 * Removed; ++i) is_in_trail |= trail_[i] == endpoint;
    if (is_in_trail) return false;
    const auto [free_end, length] = moves_[endpoint];
    trail_[2 * Removed] = endpoint;
    trail_[2 * Removed + 1] = free_end;
    gain += length;
    if (gain - length_of(free_end, trail_[0]) > min_gain_ && exchange<Removed + 1>()) return true;
    if constexpr (Removed + 1 < max_moves) return free_end < dummy_ && extend<Removed + 1>(gain);
    return false;
  }

  // Makes the exchange and returns true, unless that would split the tour into several cycles.
  template <std::size_t Moves>
  bool exchange() {
    constexpr std::size_t count = 2 * Moves;
    // Rank the trail's endpoints by their positions in the tour. The two of a removed move are
    // adjacent, so each section of the tour runs from an odd rank to the next rank.
    std::array<std::uint32_t, Moves> cuts{};
    for (std::size_t i = 0; i < Moves; ++i) cuts[i] = list_.position_of(trail_[2 * i]);
    std::array<std::size_t, count> rank_of{};  // by index in the trail
    std::array<std::size_t, count> ranked{};   // by rank: the index in the trail
    for (std::size_t i = 0; i < Moves; ++i) {
      std::size_t rank = cuts[i] % 2;
      for (const std::uint32_t other : cuts) rank += other < cuts[i] ? 2U : 0U;
      rank_of[2 * i] = rank;
      rank_of[2 * i + 1] = rank ^ 1;
      ranked[rank] = 2 * i;
      ranked[rank ^ 1] = 2 * i + 1;
    }

    // Follow the added moves from section to section. Reaching the last rank before all of the
    // sections have been visited means that there is more than one cycle.
    std::array<TwoLevelList::Section, Moves - 1> sections{};
    std::size_t exit = 0;
    for (TwoLevelList::Section& section : sections) {
      const std::size_t from = ranked[exit];
      const std::size_t across_added_move = (from % 2 == 1 ? from + 1 : from + count - 1) % count;
      const std::size_t entry = rank_of[across_added_move];
      if (entry == count - 1) return false;
      exit = entry % 2 == 1 ? entry + 1 : entry - 1;
      section = {trail_[ranked[entry]], trail_[ranked[exit]]};
    }

    list_.rearrange(sections);
    for (std::size_t i = 1; i < count; i += 2) add_move(trail_[i], trail_[(i + 1) % count]);
    for (std::size_t i = 0; i < count; ++i) enqueue(trail_[i]);
    return true;
  }

  std::span<const TourNode> nodes_;
  PathDirection direction_;
  const NeighbourLists& neighbours_;
  Endpoint dummy_;
  TwoLevelList list_;
  std::vector<Neighbour> moves_;  // by endpoint: the other end of its move

  std::deque<Endpoint> queue_;
  std::vector<bool> is_queued_;
  // The exchange being tried. Entries 2i and 2i + 1 are the ends of a removed move, and a move is
  // added from entry 2i + 1 to the next.
  std::array<Endpoint, 2 * max_moves> trail_{};
  double min_gain_ = 0;  // a smaller gain may be only a rounding error
};

}  // namespace

Tour improve_by_exchanges(std::span<const TourNode> nodes, PathDirection direction,
                          const NeighbourLists& neighbours, const Tour& tour,
                          std::span<const Endpoint> seeds, const Progress& progress) {
  return ExchangeSearch(nodes, direction, neighbours, cycle_of(tour)).improve(seeds, progress);
}

}  // namespace linepick::plot
