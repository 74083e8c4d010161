#include "engine/build.h"

#include "engine/clang/backend.h"
#include "engine/hidden_warnings.h"
#include "engine/plain_errors.h"
#include "engine/match.h"
#include "engine/notes.h"
#include "engine/toolkit_error.h"
#include "engine/spare_targets.h"
#include "launch/launch.h"
#include "storage/finish.h"
#include "storage/places.h"

enum { MOST_ROUNDS = 12 };

/* A plan that ran, and what the rules make of its output. */
typedef struct {
  Plan plan;
  Attempt *attempt;
  const Strings *lines;
  Findings unresolved;
  bool needs_verifying;
} Trial;

typedef struct {
  Job *job;
  bool can_foresee;
  VECTOR(Trial) failures; /* no failed plan is run twice */
  bool doubts_output;     /* a run that exited 0 had something to say */
} Builder;

static bool succeeded(const Trial *trial) {
  return !trial->attempt->status.code;
}

static const char *new_ptx_folder(void) {
  const char *folder = temporary_path("ptx");
  return folder && os_make_folder(folder).ok ? folder : NULL;
}

static Trial run_plan(Builder *builder, Plan plan) {
  EACH (Trial, failure, builder->failures)
    if (equal(plan_signature(&failure->plan), plan_signature(&plan)))
      return (Trial){plan, failure->attempt, failure->lines, {0}, false};
  Job *job = builder->job;
  bool is_verified = (builder->can_foresee || plan_is_cured(&plan)) && needs_verifying(job, &plan);
  plan.ptx_folder = is_verified ? new_ptx_folder() : NULL;
  Reading reading = run_and_read(job, &plan);
  Trial trial = {plan, reading.attempt, reading.lines, {0}, is_verified};
  if (trial.lines->count && !job->is_probed)
    job_probe(job);
  if (trial.lines->count && !plan.host.path) /* a link that works has no need of this probe */
    trial.plan.host = job->host = host_of(&job->command, job->toolkit);
  if (!succeeded(&trial))
    PUSH(&builder->failures, trial);
  builder->doubts_output |= succeeded(&trial) && (trial.lines->count || is_verified);
  return trial;
}

static Plan first_plan(const Builder *builder, Strings withheld) {
  return builder->can_foresee ? foresee(builder->job, withheld) : plan_start(builder->job);
}

/* A foreseen fault that the compiler will not report. */
static Findings silent_faults(const Plan *plan) {
  Findings faults = {0};
  EACH (Finding, finding, plan->unresolved)
    if (finding->rule->on_success || finding->rule->required)
      PUSH(&faults, *finding);
  return faults;
}

static bool forbids_success(const Job *job, Findings unresolved) {
  EACH (Finding, finding, unresolved)
    if (finding->rule->required || job->settings->strict)
      return true;
  return false;
}

/* By what the run said, and if it passed that, by what it made. */
static Diagnosis judge(const Builder *builder, const Trial *trial, Strings withheld) {
  bool is_quiet = trial->lines->count && !builder->can_foresee && !plan_is_cured(&trial->plan) &&
                  (succeeded(trial) || builder->job->check) &&
                  !may_diagnose(builder->job, *trial->lines, succeeded(trial));
  const Strings *lines = is_quiet ? NEW(Strings) : trial->lines;
  Diagnosis diagnosis = diagnose(builder->job, &trial->plan, lines, succeeded(trial), withheld);
  if (!succeeded(trial))
    return diagnosis;
  Findings unresolved = findings_joined(diagnosis.unresolved, silent_faults(&trial->plan));
  if (trial->needs_verifying && !diagnosis.cured.count)
    diagnosis = verify(builder->job, &trial->plan);
  else
    diagnosis.unresolved = (Findings){0};
  diagnosis.unresolved = findings_joined(unresolved, diagnosis.unresolved);
  return diagnosis;
}

/* Keeps earlier cures, adds all that the output calls for, and stops when nothing new matches.
 * Returns the trial to show: the first success, or else the failure that got furthest. */
static Trial pursue(Builder *builder, Strings withheld) {
  Trial trial = run_plan(builder, first_plan(builder, withheld)), best = trial;
  size_t added = 0;
  for (int round = 1;; round++) {
    Diagnosis diagnosis = judge(builder, &trial, withheld);
    trial.unresolved = findings_joined(diagnosis.cured, diagnosis.unresolved);
    bool helped = !added || diagnosis.recurring < added;
    if (succeeded(&trial) || (helped && !succeeded(&best)))
      best = trial;
    added = diagnosis.cured.count;
    if (!added || round == MOST_ROUNDS)
      break;
    trial = run_plan(builder, diagnosis.plan);
  }
  if (attempt_was_stopped(trial.attempt))
    return trial;
  /* The cure for a flawed success failed, and may have taken the output file with it. */
  if (succeeded(&best) && best.attempt != trial.attempt)
    best.attempt = attempt_run(builder->job, &best.plan);
  return best;
}

/* Fails a build that exited 0 but is known to be broken, and leaves nothing for make to trust. */
static ExitStatus reject(const Command *command) {
  Mode mode = command_mode(command);
  Strings outputs = mode == MODE_LINK && !command_has(command, "-o")
                        ? STRINGS(os_is_windows ? "a.exe" : "a.out")
                        : command_outputs(command, command_output_extension(command));
  EACH (String, output, outputs)
    if (is_file(*output) && !command_has(command, "-dryrun"))
      remove(*output);
  return (ExitStatus){1, 0};
}

static bool blames_our_shims(const Trial *trial) {
  EACH (String, line, *trial->lines)
    if (strstr(*line, data_path("shims")))
      return true;
  return false;
}

/* Without the cure for an #include, the compiler would not get as far as the code. */
static Strings guesses_in(const Plan *plan, bool with_includes) {
  Strings guesses = {0};
  Findings cures = plan_cures(plan);
  EACH (Finding, cure, cures)
    if (((cure->from_scan && !cure->rule->certain) || cure->rule->tentative) &&
        (with_includes || !cure->rule->includes.count))
      strings_add_once(&guesses, cure->rule->id);
  return guesses;
}

/* One run without any guess shows whether the fault is the user's own, which saves a run for each guess. */
static bool fails_anyway(Builder *builder, const Trial *failure) {
  Strings guesses = guesses_in(&failure->plan, false), errors = plain_errors(*failure->lines, failure->unresolved);
  if (!guesses.count || !errors.count || blames_our_shims(failure) || attempt_was_stopped(failure->attempt))
    return false;
  Trial without = run_plan(builder, first_plan(builder, guesses));
  EACH (String, error, errors)
    if (!succeeded(&without) && strings_have(*without.lines, *error))
      return true;
  return false;
}

/* A cure that was only a guess may itself be the fault, so each is left out in turn, and then all of them. */
static Trial withdraw_guesses(Builder *builder, Trial failure) {
  Strings guesses = guesses_in(&failure.plan, true);
  size_t tries = fails_anyway(builder, &failure) ? 0 : guesses.count + (guesses.count > 1);
  for (size_t i = 0; i < tries && !attempt_was_stopped(failure.attempt); i++) {
    Trial trial = pursue(builder, i < guesses.count ? STRINGS(guesses.items[i]) : guesses);
    if (succeeded(&trial) && forbids_success(builder->job, trial.unresolved)) {
      reject(&builder->job->command);
      failure.unresolved = findings_joined(failure.unresolved, trial.unresolved);
      continue;
    }
    if (succeeded(&trial) || attempt_was_stopped(trial.attempt))
      return trial;
    if (blames_our_shims(&failure) && !blames_our_shims(&trial))
      failure = trial;
  }
  return failure;
}

/* Its sources compiled, so a cure of theirs has done its work. */
static bool got_past(const Trial *failure, const Rule *rule) {
  const Strings *lines = failure->lines;
  return rule->when.steps.count && !strings_have(rule->when.steps, "link") && lines->count &&
         pattern_find("ld returned 1 exit status|linker command failed", lines->items[lines->count - 1]);
}

/* Where such a cure did not mend the build, its errors and its explanation would only mislead. */
static Trial withdraw_all_or_nothing(Builder *builder, Trial failure) {
  Findings fired = findings_joined(plan_cures(&failure.plan), failure.unresolved);
  Strings withheld = {0};
  EACH (Finding, finding, fired)
    if ((finding->rule->all_or_nothing || finding->is_guess) && !builder->job->settings->strict &&
        !got_past(&failure, finding->rule))
      strings_add_once(&withheld, finding->rule->id);
  return withheld.count && !attempt_was_stopped(failure.attempt) ? pursue(builder, withheld) : failure;
}

static void place_unknown_error(const Job *job, const Trial *failure) {
  if (failure->unresolved.count || job->check || job->settings->quiet || attempt_was_stopped(failure->attempt))
    return;
  const char *text = toolkit_error_text(job, &failure->plan, *failure->lines);
  if (text)
    say("note", "%s", text);
}

static const Plan *kept_plan(Plan plan) {
  Plan *kept = NEW(Plan);
  *kept = plan;
  return kept;
}

static Outcome run_with_retries(Builder *builder) {
  Trial trial = pursue(builder, (Strings){0});
  if (!succeeded(&trial))
    trial = withdraw_guesses(builder, trial);
  if (!succeeded(&trial))
    trial = withdraw_all_or_nothing(builder, trial);
  fall_back_to((Strings){0}, (Strings){0});
  EACH (Trial, failure, builder->failures)
    if (failure->attempt != trial.attempt && builder->job->command.dialect == DIALECT_CLANG)
      clang_remove_crash_files(*failure->lines);
  capture_show(&trial.attempt->output);
  if (!succeeded(&trial))
    place_unknown_error(builder->job, &trial);
  Outcome outcome = {
      trial.attempt->status, plan_cures(&trial.plan), trial.unresolved, 0, kept_plan(trial.plan), trial.lines};
  if (os_stop_signal() && builder->doubts_output) /* its check or its cure may have been cut short */
    reject(&builder->job->command);
  if (succeeded(&trial) && os_stop_signal())
    outcome.status = (ExitStatus){1, os_stop_signal()};
  else if (succeeded(&trial) && ferror(stdout)) /* the compiler would have met this itself */
    outcome.status.code = 1;
  else if (succeeded(&trial) && forbids_success(builder->job, outcome.unresolved))
    outcome = (Outcome){reject(&builder->job->command), {0}, outcome.unresolved, 0};
  return outcome;
}

/* There is no second run, so the plan is verified before its first. */
static Outcome run_once(const Builder *builder) {
  Diagnosis diagnosis = {first_plan(builder, (Strings){0})};
  for (int round = 0; builder->can_foresee && round < MOST_ROUNDS && (!round || diagnosis.cured.count); round++)
    diagnosis = verify(builder->job, &diagnosis.plan);
  fall_back_to((Strings){0}, (Strings){0});
  Findings faults = findings_joined(silent_faults(&diagnosis.plan), diagnosis.unresolved);
  if (forbids_success(builder->job, faults))
    return (Outcome){{1, 0}, {0}, faults, 0};
  return (Outcome){attempt_run_openly(builder->job, &diagnosis.plan), plan_cures(&diagnosis.plan), faults, 0,
                   kept_plan(diagnosis.plan)};
}

ExitStatus build(Job *job) {
  int earlier_attempts = attempts_made();
  os_defer_stop_signals();
  bool can_retry = job_keep_inputs(job) && !command_has(&job->command, "-run");
  Builder builder = {job, job->is_probed && watch_job(job), {0}, false};
  Outcome outcome = can_retry ? run_with_retries(&builder) : run_once(&builder);
  outcome.attempts = attempts_made() - earlier_attempts;
  if (!os_stop_signal())
    tell(job, &outcome);
  log_outcome(job, &outcome);
  if (outcome.plan && !outcome.status.code)
    count_spare_targets(job, outcome.plan);
  return outcome.status;
}
