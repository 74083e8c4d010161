#include "rewrite/edits.h"

#include <stdlib.h>

void edit_replace(Edits *edits, Span old, const char *replacement) {
  PUSH(edits, (Edit){old, replacement, edits->count});
}

void edit_insert_before(Edits *edits, Token token, const char *addition) {
  edit_replace(edits, (Span){token.text.data, 0}, addition);
}

void edit_insert_after(Edits *edits, Token token, const char *addition) {
  edit_replace(edits, (Span){token.text.data + token.text.size, 0}, addition);
}

static int compare_edits(const void *a, const void *b) {
  const Edit *left = a, *right = b;
  if (left->old.data != right->old.data)
    return left->old.data < right->old.data ? -1 : 1;
  if (left->old.size != right->old.size)
    return left->old.size < right->old.size ? -1 : 1;
  return left->order < right->order ? -1 : left->order > right->order;
}

void edits_apply(Edits edits, Span text, Buffer *out) {
  const char *copied = text.data;
  qsort(edits.items, edits.count, sizeof *edits.items, compare_edits);
  EACH (Edit, edit, edits) {
    if (edit->old.data > copied)
      buffer_add(out, (Span){copied, (size_t)(edit->old.data - copied)});
    buffer_add_text(out, edit->replacement);
    if (edit->old.data + edit->old.size > copied)
      copied = edit->old.data + edit->old.size;
  }
  buffer_add(out, (Span){copied, (size_t)(text.data + text.size - copied)});
}

static void skip_until(Lexer *lexer, const char *last) {
  while (lexer->in_directive && !token_is(lexer_next(lexer), last)) {
  }
}

/* After the `#`: stops before the body of a #define, or after any other directive. */
static bool enter_macro_body(Lexer *lexer) {
  if (!token_is(lexer_next(lexer), "define")) {
    skip_until(lexer, "");
    return false;
  }
  lexer_next(lexer);
  if (lexer->at < lexer->end && *lexer->at == '(')
    skip_until(lexer, ")");
  return lexer->in_directive;
}

Token next_code_token(Lexer *lexer) {
  Token token = lexer_next(lexer);
  while (token.kind == TOKEN_DIRECTIVE && !enter_macro_body(lexer))
    token = lexer_next(lexer);
  return token;
}

bool token_is_one_of(Token token, const char *spaced_words) {
  for (const char *word = spaced_words; *word;) {
    size_t size = strcspn(word, " ");
    if (size == token.text.size && memcmp(word, token.text.data, size) == 0)
      return true;
    word += size + (word[size] == ' ');
  }
  return false;
}
