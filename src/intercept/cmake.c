#include "intercept/caught.h"

#include "engine/match.h"
#include "engine/notes.h"
#include "storage/finish.h"
#include "storage/places.h"

/* CMake stores the real compilers, so a later build without `run` would pass us by. This script stores a launcher. */
#define LAUNCHER_SCRIPT "shims/build-systems/hook_launcher_trial.cmake"

enum { MOST_RUNS = 3 };

typedef struct {
  ExitStatus status;
  LineReader reader;
  const char *announcement;            /* of our script, until CMake has made it */
  Buffer unfinished[STREAM_ERROR + 1]; /* a line that may become that */
} Configure;

static void print(int stream, Span bytes) {
  FILE *file = stream == STREAM_OUT ? stdout : stderr;
  if (bytes.size)
    fwrite(bytes.data, 1, bytes.size, file);
  fflush(file);
}

static void print_unfinished(Configure *configure, int stream) {
  print(stream, buffer_span(&configure->unfinished[stream]));
  configure->unfinished[stream].size = 0;
}

/* A configure can take minutes, so its output is not held back. */
static void pass_on(void *receiver, int stream, Span bytes) {
  Configure *configure = receiver;
  Buffer *line = &configure->unfinished[stream];
  lines_feed(&configure->reader, bytes);
  for (; bytes.size && configure->announcement; bytes.data++, bytes.size--) {
    buffer_add_char(line, *bytes.data);
    if (*bytes.data != '\n')
      continue;
    if (starts_with(line->data, configure->announcement)) {
      configure->announcement = NULL;
      line->size = 0;
    }
    print_unfinished(configure, stream);
  }
  if (!configure->announcement)
    print_unfinished(configure, stream);
  print(stream, bytes);
}

/* The plan's command holds only what cures add: CMake's own options are not ours to parse. */
static Configure *configure_with(Strings argv, const Plan *plan) {
  Configure *configure = NEW(Configure);
  Strings all = strings_from(argv.items);
  strings_extend(&all, command_words(&plan->command));
  if (!is_one_of(all.items[all.count - 1], "-A -B -C -D -G -S -T -U")) /* which lack a value, and would take ours */
    PUSH(&all, format("-C%s", data_path(LAUNCHER_SCRIPT)));
  configure->announcement = format("loading initial cache file %s", data_path(LAUNCHER_SCRIPT));
  configure->status = os_run(&(Spawn){all, NULL, pass_on, configure, true});
  print_unfinished(configure, STREAM_OUT);
  print_unfinished(configure, STREAM_ERROR);
  lines_finish(&configure->reader);
  return configure;
}

static Configure *configure_with_cures(Strings argv) {
  Job job = {.command = {.dialect = DIALECT_GCC, .program = argv.items[0]}, .work = WORK_CMAKE, .scan = NEW(Scan)};
  Diagnosis diagnosis = {plan_start(&job)};
  Configure *configure = configure_with(argv, &diagnosis.plan);
  int runs = 1;
  for (; configure->status.code && !configure->status.signal && !os_stop_signal() && runs < MOST_RUNS; runs++) {
    job.settings = settings_load(NULL);
    job.toolkit = default_toolkit(job.settings);
    diagnosis = diagnose(&job, &diagnosis.plan, &configure->reader.lines, false, (Strings){0});
    if (!diagnosis.cured.count)
      break;
    tell(&job, &(Outcome){.cured = diagnosis.cured});
    configure = configure_with(argv, &diagnosis.plan);
  }
  if (job.settings) {
    tell(&job, &(Outcome){.status = configure->status, .unresolved = diagnosis.unresolved});
    log_outcome(
        &job, &(Outcome){configure->status, plan_cures(&diagnosis.plan), diagnosis.unresolved, runs, &diagnosis.plan});
  }
  return configure;
}

void run_cmake(Strings argv) {
  os_set_variable("NVCC_COMPAT_IN_CMAKE", os_own_path());
  os_defer_stop_signals();
  Configure *configure = configure_with_cures(argv);
  finish(os_stop_signal() ? (ExitStatus){1, os_stop_signal()} : configure->status);
}
