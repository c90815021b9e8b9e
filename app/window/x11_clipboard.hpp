// Drawings on X11's clipboard. GLFW's own passes only plain text, where Inkscape wants
// image/svg+xml, and passes it in one request, which the server refuses past 16 MiB.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <thread>

#include <xcb/xcb.h>

namespace linepick {

// A connection of our own to the X server, with an unseen window.
class X11Client {
 public:
  // Throws an Error if the server cannot be reached.
  X11Client();

  xcb_connection_t* connection() const { return connection_.get(); }
  xcb_window_t window() const { return window_; }
  xcb_atom_t atom(std::string_view name) const;

 private:
  std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection_;
  xcb_window_t window_ = 0;
};

// Offers SVG text until another program takes the clipboard. It answers on a thread of its own.
class X11ClipboardOwner {
 public:
  explicit X11ClipboardOwner(std::string svg);
  X11ClipboardOwner(const X11ClipboardOwner&) = delete;
  X11ClipboardOwner& operator=(const X11ClipboardOwner&) = delete;
  ~X11ClipboardOwner();

  bool owns_clipboard() const;
  const std::string& svg() const { return svg_; }

 private:
  struct Transfer {
    xcb_atom_t type;
    std::size_t sent = 0;
  };

  void serve();
  void answer(const xcb_selection_request_event_t& request);
  void send_next_chunk(xcb_window_t to, xcb_atom_t property);

  X11Client client_;
  std::string svg_;
  std::map<std::pair<xcb_window_t, xcb_atom_t>, Transfer> transfers_;
  std::thread thread_;
};

// What the clipboard holds as SVG, or else as text. Empty if neither. `meanwhile` is called now and
// then during the wait.
std::string read_x11_clipboard(void (*while_waiting)());

}  // namespace linepick
