#include "storage/facts.h"

#include "storage/places.h"

/* A cache file is a line with the digest of the rest, then one "name value" line for each fact. */
#define DEPENDENCY "depends-on"
enum { LARGEST_FILE = 1 << 20 };

void facts_add(Facts *facts, const char *name, const char *value) {
  if (!value)
    return;
  facts->unreliable |= strpbrk(value, "\r\n") != NULL;
  PUSH(&facts->names, name);
  PUSH(&facts->values, value);
}

void facts_add_all(Facts *facts, const char *name, Strings values) {
  EACH (String, value, values)
    facts_add(facts, name, *value);
}

static const char *stamp_of(const char *path) {
  FileInfo info = os_file_info(path);
  uint64_t numbers[] = {info.size, info.modified, info.identity};
  return hash_span((Span){(const char *)numbers, sizeof numbers});
}

void facts_depend_on(Facts *facts, const char *path) {
  facts_add(facts, DEPENDENCY, concatenated(stamp_of(path), " ", path));
}

const char *facts_run(Facts *facts, Strings argv) {
  ExitStatus status;
  const char *output = program_output(argv, &status);
  facts->unreliable |= status.signal || os_stop_signal() || (status.code > 125 && status.code < 255);
  return output;
}

const char *fact(const Facts *facts, const char *name) {
  for (size_t i = 0; i < facts->names.count; i++)
    if (equal(facts->names.items[i], name))
      return facts->values.items[i];
  return NULL;
}

Strings facts_named(const Facts *facts, const char *name) {
  Strings values = {0};
  for (size_t i = 0; i < facts->names.count; i++)
    if (equal(facts->names.items[i], name))
      PUSH(&values, facts->values.items[i]);
  return values;
}

static const char *facts_text(const Facts *facts) {
  Buffer text = {0};
  for (size_t i = 0; i < facts->names.count; i++) {
    buffer_add_text(&text, facts->names.items[i]);
    buffer_add_char(&text, ' ');
    buffer_add_text(&text, facts->values.items[i]);
    buffer_add_char(&text, '\n');
  }
  return buffer_text(&text);
}

static bool read_facts(const char *path, Facts *facts) {
  Buffer text = {0};
  char *line = read_file(path, LARGEST_FILE, &text).ok ? strchr(text.data, '\n') : NULL;
  if (!line || !starts_with(text.data, facts->stamp = hash_text(++line)))
    return false;
  for (char *space, *end; (space = strchr(line, ' ')) && (end = strchr(space, '\n')); line = end + 1) {
    *space = *end = '\0';
    const char *value = space + 1, *file = strchr(value, ' ');
    if (equal(line, DEPENDENCY) && !(file && starts_with(value, stamp_of(file + 1))))
      return false;
    PUSH(&facts->names, line);
    PUSH(&facts->values, value);
  }
  return true;
}

Facts cached_facts(const char *key, Probe *probe, const void *subject) {
  static const char *folder, *build;
  if (!folder) {
    folder = cache_folder("facts");
    build = concatenated(stamp_of(os_own_path()), " ", os_own_path());
  }
  /* Each build of this program keeps its own, as it may probe for other things. */
  const char *path = folder ? path_join(folder, hash_text(concatenated(build, "\n", key))) : NULL;
  Facts facts = {0};
  if (path && read_facts(path, &facts))
    return facts;
  facts = (Facts){0};
  probe(&facts, subject);
  const char *text = facts_text(&facts);
  facts.stamp = hash_text(text);
  /* In place, which leaves no draft behind after a kill. The digest keeps a reader from using half of it. */
  if (path && !facts.unreliable)
    write_file(path, span_of(format("%s\n%s", facts.stamp, text)));
  return facts;
}
