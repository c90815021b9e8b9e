#include <linepick/plot/tour/lin_kernighan.hpp>

#include <array>
#include <deque>

#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/plot/tour/two_level_list.hpp>

namespace linepick::plot {
namespace {

// How many neighbours are tried for each link of an exchange, but the one that closes it. A fifth
// link would double the time, and save a thousandth of the travel.
constexpr auto breadths = std::to_array<std::size_t>({Neighbours::most, 10, 6});
constexpr std::size_t most_links = breadths.size() + 1;

// The tour is made a ring by one more stop, which is no distance from anywhere. Its tips are the
// first and the last of the sequence.
std::vector<Endpoint> tips_of(const Tour& tour) {
  const auto anywhere = static_cast<Endpoint>(2 * tour.size());
  std::vector<Endpoint> tips{other_end(anywhere)};
  tips.reserve(anywhere + 2);
  for (const Endpoint entry : tour) tips.insert(tips.end(), {entry, other_end(entry)});
  tips.push_back(anywhere);
  return tips;
}

class Relinker {
 public:
  Relinker(std::span<const Stop> stops, Ways ways, const Neighbours& neighbours,
           const std::vector<Endpoint>& tips)
      : stops_(stops),
        ways_(ways),
        neighbours_(neighbours),
        anywhere_(tips.back()),
        sequence_(tips),
        links_(tips.size()),
        is_waiting_(tips.size()) {
    for (std::size_t i = 0; i < tips.size(); i += 2) link(tips[i], tips[i + 1]);
  }

  Tour improve(std::span<const Endpoint> suspects, const Progress& progress) && {
    // Far more than any ordinary drawing takes.
    std::size_t searches_left = 32 * links_.size();
    for (std::size_t done = 0; const Endpoint tip : suspects) {
      ++done;
      for (suspect(tip); !waiting_.empty() && searches_left > 0; waiting_.pop_front()) {
        if (--searches_left % 1024 == 0) report(progress, done, suspects.size());
        is_waiting_[waiting_.front()] = false;
        search_from(waiting_.front());
      }
    }
    const std::vector<Endpoint> tips = sequence_.tips();
    Tour tour(stops_.size());
    for (std::size_t place = 0; place < tour.size(); ++place) tour[place] = tips[2 * place + 1];
    return tour;
  }

 private:
  float length_of(Endpoint one, Endpoint other) const {
    if (std::max(one, other) >= anywhere_) return 0;
    return static_cast<float>(distance(place_of(stops_, one), place_of(stops_, other)));
  }

  void link(Endpoint one, Endpoint other) {
    links_[one] = {other, length_of(one, other)};
    links_[other] = {one, links_[one].distance};
  }

  void suspect(Endpoint tip) {
    if (is_waiting_[tip]) return;
    is_waiting_[tip] = true;
    waiting_.push_back(tip);
  }

  void search_from(Endpoint loose) {
    const auto [first, length] = links_[loose];
    if (length == 0) return;
    chain_[0] = first;
    chain_[1] = loose;
    least_gain_ = 1e-6 * length;
    if (go_on<1>(length)) return;
    // The tour might as well end here.
    for (const Endpoint end : {anywhere_, other_end(anywhere_)}) {
      if ((ways_ == Ways::either || end % 2 != loose % 2) && join_to<1>(end, length)) return;
    }
  }

  // So many links are broken, and they are longer by `gain` than those that have been joined.
  template <std::size_t Broken>
  bool go_on(double gain) {
    for (const auto [tip, length] : neighbours_.of(chain_[2 * Broken - 1], breadths[Broken - 1])) {
      if (length >= gain) break;
      if (join_to<Broken>(tip, gain - length)) return true;
    }
    return false;
  }

  template <std::size_t Broken>
  bool join_to(Endpoint tip, double gain) {
    bool is_in_the_chain = false;
    for (std::size_t i = 0; i < 2 * Broken; ++i) is_in_the_chain |= chain_[i] == tip;
    if (is_in_the_chain) return false;
    const auto [loose, length] = links_[tip];
    chain_[2 * Broken] = tip;
    chain_[2 * Broken + 1] = loose;
    gain += length;
    if (gain - length_of(loose, chain_[0]) > least_gain_ && exchange<Broken + 1>()) return true;
    if constexpr (Broken + 1 < most_links) return loose < anywhere_ && go_on<Broken + 1>(gain);
    return false;
  }

  // Makes the exchange, unless that would part the tour into several rings.
  template <std::size_t Links>
  bool exchange() {
    constexpr std::size_t count = 2 * Links;
    // The tips of the chain are ranked by where they are. Those of a link are side by side, so
    // each section of the tour runs between an odd rank and the next.
    std::array<std::uint32_t, Links> cuts{};
    for (std::size_t i = 0; i < Links; ++i) cuts[i] = sequence_.position_of(chain_[2 * i]);
    std::array<std::size_t, count> rank_of{};
    std::array<std::size_t, count> ranked{};
    for (std::size_t i = 0; i < Links; ++i) {
      std::size_t rank = cuts[i] % 2;
      for (const std::uint32_t other : cuts) rank += other < cuts[i] ? 2U : 0U;
      ranked[rank_of[2 * i] = rank] = 2 * i;
      ranked[rank_of[2 * i + 1] = rank ^ 1] = 2 * i + 1;
    }

    std::array<Sequence::Section, Links - 1> sections{};
    std::size_t exit = 0;
    for (Sequence::Section& section : sections) {
      const std::size_t from = ranked[exit];
      const std::size_t entry = rank_of[(from % 2 == 1 ? from + 1 : from + count - 1) % count];
      if (entry == count - 1) return false;
      exit = entry % 2 == 1 ? entry + 1 : entry - 1;
      section = {chain_[ranked[entry]], chain_[ranked[exit]]};
    }

    sequence_.rearrange(sections);
    for (std::size_t i = 1; i < count; i += 2) link(chain_[i], chain_[(i + 1) % count]);
    for (std::size_t i = 0; i < count; ++i) suspect(chain_[i]);
    return true;
  }

  std::span<const Stop> stops_;
  Ways ways_;
  const Neighbours& neighbours_;
  Endpoint anywhere_;
  Sequence sequence_;
  std::vector<Neighbour> links_;  // by tip

  std::deque<Endpoint> waiting_;
  std::vector<bool> is_waiting_;
  // Each two are a link that is broken. The second is joined to the first of the next two.
  std::array<Endpoint, 2 * most_links> chain_{};
  double least_gain_ = 0;
};

}  // namespace

Tour relinked(std::span<const Stop> stops, Ways ways, const Neighbours& neighbours,
              const Tour& tour, std::span<const Endpoint> suspects, const Progress& progress) {
  return Relinker(stops, ways, neighbours, tips_of(tour)).improve(suspects, progress);
}

}  // namespace linepick::plot
