#include "storage/files.h"

#include <stdlib.h>

const char *path_name(const char *path) {
  const char *name = path;
  for (const char *at = path; *(at += strcspn(at, os_path_separators));)
    name = ++at;
  return name;
}

const char *path_folder(const char *path) {
  size_t size = (size_t)(path_name(path) - path);
  bool is_root = size == 1 || (size == strlen("C:/") && path[1] == ':' && os_is_windows);
  return size ? span_copy((Span){path, is_root ? size : size - 1}) : ".";
}

const char *path_extension(const char *path) {
  const char *dot = strrchr(path_name(path), '.');
  return dot ? dot : "";
}

const char *path_stem(const char *path) {
  const char *name = path_name(path);
  return span_copy((Span){name, strlen(name) - strlen(path_extension(name))});
}

const char *path_join(const char *folder, const char *path) {
  if (os_is_absolute(path) || equal(folder, "."))
    return path;
  return concatenated(folder, ends_with(folder, "/") ? "" : "/", path);
}

const char *path_absolute(const char *path) {
  if (os_is_absolute(path))
    return path;
  return equal(path, ".") ? os_working_folder() : path_join(os_working_folder(), path);
}

const char *program_name(const char *path) {
  const char *name = equal_ignoring_case(path_extension(path), ".exe") ? path_stem(path) : path_name(path);
  return os_is_windows ? lower_case(name) : name;
}

bool is_file(const char *path) {
  return os_file_info(path).kind == FILE_REGULAR;
}

bool is_folder(const char *path) {
  return os_file_info(path).kind == FILE_FOLDER;
}

bool is_same_file(const char *a, const char *b) {
  FileInfo first = os_file_info(a), second = os_file_info(b);
  return first.kind != FILE_MISSING && first.kind == second.kind && first.identity == second.identity;
}

bool lies_in(const char *real_path, const char *folder) {
  const char *real = folder ? os_real_path(folder) : NULL;
  return real_path && real && starts_with(real_path, format("%s/", real));
}

static int compare_names(const void *a, const void *b) {
  return strcmp(*(const String *)a, *(const String *)b);
}

Strings list_folder_sorted(const char *path) {
  Strings names = os_list_folder(path);
  if (names.count)
    qsort((void *)names.items, names.count, sizeof *names.items, compare_names);
  return names;
}

static OsResult make_each(const char *path, OsResult (*make)(const char *)) {
  const char *parent = path_folder(path);
  if (is_folder(path))
    return os_result(true);
  OsResult result = equal(parent, path) ? os_result(true) : make_each(parent, make);
  if (result.ok)
    result = make(path);
  return is_folder(path) ? os_result(true) : result; /* another process may have made it meanwhile */
}

OsResult make_folders(const char *path) {
  return make_each(path, os_make_folder);
}

OsResult make_plain_folders(const char *path) {
  return make_each(path, os_make_plain_folder);
}

static OsResult too_large(size_t limit) {
  enum { MIB = 1 << 20 };
  return (OsResult){false, limit % MIB ? format("larger than the limit of %u bytes", (unsigned)limit)
                                       : format("larger than the limit of %u MiB", (unsigned)(limit / MIB))};
}

OsResult read_file(const char *path, size_t limit, Buffer *content) {
  content->size = 0;
  uint64_t expected = os_file_info(path).size;
  if (expected > limit)
    return too_large(limit);
  FILE *file = fopen(path, "rb");
  if (!file)
    return os_result(false);
  setvbuf(file, NULL, _IONBF, 0);
  /* A pipe has no size, so read on to the end. */
  for (size_t wanted = (size_t)expected + 1; content->size <= limit && !feof(file) && !ferror(file); wanted = 1 << 16) {
    char *room = buffer_extend(content, wanted);
    content->size -= wanted - fread(room, 1, wanted, file);
    content->data[content->size] = '\0';
  }
  OsResult result = content->size > limit ? too_large(limit) : os_result(!ferror(file));
  fclose(file);
  return result;
}

OsResult write_file(const char *path, Span content) {
  FILE *file = fopen(path, "wb");
  if (!file)
    return os_result(false);
  bool whole = fwrite(content.data, 1, content.size, file) == content.size;
  return os_result(fclose(file) == 0 && whole);
}

Strings swap_variables(Strings changes) {
  Strings undo = {0};
  EACH (String, change, changes) {
    const char *value = strchr(*change, '='), *name = span_copy((Span){*change, strcspn(*change, "=")});
    PUSH(&undo, os_variable(name) ? format("%s=%s", name, os_variable(name)) : name);
    os_set_variable(name, value ? value + 1 : NULL);
  }
  return undo;
}

Strings search_path(void) {
  const char *folders = os_variable("PATH");
  return strings_split(folders && os_is_windows ? replace_all(folders, "\"", "") : folders, os_list_separator);
}

bool is_this_program(const char *path) {
  return is_same_file(path, os_own_path());
}

static const char *pin_of(const char *link) {
  return format("%s/.%s.real", path_folder(link), program_name(link));
}

OsResult pin_compiler(const char *link, const char *compiler) {
  return write_file(pin_of(link), span_of(compiler));
}

const char *pinned_compiler(const char *link) {
  enum { LONGEST_PATH = 1 << 16 };
  Buffer compiler = {0};
  return read_file(pin_of(link), LONGEST_PATH, &compiler).ok ? compiler.data : NULL;
}

static Strings search_programs(const char *name, size_t most) {
  if (!ends_with(lower_case(name), os_program_suffix))
    name = format("%s%s", name, os_program_suffix);
  Strings found = {0}, folders = path_name(name) == name ? search_path() : STRINGS(".");
  for (size_t i = 0; i < folders.count && found.count < most; i++) {
    const char *path = path_join(folders.items[i], name);
    if (os_file_info(path).executable && (!is_this_program(path) || (path = pinned_compiler(path))))
      strings_add_once(&found, path_absolute(path));
  }
  return found;
}

Strings find_programs(const char *name) {
  return search_programs(name, SIZE_MAX);
}

const char *find_program(const char *name) {
  Strings found = search_programs(name, 1);
  return found.count ? found.items[0] : NULL;
}

static void collect(void *buffer, int stream, Span bytes) {
  enum { MOST_KEPT = 1 << 20 };
  (void)stream;
  if (((Buffer *)buffer)->size < MOST_KEPT)
    buffer_add(buffer, bytes);
}

const char *program_output(Strings argv, ExitStatus *status) {
  Buffer output = {0};
  ExitStatus result = os_run(&(Spawn){.argv = argv, .receive = collect, .receiver = &output});
  if (status)
    *status = result;
  return buffer_text(&output);
}

bool list_tree(const char *folder, bool (*skips)(const char *folder), size_t most, Strings *files) {
  Strings names = list_folder_sorted(folder);
  EACH (String, name, names) {
    const char *path = path_join(folder, *name);
    FileKind kind = os_link_target(path) ? FILE_OTHER : os_file_info(path).kind;
    if (kind == FILE_REGULAR)
      PUSH(files, path);
    if (files->count > most || (kind == FILE_FOLDER && !(skips && skips(path)) && !list_tree(path, skips, most, files)))
      return false;
  }
  return true;
}
