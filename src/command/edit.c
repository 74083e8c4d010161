#include "command/command.h"

#include "command/words.h"

Command command_copy(const Command *command) {
  Command copy = *command;
  enum { SPARE = 16 };
  copy.args.capacity = copy.args.count + SPARE;
  copy.args.items = allocate(copy.args.capacity * sizeof(Arg));
  if (copy.args.count)
    memcpy(copy.args.items, command->args.items, copy.args.count * sizeof(Arg));
  return copy;
}

void command_insert(Command *command, size_t index, Strings words) {
  Args *args = &command->args, inserted = args_parse(command->dialect, words);
  EACH (Arg, arg, inserted) {
    arg->added = command->edited = true;
    arg->id = ++command->last_id;
    PUSH(args, *arg);
    memmove(&args->items[index + 1], &args->items[index], (args->count - 1 - index) * sizeof *arg);
    args->items[index++] = *arg;
  }
}

void command_append(Command *command, Strings words) {
  command_insert(command, command->args.count, words);
}

static bool has_in_a_row(const Command *command, Strings wanted) {
  Strings words = command_words(command);
  size_t matched = 0;
  for (size_t start = 0; start + wanted.count <= words.count && matched < wanted.count; start++)
    for (matched = 0; matched < wanted.count && equal(words.items[start + matched], wanted.items[matched]);)
      matched++;
  release((void *)words.items);
  return matched == wanted.count;
}

void command_remove_at(Command *command, size_t index) {
  Args *args = &command->args;
  memmove(&args->items[index], &args->items[index + 1], (args->count - index) * sizeof(Arg));
  args->count--;
  command->edited = true;
}

void command_remove(Command *command, const char *name) {
  for (size_t i = command->args.count; i--;)
    if (arg_is(&command->args.items[i], name))
      command_remove_at(command, i);
}

void command_remove_modes(Command *command) {
  for (size_t i = command->args.count; i--;)
    if (command->args.items[i].option && command->args.items[i].option->role)
      command_remove_at(command, i);
}

void command_remove_with(Command *command, unsigned traits) {
  for (size_t i = command->args.count; i--;)
    if (arg_has(&command->args.items[i], traits))
      command_remove_at(command, i);
}

void command_replace_at(Command *command, size_t index, Strings words) {
  command_remove_at(command, index);
  command_insert(command, index, words);
}

static size_t index_of(const Command *command, int id) {
  size_t index = id == AT_END ? command->args.count : 0;
  while (id != AT_START && index < command->args.count && command->args.items[index].id != id)
    index++;
  return index;
}

static bool are_same_words(Strings a, Strings b) {
  for (size_t i = 0; i < a.count && a.count == b.count; i++)
    if (!equal(a.items[i], b.items[i]))
      return false;
  return a.count == b.count;
}

bool command_change(Command *command, const Change *change) {
  if (are_same_words(args_words(change->removed), change->added) ||
      (change->unless_present && has_in_a_row(command, change->added)))
    return false;
  command_insert(command, index_of(command, change->before), change->added);
  EACH (Arg, arg, change->removed) {
    size_t index = index_of(command, arg->id);
    if (index < command->args.count)
      command_remove_at(command, index);
  }
  return true;
}

static void add_words(Strings *words, const Arg *arg) {
  PUSH(words, arg->word);
  if (arg->separate)
    PUSH(words, arg->value);
}

Strings arg_words(const Arg *arg) {
  Strings words = {0};
  add_words(&words, arg);
  return words;
}

Strings args_words(Args args) {
  Strings words = {0};
  EACH (Arg, arg, args)
    add_words(&words, arg);
  return words;
}

Strings command_words(const Command *command) {
  return args_words(command->args);
}

Strings words_for_path(const Command *command, const char *option, const char *path) {
  bool would_split = command->dialect == DIALECT_NVCC && strchr(path, ',');
  return STRINGS(option, would_split ? format("\"%s\"", path) : path);
}

Strings words_for_macro(const Command *command, const char *definition) {
  return STRINGS(format("-D%s", command->dialect == DIALECT_NVCC ? replace_all(definition, ",", "\\,") : definition));
}

static Strings each_after(const char *option, Strings values, const char *(*quote)(const char *)) {
  Strings words = {0};
  EACH (String, value, values)
    strings_extend(&words, STRINGS(option, quote ? quote(*value) : *value));
  return words;
}

Strings words_for_host(const Command *command, Strings host_words) {
  return command->dialect == DIALECT_NVCC ? each_after("-Xcompiler", host_words, quote_for_nvcc_host) : host_words;
}

Strings words_for_linker(const Command *command, Strings linker_words) {
  return each_after("-Xlinker", linker_words, command->dialect == DIALECT_NVCC ? quote_for_nvcc_linker : NULL);
}
