/* The scan's short cut agrees with the lexer, on seeded random text. */
#include "formats/lexer.h"

#include <setjmp.h>

#include <cmocka.h>

static Span random_source(void) {
  static const char *const pieces[] = {"pow", "x",  "1",  "1e+", ".",    " ",    " ",   "\n", "{",
                                       "}",   "(",  ")",  ";",   ",",    "::",   "->",  "/",  "/*",
                                       "*/",  "//", "\"", "'",   "\\\n", "R\"(", ")\"", "#"};
  static uint64_t seed = 1;
  Buffer text = {0};
  for (int i = 0; i < 60; i++) {
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    buffer_add_text(&text, pieces[(seed >> 33) % COUNT(pieces)]);
  }
  return buffer_span(&text);
}

static void skipping_passes_only_plain_tokens_and_counts_their_braces(void **state) {
  (void)state;
  WordFilter filter = {{0}};
  word_filter_add(&filter, span_of("pow"));
  size_t skipped = 0;
  for (int trial = 0; trial < 5000; trial++) {
    Lexer lexer = lexer_start(random_source());
    while (lexer_next(&lexer).kind != TOKEN_END) {
      if (lexer.in_directive || lexer.at_line_start)
        continue;
      Lexer quick = lexer, slow = lexer;
      int braces = lexer_skip_plain(&quick, &filter);
      for (; slow.at < quick.at; skipped++) {
        Token token = lexer_next(&slow);
        assert_false(span_is(token.text, "pow") || token.kind == TOKEN_STRING || token.kind == TOKEN_DIRECTIVE);
        braces -= span_is(token.text, "{") - span_is(token.text, "}");
      }
      assert_ptr_equal(slow.at, quick.at);
      assert_int_equal(braces, 0);
    }
  }
  assert_true(skipped > 10000);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(skipping_passes_only_plain_tokens_and_counts_their_braces)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
