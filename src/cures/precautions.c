/* For `patch-if`. Some cures are given to all old code, in case. A patch carries them only where they may matter. */
#include "cures/actions.h"

#include "launch/attempt.h"
#include "launch/private_run.h"
#include "source/code_text.h"
#include "storage/places.h"

#define TEMPLATE_KERNEL "\\btemplate<[^;{}]*\\b__global__\\b"

static bool never(const Context *context) {
  (void)context;
  return false;
}

static bool hides_warnings(const Command *command) {
  Command host = command_for_host(command);
  return command_has(command, "-w") || command_has_word(&host, "-w") || command_has_word(&host, "-Wno-return-type");
}

/* GCC, Clang and nvcc all warn of it unasked. */
static bool warns_of_return(const Strings *lines) {
  return pattern_find("return-type\\]|missing return statement", strings_join(*lines, "\n"));
}

/* True also if that cannot be learnt. */
static bool warns_when_allowed(const Context *context, const Source *source) {
  const char *output = temporary_path("returns.o");
  if (!output)
    return true;
  Plan loud = private_plan(context->plan, source, MODE_PREPROCESS, output);
  for (size_t i = loud.command.args.count; i--;)
    if (is_one_of(loud.command.args.items[i].word, "-E -w --disable-warnings -Wno-return-type"))
      command_remove_at(&loud.command, i);
  command_append(&loud.command, STRINGS("-c"));
  if (source->language != LANGUAGE_CUDA && hides_warnings(&loud.command)) /* nvcc's front end does not read it */
    return true;
  Attempt *attempt = attempt_run(context->job, &loud);
  return attempt->status.code || warns_of_return(attempt_lines(context->job, &loud, attempt));
}

static bool may_lack_return(const Context *context) {
  const Strings *lines = context->finding->output;
  Sources sources = hides_warnings(&context->job->command) ? command_sources(&context->plan->command) : (Sources){0};
  bool may = !lines || warns_of_return(lines);
  EACH (Source, source, sources)
    may = may || warns_when_allowed(context, source);
  return may;
}

/* One is declared apart from its definition, or instantiated for other files; or each file that includes it gets a
 * copy, beside a copy of a variable that it may read. */
static bool shares_template_kernels(const Context *context) {
  const Job *job = context->job;
  const Scan *scan = job_sources(job);
  const char *code = written_code(scan);
  if (pattern_find(TEMPLATE_KERNEL "[^;{}]*;|\\btemplate (void )?__global__\\b", code))
    return true;
  return pattern_find("\\b(texture<|surface<|__constant__\\b|__device__ [^(){};]*[;=])", code) &&
         pattern_find(TEMPLATE_KERNEL, header_code(scan, command_inputs(&job->command)));
}

const Detector precaution_detectors[] = {
    {"never", never, IN_LOG_NO},
    {"may-lack-return", may_lack_return, IN_LOG_NO},
    {"shares-template-kernels", shares_template_kernels, IN_LOG_NO},
    {0},
};
