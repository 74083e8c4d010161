/* Marks each constexpr function definition for the device too, so that nvcc's front end checks what it refers to.
 * Only for a private compile, and only in preprocessor output. */
#include "rewrite/edits.h"

#include "util/pattern.h"

static void skip_parentheses(Lexer *lexer) {
  for (int depth = 1; depth > 0;) {
    Token token = next_code_token(lexer);
    depth += token.kind == TOKEN_END ? -depth : token_is(token, "(") - token_is(token, ")");
  }
}

static bool defines_function(Lexer ahead) {
  bool is_operator = false;
  Token before = {0};
  for (Token token; (token = next_code_token(&ahead)).kind != TOKEN_END; before = token) {
    is_operator |= token_is(token, "operator");
    bool is_array = token_is(token, "[") && before.kind == TOKEN_IDENTIFIER && !token_is(peek_code_token(ahead), "[");
    if (token_is_one_of(token, "; {") || ((token_is(token, "=") || is_array) && !is_operator))
      return false;
    if (!token_is(token, "("))
      continue;
    skip_parentheses(&ahead);
    if (before.kind && !token_is_one_of(before, "__attribute__ __declspec alignas decltype explicit operator"))
      return !token_is_one_of(peek_code_token(ahead), "; , = [ (");
  }
  return false;
}

/* The toolkit's libraries are written for the device, and marking the C++ library's functions sets off other errors. */
static bool enters_library(Lexer marker) {
  static Pattern library = {.source = "/c\\+\\+/|MSVC|include[/\\\\]+(cccl|cuda|thrust|cub)[/\\\\]"};
  lexer_next(&marker);
  char *match = pattern_match(&library, lexer_next(&marker).text);
  release(match);
  return match;
}

void rewrite_constexpr_functions(Span text, Edits *edits) {
  const char *mark = " __attribute__((host)) __attribute__((device))";
  Lexer lexer = lexer_start(text);
  bool in_library = false;
  Token before = {0};
  for (Token token; (token = lexer_next(&lexer)).kind != TOKEN_END; before = token) {
    if (token.kind == TOKEN_DIRECTIVE) {
      Lexer marker = lexer;
      if (token_is(lexer_next(&marker), "line"))
        lexer = marker;
      marker = lexer;
      in_library = lexer_next(&marker).kind == TOKEN_NUMBER ? enters_library(lexer) : in_library;
    } else if (token_is(token, "__device__")) { /* only MSVC's spelling leaves this word */
      mark = " __declspec(__host__) __declspec(__device__)";
    } else if (!in_library && token_is(token, "constexpr") && !token_is(before, "if") && defines_function(lexer)) {
      edit_insert_after(edits, token, mark);
    }
  }
}
