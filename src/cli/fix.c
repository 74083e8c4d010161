/* `nvcc-compat fix`: the cures of a build as a patch, after which it needs only the bare compilers. */
#include "cli/tools.h"

#include "cli/log_summary.h"
#include "engine/notes.h"
#include "patch/patch.h"
#include "storage/finish.h"
#include "storage/places.h"

#define USAGE "usage: nvcc-compat fix [-o FILE] -- COMMAND, or nvcc-compat fix [-o FILE] LOG"

enum { STATUS_WORK_REMAINS = 1 };

typedef struct {
  Steps steps;
  uint64_t started;
  const char *doubt; /* why the steps may not be the whole build; or NULL */
} Build;

static Steps steps_in(const char *log) {
  StepReader reader = {0};
  read_log(log, steps_add, &reader);
  return reader.steps;
}

static Build build_by_running(Strings command, bool frees_output) {
  const char *log = temporary_path("fix.jsonl");
  if (!log)
    fail("cannot make a temporary folder in %s", os_temporary_home());
  require(write_file(log, span_of("")), "write", log);
  Build build = {.started = os_file_info(log).modified};
  ExitStatus status = run_for_log(command, format(FIX_LOG_VARIABLE "=%s", log), frees_output);
  if (status.signal || os_stop_signal())
    finish((ExitStatus){1, status.signal ? status.signal : os_stop_signal()});
  build.steps = steps_in(log);
  if (status.code)
    build.doubt = format("the build failed with status %d, so the patch covers only what it reached", status.code);
  else if (!build.steps.count)
    build.doubt = "the command compiled nothing; clean the tree first, as with `make clean`, or use `make -B`";
  return build;
}

static Build build_in_log(const char *log) {
  Build build = {steps_in(log)};
  EACH (Step, step, build.steps)
    if (step->failed)
      build.doubt = "a command in the log failed, so the patch covers only what the build reached";
  return build;
}

static void tell_task(const Task *task) {
  const Remedy *remedy = task->remedy;
  say("to do", "%s: %s [%s]", task->place, remedy->cause, remedy->rule);
  if (task->reason)
    say("not patched", "%s", task->reason);
  say("fix", "%s", remedy->fix);
}

static void tell_proposal(const Proposal *proposal, const Build *build, const char *output) {
  EACH (Task, task, proposal->tasks)
    tell_task(task);
  if (build->doubt)
    say("to do", "%s", build->doubt);
  if (proposal->diff.size)
    say("summary", "the patch covers %s; apply it here with `patch -p1%s%s` or `git apply`",
        strings_join(proposal->rules, ", "), output ? " < " : "", output ? output : "");
  if (proposal->tasks.count || build->doubt)
    say("summary", "work remains for a person; see each `to do` above");
  else if (!proposal->diff.size)
    say("summary", "nothing to fix");
}

/* Our output is a diff or nothing, so any other file is there by a slip. */
static void check_output(const char *output) {
  Buffer text = {0};
  if (!is_folder(path_folder(output)) || is_folder(output))
    fail("cannot write %s: %s", output, is_folder(output) ? "it is a folder" : "there is no such folder");
  if (is_file(output) && os_file_info(output).size && !is_one_of(path_extension(output), ".patch .diff") &&
      !(read_file(output, SIZE_MAX / 2, &text).ok && starts_with(text.data, "--- ")))
    fail("%s exists and is not a patch, so it is left as it is", output);
}

static Strings take_command(Strings *words) {
  for (size_t i = 0; i < words->count; i++)
    if (equal(words->items[i], "--")) {
      Strings command = strings_from(words->items + i + 1);
      if (!command.count)
        fail(USAGE);
      words->items[words->count = i] = NULL;
      return command;
    }
  return (Strings){0};
}

int fix_tool(Strings words) {
  Strings command = take_command(&words);
  const char *output = take_option("fix", &words, "-o");
  if (words.count != !command.count || (words.count && pattern_find("^-.", words.items[0])))
    fail(USAGE);
  output = equal(output, "-") ? NULL : output;
  if (output)
    check_output(output);
  Build build = command.count ? build_by_running(command, !output) : build_in_log(words.items[0]);
  Proposal proposal = propose_patch(build.steps, command, build.started);
  if (output)
    require(write_file(output, proposal.diff), "write", output);
  else
    require(
        os_result(fwrite(proposal.diff.data, 1, proposal.diff.size, stdout) == proposal.diff.size && !fflush(stdout)),
        "write", "the patch");
  tell_proposal(&proposal, &build, output);
  return proposal.tasks.count || build.doubt ? STATUS_WORK_REMAINS : 0;
}
