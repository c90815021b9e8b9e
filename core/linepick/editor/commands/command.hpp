// A command is one row of a table. The menus, the shortcuts, the palette, the forms that ask for
// arguments, the steps of `linepick edit` and the manual are all made from these rows, so they
// cannot disagree. A *step* is a command that is run by `linepick edit`, with no window.
#pragma once

#include <linepick/edit/regions/raising.hpp>
#include <linepick/editor/commands/parameters.hpp>
#include <linepick/editor/commands/shortcut.hpp>
#include <linepick/editor/jobs/background_edit.hpp>

namespace linepick {

// The settings that take the place of the view when a command runs as a step, with no window.
struct ScriptOptions {
  double tolerance = 0;  // how far from a line a pick may be, in the drawing's unit
  // Only the lines will be written, so they may be reordered as if there were no fills.
  bool needs_only_lines = false;
};

// What a command's function gets to work on.
struct Call {
  Editor& editor;
  Workspace& workspace;
  UndoStep step = UndoStep::own;          // a key that is held down adds to the last undo step
  std::optional<ScriptOptions> script{};  // absent in the window

  // Returns how far from a line a point may be and still pick it, in the drawing's unit.
  double tolerance() const { return script ? script->tolerance : workspace.tolerance(); }
  PickOptions pick_options() const;
  // Returns the nearest line, even if a fill hides it. Throws an Error if there is none.
  SegmentId line_at(Point place) const;
};

// A command throws this when its request could mean more than one thing. A step then fails with the
// message. The window asks the question, and runs the chosen command with the same arguments.
struct Ambiguity : Error {
  struct Choice {
    std::string label;
    std::string_view command;  // the id of a command that has only this meaning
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

// What a background command works on. These are copies, since it runs on another thread.
struct JobInput {
  Drawing drawing;
  // The selection or, if that is empty, every editable segment. It includes boundaries of fills.
  std::vector<SegmentId> ids;
  SharedSource source;
  FillOrder fill_order;
  Progress progress;
};

// A command's function together with its parameters. The compiler checks that the parameters give
// the types that the function takes. The function has one of four forms:
//
//   Edit function(const Drawing&, std::span<const SegmentId> selected_lines, Values...)
//   ProposedEdit function(const Workspace&, Values...)
//   ProposedEdit function(const JobInput&, Values...)
//   void function(const Call&, Values...)
//
// The first is given no boundaries of fills, and its result is submitted as it is. A ProposedEdit
// is also previewed while the user fills in the form, and the third form computes it in the
// background. The last may do anything. All of them throw an Error if the request cannot be met.
class CommandAction {
 public:
  template <class Function, class... Values>
    requires std::invocable<Function, const Call&, Values...>
  CommandAction(Function function, const ParameterOf<Values>&... parameters)
      : parameters_{parameters...}, perform_(unpack_arguments<Call, Values...>(function)) {}

  template <class Function, class... Values>
    requires std::invocable<Function, const Workspace&, Values...>
  CommandAction(Function function, const ParameterOf<Values>&... parameters)
      : parameters_{parameters...}, propose_(unpack_arguments<Workspace, Values...>(function)) {}

  template <class Function, class... Values>
    requires std::invocable<Function, const Drawing&, std::span<const SegmentId>, Values...>
  CommandAction(Function function, const ParameterOf<Values>&... parameters)
      : CommandAction(
            [function](const Call& call, const Values&... values) {
              Workspace& workspace = call.workspace;
              workspace.submit(
                  function(workspace.drawing(), workspace.selection.line_ids(), values...),
                  call.step);
            },
            parameters...) {}

  // `activity` is what the status bar shows while the function runs, such as "Ordering".
  template <class Function, class... Values>
    requires std::invocable<Function, const JobInput&, Values...>
  CommandAction(std::string_view activity, Function function,
                const ParameterOf<Values>&... parameters)
      : parameters_{parameters...},
        propose_in_background_(unpack_arguments<JobInput, Values...>(function)),
        activity_(activity) {}

  std::span<const Parameter> parameters() const { return parameters_; }
  void operator()(const Call& call, const Arguments& arguments) const;
  bool can_propose() const { return perform_ == nullptr; }
  // Returns what the command would do, without doing it. `can_propose` must be true.
  ProposedEdit propose(const Workspace& workspace, const Arguments& arguments,
                       const Progress& progress = {}) const;

 private:
  // Wraps a function with typed parameters in one that takes a list of Arguments.
  template <class First, class... Values>
  static auto unpack_arguments(auto function) {
    return [function](const First& first, const Arguments& arguments) {
      return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        return function(first, std::get<Values>(arguments.at(Index))...);
      }(std::index_sequence_for<Values...>());
    };
  }

  // The work copies what it needs, so the workspace may change while it runs.
  BackgroundEdit::Work make_background_work(const Workspace& workspace,
                                            const Arguments& arguments) const;

  std::vector<Parameter> parameters_;
  // Exactly one of these three is set.
  std::function<void(const Call&, const Arguments&)> perform_;
  std::function<ProposedEdit(const Workspace&, const Arguments&)> propose_;
  std::function<ProposedEdit(const JobInput&, const Arguments&)> propose_in_background_;
  std::string_view activity_;
};

// The condition under which a command is enabled. When it runs as a step, it never falls back on
// the pen or on everything.
enum class Needs {
  nothing,
  selection,          // of lines, fills or both
  lines,              // a selection that has lines, and not only the boundaries of fills
  lines_or_pen,       // the same, but with nothing selected, it changes the style of new lines
  lines_text_or_pen,  // the same again, but texts and annotations will do in place of lines
  selection_or_all,   // with nothing selected, it first selects everything
  token,              // the circle that the user walks among the lines
  picture,            // the picture that lies under the lines for tracing
  undo,
  redo,
};

// The optional properties of a command.
struct CommandTraits {
  bool is_step = true;         // `linepick edit` can run it
  bool in_menu = true;         // it has a menu item; the palette lists it either way
  bool repeats = false;        // it runs again and again while its key is held
  bool keeps_gesture = false;  // it does not cancel a drag that is in progress
  bool selects = false;        // as a step, it fails if nothing ends up selected
  // The id of a command that the palette lists before this one, when this one is the best match.
  std::string_view follows_in_search{};
  // Returns whether the menu item has a tick.
  std::function<bool(const Editor&)> checked{};
  // If there is no ProposedEdit to preview, this describes the result instead. It may throw an
  // Error.
  std::function<std::string(const Workspace&, const Arguments&)> outcome{};
};

struct Command {
  std::string_view id;  // scripts rely on a step's id, so it never changes
  std::string_view label;
  Shortcuts shortcuts;
  Needs needs;
  CommandAction action;
  std::string_view help;
  CommandTraits traits{};

  std::span<const Parameter> parameters() const { return action.parameters(); }
  // Returns the label, with "..." after it if the command asks for arguments.
  std::string title() const;
  // Returns how many parameters a step cannot leave out.
  std::size_t required_parameter_count() const;
  // Returns how the step is written, such as "move=DX,DY" or "offset=D[,CORNER]".
  std::string usage() const;
};

}  // namespace linepick
