#include "cli/log_summary.h"

#include "engine/log_record.h"
#include "engine/notes.h"
#include "storage/files.h"
#include "storage/finish.h"

#include <errno.h>
#include <stdlib.h>

#define UTF8_BOM "\xEF\xBB\xBF"

enum { LONGEST_RECORD = 1 << 20 };

static const struct {
  const char *result, *label;
} results[] = {{"explained", "not cured"}, {"warned", "warned"}, {"cured", "cured"}};

static size_t result_rank(const char *result) {
  size_t rank = 0;
  while (rank < COUNT(results) && !equal(results[rank].result, result))
    rank++;
  return rank;
}

const char *result_label(const char *result) {
  return results[result_rank(result)].label;
}

const char *files_text(size_t count) {
  return format("%u file%s", (unsigned)count, count == 1 ? "" : "s");
}

static RuleSummary *summary_of(LogSummary *summary, Node event) {
  const char *id = required_text(event, "rule"), *result = required_text(event, "result");
  if (result_rank(result) == COUNT(results))
    fail("%s: unknown result '%s'", node_file(event), result);
  EACH (RuleSummary, rule, *summary)
    if (equal(rule->id, id) && equal(rule->result, result))
      return rule;
  PUSH(summary, (RuleSummary){.id = id, .result = result});
  return &summary->items[summary->count - 1];
}

/* Resolves "." and ".." in the text alone, as the log may be from another machine. */
static const char *file_path(const char *folder, const char *file) {
  const char *path = path_join(folder, file);
  if (!os_is_windows && !strstr(path, "./") && !strstr(path, "//") && !ends_with(path, "."))
    return path;
  Strings parts = strings_split(path, os_path_separators), kept = {0};
  EACH (String, part, parts)
    if (equal(*part, "..") && kept.count)
      kept.count--;
    else if (!equal(*part, "."))
      PUSH(&kept, *part);
  return format("%s%s", *path == '/' ? "/" : "", strings_join(kept, "/"));
}

static void add_record(void *into, Node record) {
  LogSummary *summary = into;
  const char *folder = required_text(record, "folder");
  Nodes events = node_items(node_member(record, "events")), files = node_items(node_member(record, "files"));
  EACH (Node, event, events) {
    RuleSummary *rule = summary_of(summary, *event);
    const char *cause = required_text(*event, "cause"), *fix = required_text(*event, "fix");
    /* A link with no -o names no file. */
    for (size_t i = 0; i < files.count || i == 0; i++) {
      const char *path = file_path(folder, files.count ? node_text(files.items[i]) : "a.out");
      if (table_add(&rule->seen, span_of(path)))
        PUSH(&rule->files,
             (LoggedFile){table_key(&rule->seen, span_of(path)), cause, logged_text(*event, "done"), fix});
    }
  }
  release(events.items);
  release(files.items);
}

static void read_record(TakeRecord *take, void *into, const char *place, const char *line, bool is_complete) {
  line += strspn(line, " \t\r" UTF8_BOM);
  if (!*line)
    return;
  Node record = *line == '{' ? yaml_parse(place, span_of(line)) : (Node){0};
  if (!record.index && *line == '{' && !is_complete) {
    say("note", "%s: left out this last line, which is cut off", place);
    return;
  }
  if (!record.index)
    fail("%s: this is not a JSON record; for a compiler's output, use `nvcc-compat explain`", place);
  const char *version = required_text(record, "version");
  int number = leading_number(version);
  if (number < 1 || number > LOG_FORMAT_VERSION || !equal(version, format("%d", number)))
    fail("%s: this release reads log format versions 1 to %d, not '%s'", place, LOG_FORMAT_VERSION, version);
  take(into, record);
  yaml_release(record);
}

static int compare_rules(const void *first, const void *second) {
  const RuleSummary *a = first, *b = second;
  if (!equal(a->result, b->result))
    return result_rank(a->result) < result_rank(b->result) ? -1 : 1;
  return a->files.count == b->files.count ? strcmp(a->id, b->id) : a->files.count > b->files.count ? -1 : 1;
}

static int compare_files(const void *a, const void *b) {
  return strcmp(((const LoggedFile *)a)->path, ((const LoggedFile *)b)->path);
}

void read_log(const char *path, TakeRecord *take, void *into) {
  FILE *file = equal(path, "-") ? stdin : fopen(path, "rb");
  Buffer line = {0};
  for (unsigned number = 1; file && !feof(file) && !ferror(file); number++) {
    const char *place = format("%s:%u", path, number);
    int byte;
    for (line.size = 0; (byte = getc(file)) != EOF && byte != '\n';) {
      if (!byte || line.size > LONGEST_RECORD)
        fail("%s: %s", place, byte ? "longer than the limit of 1 MiB" : "this is not UTF-8 text; is it UTF-16?");
      buffer_add_char(&line, (char)byte);
    }
    read_record(take, into, place, line.size ? line.data : "", byte == '\n');
  }
  if (!file || ferror(file))
    fail("cannot read %s: %s", path, strerror(errno));
  fclose(file);
}

LogSummary summarise_log(const char *path) {
  LogSummary summary = {0};
  read_log(path, add_record, &summary);
  /* A parallel build logs in any order. */
  EACH (RuleSummary, rule, summary)
    qsort(rule->files.items, rule->files.count, sizeof *rule->files.items, compare_files);
  if (summary.count)
    qsort(summary.items, summary.count, sizeof *summary.items, compare_rules);
  return summary;
}
