#include "command/words.h"

#include "os/os.h"

#define WHITE_SPACE " \t\r\n\v\f"
#define PLAIN_IN_SHELL "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=/.,:@%"

typedef struct {
  const char *separators, *quotes;
  bool keeps_quotes, keeps_backslashes;
  bool keeps_empty;    /* "" is a word */
  bool always_escapes; /* between single quotes too */
} Syntax;

static bool is_escape(const char *at, const char *end) {
  return *at == '\\' && at + 1 < end;
}

static bool is_among(char c, const char *set) {
  return c && strchr(set, c);
}

/* Clears `whole` if the text ends inside a quote or an escape. */
static Strings split(Span text, Syntax syntax, bool *whole) {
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
    } else if (syntax.keeps_backslashes && quote && is_escape(at, end) && at[1] == quote) {
      buffer_add(&word, (Span){at++, 2});
    } else if (!syntax.keeps_backslashes && (quote != '\'' || syntax.always_escapes) && is_escape(at, end)) {
      buffer_add_char(&word, *++at);
    } else if (quote ? *at == quote : is_among(*at, syntax.quotes)) {
      quote = (char)(quote ? 0 : *at);
      quoted = true;
      buffer_add(&word, (Span){at, syntax.keeps_quotes});
    } else {
      *whole &= *at && (*at != '\\' || syntax.keeps_backslashes);
      buffer_add_char(&word, *at);
    }
  }
  *whole &= !quote;
  buffer_release(&word);
  return words;
}

static const char *escape(const char *word, const char *special) {
  Buffer escaped = {0};
  for (; *word; word++) {
    if (strchr(special, *word))
      buffer_add_char(&escaped, '\\');
    buffer_add_char(&escaped, *word);
  }
  return buffer_text(&escaped);
}

/* nvcc takes the quotes out only after the backslashes, so \" vanishes too, and \\\" leaves \". */
static const char *without_bare_quotes(const char *word) {
  char *text = span_copy(span_of(word)), *out = text;
  for (const char *at = word; *at; at++)
    if (*at != '"' || (at > word && at[-1] == '\\'))
      *out++ = *at;
  *out = '\0';
  return text;
}

Strings split_options_file(Dialect dialect, Span text, bool *whole) {
  if (dialect != DIALECT_NVCC)
    return split(text, (Syntax){WHITE_SPACE, "\"'", .keeps_empty = true, .always_escapes = true}, whole);
  /* To nvcc.exe a backslash is part of a path. What it makes of one before a quote is left to it. */
  Strings words =
      split(text, (Syntax){" \t\r\n", "\"", .keeps_quotes = true, .keeps_backslashes = os_is_windows}, whole);
  EACH (String, word, words) {
    *whole &= !(os_is_windows && strstr(*word, "\\\""));
    *word = os_text_from_tool(strchr(*word, '"') ? without_bare_quotes(*word) : *word);
  }
  return words;
}

bool fits_options_file(Dialect dialect, const char *word) {
  return dialect != DIALECT_NVCC || !(strchr(word, '"') || ends_with(word, "\\") || !os_text_for_tool(word));
}

const char *quote_for_options_file(Dialect dialect, const char *word) {
  return format("\"%s\"", os_is_windows && dialect == DIALECT_NVCC ? os_text_for_tool(word) : escape(word, "\"\\"));
}

Strings split_flags_variable(const char *text, bool *whole) {
  return split(span_of(text), (Syntax){" \t", "\"", .keeps_quotes = true, .keeps_backslashes = true}, whole);
}

Strings split_nvcc_list(const char *value) {
  return split(span_of(value), (Syntax){",", "\"", .keeps_backslashes = os_is_windows}, &(bool){true});
}

const char *quote_for_nvcc_list(const char *item) {
  return escape(item, ",\"\\");
}

Strings split_shell_words(const char *text) {
  Syntax shell = {WHITE_SPACE, os_is_windows ? "\"" : "\"'", .keeps_backslashes = os_is_windows, .keeps_empty = true};
  return split(span_of(text), shell, &(bool){true});
}

const char *quote_for_shell(const char *word) {
  if (*word && !word[strspn(word, PLAIN_IN_SHELL)])
    return word;
  return os_is_windows ? format("\"%s\"", escape(word, "\"")) : format("'%s'", replace_all(word, "'", "'\\''"));
}

/* nvcc.exe has no escapes here. It leaves the quotes in, and does not split at a comma between them. */
static const char *quote_for_windows_step(const char *word) {
  return strchr(word, ',') ? format("\"%s\"", word) : quote_for_shell(word);
}

const char *quote_for_nvcc_host(const char *word) {
  return os_is_windows ? quote_for_windows_step(word) : quote_for_nvcc_list(quote_for_shell(word));
}

/* Here nvcc itself puts a backslash before $ and ', which the shell would keep before an apostrophe in quotes. */
const char *quote_for_nvcc_linker(const char *word) {
  if (os_is_windows)
    return quote_for_windows_step(word);
  if (!word[strspn(word, PLAIN_IN_SHELL "$'")] && !strchr(word, ','))
    return word;
  return replace_all(format("\"%s\"", escape(word, "\"\\`")), "'", "\"'\"");
}
