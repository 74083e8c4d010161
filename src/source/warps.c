#include "source/warps.h"

#include "base/pattern.h"
#include "formats/lexer.h"
#include "source/read.h"

typedef struct {
  Token earlier, before, token;
} Window;

/* Something that one token shows. Each is sought only when asked for, and only until it is found. */
typedef struct {
  bool (*shows)(const Window *window);
  Pattern hint; /* a file that does not match this cannot show it; without a source, any file can */
  const Scan *asked;
  bool is_found;
} Sign;

static bool says_volatile(const Window *window) {
  return span_is(window->token.text, "volatile");
}

static bool is_volatile_data(const Window *window) {
  return says_volatile(window) && !span_is_one_of(window->before.text, "asm __asm__ __asm");
}

/* `tid < 32`, `tid & 31`, `tid >> 5`, `stride > 32` and their kin. */
static bool is_warp_arithmetic(Token earlier, Token before, Token number) {
  if (before.kind != TOKEN_PUNCTUATOR || !strchr("<>=&%/", *before.text.data))
    return false;
  int value = leading_number(number.text.data);
  bool shifts = span_is(earlier.text, ">") && span_is(before.text, ">");
  bool assigns = span_is(before.text, "=") && earlier.kind != TOKEN_PUNCTUATOR;
  return shifts ? value == 5 : !assigns && (value == 16 || value == 31 || value == 32 || span_is(number.text, "0x1f"));
}

/* Most words have neither `wa` nor `la`, and are spared the pattern. */
static bool names_warp(Span word) {
  static Pattern warp_word = {.source = "(?i)warp|(?<!p)lane"};
  for (size_t i = 0; i + 1 < word.size; i++)
    if (((word.data[i] | ' ') == 'w' || (word.data[i] | ' ') == 'l') && (word.data[i + 1] | ' ') == 'a')
      return pattern_matches(&warp_word, word);
  return false;
}

static bool is_warp_logic(const Window *window) {
  Token token = window->token;
  return token.kind == TOKEN_NUMBER ? is_warp_arithmetic(window->earlier, window->before, token)
                                    : token.kind == TOKEN_IDENTIFIER && names_warp(token.text);
}

static bool is_warp_barrier(const Window *window) {
  Span word = window->token.text;
  size_t suffix = strlen("_sync");
  return span_starts_with(word, "__") &&
         (span_is(word, "__syncwarp") ||
          (word.size > 2 + suffix && span_is((Span){word.data + word.size - suffix, suffix}, "_sync")));
}

static bool is_block_barrier(const Window *window) {
  return span_is(window->token.text, "__syncthreads") || span_is(window->token.text, "sync");
}

static bool is_atomic(const Window *window) {
  return span_starts_with(window->token.text, "atomic");
}

static bool is_open_loop(const Window *window) {
  Span text = window->token.text;
  return span_is(text, "while") || span_is(text, "goto") || (span_is(text, ";") && span_is(window->before.text, ";"));
}

static bool is_thrust(const Window *window) {
  return span_is(window->token.text, "thrust") || span_is(window->token.text, "cub");
}

static Sign any_volatile = {says_volatile, {"volatile"}}, volatile_data = {is_volatile_data, {"(?<!\\basm )volatile"}},
            warp_logic = {is_warp_logic}, warp_barrier = {is_warp_barrier, {"_sync(?!threads)"}},
            block_barrier = {is_block_barrier, {"sync"}}, atomics = {is_atomic, {"atomic"}}, open_loop = {is_open_loop},
            thrust = {is_thrust, {"\\b(thrust|cub)\\b"}};

static bool text_shows(Span text, Sign *sign) {
  if (sign->hint.source && !pattern_matches(&sign->hint, text) && !sign->hint.broken)
    return false;
  Lexer lexer = lexer_start(text);
  Token none = {TOKEN_END, {"", 0}};
  for (Window window = {none, none}; (window.token = lexer_next(&lexer)).kind != TOKEN_END;) {
    if (sign->shows(&window))
      return true;
    window.earlier = window.before;
    window.before = window.token;
  }
  return false;
}

/* Several rules ask, before and after each run. */
static bool has(const Scan *scan, Sign *sign) {
  if (sign->asked == scan)
    return sign->is_found;
  sign->asked = scan;
  sign->is_found = false;
  Buffer text = {0};
  for (size_t i = 0; i < scan->files.count && !sign->is_found; i++)
    sign->is_found =
        read_source(scan->files.items[i].path, &text, &(bool){false}) && text_shows(buffer_span(&text), sign);
  buffer_release(&text);
  return sign->is_found;
}

/* If the scan saw the word and no file has it, a macro of the command's does. */
static bool has_volatile(const Scan *scan) {
  return has(scan, &volatile_data) || (scan_sights(scan, "volatile") && !has(scan, &any_volatile));
}

bool may_need_lockstep(const Scan *scan) {
  if (scan->incomplete || (scan_sights(scan, "volatile") && has_volatile(scan)))
    return true;
  return scan_sights(scan, "__shared__") && !has(scan, &warp_barrier) &&
         (!has(scan, &block_barrier) || has(scan, &warp_logic));
}

bool works_warp_by_warp(const Scan *scan) {
  return scan->incomplete || has(scan, &warp_logic);
}

bool may_spin(const Scan *scan) {
  return scan->incomplete || ((has_volatile(scan) || has(scan, &atomics)) && has(scan, &open_loop));
}

bool may_use_thrust(const Scan *scan) {
  return has(scan, &thrust);
}
