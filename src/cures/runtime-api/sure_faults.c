/* Detectors for `foresee` that find a clash with a declaration of the toolkit. Each takes a word and a pattern. They
 * are asked of every command, so the word decides first, and they leave any doubt to the compiler. */
#include "cures/actions.h"

#include "cures/detectors.h"
#include "source/code_text.h"
#include "source/locate.h"

enum { WORD, PATTERN, HEADER, VERSION };

static unsigned sights_of_word(const Context *context, size_t arguments) {
  return context->arguments.count == arguments ? scan_sights(context->job->scan, context->arguments.items[WORD]) : 0;
}

static Spans certain_places(const Context *context) {
  return pattern_places(context->arguments.items[PATTERN], span_of(certain_code(context->job->scan)));
}

static bool found(const Context *context) {
  context->finding->name = context->arguments.items[WORD];
  context->finding->location = locate_word(context->job->scan, context->finding->name);
  context->finding->from_scan = true;
  return true;
}

static bool is_outside_braces(const char *code, const char *place) {
  int depth = 0;
  for (; code < place; code++)
    depth += (*code == '{') - (*code == '}');
  return !depth;
}

/* Before sm_60 the toolkit has fewer functions, so there only the pass for the host is sure to meet both. */
static bool meets_whole_toolkit(const Context *context) {
  const Job *job = context->job;
  Numbers archs = job->toolkit ? job->toolkit->archs : (Numbers){0};
  return job->command.dialect == DIALECT_NVCC && archs.count &&
         (archs.items[0] >= 60 || (makes_host_code(context) && !strstr(written_code(job->scan), "__CUDA_ARCH__")));
}

/* By a macro, in a branch of #if, or around an #include. */
static bool may_hide_namespace(const Scan *scan) {
  return pattern_find("(?m)NAMESPACE|_NS_|^#define.*\\bnamespace\\b|\\bnamespace[ \\w:]*\\{[^{}]*?^#(include|endif|el)",
                      written_code(scan));
}

static bool defines_again(const Context *context) {
  const Scan *scan = context->job->scan;
  if (!(sights_of_word(context, PATTERN + 1) & SIGHT_GLOBAL) || !meets_whole_toolkit(context) ||
      may_hide_namespace(scan))
    return false;
  Spans places = certain_places(context);
  EACH (Span, place, places)
    if (is_outside_braces(certain_code(scan), place->data))
      return found(context);
  return false;
}

static bool calls_as_before(const Context *context) {
  const Job *job = context->job;
  const String *arguments = context->arguments.items;
  return sights_of_word(context, VERSION + 1) == (SIGHT_MENTIONED | SIGHT_USED) && job->toolkit &&
         version_compare(job->toolkit->version, version_parse(arguments[VERSION])) >= 0 &&
         strings_have(job->scan->outside_headers, arguments[HEADER]) && certain_places(context).count && found(context);
}

const Detector sure_fault_detectors[] = {
    {"defines-again", defines_again, IN_LOG_NO},
    {"calls-as-before", calls_as_before, IN_LOG_NO},
    {0},
};

const char *word_watched_by(const Call *call) {
  for (const Detector *detector = sure_fault_detectors; detector->name; detector++)
    if (equal(detector->name, call->name) && call->arguments.count)
      return call->arguments.items[WORD];
  return NULL;
}
