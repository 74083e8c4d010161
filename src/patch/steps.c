#include "patch/steps.h"

#include "engine/log_record.h"
#include "engine/notes.h"
#include "source/rewrite/rewrite.h"
#include "storage/files.h"
#include "storage/finish.h"

static int number_at(Node node, const char *key) {
  const char *text = logged_text(node, key);
  return text ? leading_number(text) : 0;
}

static Strings texts_at(Node node, const char *key) {
  Nodes items = node_items(node_member(node, key));
  Strings texts = {0};
  EACH (Node, item, items)
    PUSH(&texts, kept_once(node_text(*item)));
  release(items.items);
  return texts;
}

static Strings paths_at(Node node, const char *key, const char *folder) {
  Strings paths = texts_at(node, key);
  EACH (String, path, paths)
    *path = path_join(folder, *path);
  return paths;
}

static Location location_at(Node node, const char *folder) {
  const char *file = logged_text(node, "file");
  return (Location){file ? path_join(folder, file) : NULL, number_at(node, "line")};
}

static Remedy remedy_from(Node node, const char *folder) {
  const char *since = logged_text(node, "since");
  Remedy remedy = {required_text(node, "rule"), required_text(node, "cause"), required_text(node, "fix"),
                   version_parse(since ? since : ""), equal(logged_text(node, "unnoticed"), "true")};
  Nodes found = node_items(node_member(node, "found")), edits = node_items(node_member(node, "edits"));
  EACH (Node, one, found)
    PUSH(&remedy.found, (Sighting){logged_text(*one, "name"), location_at(*one, folder)});
  EACH (Node, edit, edits)
    PUSH(&remedy.edits, (LoggedEdit){required_text(*edit, "kind"), texts_at(*edit, "old"), texts_at(*edit, "new")});
  release(found.items);
  release(edits.items);
  return remedy;
}

static Remedies remedies_at(Node record, const char *key, const char *folder) {
  Nodes nodes = node_items(node_member(record, key));
  Remedies remedies = {0};
  EACH (Node, node, nodes)
    PUSH(&remedies, remedy_from(*node, folder));
  release(nodes.items);
  return remedies;
}

static Raising raising_from(Node node, const char *folder) {
  return (Raising){
      node_is_mapping(node),        numbers_from(texts_at(node, "dead")),          numbers_from(texts_at(node, "kept")),
      number_at(node, "successor"), equal(logged_text(node, "lacks-ptx"), "true"), logged_text(node, "obstacle"),
      location_at(node, folder)};
}

static Stage stage_named(const char *name) {
  return equal(name, "link")    ? STAGE_LINK
         : equal(name, "both")  ? STAGE_BOTH
         : equal(name, "cmake") ? STAGE_CMAKE
                                : STAGE_COMPILE;
}

static Step step_from(Node record) {
  const char *folder = required_text(record, "folder");
  return (Step){folder,
                required_text(record, "compiler"),
                logged_text(record, "toolkit"),
                logged_text(record, "language"),
                stage_named(logged_text(record, "step")),
                equal(logged_text(record, "by-make"), "true"),
                number_at(record, "status") != 0,
                paths_at(record, "files", folder),
                paths_at(record, "header-folders", folder),
                paths_at(record, "headers", folder),
                remedies_at(record, "cures", folder),
                remedies_at(record, "faults", folder),
                raising_from(node_member(record, "architectures"), folder),
                logged_text(record, "cmake-target")};
}

void steps_add(void *reader, Node record) {
  if (number_at(record, "version") < FIRST_LOG_WITH_EDITS)
    fail("%s: a log of format version 1 has no edits; run `nvcc-compat fix -- COMMAND` on a clean tree, or build again "
         "with a new log",
         node_file(record));
  StepReader *read = reader;
  Step step = step_from(record);
  char *files = strings_join(step.files, "\n");
  if (step.failed)
    table_add(&read->failures, span_of(files));
  unsigned *failure = table_find(&read->failures, span_of(files));
  release(files);
  size_t place = failure && *failure ? *failure - 1 : read->steps.count;
  if (place == read->steps.count)
    PUSH(&read->steps, step);
  read->steps.items[place] = step;
  if (failure)
    *failure = step.failed ? (unsigned)place + 1 : 0;
}

/* A log is a file like any other, so an edit may lack the values that its kind has. */
bool edit_is(const LoggedEdit *edit, EditKind kind) {
  bool has_old = kind == EDIT_RENAME || kind == EDIT_CONSTANT, has_new = kind != EDIT_OPTIONS && kind != EDIT_CARRIERS;
  return equal(edit->kind, edit_kind_name(kind)) && (edit->old.count || !has_old) && (edit->new.count || !has_new);
}

const LoggedEdit *remedy_edit(const Remedy *remedy, EditKind kind) {
  EACH (LoggedEdit, edit, remedy->edits)
    if (edit_is(edit, kind))
      return edit;
  return NULL;
}

unsigned remedy_rewrites(const Remedy *remedy) {
  unsigned kinds = 0;
  EACH (LoggedEdit, edit, remedy->edits)
    kinds |= edit_is(edit, EDIT_REWRITE) ? rewrite_named(edit->new.items[0]) : 0;
  return kinds;
}

unsigned step_rewrites(const Step *step) {
  unsigned kinds = 0;
  EACH (Remedy, cure, step->cures)
    kinds |= remedy_rewrites(cure);
  return kinds;
}

Strings step_sources(const Step *step) {
  return step->stage == STAGE_COMPILE || step->stage == STAGE_BOTH ? step->files : (Strings){0};
}

const Scan *step_scan(const Step *step, Strings sources, Strings watched) {
  Strings words = STRINGS("-x", "c++");
  EACH (String, folder, step->header_folders)
    strings_extend(&words, STRINGS("-I", *folder));
  EACH (String, header, step->headers)
    strings_extend(&words, STRINGS("-include", *header));
  strings_extend(&words, sources);
  Command command = command_parse(DIALECT_GCC, words);
  return scan_command(&command, NULL, watched);
}
