#include "window/x11_clipboard.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include <poll.h>

#include <linepick/model/error.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

// These are in order of preference.
constexpr std::array<std::string_view, 4> clipboard_types{"image/svg+xml", "UTF8_STRING",
                                                          "text/plain;charset=utf-8", "text/plain"};
constexpr std::size_t chunk_size = 200'000;  // every server takes a request of 256 KiB
// The timeout is long because Inkscape generates its SVG only when it is asked.
constexpr int timeout_ms = 10'000;

// XCB's replies and events must be released with `free`.
template <class Reply>
auto owned(Reply* reply) {
  return std::unique_ptr<Reply, decltype(&std::free)>(reply, std::free);
}

int event_type(const xcb_generic_event_t& event) {
  // The top bit says only that another client sent the event.
  return event.response_type & 0x7F;
}

template <class Event>
void send(const X11Client& client, xcb_window_t to, const Event& event) {
  // XCB always reads 32 bytes, and some of its event structs are shorter.
  std::array<char, 32> bytes{};
  std::copy_n(reinterpret_cast<const char*>(&event), sizeof event, bytes.data());
  xcb_send_event(client.connection(), 0, to, XCB_EVENT_MASK_NO_EVENT, bytes.data());
  xcb_flush(client.connection());
}

class ClipboardReader {
 public:
  explicit ClipboardReader(void (*while_waiting)()) : while_waiting_(while_waiting) {}

  // Returns the clipboard's contents, or nothing if its owner does not offer this type.
  std::optional<std::string> request(std::string_view type) {
    xcb_convert_selection(client_.connection(), client_.window(), client_.atom("CLIPBOARD"),
                          client_.atom(type), property_, XCB_CURRENT_TIME);
    const auto answered = wait_for<xcb_selection_notify_event_t>(XCB_SELECTION_NOTIFY);
    if (answered.property == XCB_NONE) return std::nullopt;
    std::string text;
    if (read_chunk(text) != client_.atom("INCR")) return text;
    // The transfer is incremental. Each new value of the property is a chunk, until an empty one.
    text.clear();
    while (true) {
      if (wait_for<xcb_property_notify_event_t>(XCB_PROPERTY_NOTIFY).state !=
          XCB_PROPERTY_NEW_VALUE)
        continue;
      const std::size_t before = text.size();
      const bool property_exists = read_chunk(text) != XCB_NONE;
      if (property_exists && text.size() == before) return text;
    }
  }

 private:
  template <class Event>
  Event wait_for(int type) const {
    xcb_connection_t* const connection = client_.connection();
    xcb_flush(connection);
    constexpr int pause_ms = 10;
    for (int waited = 0; waited < timeout_ms && xcb_connection_has_error(connection) == 0;
         waited += pause_ms) {
      while (const auto event = owned(xcb_poll_for_event(connection))) {
        if (event_type(*event) == type) return *reinterpret_cast<const Event*>(event.get());
      }
      pollfd input{xcb_get_file_descriptor(connection), POLLIN, 0};
      if (poll(&input, 1, pause_ms) == 0) while_waiting_();
    }
    throw Error("the program that has the clipboard does not answer");
  }

  // Appends the property's value to the text, and deletes the property. Returns the value's type.
  xcb_atom_t read_chunk(std::string& text) const {
    xcb_connection_t* const connection = client_.connection();
    const auto reply = owned(xcb_get_property_reply(
        connection,
        xcb_get_property(connection, /*delete=*/1, client_.window(), property_,
                         XCB_GET_PROPERTY_TYPE_ANY, 0, UINT32_MAX / 4),
        nullptr));
    if (!reply) throw Error("the clipboard cannot be read");
    text.append(static_cast<const char*>(xcb_get_property_value(reply.get())),
                static_cast<std::size_t>(xcb_get_property_value_length(reply.get())));
    return reply->type;
  }

  void (*while_waiting_)();
  X11Client client_;
  xcb_atom_t property_ = client_.atom("LINEPICK_PASTE");
};

}  // namespace

X11Client::X11Client() : connection_(xcb_connect(nullptr, nullptr), xcb_disconnect) {
  if (xcb_connection_has_error(connection()) != 0) throw Error("the clipboard cannot be reached");
  window_ = xcb_generate_id(connection());
  const std::uint32_t events = XCB_EVENT_MASK_PROPERTY_CHANGE;
  xcb_create_window(connection(), 0, window_,
                    xcb_setup_roots_iterator(xcb_get_setup(connection())).data->root, 0, 0, 1, 1, 0,
                    XCB_WINDOW_CLASS_INPUT_ONLY, XCB_COPY_FROM_PARENT, XCB_CW_EVENT_MASK, &events);
}

xcb_atom_t X11Client::atom(std::string_view name) const {
  const auto asked =
      xcb_intern_atom(connection(), 0, static_cast<std::uint16_t>(name.size()), name.data());
  const auto reply = owned(xcb_intern_atom_reply(connection(), asked, nullptr));
  return reply ? reply->atom : xcb_atom_t{XCB_NONE};
}

X11ClipboardOwner::X11ClipboardOwner(std::string svg) : svg_(std::move(svg)) {
  xcb_set_selection_owner(client_.connection(), client_.window(), client_.atom("CLIPBOARD"),
                          XCB_CURRENT_TIME);
  try {
    thread_ = std::thread([this] { serve(); });
  } catch (const std::system_error&) {
    throw std::bad_alloc();
  }
  // The round trip ensures that the server has recorded the new owner before this returns.
  owns_clipboard();
}

X11ClipboardOwner::~X11ClipboardOwner() {
  // A message to our own window wakes the thread, and makes `serve` return.
  xcb_client_message_event_t stop{};
  stop.response_type = XCB_CLIENT_MESSAGE;
  stop.format = 32;
  send(client_, client_.window(), stop);
  thread_.join();
}

bool X11ClipboardOwner::owns_clipboard() const {
  xcb_connection_t* const connection = client_.connection();
  const auto reply = owned(xcb_get_selection_owner_reply(
      connection, xcb_get_selection_owner(connection, client_.atom("CLIPBOARD")), nullptr));
  return reply && reply->owner == client_.window();
}

void X11ClipboardOwner::serve() {
  while (const auto event = owned(xcb_wait_for_event(client_.connection()))) {
    if (event_type(*event) == XCB_CLIENT_MESSAGE) return;
    if (event_type(*event) == XCB_SELECTION_REQUEST)
      answer(*reinterpret_cast<const xcb_selection_request_event_t*>(event.get()));
    if (event_type(*event) != XCB_PROPERTY_NOTIFY) continue;
    const auto& change = *reinterpret_cast<const xcb_property_notify_event_t*>(event.get());
    if (change.state == XCB_PROPERTY_DELETE) send_next_chunk(change.window, change.atom);
  }
}

void X11ClipboardOwner::answer(const xcb_selection_request_event_t& request) {
  // An obsolete client names no property, and the ICCCM says to use the target's name for it.
  xcb_atom_t property = request.property != XCB_NONE ? request.property : request.target;
  const auto put = [&](xcb_atom_t type, std::uint8_t bits, std::size_t count, const void* data) {
    xcb_change_property(client_.connection(), XCB_PROP_MODE_REPLACE, request.requestor, property,
                        type, bits, static_cast<std::uint32_t>(count), data);
  };
  std::array<xcb_atom_t, clipboard_types.size() + 1> targets{client_.atom("TARGETS")};
  std::ranges::transform(clipboard_types, targets.begin() + 1,
                         [this](std::string_view type) { return client_.atom(type); });

  // The request is for the list of types, for a type that is not offered, or for the data. Data
  // that is larger than one chunk is sent incrementally.
  if (request.target == targets.front()) {
    put(XCB_ATOM_ATOM, 32, targets.size(), targets.data());
  } else if (std::ranges::count(targets, request.target) == 0) {
    property = XCB_NONE;
  } else if (svg_.size() <= chunk_size) {
    put(request.target, 8, svg_.size(), svg_.data());
  } else {
    // This subscribes to the reader's deletions of the property, each of which asks for a chunk.
    const std::uint32_t events = XCB_EVENT_MASK_PROPERTY_CHANGE;
    xcb_change_window_attributes(client_.connection(), request.requestor, XCB_CW_EVENT_MASK,
                                 &events);
    const auto at_least = static_cast<std::uint32_t>(std::min<std::size_t>(svg_.size(), INT32_MAX));
    put(client_.atom("INCR"), 32, 1, &at_least);
    transfers_[{request.requestor, property}] = {request.target};
  }
  send(client_, request.requestor,
       xcb_selection_notify_event_t{XCB_SELECTION_NOTIFY, 0, 0, request.time, request.requestor,
                                    request.selection, request.target, property});
}

// An empty chunk marks the end of the transfer.
void X11ClipboardOwner::send_next_chunk(xcb_window_t to, xcb_atom_t property) {
  const auto found = transfers_.find({to, property});
  if (found == transfers_.end()) return;
  Transfer& transfer = found->second;
  const std::size_t size = std::min(chunk_size, svg_.size() - transfer.sent);
  xcb_change_property(client_.connection(), XCB_PROP_MODE_REPLACE, to, property, transfer.type, 8,
                      static_cast<std::uint32_t>(size), svg_.data() + transfer.sent);
  xcb_flush(client_.connection());
  transfer.sent += size;
  if (size == 0) transfers_.erase(found);
}

std::string read_x11_clipboard(void (*while_waiting)()) {
  ClipboardReader reader(while_waiting);
  for (const std::string_view type : clipboard_types) {
    if (auto text = reader.request(type)) return std::move(*text);
  }
  return "";
}

}  // namespace linepick
