// The parts of the editor that `Opener`, `Saver`, `Exporter` and `Recovery` work with.
//
// The first three each ask their questions through `dialogs`, give the slow work to `jobs`, and
// record its result in `file`. None of them has any state of its own.
#pragma once

#include <linepick/editor/dialogs.hpp>
#include <linepick/editor/files/current_file.hpp>
#include <linepick/editor/files/file_jobs.hpp>
#include <linepick/editor/host.hpp>
#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

struct FileContext {
  Workspace& workspace;
  CurrentFile& file;
  FileJobs& jobs;
  Dialogs& dialogs;
  const HostServices& host;
};

}  // namespace linepick
