#include <linepick/plot/tour/greedy_matching.hpp>

#include <bit>

#include <linepick/index/sorting/radix_sort.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::plot {
namespace {

// A row is as many stops as have been linked. To the next round it is one stop.
class Linker {
 public:
  explicit Linker(std::size_t stops)
      : links(2 * stops, no_endpoint), row_tips(2 * stops), far_ends_(2 * stops) {
    for (Endpoint tip = 0; tip < links.size(); ++tip) {
      row_tips[tip] = tip;
      far_ends_[tip] = other_end(tip);
    }
  }

  // The neighbours are those of the rows.
  void link(const Neighbours& neighbours) {
    constexpr auto tried = static_cast<Endpoint>(neighbours_to_link);
    std::vector<detail::CurvePlace> by_length;
    by_length.reserve(row_tips.size() * tried);
    for (Endpoint tip = 0; tip < row_tips.size(); ++tip) {
      for (Endpoint id = tip * tried; const auto [other, length] : neighbours.of(tip, tried)) {
        if (other == no_endpoint) break;
        const bool is_listed = other < tip && std::ranges::count(neighbours.of(other, tried), tip,
                                                                 &Neighbour::tip) > 0;
        // The bits of floats that are not negative sort as the numbers do.
        if (!is_listed) by_length.push_back({std::bit_cast<std::uint32_t>(length), id});
        ++id;
      }
    }
    detail::radix_sort(by_length);
    for (const auto [length, id] : by_length) {
      const Endpoint own = row_tips[id / tried];
      if (links[own] == no_endpoint)
        link(own, row_tips[neighbours.of(id / tried, tried)[id % tried].tip]);
    }
    list_rows(neighbours);
  }

  std::vector<Stop> rows(std::span<const Stop> stops) const {
    std::vector<Stop> all(row_tips.size() / 2);
    for (std::size_t row = 0; row < all.size(); ++row)
      all[row] = {place_of(stops, row_tips[2 * row]), place_of(stops, row_tips[2 * row + 1])};
    return all;
  }

  std::vector<Endpoint> links;
  std::vector<Endpoint> row_tips;  // two for each

 private:
  void link(Endpoint one, Endpoint other) {
    if (links[one] != no_endpoint || links[other] != no_endpoint || far_ends_[one] == other) return;
    links[one] = other;
    links[other] = one;
    const auto [first, last] = std::pair{far_ends_[one], far_ends_[other]};
    far_ends_[first] = last;
    far_ends_[last] = first;
  }

  // A row that can run forwards does. One with nothing in reach of either tip is done with.
  void list_rows(const Neighbours& neighbours) {
    std::vector<bool> has_company(links.size());
    for (Endpoint tip = 0; tip < row_tips.size(); ++tip)
      has_company[row_tips[tip]] = neighbours.of(tip, 1).front().tip != no_endpoint;
    std::vector<Endpoint> left;
    for (const Endpoint tip : row_tips) {
      const Endpoint far = far_ends_[tip];
      if (links[tip] == no_endpoint && std::pair{tip % 2, tip} < std::pair{far % 2, far} &&
          (has_company[tip] || has_company[far]))
        left.insert(left.end(), {tip, far});
    }
    row_tips = std::move(left);
  }

  std::vector<Endpoint> far_ends_;  // of the row that a free tip ends
};

}  // namespace

std::vector<Endpoint> link_nearest(std::span<const Stop> stops, Ways ways,
                                   const Neighbours& neighbours, double reach,
                                   const Progress& progress) {
  Linker linker(stops.size());
  std::size_t tips_before = linker.row_tips.size();
  linker.link(neighbours);
  // Rounds that link little would take the square of the count. That needs all rows to be nearest
  // to the same few, and then it hardly matters how they are linked.
  for (std::size_t work = 0; linker.row_tips.size() < tips_before && work < 8 * stops.size() + 4096;
       work += tips_before) {
    tips_before = linker.row_tips.size();
    linker.link(
        Neighbours(linker.rows(stops), ways, neighbours_to_link, reach, stage(progress, 1, 1)));
  }
  return std::move(linker.links);
}

Tour tour_along(std::span<const Endpoint> links) {
  Tour tour;
  tour.reserve(links.size() / 2);
  std::vector<bool> taken(links.size() / 2);
  // Forwards where it can.
  for (const Endpoint side : {0U, 1U}) {
    for (Endpoint first = side; first < links.size(); first += 2) {
      if (links[first] != no_endpoint || taken[first / 2]) continue;
      for (Endpoint entry = first; entry != no_endpoint; entry = links[other_end(entry)]) {
        taken[entry / 2] = true;
        tour.push_back(entry);
      }
    }
  }
  return tour;
}

}  // namespace linepick::plot
