// Tests work that is divided among threads: the order of its results, its progress reports and its
// exceptions.
#include <linepick/model/work/parallel_for.hpp>

#include <numeric>

#include <gmock/gmock.h>

namespace linepick::test {
namespace {

auto keeping_every_third() {
  return [](std::size_t index, std::vector<std::size_t>& found) {
    if (index % 3 == 0) found.push_back(index / 3);
  };
}

TEST(Slices, GiveTheirResultsInOrderAndReportOnTheCallersThread) {
  std::vector<std::thread::id> reporters;
  const auto found = parallel_collect<std::size_t>(
      90'001, [&](double) { reporters.push_back(std::this_thread::get_id()); },
      keeping_every_third);
  std::vector<std::size_t> expected(30'001);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_TRUE(found == expected);
  EXPECT_THAT(reporters, testing::Each(std::this_thread::get_id()));
}

TEST(Slices, RethrowWhatAnyWorkerThrows) {
  for (const std::size_t faulty : {0, 40'000, 40'512, 89'999}) {
    const auto make_worker = [=] {
      return [=](std::size_t index, std::vector<int>& /*found*/) {
        if (index == faulty) throw std::range_error("faulty");
      };
    };
    EXPECT_THROW(parallel_collect<int>(90'000, {}, make_worker), std::range_error);
  }
}

}  // namespace
}  // namespace linepick::test
