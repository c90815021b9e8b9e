// Tests how a background job passes an exception to its owner.
#include <linepick/editor/jobs/job.hpp>

#include <gmock/gmock.h>

#include <linepick/model/error.hpp>

namespace linepick::test {
namespace {

TEST(Job, ItsThreadEndsBeforeItsErrorIsRethrown) {
  std::atomic<bool> woken = false;
  Job<int> job([](const Progress&) -> int { throw Error("no room"); },
               [&] {
                 std::this_thread::sleep_for(std::chrono::milliseconds(50));
                 woken = true;
               });
  EXPECT_THAT([&] { job.take(); }, testing::ThrowsMessage<Error>("no room"));
  EXPECT_TRUE(woken);
}

}  // namespace
}  // namespace linepick::test
