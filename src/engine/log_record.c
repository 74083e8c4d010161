#include "engine/log_record.h"

#include "base/table.h"
#include "storage/finish.h"

const char *kept_once(const char *text) {
  static Table texts;
  table_add(&texts, span_of(text));
  return table_key(&texts, span_of(text));
}

const char *logged_text(Node node, const char *key) {
  Node value = node_member(node, key);
  Nodes items = node_items(value);
  release(items.items);
  return items.count ? kept_once(node_text(value)) : NULL;
}

const char *required_text(Node node, const char *key) {
  const char *text = logged_text(node, key);
  if (!text)
    fail("%s: this is not a record of nvcc-compat's log: '%s' is missing", node_file(node), key);
  return text;
}
