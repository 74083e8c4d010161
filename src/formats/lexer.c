#include "formats/lexer.h"

enum { MAX_RAW_DELIMITER = 16 };

static inline bool is_digit(char c) {
  return (unsigned char)(c - '0') < 10;
}

/* Letters, digits, `_`, `$` and every byte of a UTF-8 letter. */
static inline bool is_word_character(char c) {
  static const char table[] = "................................"
                              "....w...........wwwwwwwwww......"
                              ".wwwwwwwwwwwwwwwwwwwwwwwwww....w"
                              ".wwwwwwwwwwwwwwwwwwwwwwwwww....."
                              "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww"
                              "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww"
                              "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww"
                              "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww";
  return table[(unsigned char)c] == 'w';
}

/* The size of a backslash and line end at this place, or 0. */
static size_t continuation_size(const char *at, const char *end) {
  const char *next = at + 1;
  next += next < end && *next == '\r';
  return next < end && *next == '\n' ? (size_t)(next + 1 - at) : 0;
}

static const char *end_of_line_comment(const char *at, const char *end) {
  for (const char *newline; (newline = memchr(at, '\n', (size_t)(end - at))); at = newline + 1)
    if (newline[newline[-1] == '\r' ? -2 : -1] != '\\')
      return newline;
  return end;
}

static const char *end_of_block_comment(const char *body, const char *end) {
  for (const char *slash = body; (slash = memchr(slash, '/', (size_t)(end - slash))); slash++)
    if (slash > body && slash[-1] == '*')
      return slash + 1;
  return end;
}

/* A literal that is never closed ends with its line, as an apostrophe in `#error` must. */
static const char *end_of_literal(const char *at, const char *end) {
  char quote = *at++;
  while (at < end && *at != quote && *at != '\n') {
    size_t joined = *at == '\\' ? continuation_size(at, end) : 0;
    at += joined ? joined : *at == '\\' && at + 1 < end ? 2 : 1;
  }
  return at + (at < end && *at == quote);
}

static const char *end_of_raw_string(const char *quote, const char *end) {
  const char *delimiter = quote + 1;
  size_t room = (size_t)(end - delimiter);
  const char *open = memchr(delimiter, '(', room > MAX_RAW_DELIMITER ? MAX_RAW_DELIMITER + 1 : room);
  if (!open)
    return end_of_literal(quote, end);
  size_t size = (size_t)(open - delimiter);
  for (const char *close = open; (close = memchr(close, ')', (size_t)(end - close))); close++)
    if ((size_t)(end - close) > size + 1 && close[size + 1] == '"' && memcmp(close + 1, delimiter, size) == 0)
      return close + size + 2;
  return end;
}

static const char *end_of_number(const char *at, const char *end) {
  for (at++; at < end; at++) {
    bool sign = (*at == '+' || *at == '-') && ((at[-1] | ' ') == 'e' || (at[-1] | ' ') == 'p');
    bool separator = *at == '\'' && at + 1 < end && is_word_character(at[1]);
    if (!is_word_character(*at) && *at != '.' && !sign && !separator)
      break;
  }
  return at;
}

static bool is_literal_prefix(Span word) {
  return word.size == 0 || span_is(word, "L") || span_is(word, "u") || span_is(word, "U") || span_is(word, "u8");
}

static inline TokenKind take_word(const char **cursor, const char *end) {
  const char *start = *cursor, *at = start + 1;
  while (at < end && is_word_character(*at))
    at++;
  *cursor = at;
  if (at == end || (*at != '"' && *at != '\''))
    return TOKEN_IDENTIFIER;
  bool raw = *at == '"' && at[-1] == 'R';
  if (!is_literal_prefix((Span){start, (size_t)(at - start) - raw}))
    return TOKEN_IDENTIFIER;
  *cursor = raw ? end_of_raw_string(at, end) : end_of_literal(at, end);
  return TOKEN_STRING;
}

/* Stops at the next token, or at the line end of a directive. */
static inline const char *skip_blanks(Lexer *lexer) {
  const char *at = lexer->at, *end = lexer->end;
  while (at < end) {
    if ((unsigned char)*at <= ' ') {
      if (*at == '\n') {
        if (lexer->in_directive)
          break;
        lexer->at_line_start = true;
      }
      at++;
    } else if (*at == '/' && at + 1 < end && (at[1] == '/' || at[1] == '*')) {
      at = at[1] == '/' ? end_of_line_comment(at + 2, end) : end_of_block_comment(at + 2, end);
    } else if (*at == '\\' && continuation_size(at, end)) {
      at += continuation_size(at, end);
    } else {
      break;
    }
  }
  return at;
}

Lexer lexer_start(Span text) {
  bool marked = text.size >= 3 && memcmp(text.data, "\xEF\xBB\xBF", 3) == 0;
  return (Lexer){.at = text.data + (marked ? 3 : 0), .end = text.data + text.size, .at_line_start = true};
}

Token lexer_next(Lexer *lexer) {
  const char *start = skip_blanks(lexer), *at = start, *end = lexer->end;
  TokenKind kind = TOKEN_PUNCTUATOR;
  if (at == end || *at == '\n') {
    kind = lexer->in_directive ? TOKEN_DIRECTIVE_END : TOKEN_END;
    lexer->in_directive = false;
  } else if (is_digit(*at) || (*at == '.' && at + 1 < end && is_digit(at[1]))) {
    kind = TOKEN_NUMBER;
    at = end_of_number(at, end);
  } else if (is_word_character(*at)) {
    kind = take_word(&at, end);
  } else if (*at == '"' || *at == '\'') {
    kind = TOKEN_STRING;
    at = end_of_literal(at, end);
  } else if (*at == '#' && lexer->at_line_start) {
    kind = TOKEN_DIRECTIVE;
    lexer->in_directive = true;
    at++;
  } else {
    at += 1 + (at + 1 < end && ((*at == ':' && at[1] == ':') || (*at == '-' && at[1] == '>')));
  }
  lexer->at = at;
  lexer->at_line_start = false;
  return (Token){kind, {start, (size_t)(at - start)}};
}

void word_filter_add(WordFilter *filter, Span word) {
  filter->lengths[(unsigned char)*word.data] |= (uint64_t)1 << (word.size & 63);
}

/* Most of the scan's time is spent here. The one branch in the loop is seldom taken. */
int lexer_skip_plain(Lexer *lexer, const WordFilter *filter) {
  enum { NEEDS_LEXER = 1, DELIMITER = 2 };
  static const unsigned char kinds[256] = {
      ['"'] = NEEDS_LEXER, ['\''] = NEEDS_LEXER, ['/'] = NEEDS_LEXER, ['#'] = NEEDS_LEXER, ['{'] = DELIMITER,
      ['}'] = DELIMITER,   ['('] = DELIMITER,    [')'] = DELIMITER,   [';'] = DELIMITER,   [','] = DELIMITER,
  };
  static const signed char depths[256] = {['{'] = 1, ['}'] = -1};
  const char *resume = lexer->at, *word = resume;
  int braces = 0;
  for (const char *at = resume, *end = lexer->end; at < end; at++) {
    unsigned char c = (unsigned char)*at;
    bool in_word = is_word_character(*at);
    if ((word_filter_passes(filter, (Span){word, (size_t)(at - word)}) & !in_word) | (kinds[c] & NEEDS_LEXER))
      break;
    word = in_word ? word : at + 1;
    resume = kinds[c] ? at + 1 : resume;
    braces += depths[c];
  }
  lexer->at = resume;
  return braces;
}

Span lexer_header_name(Lexer *lexer) {
  const char *start = skip_blanks(lexer), *end = lexer->end;
  if (start < end && (*start == '"' || *start == '<')) {
    char closing = *start == '<' ? '>' : '"';
    for (const char *at = start + 1; at < end && *at != '\n'; at++)
      if (*at == closing) {
        lexer->at = at + 1;
        return (Span){start, (size_t)(at + 1 - start)};
      }
  }
  return (Span){start, 0};
}
