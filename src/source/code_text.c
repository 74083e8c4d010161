#include "source/code_text.h"

#include "formats/code_tokens.h"
#include "source/read.h"

static bool is_word(Token token) {
  return token.kind == TOKEN_IDENTIFIER || token.kind == TOKEN_NUMBER;
}

static void add_code(Buffer *text, Span source) {
  Lexer lexer = lexer_start(source);
  for (Token before = {0}, token; (token = lexer_next(&lexer)).kind != TOKEN_END; before = token) {
    if (token.kind == TOKEN_DIRECTIVE || token.kind == TOKEN_DIRECTIVE_END)
      buffer_add_char(text, '\n');
    else if (is_word(before) && is_word(token))
      buffer_add_char(text, ' ');
    buffer_add(text, token.kind == TOKEN_STRING ? span_of("\"\"") : token.text);
    if (before.kind == TOKEN_DIRECTIVE && token_is(token, "include"))
      buffer_add(text, lexer_header_name(&lexer));
  }
  buffer_add_char(text, '\n');
}

char *code_text(Span source) {
  Buffer text = {0};
  add_code(&text, source);
  return text.data;
}

static Buffer scanned_code(const Scan *scan, bool only_certain) {
  Buffer text = {0}, source = {0};
  bool utf16;
  EACH (ScannedFile, file, scan->files) {
    if (!read_source(file->path, &source, &utf16))
      continue;
    if (!only_certain)
      add_code(&text, buffer_span(&source));
    EACH (Stretch, stretch, file->certain)
      if (only_certain && stretch->end <= source.size)
        add_code(&text, (Span){source.data + stretch->start, stretch->end - stretch->start});
  }
  buffer_release(&source);
  return text;
}

const char *written_code(const Scan *scan) {
  static const Scan *last;
  static Buffer text;
  if (scan != last) {
    buffer_release(&text);
    text = scanned_code(last = scan, false);
  }
  return buffer_text(&text);
}

const char *header_code(const Scan *scan, Strings sources) {
  Scan *headers = NEW(Scan);
  EACH (ScannedFile, file, scan->files)
    if (!strings_have(sources, file->path))
      PUSH(&headers->files, *file);
  return written_code(headers);
}

typedef struct {
  Span name, rest; /* the rest is empty once it was added */
} Macro;

typedef struct {
  Buffer text;
  Table words;
  VECTOR(Macro) macros;
} Reach;

static void reach_code(Reach *reach, Span code) {
  Lexer lexer = lexer_start(code);
  for (Token token; (token = lexer_next(&lexer)).kind != TOKEN_END;)
    if (token.kind == TOKEN_IDENTIFIER)
      table_add(&reach->words, token.text);
  buffer_add(&reach->text, code);
  buffer_add_char(&reach->text, '\n');
}

static void reach_line(Reach *reach, Span line) {
  Lexer lexer = lexer_start(line);
  if (lexer_next(&lexer).kind != TOKEN_DIRECTIVE) {
    reach_code(reach, line);
  } else if (token_is(lexer_next(&lexer), "define")) {
    Span name = lexer_next(&lexer).text;
    PUSH(&reach->macros, (Macro){name, {lexer.at, (size_t)(lexer.end - lexer.at)}});
  }
}

/* True if there was a new one. */
static bool reach_used_macros(Reach *reach) {
  size_t size = reach->text.size;
  EACH (Macro, macro, reach->macros)
    if (macro->rest.size && table_find(&reach->words, macro->name)) {
      reach_code(reach, macro->rest);
      macro->rest.size = 0;
    }
  return reach->text.size > size;
}

const char *certain_code(const Scan *scan) {
  static const Scan *last;
  static Reach reach;
  if (scan != last) {
    reach = (Reach){0};
    Buffer code = scanned_code(last = scan, true);
    for (Span rest = buffer_span(&code), line; next_line(&rest, &line);)
      reach_line(&reach, line);
    while (reach_used_macros(&reach)) {
    }
  }
  return buffer_text(&reach.text);
}
