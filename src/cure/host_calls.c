/* Device code that calls host code: whether nvcc deleted any of it, and relaxed constexpr where it deletes none. */
#include "cure/actions.h"

#include "command/targets.h"
#include "cure/lost_code.h"
#include "rewrite/rewrite.h"
#include "run/attempt.h"
#include "util/places.h"

static const char UNCHECKED[] = "the source has other errors";

static bool is_relaxed(const Context *context) {
  return command_has(&context->plan->command, "-expt-relaxed-constexpr");
}

/* The PTX shows a host address only as a 0, which the code may pass around or test. But once the constexpr functions
 * are marked for the device, the front end names each use of a host variable, and the PTX tells which of those are
 * reached. */
static const char *host_variable_in(const Context *context, Plan check, const PtxModule *module) {
  check.rewrites |= REWRITE_CONSTEXPR_FUNCTIONS;
  command_append(&check.command, STRINGS("-Xcicc", "--error_limit=10000"));
  Attempt *attempt = attempt_run(context->job, &check);
  bool is_checked = !attempt->status.code; /* any other error stops the front end before it looks */
  const Strings *lines = attempt_lines(context->job, &check, attempt);
  EACH (String, line, *lines) {
    const char *variable = pattern_find("identifier \"(?<name>[^\"]+)\" is undefined in device code", *line);
    const char *file = variable ? pattern_find("^(?<name>.+?)\\(\\d+\\): ", *line) : NULL;
    int number = file ? leading_number(*line + strlen(file) + 1) : 0;
    if (file && ptx_has_code_at(module, path_name(file), number))
      return format("line %d of %s uses the host variable %s", number, file, variable);
    is_checked |= file != NULL;
  }
  return is_checked ? NULL : UNCHECKED;
}

/* Compiles one source without optimisation, where deleted code still shows. */
static const char *what_is_lost(const Context *context, const Source *source, Targets target) {
  enum { LARGEST_PTX = 1 << 30 };
  Plan check = plan_copy(context->plan);
  Command *command = &check.command;
  for (size_t i = command->args.count; i--;) {
    const Arg *arg = &command->args.items[i];
    if ((arg->is_input && i != source->index) || (arg->option && arg->option->role))
      command_remove_at(command, i);
  }
  command_remove(
      command,
      "-o -odir -MD -MMD -MF -MT -MP -keep -keep-dir -save-temps -dlto -lto -lineinfo -dopt -Ofc -Werror -G -run");
  const char *output = temporary_path("check.ptx");
  if (!output)
    return UNCHECKED;
  if (target.count)
    command_set_targets(command, target);
  command_append(command, STRINGS("-G", "-ptx", "-w", "-o", output));
  if (command_is_relocatable(&context->plan->command) && !command_is_relocatable(command))
    command_append(command, STRINGS("-rdc=true"));
  command->launcher = (Strings){0};
  Buffer ptx = {0};
  if (attempt_run(context->job, &check)->status.code || !read_file(output, LARGEST_PTX, &ptx))
    return UNCHECKED;
  PtxModule module = ptx_module(ptx.data);
  const char *lost = ptx_lost_code(module, (PtxKind){command_is_relocatable(command), is_relaxed(context)});
  if (!lost && is_relaxed(context))
    lost = host_variable_in(context, check, &module);
  buffer_release(&ptx);
  return lost;
}

/* One for each way that the source is read. */
static Targets distinct_sources(const Context *context) {
  Targets targets, sources = {0};
  if (!command_targets(&context->plan->command, &targets)) { /* all, native: both ends of the range */
    Numbers archs = context->job->toolkit->archs;
    PUSH(&targets, (Target){.source = {archs.items[0], 0}});
    PUSH(&targets, (Target){.source = {archs.items[archs.count - 1], 0}});
  }
  EACH (Target, target, targets)
    targets_add(&sources, (Target){target->source, target->source, IMAGE_PTX, false});
  return sources;
}

static const char *first_loss(const Context *context) {
  Sources sources = command_sources(&context->plan->command);
  Targets targets = distinct_sources(context);
  const char *lost = NULL;
  EACH (Source, source, sources)
    for (size_t i = 0; source->language == LANGUAGE_CUDA && !lost && (i < targets.count || !i); i++)
      lost = what_is_lost(context, source, targets.count ? (Targets){&targets.items[i], 1, 0} : targets);
  return lost;
}

/* Each line of output asks, and the check is a whole compile. */
static const char *remembered_loss(const Context *context) {
  static Table plans;
  static Strings losses;
  Span plan = span_of(plan_signature(context->plan));
  if (table_add(&plans, plan)) {
    *table_find(&plans, plan) = (unsigned)losses.count;
    PUSH(&losses, context->job->toolkit ? first_loss(context) : UNCHECKED);
  }
  return losses.items[*table_find(&plans, plan)];
}

static bool relax_constexpr(Context *context) {
  if (!is_relaxed(context))
    command_append(&context->plan->command, STRINGS("--expt-relaxed-constexpr"));
  const char *lost = remembered_loss(context);
  context->finding->detail = lost && lost != UNCHECKED ? format("even with --expt-relaxed-constexpr, %s", lost) : NULL;
  return !lost;
}

static bool loses_code(Context *context) {
  const char *lost = remembered_loss(context);
  return lost && lost != UNCHECKED;
}

static bool has_relaxed_constexpr(Context *context) {
  return is_relaxed(context);
}

const Action host_call_actions[] = {
    {"relax-constexpr", relax_constexpr, 0, 0, NULL, false},
    {0},
};

const Detector host_call_detectors[] = {
    {"loses-code", loses_code, IN_LOG_YES},
    {"relaxed-constexpr", has_relaxed_constexpr, IN_LOG_NO},
    {0},
};
