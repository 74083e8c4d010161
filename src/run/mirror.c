#include "run/mirror.h"

#include "rewrite/rewrite.h"
#include "scan/source.h"
#include "util/message.h"
#include "util/places.h"

/* ".." is resolved here, so that no path can lead out of the mirror. */
static const char *mirrored(const char *mirror, const char *path) {
  Strings pieces = strings_split(path_absolute(path), format("%s%s", os_path_separators, os_is_windows ? ":" : "")),
          kept = STRINGS(mirror);
  EACH (String, piece, pieces)
    if (equal(*piece, ".."))
      kept.count -= kept.count > 1;
    else if (!equal(*piece, "."))
      PUSH(&kept, *piece);
  return strings_join(kept, "/");
}

static const char *as_c_string(const char *text) {
  return replace_all(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n");
}

/* True if the copy differs from the original. */
static bool copy_file(const Job *job, const char *mirror, const char *path, unsigned rewrites) {
  Buffer text = {0}, copy = {0};
  bool utf16 = false;
  if (!read_source(path, &text, &utf16))
    return false;
  size_t mark = starts_with(text.data, "\xEF\xBB\xBF") ? 3 : 0;
  Span body = {text.data + mark, text.size - mark};
  buffer_format(&copy, "#line 1 \"%s\"\n", equal(path, job->input_file) ? "<stdin>" : as_c_string(path));
  bool changed = rewrite_tokens(body, rewrites, &copy);
  if (!changed)
    buffer_add(&copy, body);
  const char *target = mirrored(mirror, path);
  if (!make_folders(path_folder(target)) || !write_file(target, buffer_span(&copy)))
    internal_fault("cannot write %s, so nothing is cured", target);
  buffer_release(&text);
  buffer_release(&copy);
  return changed || utf16;
}

/* Each copy is found before its original. What was not copied is still found through the original's folder. */
static void redirect(const Job *job, const char *mirror, Command *command) {
  Strings folders = {0};
  for (size_t i = command->args.count; i--;) {
    const Arg arg = command->args.items[i];
    const char *path = !arg.is_input ? NULL : equal(arg.word, "-") ? job->input_file : arg.word;
    if (path && is_file(mirrored(mirror, path))) {
      command_replace_at(command, i, STRINGS(mirrored(mirror, path)));
      strings_add_once(&folders, path_folder(arg.word));
    } else if (arg_is(&arg, "-include") && is_file(mirrored(mirror, arg.value))) {
      command_replace_at(command, i, words_for_path(command, "-include", mirrored(mirror, arg.value)));
    } else if (arg_is(&arg, "-I -iquote -isystem")) {
      Command alone = {.dialect = command->dialect, .args = {&command->args.items[i], 1, 0}};
      Strings named = command_values(&alone, arg.option->name);
      for (size_t j = named.count; j--;)
        if (is_folder(mirrored(mirror, named.items[j])))
          command_insert(command, i, words_for_path(command, arg.option->name, mirrored(mirror, named.items[j])));
    }
  }
  bool is_msvc = equal(job->host.family, "msvc");
  EACH (String, folder, folders) {
    Strings both = STRINGS(mirrored(mirror, *folder), *folder);
    EACH (String, one, both)
      command_append(command,
                     is_msvc ? words_for_path(command, "-I", *one) : words_for_host(command, STRINGS("-iquote", *one)));
  }
  if (!is_msvc)
    command_append(command, words_for_host(command, STRINGS(format("-fdebug-prefix-map=%s=", mirror))));
}

static const char *dependencies_for_output(const char *mirror) {
  return path_join(path_folder(mirror), "standard-output.d");
}

const char *mirror_sources(const Job *job, Command *command, unsigned rewrites) {
  const char *mirror = temporary_path("mirror");
  if (!mirror)
    internal_fault("cannot write to %s, so nothing is cured", os_temporary_home());
  bool changed = false;
  for (size_t i = 0; i < job->scan->files.count; i++)
    changed |= copy_file(job, mirror, job->scan->files.items[i].path, rewrites);
  if (!changed)
    return NULL;
  redirect(job, mirror, command);
  if (command_mode(command) == MODE_DEPEND && !command_has(command, "-MF -o"))
    command_append(command, STRINGS("-MF", dependencies_for_output(mirror)));
  return mirror;
}

static Strings dependency_files(const Command *command) {
  const char *named = command_value(command, "-MF"), *output = command_value(command, "-o");
  if (named || (output && command_mode(command) == MODE_DEPEND))
    return STRINGS(named ? named : output);
  if (!command_has(command, "-MD -MMD"))
    return (Strings){0};
  return output ? STRINGS(format("%s/%s.d", path_folder(output), path_stem(output))) : command_outputs(command, ".d");
}

static const char *for_make(const char *path) {
  const char *as_written = os_text_for_tool(path);
  return replace_all(as_written ? as_written : path, " ", "\\ ");
}

const char *mirror_fix_dependencies(const char *mirror, const Command *command) {
  enum { LARGEST_FILE = 64 << 20 };
  Strings files = dependency_files(command), for_device = command_values(command, "-Xarch_device");
  EACH (String, word, for_device)
    if (starts_with(*word, "-MF"))
      PUSH(&files, after_prefix(*word, "-MF"));
  EACH (String, file, files) {
    Buffer text = {0};
    if (!is_file(*file) || !read_file(*file, LARGEST_FILE, &text))
      continue;
    const char *fixed = replace_all(text.data, for_make(format("%s/", mirrored(mirror, "."))), "");
    const char *drive = os_is_windows ? pattern_find("^\\w:", os_working_folder()) : NULL;
    if (drive)
      fixed = replace_all(fixed, for_make(mirrored(mirror, format("%s/", drive))), drive);
    fixed = replace_all(fixed, for_make(mirror), "");
    if (equal(*file, dependencies_for_output(mirror)))
      return fixed;
    write_file(*file, span_of(fixed));
  }
  return NULL;
}
