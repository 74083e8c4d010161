#include "util/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { MATCH_LIMIT = 2000000, HEAP_LIMIT_KIB = 2048, MOST_GROUPS = 32, LONGEST_MESSAGE = 200 };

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

char *pattern_match(Pattern *pattern, Span text) {
  static pcre2_match_data *match;
  static pcre2_match_context *limits;
  if (pattern->broken || pattern_error(pattern))
    return NULL;
  if (!match) {
    match = pcre2_match_data_create(MOST_GROUPS, NULL);
    limits = pcre2_match_context_create(NULL);
    pcre2_set_match_limit(limits, MATCH_LIMIT);
    pcre2_set_heap_limit(limits, HEAP_LIMIT_KIB);
  }
  int result = pcre2_match(pattern->compiled, (PCRE2_SPTR)text.data, text.size, 0, 0, match, limits);
  pattern->broken = result == PCRE2_ERROR_MATCHLIMIT;
  if (result < 0)
    return NULL;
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
