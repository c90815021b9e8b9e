// Copies and pastes drawings through the X11 clipboard. GLFW's clipboard is not enough: it offers
// only plain text, whereas Inkscape needs image/svg+xml, and it sends the text in one request,
// which the server refuses beyond 16 MiB.
//
// This follows the selection protocol in section 2 of the ICCCM. Large data is sent incrementally
// (INCR): the owner writes a chunk to a property each time that the reader deletes the previous
// one.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <thread>

#include <xcb/xcb.h>

namespace linepick {

// A connection to the X server that is separate from GLFW's, with an invisible window.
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

// Takes the clipboard, and serves SVG text on its own thread until another program takes it.
class X11ClipboardOwner {
 public:
  explicit X11ClipboardOwner(std::string svg);
  X11ClipboardOwner(const X11ClipboardOwner&) = delete;
  X11ClipboardOwner& operator=(const X11ClipboardOwner&) = delete;
  ~X11ClipboardOwner();

  bool owns_clipboard() const;
  const std::string& svg() const { return svg_; }

 private:
  // The progress of an incremental transfer.
  struct Transfer {
    xcb_atom_t type;
    std::size_t sent = 0;
  };

  void serve();
  void answer(const xcb_selection_request_event_t& request);
  void send_next_chunk(xcb_window_t to, xcb_atom_t property);

  X11Client client_;
  std::string svg_;
  std::map<std::pair<xcb_window_t, xcb_atom_t>, Transfer> transfers_;  // by window and property
  std::thread thread_;
};

// Returns the clipboard's contents as SVG, or else as text, or else an empty string. It calls
// `while_waiting` regularly until the owner replies, and throws an Error if that takes too long.
std::string read_x11_clipboard(void (*while_waiting)());

}  // namespace linepick
