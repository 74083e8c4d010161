#include "cure/ptx_module.h"

#include "util/pattern.h"

#include <stdlib.h>

static const char PUNCTUATION[] = " \t,;[]+(){}=";

static bool begins(Span line, const char *prefix) {
  return line.size >= strlen(prefix) && memcmp(line.data, prefix, strlen(prefix)) == 0;
}

static void add_function(PtxModule *module, PtxFunction function) {
  table_add(&module->indices, span_of(function.name));
  *table_find(&module->indices, span_of(function.name)) = (unsigned)module->functions.count;
  PUSH(&module->functions, function);
}

PtxFunction *ptx_function(const PtxModule *module, const char *name) {
  const unsigned *index = table_find(&module->indices, span_of(name));
  return index ? &module->functions.items[*index] : NULL;
}

PtxModule ptx_module(const char *ptx) {
  Pattern heading = {
      .source = "^(?:\\.\\w+\\s+)*?\\.(?:func|entry)\\s+(?:\\.attribute\\S*\\s+)?(?:\\([^)]*\\)\\s*)?(?<name>[\\w$]+)"};
  Pattern table = {.source = "^\\.[^=]*\\.[ub]64 [^=]*=(?<name>.*)"};
  PtxModule module = {.text = ptx};
  PtxFunction function = {0};
  Strings initial_values = {0};
  for (Span rest = span_of(ptx), line; next_line(&rest, &line);) {
    if (function.body.data) {
      /* Inline assembly may have braces in the first column too, but no empty line or heading after them. */
      if (span_is(line, "}") &&
          (!rest.size || strchr("\r\n.", rest.data[0]) || begins(rest, "\t// .") || begins(rest, "\t.file"))) {
        function.body.size = (size_t)(line.data - function.body.data);
        add_function(&module, function);
        function = (PtxFunction){0};
      }
    } else if (function.name && span_is(line, "{")) {
      function.body = rest;
    } else if (begins(line, ".") && !begins(line, ".b")) {
      const char *name = pattern_match(&heading, line);
      if (name)
        function = (PtxFunction){
            .name = name, .is_kernel = strstr(span_copy(line), ".entry"), .is_visible = begins(line, ".visible")};
      else
        strings_extend(&initial_values, strings_split(pattern_match(&table, line), PUNCTUATION));
    }
  }
  EACH (String, name, initial_values)
    if (ptx_function(&module, *name))
      ptx_function(&module, *name)->is_in_table = true;
  return module;
}

static void add_statement(PtxFunction *function, const char *text) {
  Strings words = strings_split(text, PUNCTUATION);
  if (words.count && words.items[0][0] == '@')
    words = strings_from(words.items + 1);
  if (words.count < 2)
    return;
  const char *operation = words.items[0], *bracket = strchr(text, '[');
  bool stores = starts_with(operation, "st.");
  bool names_space = strstr(operation, ".shared") || strstr(operation, ".global") || strstr(operation, ".const") ||
                     strstr(operation, ".local");
  PtxStatement statement = {.words = words, .writes = !stores && !starts_with(operation, "call")};
  if ((stores || starts_with(operation, "ld.")) && bracket && !names_space) {
    const char *end = bracket + strcspn(bracket, "+]");
    statement.base = span_copy((Span){bracket + 1, (size_t)(end - bracket - 1)});
    statement.offset = *end == '+' ? strtol(end + 1, NULL, 0) : 0;
  }
  if (statement.writes)
    table_add(&function->written, span_of(words.items[1]));
  PUSH(&function->statements, statement);
}

void ptx_read_body(PtxFunction *function) {
  if (function->statements.count)
    return;
  Buffer text = {0};
  for (Span rest = function->body, line; next_line(&rest, &line);) {
    while (line.size && strchr(" \t", line.data[0]))
      line = (Span){line.data + 1, line.size - 1};
    bool is_label = line.size && line.data[line.size - 1] == ':';
    if (!line.size || is_label || strchr(".{}/", line.data[0]))
      continue;
    buffer_add(&text, line);
    buffer_add_char(&text, ' ');
    if (memchr(line.data, ';', line.size)) {
      *strchr(text.data, ';') = '\0';
      add_statement(function, text.data);
      text.size = 0;
    }
  }
  buffer_release(&text);
}

static bool spans_line(Span body, int file, int wanted) {
  bool before = false, after = false;
  for (Span line; next_line(&body, &line);) {
    const char *place = after_prefix(line.data + strspn(line.data, " \t"), ".loc\t");
    int number = place && leading_number(place) == file ? leading_number(place + strcspn(place, " ") + 1) : 0;
    before |= number && number <= wanted;
    after |= number >= wanted;
  }
  return before && after;
}

bool ptx_has_code_at(const PtxModule *module, const char *file_name, int line) {
  static const char directive[] = "\t.file\t";
  for (const char *at = module->text; (at = strstr(at, directive)); at++) {
    if (!strstr(span_copy((Span){at, strcspn(at, "\n")}), format("%s\"", file_name)))
      continue;
    EACH (PtxFunction, function, module->functions)
      if (function->statements.count && spans_line(function->body, leading_number(at + strlen(directive)), line))
        return true;
  }
  return false;
}
