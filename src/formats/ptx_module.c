#include "formats/ptx_module.h"

#include "formats/region.h"

#include <ctype.h>
#include <stdlib.h>

static const char PUNCTUATION[] = " \t,;[]+(){}=";

/* The module's directives */

static const char *target_number(const char *ptx) {
  static const char directive[] = "\n.target sm_";
  const char *line = strstr(ptx, directive);
  return line ? line + strlen(directive) : NULL;
}

int ptx_target(const char *ptx) {
  return leading_number(target_number(ptx));
}

const char *ptx_with_target(const char *ptx, int arch) {
  const char *number = target_number(ptx);
  return number ? format("%.*s%d%s", (int)(number - ptx), ptx, arch, number + strspn(number, "0123456789")) : NULL;
}

Strings ptx_texts_in(Span bytes) {
  Strings texts = {0};
  RegionSearch search = {region_of(bytes), span_of("\n.version ")};
  for (Region rest; search_next(&search, &rest);) {
    const char *start = bytes.data + rest.start, *end = memchr(start, '\0', (size_t)rest.size);
    char *text = span_copy((Span){start, end ? (size_t)(end - start) : (size_t)rest.size});
    search.at = rest.start + strlen(text);
    if (ptx_target(text))
      PUSH(&texts, text);
  }
  return texts;
}

/* Declarations */

/* A directive, a number or a name. Moves past it, and past the blanks and parentheses before it. */
static Span take_word(Span *rest) {
  const char *at = rest->data, *end = at + rest->size;
  for (int depth = 0; at < end && (depth || *at == '(' || isblank((unsigned char)*at)); at++)
    depth += (*at == '(') - (*at == ')');
  const char *start = at;
  at += at < end && *at == '.';
  while (at < end && (isalnum((unsigned char)*at) || *at == '_' || *at == '$'))
    at++;
  *rest = (Span){at, (size_t)(end - at)};
  return (Span){start, (size_t)(at - start)};
}

bool ptx_declaration(Span line, PtxDeclaration *declaration) {
  if (!span_starts_with(line, "."))
    return false;
  Span none = span_of(""), first = take_word(&line);
  bool has_linkage = span_is_one_of(first, ".extern .visible .weak .common");
  *declaration = (PtxDeclaration){has_linkage ? first : none, has_linkage ? take_word(&line) : first, none, none, none};
  if (!span_is_one_of(declaration->kind, ".entry .func .global .const .shared .local"))
    return false;
  Span word;
  while ((word = take_word(&line)).size && (*word.data == '.' || isdigit((unsigned char)*word.data)))
    if (*word.data == '.' && !span_is_one_of(word, ".align .attribute"))
      declaration->type = word;
  declaration->name = word;
  const char *sign = memchr(line.data, '=', line.size);
  if (sign)
    declaration->value = span_part(line, (size_t)(sign + 1 - line.data), TO_THE_END);
  return word.size;
}

bool next_ptx_declaration(Span *rest, PtxDeclaration *declaration) {
  for (Span line; next_line(rest, &line);)
    if (ptx_declaration(line, declaration))
      return true;
  return false;
}

/* Functions */

static void add_function(PtxModule *module, PtxFunction function) {
  table_add(&module->indices, span_of(function.name));
  *table_find(&module->indices, span_of(function.name)) = (unsigned)module->functions.count;
  PUSH(&module->functions, function);
}

PtxFunction *ptx_function(const PtxModule *module, const char *name) {
  const unsigned *index = table_find(&module->indices, span_of(name));
  return index ? &module->functions.items[*index] : NULL;
}

/* Without its comment. Empty for `.loc`, which ends with its line and not with a semicolon. */
static Span code_of(Span line) {
  for (size_t i = 0; i + 1 < line.size; i++)
    if (line.data[i] == '/' && line.data[i + 1] == '/')
      line.size = i;
  const char *start = line.data + strspn(line.data, " \t");
  return starts_with(start, ".loc\t") || starts_with(start, ".loc ") ? (Span){line.data, 0} : line;
}

/* Indents tell nothing: inline assembly has its own, and PTX in a fat binary has none. */
static int braces_opened(Span code, bool *in_comment) {
  int opened = 0;
  for (size_t i = 0; i < code.size; i++) {
    if (i + 1 < code.size && memcmp(code.data + i, *in_comment ? "*/" : "/*", 2) == 0)
      *in_comment = !*in_comment, i++;
    else if (!*in_comment)
      opened += (code.data[i] == '{') - (code.data[i] == '}');
  }
  return opened;
}

PtxModule ptx_module(const char *ptx) {
  PtxModule module = {.text = ptx};
  PtxFunction function = {0};
  Strings initial_values = {0};
  PtxDeclaration declared;
  int depth = 0;
  bool in_comment = false;
  for (Span rest = span_of(ptx), line; next_line(&rest, &line);) {
    if (function.body.data) {
      depth += braces_opened(in_comment ? line : code_of(line), &in_comment);
      if (depth <= 0) {
        function.body.size = (size_t)(line.data - function.body.data);
        add_function(&module, function);
        function = (PtxFunction){0};
      }
    } else if (function.name && span_is(line, "{")) {
      function.body = rest;
      depth = 1;
    } else if (ptx_declaration(line, &declared)) {
      if (span_is_one_of(declared.kind, ".entry .func"))
        function = (PtxFunction){.name = span_copy(declared.name),
                                 .is_kernel = span_is(declared.kind, ".entry"),
                                 .is_visible = span_is(declared.linkage, ".visible")};
      else if (span_is_one_of(declared.type, ".u64 .b64"))
        strings_extend(&initial_values, ptx_words(declared.value));
    }
  }
  if (function.body.data) /* never closed, so it is judged with all that follows */
    add_function(&module, function);
  EACH (String, name, initial_values)
    if (ptx_function(&module, *name))
      ptx_function(&module, *name)->is_in_table = true;
  return module;
}

/* Statements */

static Strings words_and_guard(const char *text, const char **guard) {
  Strings words = strings_split(text, PUNCTUATION);
  if (!words.count || words.items[0][0] != '@')
    return words;
  *guard = words.items[0] + strspn(words.items[0], "@!");
  return strings_from(words.items + 1);
}

Strings ptx_words(Span line) {
  return words_and_guard(span_copy(line), &(const char *){NULL});
}

bool ptx_is(const PtxStatement *statement, const char *spaced_operations) {
  const char *operation = statement->words.items[0];
  return span_is_one_of((Span){operation, strcspn(operation, ".")}, spaced_operations);
}

bool ptx_is_literal(const char *word) {
  return *word && strchr("-0123456789", *word);
}

static void read_address(PtxStatement *statement, const char *bracket) {
  const char *operation = statement->words.items[0], *start = bracket + 1 + strspn(bracket + 1, " \t");
  const char *end = start + strcspn(start, "+] \t"), *plus = end + strspn(end, " \t");
  bool names_space = strstr(operation, ".shared") || strstr(operation, ".global") || strstr(operation, ".const") ||
                     strstr(operation, ".local");
  statement->address = span_copy((Span){start, (size_t)(end - start)});
  statement->offset = *plus == '+' ? strtol(plus + 1, NULL, 0) : 0;
  statement->base = ptx_is(statement, "ld st") && !names_space ? statement->address : NULL;
}

static void add_statement(PtxFunction *function, const char *text) {
  PtxStatement statement = {0};
  statement.words = words_and_guard(text, &statement.guard);
  if (!statement.words.count || statement.words.items[0][0] == '.')
    return;
  statement.writes = statement.words.count > 1 && !ptx_is(&statement, "st red call bra");
  if (statement.words.count == 1)
    PUSH(&statement.words, "");
  if (ptx_is(&statement, "ld st atom red") && strchr(text, '['))
    read_address(&statement, strchr(text, '['));
  if (statement.writes)
    table_add(&function->written, span_of(statement.words.items[1]));
  PUSH(&function->statements, statement);
}

/* Returns what follows the labels. A qualifier such as `shared::cta` has two colons. */
static const char *take_labels(PtxFunction *function, const char *text) {
  for (;;) {
    text += strspn(text, " \t{}");
    Span name = {text, strcspn(text, ": \t")};
    const char *colon = text + name.size + strspn(text + name.size, " \t");
    if (colon[0] != ':' || colon[1] == ':')
      return text;
    table_add(&function->labels, name);
    *table_find(&function->labels, name) = (unsigned)function->statements.count;
    text = colon + 1;
  }
}

void ptx_read_body(PtxFunction *function) {
  if (function->statements.count)
    return;
  Buffer text = {0};
  for (Span rest = function->body, line; next_line(&rest, &line);) {
    buffer_add(&text, code_of(line));
    buffer_add_char(&text, ' ');
  }
  for (char *start = text.data, *end; start && (end = strchr(start, ';')); start = end + 1) {
    *end = '\0';
    add_statement(function, take_labels(function, start));
  }
  buffer_release(&text);
}
