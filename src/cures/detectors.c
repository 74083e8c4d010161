/* Detectors that any topic may ask: about the sources, the output and the cures so far. */
#include "cures/detectors.h"

#include "cures/actions.h"
#include "storage/files.h"

static bool source_uses(const Context *context) {
  const char *name = pattern_find("\\w+$", context->finding->name);
  const Job *job = context->job;
  return !name || scan_sights(scan_command(&job->command, job->input_file, STRINGS(name)), name) & SIGHT_USED;
}

static bool always(const Context *context) {
  (void)context;
  return true;
}

bool rescues_old_code(const Context *context) {
  EACH (Edit, edit, context->plan->edits)
    if (edit->finding && edit->finding->rule->old_code)
      return true;
  const char *replaced = os_variable(REPLACED_NVCC_VARIABLE);
  return replaced && pattern_find("(?i)cuda[-_/]?v?([1-9]|1[0-2])\\.\\d", replaced);
}

static bool has_utf16_source(const Context *context) {
  EACH (ScannedFile, file, context->job->scan->files)
    if (file->utf16) {
      context->finding->name = file->path;
      return true;
    }
  return false;
}

static bool is_in_toolkit(const Context *context) {
  const char *name = context->finding->name, *path = context->job->reads_log ? name : os_real_path(name);
  const Toolkit *toolkit = context->job->toolkit;
  bool inside = context->job->reads_log
                    ? pattern_find("(?i)(cuda[-\\d.]*|cu1\\d|targets/[\\w-]+|bin/\\.\\.)/+include/", path) != NULL
                    : toolkit && lies_in(path, toolkit->include_folders.items[0]);
  if (inside)
    context->finding->name = path_name(path);
  return inside;
}

const char *pattern_with_name(const Context *context, const char *source) {
  const char *name = context->finding->name;
  return replace_all(source, "{name}", format("\\Q%s\\E", name ? replace_all(name, "\\E", "\\E\\\\E\\Q") : ""));
}

static bool output_matches(const Context *context) {
  const Strings *lines = context->finding->output;
  EACH (String, source, context->arguments) {
    Pattern pattern = {.source = pattern_with_name(context, *source)};
    for (size_t i = 0; lines && i < lines->count; i++)
      if (pattern_match(&pattern, span_of(lines->items[i])))
        return true;
  }
  return false;
}

static bool output_lacks(const Context *context) {
  return !output_matches(context);
}

/* A build proves a cure by trying it. In a log, a message that has many causes needs more to go on. */
static bool log_has(const Context *context) {
  return !context->job->reads_log || output_matches(context);
}

static bool log_lacks(const Context *context) {
  return !context->job->reads_log || !output_matches(context);
}

static bool toolkit_has_header(const Context *context) {
  return !context->job->reads_log || toolkit_header(context->job->toolkit, context->finding->name);
}

static bool sources_mention(const Job *job, Strings words) {
  const Scan *scan = job->surveys ? scan_again(job->scan, words) : scan_command(&job->command, job->input_file, words);
  EACH (String, word, words)
    if (scan_sights(scan, *word))
      return true;
  return false;
}

static bool sources_lack(const Context *context) {
  return !sources_mention(context->job, context->arguments);
}

/* Some messages do not say what they are about: then the sources must name one of the words. */
static bool concerns(const Context *context) {
  const Job *job = context->job;
  EACH (String, word, context->arguments)
    if (strstr(context->finding->name, *word))
      return true;
  if (!job->reads_log)
    return sources_mention(job, context->arguments);
  Context in_log = *context;
  in_log.arguments = STRINGS(format("\\b(\\Q%s\\E)(_v\\d)?\\b", strings_join(context->arguments, "\\E|\\Q")));
  return output_matches(&in_log);
}

bool makes_host_code(const Context *context) {
  Mode mode = command_mode(&context->job->command);
  return mode != MODE_FATBIN && mode != MODE_CUBIN && mode != MODE_PTX;
}

const Detector general_detectors[] = {
    {"concerns", concerns, IN_LOG_ASKS, IN_SURVEY_ASKS},
    {"sources-lack", sources_lack, IN_LOG_YES, IN_SURVEY_ASKS},
    {"makes-host-code", makes_host_code, IN_LOG_YES},
    {"always", always, IN_LOG_YES, IN_SURVEY_ASKS},
    {"old-code", rescues_old_code, IN_LOG_NO, IN_SURVEY_ASKS},
    {"utf-16-source", has_utf16_source, IN_LOG_YES, IN_SURVEY_ASKS},
    {"source-uses", source_uses, IN_LOG_YES},
    {"in-toolkit", is_in_toolkit, IN_LOG_ASKS},
    {"output-has", output_matches, IN_LOG_ASKS},
    {"log-has", log_has, IN_LOG_ASKS},
    {"log-lacks", log_lacks, IN_LOG_ASKS},
    {"header-in-toolkit", toolkit_has_header, IN_LOG_ASKS_TOOLKIT},
    {"output-lacks", output_lacks, IN_LOG_ASKS},
    {0},
};
