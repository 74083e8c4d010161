#include "command/words.h"

#include "os/os.h"

#define WHITE_SPACE " \t\r\n\v\f"
#define PLAIN_IN_SHELL "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=/.,:@%"

typedef struct {
  const char *separators, *quotes;
  bool verbatim;    /* quotes and backslashes stay in the word */
  bool keeps_empty; /* "" is a word */
} Syntax;

/* On Windows a backslash is part of a path, except where it protects a quote or a comma. */
static bool is_escape(const char *at, const char *end) {
  return *at == '\\' && at + 1 < end && (!os_is_windows || at[1] == '"' || at[1] == ',');
}

static bool is_among(char c, const char *set) {
  return c && strchr(set, c);
}

static Strings split(Span text, Syntax syntax) {
  Strings words = {0};
  Buffer word = {0};
  char quote = 0;
  bool quoted = false;
  for (const char *at = text.data, *end = at + text.size; at <= end; at++) {
    if (at == end || (!quote && is_among(*at, syntax.separators))) {
      if (word.size || (quoted && syntax.keeps_empty))
        PUSH(&words, span_copy(buffer_span(&word)));
      word.size = 0;
      quoted = false;
    } else if (!syntax.verbatim && quote != '\'' && is_escape(at, end)) {
      buffer_add_char(&word, *++at);
    } else if (quote ? *at == quote : is_among(*at, syntax.quotes)) {
      quote = (char)(quote ? 0 : *at);
      quoted = true;
      buffer_add(&word, (Span){at, syntax.verbatim});
    } else {
      buffer_add_char(&word, *at);
    }
  }
  buffer_release(&word);
  return words;
}

static const char *escape(const char *word, const char *special) {
  Buffer escaped = {0};
  for (; *word; word++) {
    if (strchr(special, *word) && !(os_is_windows && *word == '\\'))
      buffer_add_char(&escaped, '\\');
    buffer_add_char(&escaped, *word);
  }
  return buffer_text(&escaped);
}

static const Syntax shell = {WHITE_SPACE, "\"'", .keeps_empty = true};

Strings split_options_file(Dialect dialect, Span text) {
  return split(text, dialect == DIALECT_NVCC ? (Syntax){.separators = WHITE_SPACE, .quotes = "\""} : shell);
}

const char *quote_for_options_file(const char *word) {
  return format("\"%s\"", escape(word, "\"\\"));
}

Strings split_flags_variable(const char *text) {
  return split(span_of(text), (Syntax){WHITE_SPACE, "\"", .verbatim = true});
}

Strings split_nvcc_list(const char *value) {
  return split(span_of(value), (Syntax){.separators = ",", .quotes = "\""});
}

const char *quote_for_nvcc_list(const char *item) {
  return escape(item, ",\"\\");
}

Strings split_shell_words(const char *text) {
  return split(span_of(text), shell);
}

const char *quote_for_shell(const char *word) {
  if (*word && !word[strspn(word, PLAIN_IN_SHELL)])
    return word;
  return os_is_windows ? quote_for_options_file(word) : format("'%s'", replace_all(word, "'", "'\\''"));
}

const char *quote_for_nvcc_step(const char *word) {
  return quote_for_nvcc_list(quote_for_shell(word));
}
