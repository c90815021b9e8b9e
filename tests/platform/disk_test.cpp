// Tests that a file is replaced atomically and keeps its attributes. Child processes are killed or
// restricted to make the write fail.
#include <linepick/platform/disk.hpp>

#include <csignal>
#include <fstream>

#include <sys/resource.h>
#include <unistd.h>

#include "support/system.hpp"

namespace linepick::test {
namespace {

class Replacing : public testing::Test {
 protected:
  std::ptrdiff_t file_count() const {
    return std::distance(fs::directory_iterator(folder.path()), {});
  }

  // For a child process: ends it with status 0 if the write is refused, and shows why.
  [[noreturn]] void try_to_write() const {
    try {
      write_bytes(file, std::string(100'000, 'x'));
    } catch (const Error& error) {
      std::fputs(error.what(), stderr);
      _exit(0);
    }
    _exit(1);
  }

  Scratch folder;
  fs::path file = folder.write("plan.svg", "old");
};

TEST_F(Replacing, KeepsPermissionsAndFollowsALink) {
  const auto permissions = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
  fs::permissions(file, permissions);
  fs::create_symlink("plan.svg", folder / "link.svg");
  write_bytes(folder / "link.svg", "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link.svg"));
  EXPECT_EQ(read_bytes(file), "new");
  EXPECT_EQ(fs::status(file).permissions(), permissions);
  EXPECT_EQ(file_count(), 2);
}

TEST_F(Replacing, ASaveThatIsKilledLeavesTheOldFileWhole) {
  const auto killed_half_way = [&] {
    const AtomicFile draft(file);
    draft.write("half");
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(killed_half_way(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(read_bytes(file), "old");
}

TEST_F(Replacing, RunningOutOfRoomLeavesTheOldFileWholeAndSaysSo) {
  const auto with_little_room = [&] {
    const rlimit small{4096, 4096};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    try_to_write();
  };
  EXPECT_EXIT(with_little_room(), testing::ExitedWithCode(0), "cannot write: File too large");
  EXPECT_EQ(read_bytes(file), "old");
  EXPECT_EQ(file_count(), 1);
}

TEST_F(Replacing, AReadOnlyFolderLeavesTheOldFileWholeAndSaysSo) {
  fs::permissions(file, fs::perms::all);
  fs::permissions(folder.path(), static_cast<fs::perms>(0555));
  const auto as_an_ordinary_user = [&] {
    constexpr uid_t nobody = 65534;
    if (geteuid() == 0 && setuid(nobody) != 0) _exit(2);
    try_to_write();
  };
  EXPECT_EXIT(as_an_ordinary_user(), testing::ExitedWithCode(0), "Permission denied");
  fs::permissions(folder.path(), fs::perms::owner_all);
  EXPECT_EQ(read_bytes(file), "old");
}

TEST_F(Replacing, KeepsTheAccessListAndExtendedAttributes) {
  const fs::path kept = folder.write("kept", "old");
  const fs::path plain = folder.write("plain", "old");
  const Outcome set = shell(folder,
                            "setfacl -m u:12345:rw,g::r kept && setfattr -n user.tag -v red kept "
                            "&& setfacl -d -m u:999:rw .");
  if (set.errors.find("not supported") != std::string::npos) GTEST_SKIP() << set.errors;
  ASSERT_EQ(set.status, 0) << set.errors;
  const auto attributes = [&] {
    return shell(folder, "getfacl -n kept plain; getfattr -d kept").out;
  };
  const std::string before = attributes();
  ASSERT_THAT(before, testing::AllOf(testing::HasSubstr("12345"), testing::HasSubstr("red")));
  for (const fs::path& path : {kept, plain}) write_bytes(path, "new");
  EXPECT_EQ(attributes(), before);
}

TEST_F(Replacing, RemovesTheTemporaryFilesOfKilledSavesButNotOfLiveOnes) {
  AtomicFile live(folder / "live");
  std::ofstream(folder / ".linepick-0badf00d.tmp") << "half";
  std::ofstream(folder / ".linepick-notes.tmp") << "someone's own";
  write_bytes(folder / "other", "new");
  EXPECT_FALSE(fs::exists(folder / ".linepick-0badf00d.tmp"));
  EXPECT_TRUE(fs::exists(folder / ".linepick-notes.tmp"));
  EXPECT_NO_THROW(live.commit());
}

}  // namespace
}  // namespace linepick::test
