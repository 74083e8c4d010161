#include "source/conditions.h"

/* nvcc defines these, or includes the header that does. */
#define CUDA_MACROS "__CUDACC__ __NVCC__ __CUDA_ARCH__ __cplusplus __CUDA_RUNTIME_H__ __DRIVER_TYPES_H__"

Givens givens_of(const Command *command) {
  Givens givens = {command->dialect == DIALECT_NVCC};
  Sources sources = command_sources(command);
  EACH (Source, source, sources)
    givens.is_cuda &= source->language == LANGUAGE_CUDA;
  if (!command_has(command, "-U"))
    givens.macros = command_values(command, "-D");
  return givens;
}

/* `#ifndef X` or `#if !defined(X)`, and then `#define X` with no value, or a number. */
bool is_include_guard(Lexer lexer, Span directive) {
  Token name = {0}, token = lexer_next(&lexer);
  if (!span_is(directive, "ifndef") && !span_is(token.text, "!"))
    return false;
  for (; token.kind != TOKEN_DIRECTIVE_END; token = lexer_next(&lexer))
    if (token.kind == TOKEN_IDENTIFIER)
      name = token;
  if (!name.kind || lexer_next(&lexer).kind != TOKEN_DIRECTIVE || !span_is(lexer_next(&lexer).text, "define"))
    return false;
  token = lexer_next(&lexer);
  TokenKind value = lexer_next(&lexer).kind;
  return token.text.size == name.text.size && memcmp(token.text.data, name.text.data, name.text.size) == 0 &&
         (value == TOKEN_DIRECTIVE_END || value == TOKEN_NUMBER);
}

static bool defines(const char *option, Span name) {
  return name.size && strcspn(option, "=(") == name.size && memcmp(option, name.data, name.size) == 0;
}

void forget_macro(Givens *givens, Span name) {
  EACH (String, macro, givens->macros)
    if (defines(*macro, name)) {
      *macro = "";
      givens->has_forgotten = true;
    }
}

static bool is_defined(Span name, const Givens *givens) {
  EACH (String, macro, givens->macros)
    if (defines(*macro, name))
      return true;
  return givens->is_cuda && span_is_one_of(name, CUDA_MACROS);
}

static Span next_past_parentheses(Lexer *lexer) {
  Span text = {"", 0};
  while (lexer->in_directive && span_is_one_of(text = lexer_next(lexer).text, "( )")) {
  }
  return text;
}

/* After `__CUDA_ARCH__`: a lower bound that every architecture of the toolkits passes. */
static bool passes_bound(Lexer *lexer) {
  enum { OLDEST_ARCH = 300 };
  if (!span_is(next_past_parentheses(lexer), ">"))
    return false;
  Span number = next_past_parentheses(lexer);
  number = span_is(number, "=") ? next_past_parentheses(lexer) : number;
  return number.size == strlen("200") && leading_number(number.data) >= 100 &&
         leading_number(number.data) < OLDEST_ARCH;
}

/* Terms such as `defined(X)` and `__CUDA_ARCH__ >= 200`, joined by `&&`. */
bool surely_holds(Lexer lexer, Span directive, const Givens *givens) {
  if (!span_is(directive, "if"))
    return span_is(directive, "ifdef") && is_defined(lexer_next(&lexer).text, givens);
  for (;;) {
    Span first = next_past_parentheses(&lexer);
    if (span_is(first, "defined") ? !is_defined(next_past_parentheses(&lexer), givens)
                                  : !(givens->is_cuda && span_is(first, "__CUDA_ARCH__") && passes_bound(&lexer)))
      return false;
    Span next = next_past_parentheses(&lexer);
    if (!span_is(next, "&") || !span_is(lexer_next(&lexer).text, "&"))
      return !next.size;
  }
}
