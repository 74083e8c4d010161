#include "scan/warps.h"

#include "scan/lexer.h"
#include "scan/source.h"
#include "util/pattern.h"

typedef struct {
  const char *lockstep;   /* a direct sign of it */
  const char *shared;     /* a file with shared memory */
  const char *warp_logic; /* a file that divides its threads into warps */
  const char *volta_test;
} Signs;

static bool matches(Pattern *pattern, Span text) {
  char *match = pattern_match(pattern, text);
  release(match);
  return match;
}

/* `tid < 32`, `tid & 31`, `tid >> 5`, `stride > 32` and their kin. */
static bool is_warp_arithmetic(Token earlier, Token before, Token number) {
  if (before.kind != TOKEN_PUNCTUATOR || !strchr("<>=&%/", *before.text.data))
    return false;
  int value = leading_number(span_copy(number.text));
  bool shifts = span_is(earlier.text, ">") && span_is(before.text, ">");
  bool assigns = span_is(before.text, "=") && earlier.kind != TOKEN_PUNCTUATOR;
  return shifts ? value == 5 : !assigns && (value == 16 || value == 31 || value == 32 || span_is(number.text, "0x1f"));
}

static void read_token(Signs *signs, const char *path, Token earlier, Token before, Token token) {
  static Pattern old_call = {.source = "__(shfl(_up|_down|_xor)?|any|all|ballot)", .whole = true};
  static Pattern old_instruction = {.source = "\\b(shfl\\.(up|down|bfly|idx)|vote\\.(all|any|uni|ballot))"};
  static Pattern warp_word = {.source = "(?i)warp|(?<!p)lane"};
  if (token.kind == TOKEN_STRING && matches(&old_instruction, token.text))
    signs->lockstep = format("%s has a shuffle or vote without .sync", path);
  if (token.kind == TOKEN_NUMBER && is_warp_arithmetic(earlier, before, token))
    signs->warp_logic = path;
  if (token.kind != TOKEN_IDENTIFIER)
    return;
  bool is_assembly = span_is(before.text, "asm") || span_is(before.text, "__asm__") || span_is(before.text, "__asm");
  if (matches(&old_call, token.text) || (span_is(token.text, "volatile") && !is_assembly))
    signs->lockstep = format("%s uses %s", path, span_copy(token.text));
  else if (span_is(token.text, "__shared__"))
    signs->shared = path;
  else if (!signs->warp_logic && matches(&warp_word, token.text))
    signs->warp_logic = path;
}

/* After __CUDA_ARCH__: a comparison with 700 or more, or with something that we cannot read. */
static bool tests_for_volta(Lexer ahead) {
  Token token = lexer_next(&ahead);
  bool compares = false;
  for (; token.kind == TOKEN_PUNCTUATOR && strchr("<>=!()", *token.text.data); token = lexer_next(&ahead))
    compares |= !strchr("()", *token.text.data);
  return compares && (token.kind != TOKEN_NUMBER || leading_number(span_copy(token.text)) > 620);
}

static Signs read_signs(const Scan *scan) {
  Signs signs = {0};
  Buffer text = {0};
  EACH (ScannedFile, file, scan->files) {
    if (!read_source(file->path, &text, &(bool){false}))
      continue;
    Lexer lexer = lexer_start(buffer_span(&text));
    Token before = {TOKEN_END, {"", 0}}, earlier = before;
    for (Token token; (token = lexer_next(&lexer)).kind != TOKEN_END; earlier = before, before = token) {
      read_token(&signs, file->path, earlier, before, token);
      if (span_is(token.text, "__CUDA_ARCH__") && tests_for_volta(lexer))
        signs.volta_test = file->path;
    }
  }
  buffer_release(&text);
  return signs;
}

const char *lockstep_reliance(const Scan *scan) {
  Signs signs = read_signs(scan);
  if (signs.lockstep)
    return signs.lockstep;
  if (signs.shared && signs.warp_logic)
    return format("%s works warp by warp, and %s has shared memory", signs.warp_logic, signs.shared);
  return scan->incomplete ? "not all of its headers could be read" : NULL;
}

const char *volta_test(const Scan *scan) {
  return read_signs(scan).volta_test;
}
