#include "launch/private_run.h"

#include "launch/attempt.h"
#include "formats/line_markers.h"
#include "formats/ptx_module.h"
#include "storage/places.h"
#include "toolchain/libraries.h"

enum { LARGEST_OUTPUT = 1 << 30 };

static Strings words_for_mode(const Command *command, Mode mode) {
  if (command->dialect == DIALECT_NVCC)
    return STRINGS(mode == MODE_PTX ? "-ptx" : "-E");
  Strings words = STRINGS(mode == MODE_PTX ? "-S" : "-E");
  if (command_compiles(command, LANGUAGE_CUDA) && !command_has_trait(command, OPTION_ONE_SIDE))
    PUSH(&words, "--cuda-device-only");
  return words;
}

Plan private_plan(const Plan *plan, const Source *source, Mode mode, const char *output) {
  Plan private = plan_copy(plan);
  Command *command = &private.command;
  for (size_t i = command->args.count; i--;)
    if (command->args.items[i].is_input && i != source->index)
      command_remove_at(command, i);
  command_remove_modes(command);
  command_remove_with(command, OPTION_NOT_PRIVATE | OPTION_LTO | OPTION_DEVICE_DEBUG | OPTION_DEVICE_LEVEL);
  command_remove(command, "-Werror");
  command_append(command, words_for_mode(command, mode));
  command_append(command, STRINGS("-w", "-o", output));
  if (command_is_relocatable(&plan->command) && !command_is_relocatable(command))
    command_append(command, STRINGS("-rdc=true"));
  command->launcher = (Strings){0};
  private.ptx_folder = NULL;
  return private;
}

/* A compiler cache keeps no PTX file, but it keeps an object, which holds the same statements. */
static bool ask_cache_for_object(Command *private, const Command *command) {
  if (command->dialect != DIALECT_NVCC || !command->launcher.count || command_mode(command) != MODE_COMPILE)
    return false;
  private->launcher = command->launcher;
  command_remove(private, "-ptx");
  command_remove_with(private, OPTION_COMPRESSION);
  command_append(private, STRINGS("-c", "-no-compress"));
  return true;
}

static const char *made_by(const Job *job, const Plan *plan, const char *path, bool is_object) {
  Buffer bytes = {0};
  if (attempt_run(job, plan)->status.code || !read_file(path, LARGEST_OUTPUT, &bytes).ok)
    return NULL;
  Strings texts = is_object ? ptx_texts_in(buffer_span(&bytes)) : STRINGS(buffer_text(&bytes));
  return texts.count == 1 ? texts.items[0] : NULL;
}

const char *private_output(const Job *job, const Plan *plan, const Source *source, Mode mode) {
  static Table plans;
  static Strings outputs;
  static const char *path;
  if (!path && !(path = temporary_path("private.out")))
    return NULL;
  Plan private = private_plan(plan, source, mode, path);
  Span key = span_of(plan_signature(&private));
  if (table_add(&plans, key)) {
    Plan cached = plan_copy(&private);
    bool can_cache = mode == MODE_PTX && ask_cache_for_object(&cached.command, &plan->command);
    const char *text = can_cache ? made_by(job, &cached, path, true) : NULL;
    text = text ? text : made_by(job, &private, path, false); /* the host's side may fail where the device's does not */
    *table_find(&plans, key) = (unsigned)outputs.count;
    PUSH(&outputs, text);
  }
  return outputs.items[*table_find(&plans, key)];
}

/* Other libraries under /usr/include count as the project's: they choose their code as it does. */
bool is_library_file(const Job *job, const char *spelling) {
  static Pattern library = {
      .source = "/c\\+\\+/|/lib/(gcc|clang)/|/MSVC/|/Windows Kits/|/usr/include/([^/]+$|(bits|sys|gnu|asm[^/]*|linux|"
                "[^/]+-linux-gnu|crt|cccl|cuda|cub|thrust|nv|cooperative_groups)/)"};
  const char *path = os_real_path(spelling);
  if (!path)
    return false;
  for (size_t i = 0; job->toolkit && i < job->toolkit->include_folders.count; i++) {
    const char *folder = job->toolkit->include_folders.items[i];
    if (!equal(folder, "/usr/include") && lies_in(path, folder))
      return true;
  }
  return pattern_match(&library, span_of(path)) || lies_in(path, data_path("shims")) || is_library_header(spelling);
}

static bool is_project_file(const Job *job, Table *known, const char *spelling) {
  if (table_add(known, span_of(spelling)))
    *table_find(known, span_of(spelling)) = !is_library_file(job, replace_all(spelling, "\\\\", "\\"));
  return *table_find(known, span_of(spelling));
}

const char *project_text(const Job *job, const char *preprocessed) {
  Table known = {0};
  Buffer text = {0};
  bool in_project = true;
  for (Span rest = span_of(preprocessed), line; next_line(&rest, &line);) {
    size_t indent = strspn(line.data, " \t");
    char *file = file_of_marker(line);
    if (file) {
      in_project = is_project_file(job, &known, file);
      release(file);
    } else if (in_project && indent < line.size) {
      buffer_add(&text, (Span){line.data + indent, line.size - indent});
      buffer_add_char(&text, '\n');
    }
  }
  return buffer_text(&text);
}
