#include "base/text.h"

#include <ctype.h>
#include <stdio.h>

bool equal_ignoring_case(const char *a, const char *b) {
  while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b))
    a++, b++;
  return !*a && !*b;
}

bool starts_with(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *text, const char *suffix) {
  size_t size = strlen(text), tail = strlen(suffix);
  return size >= tail && memcmp(text + size - tail, suffix, tail) == 0;
}

const char *after_prefix(const char *text, const char *prefix) {
  return starts_with(text, prefix) ? text + strlen(prefix) : NULL;
}

bool span_is_one_of(Span word, const char *spaced_words) {
  for (const char *at = spaced_words; *at; at += *at == ' ') {
    const char *start = at;
    while (*at && *at != ' ')
      at++;
    if ((size_t)(at - start) == word.size && memcmp(start, word.data, word.size) == 0)
      return true;
  }
  return false;
}

bool is_one_of(const char *word, const char *spaced_words) {
  return span_is_one_of(span_of(word), spaced_words);
}

char *format_list(const char *pattern, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  char short_text[256]; /* most fit, and are formatted only once */
  size_t size = (size_t)vsnprintf(short_text, sizeof short_text, pattern, again) + 1;
  va_end(again);
  char *text = reallocate(NULL, size);
  if (size <= sizeof short_text)
    return memcpy(text, short_text, size);
  vsnprintf(text, size, pattern, arguments);
  return text;
}

char *format(const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  char *text = format_list(pattern, arguments);
  va_end(arguments);
  return text;
}

char *concatenated(const char *first, const char *second, const char *third) {
  size_t sizes[] = {strlen(first), strlen(second), strlen(third) + 1};
  char *text = reallocate(NULL, sizes[0] + sizes[1] + sizes[2]);
  memcpy(text, first, sizes[0]);
  memcpy(text + sizes[0], second, sizes[1]);
  memcpy(text + sizes[0] + sizes[1], third, sizes[2]);
  return text;
}

char *replace_all(const char *text, const char *old, const char *replacement) {
  Buffer result = {0};
  for (const char *found; (found = strstr(text, old)); text = found + strlen(old)) {
    buffer_add(&result, (Span){text, (size_t)(found - text)});
    buffer_add_text(&result, replacement);
  }
  buffer_add_text(&result, text);
  return result.data;
}

char *lower_case(const char *text) {
  char *copy = span_copy(span_of(text));
  for (char *at = copy; *at; at++)
    *at = (char)tolower((unsigned char)*at);
  return copy;
}

int leading_number(const char *text) {
  int number = 0;
  for (; text && isdigit((unsigned char)*text) && number < 100000000; text++)
    number = number * 10 + (*text - '0');
  return number;
}

size_t edit_distance(const char *a, const char *b) {
  size_t width = strlen(b), *row = allocate((width + 1) * sizeof *row);
  for (size_t j = 0; j <= width; j++)
    row[j] = j;
  for (; *a; a++) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= width; j++) {
      size_t swapped = diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]));
      size_t shifted = (row[j] < row[j - 1] ? row[j] : row[j - 1]) + 1;
      diagonal = row[j];
      row[j] = swapped < shifted ? swapped : shifted;
    }
  }
  size_t distance = row[width];
  release(row);
  return distance;
}

const char *nearest(const char *word, Strings candidates) {
  const char *best = NULL;
  size_t size = strlen(word), bound = size > 100 ? 0 : size / 3 + 2;
  for (size_t i = 0; i < candidates.count && bound; i++) {
    size_t distance = edit_distance(word, candidates.items[i]);
    if (distance < bound)
      best = candidates.items[i], bound = distance;
  }
  return best;
}

const char *suggestion(const char *word, Strings candidates) {
  const char *choices = strings_join(candidates, ", "), *likely = nearest(lower_case(word), candidates);
  return likely ? format("did you mean '%s'?", likely) : format("the choices are %s", choices);
}

Span span_of(const char *text) {
  return (Span){text, strlen(text)};
}

char *span_copy(Span span) {
  char *text = allocate(span.size + 1);
  return span.size ? memcpy(text, span.data, span.size) : text;
}

bool next_word(const char **spaced_words, Span *word) {
  const char *space = strchr(*spaced_words, ' ');
  *word = space ? (Span){*spaced_words, (size_t)(space - *spaced_words)} : span_of(*spaced_words);
  *spaced_words += word->size + (space != NULL);
  return space || word->size;
}

bool next_line(Span *rest, Span *line) {
  if (!rest->size)
    return false;
  const char *end = memchr(rest->data, '\n', rest->size);
  size_t taken = end ? (size_t)(end - rest->data) + 1 : rest->size;
  *line = (Span){rest->data, taken};
  *rest = (Span){rest->data + taken, rest->size - taken};
  while (line->size && (line->data[line->size - 1] == '\n' || line->data[line->size - 1] == '\r'))
    line->size--;
  return true;
}

char *buffer_extend(Buffer *buffer, size_t size) {
  if (buffer->size + size >= buffer->capacity) {
    buffer->capacity = 2 * buffer->size + size + 32;
    buffer->data = reallocate(buffer->data, buffer->capacity);
  }
  buffer->size += size;
  buffer->data[buffer->size] = '\0';
  return buffer->data + buffer->size - size;
}

void buffer_add(Buffer *buffer, Span bytes) {
  char *room = buffer_extend(buffer, bytes.size);
  if (bytes.size)
    memcpy(room, bytes.data, bytes.size);
}

void buffer_add_text(Buffer *buffer, const char *text) {
  buffer_add(buffer, span_of(text));
}

void buffer_add_char(Buffer *buffer, char c) {
  *buffer_extend(buffer, 1) = c;
}

void buffer_format(Buffer *buffer, const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  char *text = format_list(pattern, arguments);
  va_end(arguments);
  buffer_add_text(buffer, text);
  release(text);
}

Span buffer_span(const Buffer *buffer) {
  return (Span){buffer_text(buffer), buffer->size};
}

const char *buffer_text(const Buffer *buffer) {
  return buffer->size ? buffer->data : "";
}

void buffer_release(Buffer *buffer) {
  release(buffer->data);
  *buffer = (Buffer){0};
}

Strings strings_from(const char *const *words) {
  Strings list = {0};
  for (; *words; words++)
    PUSH(&list, *words);
  return list;
}

Strings strings_split(const char *text, const char *separators) {
  Strings list = {0};
  for (char *rest = text ? span_copy(span_of(text)) : NULL; rest && *(rest += strspn(rest, separators));) {
    PUSH(&list, rest);
    rest += strcspn(rest, separators);
    if (*rest)
      *rest++ = '\0';
  }
  return list;
}

char *strings_join(Strings list, const char *separator) {
  Buffer joined = {0};
  buffer_extend(&joined, 0);
  for (size_t i = 0; i < list.count; i++) {
    buffer_add_text(&joined, i ? separator : "");
    buffer_add_text(&joined, list.items[i]);
  }
  return joined.data;
}

void strings_extend(Strings *list, Strings more) {
  EACH (String, text, more)
    PUSH(list, *text);
}

bool strings_have(Strings list, const char *text) {
  EACH (String, item, list)
    if (equal(*item, text))
      return true;
  return false;
}

bool strings_add_once(Strings *list, const char *text) {
  if (strings_have(*list, text))
    return false;
  PUSH(list, text);
  return true;
}

/* FNV-1a. */
static uint64_t mixed(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
  return hash ^ hash >> 32;
}

uint64_t hash_bytes(Span bytes) {
  uint64_t hash = mixed(0xcbf29ce484222325U, bytes.size), word = 0;
  for (; bytes.size >= sizeof word; bytes = (Span){bytes.data + sizeof word, bytes.size - sizeof word}) {
    memcpy(&word, bytes.data, sizeof word);
    hash = mixed(hash, word);
  }
  for (word = 0; bytes.size;)
    word = word << 8 | (unsigned char)bytes.data[--bytes.size];
  return mixed(mixed(hash, word), 0);
}

char *hash_span(Span bytes) {
  enum { DIGITS = 16 };
  uint64_t hash = hash_bytes(bytes);
  char *text = allocate(DIGITS + 1);
  for (int i = DIGITS; i--; hash >>= 4)
    text[i] = "0123456789abcdef"[hash & 15];
  return text;
}

char *hash_text(const char *text) {
  return hash_span(span_of(text));
}
