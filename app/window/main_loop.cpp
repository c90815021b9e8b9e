#include "window/main_loop.hpp"

#include <linepick/platform/desktop/signals.hpp>
#include <linepick/platform/desktop/user_folders.hpp>

#include "render/export_image.hpp"
#include "samples.hpp"
#include "ui/window_layout.hpp"
#include "window/application.hpp"
#include "window/imgui_compat.hpp"
#include "window/window.hpp"

namespace linepick {

namespace {

HostServices make_desktop_host(Window& window) {
  return {.wake = [&window] { window.wake(); },
          .clipboard = [&window] { return window.paste(); },
          .set_clipboard = [&window](const std::string& svg) { window.copy(svg); },
          .render_image = render_image,
          .config_folder = config_folder(),
          .state_folder = state_folder()};
}

void run_frames(Application& application, Window& window, const HeldSignals& signals) {
  // After a signal to quit, the queued input is still handled, so that the recovery copy, which
  // keeps unsaved work on disk for the next run, has the user's last edits.
  bool was_signalled = false;
  while (!application.editor.file_jobs.quitting()) {
    if (was_signalled && window.input.empty()) return;
    if (!was_signalled) {
      was_signalled = signals.is_any_pending();
      window.wait(was_signalled ? 0 : application.longest_wait());
    }
    application.frame(window.input, window.measure());
    window.present();
    window.set_title(application.title());
    window.set_cursor(application.cursor());
  }
}

}  // namespace

void run_editor(const std::filesystem::path& file, const ReadOptions& options) {
  // The signals are blocked first, so that the graphics driver's threads inherit the mask.
  const HeldSignals signals;
  Window window;
  const SignalListener listener(signals, [&window] { window.wake(); });
  Application application(make_desktop_host(window));
  compat::use_system_clipboard();

  Editor& editor = application.editor;
  editor.workspace.camera.viewport = ui::WindowLayout(window.measure()).canvas.size();
  if (file.empty()) {
    editor.opener.start(samples().front().make(), std::string(samples().front().name));
  } else {
    editor.opener.open(file, options);
  }

  try {
    run_frames(application, window, signals);
  } catch (const std::exception&) {
    editor.recovery.flush();
    throw;
  }
  editor.recovery.flush();
}

}  // namespace linepick
