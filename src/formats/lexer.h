/* Splits C, C++ or CUDA text into tokens, past white space, comments and line continuations.
 * Any bytes are accepted. Tokens are views into the text. */
#pragma once
#include "base/text.h"

typedef enum {
  TOKEN_END,
  TOKEN_IDENTIFIER,
  TOKEN_NUMBER,
  TOKEN_STRING,        /* a string or character literal, raw ones too, with its prefix */
  TOKEN_PUNCTUATOR,    /* one character, or `::` or `->` */
  TOKEN_DIRECTIVE,     /* the `#` that starts a directive or a line marker */
  TOKEN_DIRECTIVE_END, /* the end of that line; its text is empty */
} TokenKind;

typedef struct {
  TokenKind kind;
  Span text;
} Token;

/* Copy it to look ahead. */
typedef struct {
  const char *at, *end;
  bool at_line_start, in_directive;
} Lexer;

Lexer lexer_start(Span text); /* skips a UTF-8 byte order mark */
Token lexer_next(Lexer *lexer);

/* A quick first test for a set of words: for each first character, a bit for each length. */
typedef struct {
  uint64_t lengths[256];
} WordFilter;

void word_filter_add(WordFilter *filter, Span word);
static inline bool word_filter_passes(const WordFilter *filter, Span word) {
  return filter->lengths[(unsigned char)*word.data] >> (word.size & 63) & 1;
}

/* Outside a directive, moves past the last of `{}();,` before any comment, literal, directive or word that passes the
 * filter. Returns how many more braces it passed that open than close. */
int lexer_skip_plain(Lexer *lexer, const WordFilter *filter);

/* After `#include`: takes "name" or <name> with its delimiters, or returns an empty span. */
Span lexer_header_name(Lexer *lexer);
