/* Readers for the kinds of value that fields hold. */
#include "config/yaml.h"

void read_text(Node node, void *into) {
  *(String *)into = node_text(node);
}

void read_texts(Node node, void *into) {
  Nodes items = node_items(node);
  Strings texts = {0};
  EACH (Node, item, items)
    PUSH(&texts, node_text(*item));
  *(Strings *)into = texts;
}

bool parse_flag(const char *text, bool *flag) {
  text = lower_case(text);
  *flag = is_one_of(text, "true yes on 1");
  return *flag || is_one_of(text, "false no off 0");
}

void read_flag(Node node, void *into) {
  if (!parse_flag(node_text(node), into))
    node_fail(node, "expected true or false, not '%s'", node_text(node));
}

void read_version(Node node, void *into) {
  Version *version = into;
  *version = version_parse(node_text(node));
  if (!version->count)
    node_fail(node, "expected a version such as 12.4, not '%s'", node_text(node));
}

void read_version_tests(Node node, void *into) {
  if (!version_tests_are_valid(node_text(node)))
    node_fail(node, "expected version tests such as \">=12.0 <13.2\", not '%s'", node_text(node));
  read_text(node, into);
}

/* The built-in patterns are compiled when they are used, and checked by `nvcc-compat rules`. */
static void add_patterns(Node node, Patterns *patterns, bool whole) {
  Nodes items = node_items(node);
  EACH (Node, item, items) {
    Pattern pattern = {.source = node_text(*item), .whole = whole};
    const char *error = node_is_built_in(node) ? NULL : pattern_error(&pattern);
    if (error)
      node_fail(*item, "bad pattern: %s", error);
    PUSH(patterns, pattern);
  }
}

void read_patterns(Node node, void *into) {
  add_patterns(node, into, false);
}

void read_name_patterns(Node node, void *into) {
  add_patterns(node, into, true);
}

void read_nodes(Node node, void *into) {
  Nodes items = node_items(node);
  EACH (Node, item, items)
    PUSH((Nodes *)into, *item);
}
