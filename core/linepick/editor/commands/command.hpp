// One row of the table of commands. The menus, the keys, the palette, the forms, `linepick edit`
// and the manual are all made from these, so they cannot disagree.
#pragma once

#include <linepick/editor/commands/parameters.hpp>
#include <linepick/editor/commands/shortcut.hpp>
#include <linepick/editor/jobs/slow_edit.hpp>

namespace linepick {

// What stands in for the view when there is no window.
struct Script {
  double tolerance = 0;  // of a pick, in the drawing's unit
};

// What a command is given.
struct Call {
  Editor& editor;
  Workspace& space;
  UndoStep step = UndoStep::own;
  std::optional<Script> script{};

  // How far from its aim a point may be.
  double tolerance() const { return script ? script->tolerance : space.tolerance(); }
  // What a click there would take. Throws an Error if that is nothing.
  SegmentId line_at(Point place) const;
};

// Thrown by a command that will not guess. A step is refused with the message. The window asks the
// question, and runs the command of the answer with the same arguments.
struct Ambiguity : Error {
  struct Choice {
    std::string label;
    std::string_view command;
  };

  Ambiguity(const std::string& message, std::string asked, std::string why,
            std::vector<Choice> offered)
      : Error(message),
        question(std::move(asked)),
        reason(std::move(why)),
        choices(std::move(offered)) {}

  std::string question;
  std::string reason;
  std::vector<Choice> choices;
};

// What a command that may take long is given, on another thread.
struct JobInput {
  Drawing drawing;
  std::vector<SegmentId> ids;  // the selection or, with none, all that can be edited
  SharedSource source;
  Progress progress;
};

// A command's function with its parameters, whose types the compiler holds it to. It is one of
//
//   Edit function(const Drawing&, std::span<const SegmentId> selected, Values...)
//   Proposal function(const Workspace&, Values...), which its form shows as it is filled in
//   Proposal function(const Snapshot&, Values...), the same, but it runs in the background
//   void function(const Call&, Values...)
//
// and throws an Error for what cannot be done.
class Operation {
 public:
  template <class Function, class... Values>
    requires std::invocable<Function, const Call&, Values...>
  Operation(Function function, const ParameterOf<Values>&... parameters)
      : parameters_{parameters...}, perform_(unpack_arguments<Call, Values...>(function)) {}

  template <class Function, class... Values>
    requires std::invocable<Function, const Workspace&, Values...>
  Operation(Function function, const ParameterOf<Values>&... parameters)
      : parameters_{parameters...}, propose_(unpack_arguments<Workspace, Values...>(function)) {}

  template <class Function, class... Values>
    requires std::invocable<Function, const Drawing&, std::span<const SegmentId>, Values...>
  Operation(Function function, const ParameterOf<Values>&... parameters)
      : Operation(
            [function](const Call& call, const Values&... values) {
              Workspace& space = call.space;
              space.submit(function(space.drawing(), space.selection.ids(), values...), call.step);
            },
            parameters...) {}

  // `activity` is what the status bar says meanwhile.
  template <class Function, class... Values>
    requires std::invocable<Function, const JobInput&, Values...>
  Operation(std::string_view activity, Function function, const ParameterOf<Values>&... parameters)
      : parameters_{parameters...},
        propose_in_background_(unpack_arguments<JobInput, Values...>(function)),
        activity_(activity) {}

  std::span<const Parameter> parameters() const { return parameters_; }
  void operator()(const Call& call, const Arguments& arguments) const;
  bool can_propose() const { return perform_ == nullptr; }
  Proposal propose(const Workspace& space, const Arguments& arguments,
                   const Progress& progress = {}) const;

 private:
  template <class First, class... Values>
  static auto unpack_arguments(auto function) {
    return [function](const First& first, const Arguments& arguments) {
      return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        return function(first, std::get<Values>(arguments.at(Index))...);
      }(std::index_sequence_for<Values...>());
    };
  }

  // It refers to nothing in the workspace.
  SlowEdit::Work make_background_work(const Workspace& space, const Arguments& arguments) const;

  std::vector<Parameter> parameters_;
  // It has one of these.
  std::function<void(const Call&, const Arguments&)> perform_;
  std::function<Proposal(const Workspace&, const Arguments&)> propose_;
  std::function<Proposal(const JobInput&, const Arguments&)> propose_in_background_;
  std::string_view activity_;
};

enum class Needs {
  nothing,
  selection,
  selection_or_pen,  // in a window, it changes the pen if nothing is selected
  selection_or_all,  // in a window, it selects everything if nothing is selected
  token,
  picture,
  undo,
  redo,
};

struct Traits {
  bool is_step = true;         // of `linepick edit`; or else it is about the window
  bool in_menu = true;         // the palette has it either way
  bool repeats = false;        // while its key is held
  bool keeps_gesture = false;  // a drag in progress goes on
  bool selects = false;        // so as a step, it must find something
  std::function<bool(const Editor&)> checked{};
  std::string_view (*caution)(const Workspace&) = nullptr;  // is said before it runs
  // For the form of one that makes no proposal: what would come of these. It may throw an Error.
  std::function<std::string(const Workspace&, const Arguments&)> outcome{};
};

struct Command {
  std::string_view id;  // scripts rely on a step's, so it never changes
  std::string_view label;
  Shortcuts shortcuts;
  Needs needs;
  Operation operation;
  std::string_view help;
  Traits traits{};

  std::span<const Parameter> parameters() const { return operation.parameters(); }
  // With dots after it, if it asks for arguments.
  std::string title() const;
  // Empty if there is none.
  std::string_view caution(const Workspace& space) const {
    return traits.caution != nullptr ? traits.caution(space) : "";
  }
  // Those that a step cannot leave out.
  std::size_t needed_parameters() const;
  // As a step: "move=DX,DY" or "offset=D[,CORNER]".
  std::string usage() const;
};

}  // namespace linepick
