/* What the rules listen for in a compiler's output. A warning, or a configure check that fails, seldom has any of it.
 */
#include "engine/match.h"

#include "base/pattern_sieve.h"
#include "engine/rule_facts.h"

/* A fact's name is one of these letters and the digit of a symptom's kind. */
enum { WORDING = 'w', PATTERN = 'p' };

static void add_patterns(Facts *facts, char letter, SymptomKind kind, Patterns patterns) {
  EACH (Pattern, pattern, patterns)
    facts_add(facts, format("%c%d", letter, kind), pattern->source);
}

static void listen_after_failure(Facts *facts, const Rulebook *book, const Rule *rule) {
  for (SymptomKind kind = 0; kind < SYMPTOM_KINDS; kind++) {
    add_patterns(facts, PATTERN, kind, rule->symptoms[kind]);
    if (kind < SYMPTOM_OUTPUT && rule->symptoms[kind].count && !fact(facts, format("%c%d", WORDING, kind)))
      add_patterns(facts, WORDING, kind, book->wordings[kind]);
  }
}

static void listen_after_success(Facts *facts, const Rulebook *book, const Rule *rule) {
  if (rule->on_success)
    listen_after_failure(facts, book, rule);
}

/* Into one list for each kind, leaving out those that cannot match. */
static void take_patterns(Patterns *lists, const Facts *facts, char letter, const Sieve *sieve) {
  for (size_t i = 0; i < facts->names.count; i++) {
    const char *name = facts->names.items[i], *source = facts->values.items[i];
    int kind = name[1] - '0';
    if (*name == letter && sieve_passes(sieve, source))
      PUSH(&lists[kind], (Pattern){.source = source, .whole = letter == PATTERN && kind != SYMPTOM_OUTPUT});
  }
}

bool may_diagnose(const Job *job, Strings lines, bool succeeded) {
  Facts facts =
      succeeded ? rule_facts(job, "success", listen_after_success) : rule_facts(job, "failure", listen_after_failure);
  Sieve *sieve = NEW(Sieve);
  EACH (String, line, lines)
    sieve_add(sieve, *line);
  Rulebook book = {0};
  take_patterns(book.wordings, &facts, WORDING, sieve);
  Symptoms symptoms = symptoms_in(&book, lines, MOST_NAMES_OF_A_KIND);
  EACH (Symptom, symptom, symptoms)
    if (symptom->kind != SYMPTOM_OUTPUT) /* a name with its scope is in no line */
      sieve_add(sieve, symptom->text);
  Patterns patterns[SYMPTOM_KINDS] = {0};
  take_patterns(patterns, &facts, PATTERN, sieve);
  EACH (Symptom, symptom, symptoms)
    if (patterns_match(patterns[symptom->kind], span_of(symptom->text)))
      return true;
  return false;
}
