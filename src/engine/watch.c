/* What the rules watch for before the first run. */
#include "engine/match.h"

#include "command/rejected.h"
#include "cures/detectors.h"
#include "cures/pow/pow_registers.h"
#include "engine/hidden_warnings.h"
#include "engine/rule_facts.h"
#include "source/warps.h"

static const char *call_text(const Call *call) {
  return format("%s\t%s", call->name, strings_join(call->arguments, "\t"));
}

static void add_words(Facts *facts, const char *kind, Strings words) {
  facts_add(facts, kind, words.count ? strings_join(words, " ") : NULL);
}

static void watch_rule(Facts *facts, const Rule *rule) {
  Strings all = {0};
  EACH (Call, call, rule->verify)
    PUSH(&all, call_text(call));
  facts_add(facts, "detectors", all.count ? strings_join(all, "\v") : NULL);
  if (!rule->cure.count && !rule->on_success && !rule->required)
    return;
  add_words(facts, "uses", rule->uses);
  add_words(facts, "mentions", rule->mentions);
  facts_add_all(facts, "includes", rule->includes);
  add_words(facts, "asked", rule->unless_defined);
  EACH (Call, call, rule->foresee) {
    facts_add(facts, "detectors", call_text(call));
    facts_add(facts, "asked", word_watched_by(call));
  }
}

/* A library's version depends on the command's folders. It is read only once something that its rules watch shows up.
 */
static void watch_rule_of_library(Facts *facts, const Rulebook *book, const Rule *rule) {
  (void)book;
  facts_add(facts, "library", rule->when.library.id);
  facts_add(facts, "library-tests", rule->when.library.tests);
  watch_rule(facts, rule);
  facts_add(facts, "library-end", rule->when.library.id);
}

static bool sees_one_of(const Scan *scan, const char *spaced_words, bool must_be_used) {
  for (Span word; scan->has_sights && next_word(&spaced_words, &word);) {
    const unsigned *sights = table_find(&scan->words, word);
    if (must_be_used ? *sights == (SIGHT_MENTIONED | SIGHT_USED) : *sights)
      return true;
  }
  return false;
}

static bool fires(const Job *job, const Plan *plan, const char *kind, const char *value) {
  if (equal(kind, "uses") || equal(kind, "mentions"))
    return sees_one_of(job->scan, value, equal(kind, "uses"));
  if (equal(kind, "includes"))
    return header_matching(job->scan, value);
  Strings calls = equal(kind, "detectors") ? strings_split(value, "\v") : (Strings){0};
  EACH (String, call, calls) {
    Strings words = strings_split(*call, "\t");
    if (!detector_holds(job, plan, &(Finding){0}, &(Call){words.items[0], strings_from(words.items + 1)}))
      return false;
  }
  return calls.count;
}

static bool any_fires(const Job *job, const Facts *watch) {
  Plan plan = plan_start(job);
  LibraryTest library = {0};
  for (size_t i = 0; i < watch->names.count; i++) {
    const char *kind = watch->names.items[i], *value = watch->values.items[i];
    if (equal(kind, "library"))
      library.id = value;
    else if (equal(kind, "library-tests"))
      library.tests = value;
    else if (equal(kind, "library-end"))
      library.id = NULL;
    else if (fires(job, &plan, kind, value) && library_passes(job, library))
      return true;
  }
  return false;
}

bool watch_job(Job *job) {
  Facts watch = rule_facts(job, "watch", watch_rule_of_library);
  Strings words = facts_named(&watch, "uses");
  strings_extend(&words, facts_named(&watch, "mentions"));
  strings_extend(&words, facts_named(&watch, "asked"));
  strings_extend(&words, STRINGS(WARP_WORDS, SILENCING_WORDS, COOPERATIVE_WORDS));
  job->scan = scan_command(&job->command, job->input_file, words);
  if (any_fires(job, &watch))
    return true;
  return job->toolkit && rejected_options(&job->command, job->toolkit->options, job->toolkit->dialects).count;
}
