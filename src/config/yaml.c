#include "config/yaml.h"

#include "storage/files.h"
#include "storage/finish.h"

#include <yaml.h>

enum { LARGEST_FILE = 1 << 20, DEEPEST_NESTING = 32, MOST_ANCHORS = 200, MOST_VISITS = 200000, BYTES_FOR_A_VISIT = 32 };

struct Document {
  const char *path;
  bool built_in;
  size_t visits; /* aliases can make a small file huge */
  yaml_document_t tree;
};

static _Noreturn void fail_in(const Document *document, size_t line, const char *cause) {
  const char *place = line ? format("%s:%u", document->path, (unsigned)line) : document->path;
  if (document->built_in)
    internal_fault("%s: %s", place, cause);
  fail("%s: %.2000s", place, cause);
}

static const yaml_node_t *raw(Node node) {
  return yaml_document_get_node(&node.document->tree, node.index);
}

void node_fail(Node node, const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  const char *cause = format_list(pattern, arguments);
  va_end(arguments);
  fail_in(node.document, raw(node)->start_mark.line + 1, cause);
}

static void start_parser(yaml_parser_t *parser, Span text) {
  yaml_parser_initialize(parser);
  yaml_parser_set_input_string(parser, (const unsigned char *)text.data, text.size);
}

static size_t line_of_fault(const yaml_parser_t *parser, Span text) {
  /* A key that lacks its colon shows only on a later line. */
  size_t line = (parser->error == YAML_SCANNER_ERROR && equal(parser->context, "while scanning a simple key")
                     ? parser->context_mark.line
                     : parser->problem_mark.line) +
                1;
  for (size_t i = 0; parser->error == YAML_READER_ERROR && i < parser->problem_offset && i < text.size; i++)
    line += text.data[i] == '\n';
  return line;
}

/* Slips that libyaml describes only in its own terms, by the line that holds them. */
static const struct {
  const char *pattern, *cause;
} slips[] = {
    {"^ *\t", "this line is indented with a tab, and YAML takes only spaces"},
    {"^```", "this line is a Markdown fence; remove it"},
    {":\xC2\xA0|^ *\xC2\xA0", "this line has a no-break space, as web pages do; type a plain one"},
    {": +>=? ?\\d", "put quotes around a value that starts with >"},
    {": +\"[A-Za-z]:\\\\", "between double quotes a backslash is an escape; use single quotes"},
};

static const char *cause_of_fault(const yaml_parser_t *parser, Span text, size_t line) {
  Span shown = {0};
  for (size_t i = 0; i < line && next_line(&text, &shown);)
    i++;
  for (size_t i = 0; i < COUNT(slips); i++)
    if (pattern_find(slips[i].pattern, span_copy(shown)))
      return slips[i].cause;
  if (parser->error == YAML_READER_ERROR)
    return format("this is not UTF-8 text (%s)", parser->problem);
  return format("%s%s%s", parser->problem, parser->context ? " " : "", parser->context ? parser->context : "");
}

static bool has_anchor(const yaml_event_t *event) {
  return (event->type == YAML_SCALAR_EVENT && event->data.scalar.anchor) ||
         (event->type == YAML_SEQUENCE_START_EVENT && event->data.sequence_start.anchor) ||
         (event->type == YAML_MAPPING_START_EVENT && event->data.mapping_start.anchor);
}

/* A first pass, as libyaml takes quadratic time over deep nesting and anchors, and would ignore a second document. */
static const char *find_fault(Span text, size_t *line) {
  yaml_parser_t parser;
  start_parser(&parser, text);
  const char *cause = NULL;
  int depth = 0, documents = 0, anchors = 0;
  for (yaml_event_type_t type = YAML_NO_EVENT; !cause && type != YAML_STREAM_END_EVENT;) {
    yaml_event_t event;
    if (!yaml_parser_parse(&parser, &event)) {
      *line = line_of_fault(&parser, text);
      cause = cause_of_fault(&parser, text, *line);
      break;
    }
    type = event.type;
    *line = event.start_mark.line + 1;
    depth += type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT;
    documents += depth == 1 && type == YAML_MAPPING_START_EVENT;
    depth -= type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT;
    if (depth > DEEPEST_NESTING)
      cause = format("nested more than %d deep", DEEPEST_NESTING);
    else if ((anchors += has_anchor(&event)) > MOST_ANCHORS)
      cause = format("more than %d anchors", MOST_ANCHORS);
    else if (documents > 1)
      cause = "a second document starts here; remove the --- line";
    yaml_event_delete(&event);
  }
  yaml_parser_delete(&parser);
  return cause;
}

static bool is_at_end(yaml_parser_t *parser) {
  yaml_event_t event;
  bool ends = yaml_parser_parse(parser, &event) && (event.type == YAML_STREAM_END_EVENT || event.type == YAML_NO_EVENT);
  yaml_event_delete(&event);
  return ends;
}

static const char *load(Document *document, Span text, size_t *line, bool needs_first_pass) {
  const char *cause = needs_first_pass ? find_fault(text, line) : NULL;
  if (cause)
    return cause;
  yaml_parser_t parser;
  start_parser(&parser, text);
  if (!yaml_parser_load(&parser, &document->tree)) {
    *line = line_of_fault(&parser, text);
    cause = cause_of_fault(&parser, text, *line);
  } else if (!needs_first_pass && !is_at_end(&parser)) {
    cause = "more follows the end of the document";
  }
  yaml_parser_delete(&parser);
  return cause;
}

static Node root_of(Document *document) {
  return (Node){document, yaml_document_get_root_node(&document->tree) != NULL};
}

Node yaml_load(const char *path, bool built_in) {
  Document *document = NEW(Document);
  *document = (Document){.path = path, .built_in = built_in};
  Buffer text = {0};
  OsResult reading = read_file(path, LARGEST_FILE, &text);
  if (!reading.ok)
    fail_in(document, 0, reading.reason);
  size_t line = 0;
  const char *cause = load(document, buffer_span(&text), &line, !built_in);
  if (cause)
    fail_in(document, line, cause);
  buffer_release(&text);
  return root_of(document);
}

/* With few marks of nesting and anchors, the first pass would only double the time. */
static bool has_many_marks(Span text) {
  size_t marks = 0;
  for (size_t i = 0; i < text.size; i++)
    marks += text.data[i] == '[' || text.data[i] == '{' || text.data[i] == '&';
  return marks > MOST_ANCHORS;
}

Node yaml_parse(const char *label, Span text) {
  Document *document = NEW(Document);
  document->path = label;
  size_t line = 0;
  return text.size > LARGEST_FILE || load(document, text, &line, has_many_marks(text)) ? (Node){0} : root_of(document);
}

void yaml_release(Node root) {
  yaml_document_delete(&root.document->tree);
}

const char *node_file(Node node) {
  return node.document->path;
}

bool node_is_built_in(Node node) {
  return node.document->built_in;
}

bool node_is_mapping(Node node) {
  return node.index && raw(node)->type == YAML_MAPPING_NODE;
}

static bool is_blank(Node node) {
  const yaml_node_t *value = raw(node);
  return !value || (value->type == YAML_SCALAR_NODE && value->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                    (!value->data.scalar.length || is_one_of((const char *)value->data.scalar.value, "~ null")));
}

static Node child(Node parent, int index) {
  Node node = {parent.document, index};
  parent.document->visits +=
      1 + (raw(node)->type == YAML_SCALAR_NODE ? raw(node)->data.scalar.length / BYTES_FOR_A_VISIT : 0);
  if (parent.document->visits > MOST_VISITS)
    node_fail(parent, "with its aliases written out, it has more than %d values or %d MB", MOST_VISITS,
              MOST_VISITS * BYTES_FOR_A_VISIT / 1000000);
  return node;
}

const char *node_text(Node node) {
  const yaml_node_t *value = raw(node);
  if (value->type != YAML_SCALAR_NODE)
    node_fail(node, "expected one value here, not a list or a mapping");
  return (const char *)value->data.scalar.value;
}

Nodes node_items(Node node) {
  Nodes items = {0};
  if (is_blank(node))
    return items;
  const yaml_node_t *list = raw(node);
  if (list->type != YAML_SEQUENCE_NODE)
    PUSH(&items, node);
  else
    for (const int *item = list->data.sequence.items.start; item < list->data.sequence.items.top; item++)
      PUSH(&items, child(node, *item));
  return items;
}

#define EACH_PAIR(pair, node)                                                                                          \
  for (const yaml_node_pair_t *pair = raw(node)->data.mapping.pairs.start; pair < raw(node)->data.mapping.pairs.top;   \
       pair++)

Node node_member(Node node, const char *key) {
  if (node_is_mapping(node))
    EACH_PAIR (pair, node)
      if (equal_ignoring_case(node_text(child(node, pair->key)), key))
        return child(node, pair->value);
  return (Node){node.document, 0};
}

Nodes node_pairs(Node node) {
  Nodes nodes = {0};
  if (!node_is_mapping(node))
    node_fail(node, "expected `key: value` lines here");
  EACH_PAIR (pair, node) {
    PUSH(&nodes, child(node, pair->key));
    PUSH(&nodes, child(node, pair->value));
  }
  return nodes;
}

const char *node_only_key(Node node, Node *value) {
  *value = (Node){node.document, 0};
  if (!node_is_mapping(node))
    return node_text(node);
  const yaml_node_pair_t *pair = raw(node)->data.mapping.pairs.start;
  if (raw(node)->data.mapping.pairs.top - pair != 1)
    node_fail(node, "expected one `name: value`; start each with its own `-`");
  *value = child(node, pair->value);
  return node_text(child(node, pair->key));
}

static const Field *field_for(Node key, const Field *fields) {
  for (const Field *field = fields; field->key; field++)
    if (equal_ignoring_case(field->key, node_text(key)))
      return field;
  Strings known = {0};
  for (const Field *field = fields; field->key; field++)
    PUSH(&known, field->key);
  node_fail(key, "unknown key '%s'; %s", node_text(key), suggestion(node_text(key), known));
}

void read_fields(Node node, const Field *fields, void *into) {
  if (is_blank(node) && !fields->required)
    return;
  Nodes pairs = node_pairs(node);
  uint64_t seen = 0, given = 0;
  for (size_t i = 0; i < pairs.count; i += 2) {
    Node key = pairs.items[i], value = pairs.items[i + 1];
    const Field *field = field_for(key, fields);
    uint64_t bit = (uint64_t)1 << (field - fields);
    if (seen & bit)
      node_fail(key, "'%s' is given twice", field->key);
    seen |= bit;
    if (is_blank(value))
      continue;
    given |= bit;
    field->read(value, (char *)into + field->offset);
  }
  for (const Field *field = fields; field->key; field++)
    if (field->required && !(given >> (field - fields) & 1))
      node_fail(node, "'%s' is missing", field->key);
}
