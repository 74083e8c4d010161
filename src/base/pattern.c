#include "base/pattern.h"

#include "base/message.h"
#include "base/table.h"

#include <time.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { USES_BEFORE_JIT = 2000, BYTES_OF_A_USE = 200 }; /* more than a compile's output calls for */
enum { FEW_STEPS = 200, MOST_STEPS = 2000000, HEAP_LIMIT_KIB = 2048, MOST_GROUPS = 32, LONGEST_MESSAGE = 200 };

const char *pattern_error(Pattern *pattern) {
  if (pattern->compiled)
    return NULL;
  int error = 0;
  PCRE2_SIZE offset = 0;
  uint32_t options = PCRE2_DUPNAMES | (pattern->whole ? PCRE2_ANCHORED | PCRE2_ENDANCHORED : 0);
  pattern->compiled = pcre2_compile((PCRE2_SPTR)pattern->source, PCRE2_ZERO_TERMINATED, options, &error, &offset, NULL);
  if (pattern->compiled)
    return NULL;
  PCRE2_UCHAR message[LONGEST_MESSAGE];
  pcre2_get_error_message(error, message, sizeof message);
  pattern->broken = true;
  return format("%s, at character %u", (const char *)message, (unsigned)offset);
}

static char *group(pcre2_match_data *match, const char *name) {
  PCRE2_SIZE size = 0;
  if (pcre2_substring_length_byname(match, (PCRE2_SPTR)name, &size) != 0)
    return NULL;
  char *text = allocate(++size);
  pcre2_substring_copy_byname(match, (PCRE2_SPTR)name, (PCRE2_UCHAR *)text, &size);
  return text;
}

/* PCRE2 counts its steps anew at each place in a text, so a limit on them alone would not bound the time. */
static int match_in_time(Pattern *pattern, Span text, pcre2_match_data *match) {
  static pcre2_match_context *limits;
  if (!limits) {
    limits = pcre2_match_context_create(NULL);
    pcre2_set_heap_limit(limits, HEAP_LIMIT_KIB);
  }
  pcre2_set_match_limit(limits, FEW_STEPS);
  int result = pcre2_match(pattern->compiled, (PCRE2_SPTR)text.data, text.size, 0, 0, match, limits);
  if (result != PCRE2_ERROR_MATCHLIMIT && result != PCRE2_ERROR_JIT_STACKLIMIT)
    return result;
  clock_t start = clock();
  pcre2_set_match_limit(limits, MOST_STEPS);
  uint32_t options = result == PCRE2_ERROR_JIT_STACKLIMIT ? PCRE2_NO_JIT : 0;
  result = pcre2_match(pattern->compiled, (PCRE2_SPTR)text.data, text.size, 0, options, match, limits);
  pattern->seconds_spent += (double)(clock() - start) / CLOCKS_PER_SEC;
  if (pattern->seconds_spent > 1) {
    say("note", "the pattern '%.200s' backtracks too much, so it is left out from here on", pattern->source);
    pattern->broken = true;
  }
  return result;
}

static pcre2_match_data *last_match(void) {
  static pcre2_match_data *match;
  return match ? match : (match = pcre2_match_data_create(MOST_GROUPS, NULL));
}

static bool is_usable(Pattern *pattern) {
  return !pattern->broken && !pattern_error(pattern);
}

bool pattern_matches(Pattern *pattern, Span text) {
  if (!is_usable(pattern))
    return false;
  uint64_t before = pattern->uses;
  pattern->uses += 1 + text.size / BYTES_OF_A_USE;
  if (before < USES_BEFORE_JIT && pattern->uses >= USES_BEFORE_JIT) /* where that fails, the interpreter goes on */
    pcre2_jit_compile(pattern->compiled, PCRE2_JIT_COMPLETE);
  return match_in_time(pattern, text, last_match()) >= 0;
}

bool pattern_may_start_with(Pattern *pattern, Span start) {
  Pattern *open = pattern;
  if (pattern->whole) { /* PCRE2 makes no partial match that is anchored at its end */
    if (!pattern->open_ended)
      *(pattern->open_ended = NEW(Pattern)) = (Pattern){.source = pattern->source};
    open = pattern->open_ended;
  }
  return is_usable(open) && pcre2_match(open->compiled, (PCRE2_SPTR)start.data, start.size, 0,
                                        PCRE2_ANCHORED | PCRE2_PARTIAL_HARD, last_match(), NULL) != PCRE2_ERROR_NOMATCH;
}

char *pattern_match(Pattern *pattern, Span text) {
  if (!pattern_matches(pattern, text))
    return NULL;
  pcre2_match_data *match = last_match();
  char *name = group(match, "name"), *scope = name ? group(match, "scope") : NULL;
  if (scope) {
    char *qualified = format("%s::%s", scope, name);
    release(scope);
    release(name);
    return qualified;
  }
  const PCRE2_SIZE *bounds = pcre2_get_ovector_pointer(match);
  return name ? name : span_copy((Span){text.data + bounds[0], bounds[1] - bounds[0]});
}

char *patterns_match(Patterns patterns, Span text) {
  EACH (Pattern, pattern, patterns) {
    char *name = pattern_match(pattern, text);
    if (name)
      return name;
  }
  return NULL;
}

const char *pattern_find(const char *source, const char *text) {
  Pattern pattern = {.source = source};
  const char *name = pattern_match(&pattern, span_of(text));
  pcre2_code_free(pattern.compiled);
  return name;
}

static Pattern *kept_pattern(const char *source) {
  static Table places;
  static VECTOR(Pattern *) patterns;
  if (table_add(&places, span_of(source))) {
    *table_find(&places, span_of(source)) = (unsigned)patterns.count;
    PUSH(&patterns, NEW(Pattern));
    patterns.items[patterns.count - 1]->source = table_key(&places, span_of(source));
  }
  return patterns.items[*table_find(&places, span_of(source))];
}

const char *pattern_find_often(const char *source, const char *text) {
  return pattern_match(kept_pattern(source), span_of(text));
}

Spans pattern_places(const char *source, Span text) {
  static pcre2_match_data *match;
  Pattern *pattern = kept_pattern(source);
  Spans places = {0};
  if (!text.size || pattern_error(pattern))
    return places;
  if (!match)
    match = pcre2_match_data_create(MOST_GROUPS, NULL);
  const PCRE2_SIZE *bounds = pcre2_get_ovector_pointer(match);
  int named = pcre2_substring_number_from_name(pattern->compiled, (PCRE2_SPTR) "name");
  const PCRE2_SIZE *part = bounds + (named > 0 ? 2 * named : 0);
  for (size_t from = 0;
       pcre2_match(pattern->compiled, (PCRE2_SPTR)text.data, text.size, from, PCRE2_NOTEMPTY, match, NULL) > 0;
       from = bounds[1])
    PUSH(&places, (Span){text.data + part[0], part[1] - part[0]});
  return places;
}
