/* Detectors that hold a rule's patterns against the project's code. They make a foreseen cure sure, so that a build
 * which works is neither touched nor spoken to. */
#include "cures/actions.h"

#include "cures/detectors.h"
#include "launch/preprocessed.h"
#include "launch/private_run.h"
#include "source/code_text.h"

static bool is_diagnosed(const Context *context) {
  return context->finding->output;
}

static bool is_written(const Context *context) {
  EACH (String, pattern, context->arguments)
    if (pattern_find(pattern_with_name(context, *pattern), written_code(job_sources(context->job))))
      return true;
  return false;
}

static bool unless_written(const Context *context) {
  return is_diagnosed(context) || !is_written(context);
}

/* Far cheaper than a compile that fails. */
static bool is_preprocessed(const Context *context, const char *pattern) {
  size_t count = command_sources(&context->plan->command).count;
  for (size_t i = 0; i < count; i++) {
    const char *text = preprocessed_source(context->job, context->plan, i, SIDE_HOST);
    if (text && pattern_find(pattern, code_text(span_of(project_text(context->job, text)))))
      return true;
  }
  return false;
}

static bool is_certain(const Context *context, const char *pattern) {
  return pattern_find(pattern, certain_code(context->job->scan));
}

/* A command that needs another rescue does not work bare, so there a likely fault is enough. */
static bool is_surely_written(const Context *context) {
  if (is_diagnosed(context))
    return true;
  const char *code = (rescues_old_code(context) ? written_code : certain_code)(context->job->scan);
  EACH (String, pattern, context->arguments)
    if (!pattern_find(pattern_with_name(context, *pattern), code))
      return false;
  return true;
}

static bool is_compiled(const Context *context) {
  if (is_diagnosed(context) || context->arguments.count != 2)
    return is_diagnosed(context);
  const char *hint = context->arguments.items[0], *pattern = context->arguments.items[1];
  return pattern_find(hint, written_code(context->job->scan)) &&
         (context->job->surveys ? pattern_find(pattern, written_code(context->job->scan)) != NULL
                                : is_certain(context, pattern) || is_preprocessed(context, pattern));
}

static bool is_left_undeclared(const Context *context) {
  const Scan *scan = context->job->scan;
  const char *name = context->finding->name;
  if (is_diagnosed(context) || !name || scan_sights(scan, name) & SIGHT_DECLARED)
    return is_diagnosed(context);
  const char *pattern = format("\\b\\Q%s\\E\\b", name);
  bool may_be_defined_elsewhere = scan->incomplete || is_written(context);
  return (!may_be_defined_elsewhere && is_certain(context, pattern)) || is_preprocessed(context, pattern);
}

/* What no header names, no two sources can share. */
static bool headers_lack(const Context *context) {
  const Scan *scan = job_sources(context->job);
  const char *code = header_code(scan, command_inputs(&context->job->command));
  EACH (String, pattern, context->arguments)
    if (pattern_find(*pattern, code))
      return false;
  return !scan->incomplete;
}

static bool paths_lack(const Context *context) {
  const Scan *scan = job_sources(context->job);
  EACH (ScannedFile, file, scan->files)
    EACH (String, pattern, context->arguments)
      if (pattern_find(*pattern, file->path))
        return false;
  return true;
}

const Detector code_detectors[] = {
    {"shown-by-code", is_written, IN_LOG_NO, IN_SURVEY_ASKS},
    {"headers-lack", headers_lack, IN_LOG_NO},
    {"paths-lack", paths_lack, IN_LOG_YES},
    {"written", is_written, IN_LOG_YES, IN_SURVEY_ASKS},
    {"unless-written", unless_written, IN_LOG_YES, IN_SURVEY_ASKS},
    {"surely-written", is_surely_written, IN_LOG_YES},
    {"compiled", is_compiled, IN_LOG_YES, IN_SURVEY_ASKS},
    {"left-undeclared", is_left_undeclared, IN_LOG_YES},
    {0},
};
