#include "run/hidden_warnings.h"

/* Host code or constexpr host code called from device code, and an extern variable that becomes a private copy. */
#define TELLING_WARNINGS "20011,20013,20014,20015,20044"

static bool hides_warnings(const Job *job, const Command *command) {
  Mode mode = command_mode(command);
  return command->dialect == DIALECT_NVCC && command_has(command, "-w") && !job->check && job->toolkit &&
         strings_have(job->toolkit->options, "-diag-error") && command_compiles(command, LANGUAGE_CUDA) &&
         mode != MODE_PREPROCESS && mode != MODE_DEPEND && !command_has(command, "-v -dryrun");
}

static Reading read_plainly(const Job *job, const Plan *plan) {
  Attempt *attempt = attempt_run(job, plan);
  return (Reading){attempt, attempt_was_stopped(attempt) ? NEW(Strings) : attempt_lines(job, plan, attempt)};
}

Reading run_and_read(const Job *job, const Plan *plan) {
  if (!hides_warnings(job, &plan->command))
    return read_plainly(job, plan);
  Plan wired = plan_copy(plan);
  command_append(&wired.command, STRINGS("-diag-error", TELLING_WARNINGS));
  Reading first = read_plainly(job, &wired);
  Strings *lines = NEW(Strings);
  EACH (String, line, *first.lines)
    if (strstr(*line, ": error: calling a ") || strstr(*line, ": error: extern declaration"))
      PUSH(lines, replace_all(*line, ": error: ", ": warning: "));
  if (!lines->count)
    return first;
  Reading second = read_plainly(job, plan);
  strings_extend(lines, *second.lines);
  return (Reading){second.attempt, second.attempt->status.code ? second.lines : lines};
}
