/* Strings, views of strings, growing buffers and lists of strings. */
#pragma once
#include "base/memory.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(__clang__)
#define PRINTF_LIKE(pattern, first) __attribute__((format(__printf__, pattern, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(pattern, first) __attribute__((format(__gnu_printf__, pattern, first)))
#else
#define PRINTF_LIKE(pattern, first)
#endif

typedef struct {
  const char *data;
  size_t size;
} Span;

typedef struct {
  char *data; /* ends in NUL once anything was added */
  size_t size, capacity;
} Buffer;

typedef const char *String;
typedef VECTOR(String) Strings;

/* A list written in place: STRINGS("-c", path). */
#define STRINGS(...) strings_from((const char *const[]){__VA_ARGS__, NULL})

static inline bool equal(const char *a, const char *b) {
  return a && b && *a == *b && strcmp(a, b) == 0;
}
bool equal_ignoring_case(const char *a, const char *b);
bool starts_with(const char *text, const char *prefix);
bool ends_with(const char *text, const char *suffix);
const char *after_prefix(const char *text, const char *prefix); /* NULL if it does not start so */
bool is_one_of(const char *word, const char *spaced_words);
char *format(const char *pattern, ...) PRINTF_LIKE(1, 2);
char *format_list(const char *pattern, va_list arguments) PRINTF_LIKE(1, 0);
char *concatenated(const char *first, const char *second, const char *third); /* quicker than format */
char *replace_all(const char *text, const char *old, const char *replacement);
char *lower_case(const char *text);
int leading_number(const char *text); /* 0 if there is none */
size_t edit_distance(const char *a, const char *b);
const char *nearest(const char *word, Strings candidates);    /* NULL unless it is a likely slip */
const char *suggestion(const char *word, Strings candidates); /* "did you mean ...?", or what is on offer */

Span span_of(const char *text);
char *span_copy(Span span);
static inline bool span_is(Span span, const char *text) {
  return span.size == strlen(text) && memcmp(span.data, text, span.size) == 0;
}
static inline bool span_starts_with(Span span, const char *prefix) {
  return span.size >= strlen(prefix) && memcmp(span.data, prefix, strlen(prefix)) == 0;
}
bool span_is_one_of(Span word, const char *spaced_words);
bool next_word(const char **spaced_words, Span *word);
bool next_line(Span *rest, Span *line); /* without its line end */

char *buffer_extend(Buffer *buffer, size_t size); /* returns the new, unset bytes */
void buffer_add(Buffer *buffer, Span bytes);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char c);
void buffer_format(Buffer *buffer, const char *pattern, ...) PRINTF_LIKE(2, 3);
Span buffer_span(const Buffer *buffer);
const char *buffer_text(const Buffer *buffer);
void buffer_release(Buffer *buffer);

Strings strings_from(const char *const *words);
Strings strings_split(const char *text, const char *separators); /* drops empty pieces; NULL is empty */
char *strings_join(Strings list, const char *separator);
void strings_extend(Strings *list, Strings more);
bool strings_have(Strings list, const char *text);
bool strings_add_once(Strings *list, const char *text); /* true if it was new */

uint64_t hash_bytes(Span bytes);
char *hash_span(Span bytes); /* 16 hexadecimal digits */
char *hash_text(const char *text);
