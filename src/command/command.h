/* A compiler command: the original words plus edits. Options files and NVCC_* variables are part of it. */
#pragma once
#include "command/options.h"

typedef enum { LANGUAGE_NONE, LANGUAGE_CUDA, LANGUAGE_C, LANGUAGE_CXX, LANGUAGE_IR, LANGUAGE_FORTRAN } Language;

typedef struct {
  const Option *option; /* NULL for an input or an unknown option */
  const char *word;     /* as it was written */
  const char *value;    /* the option's value, or NULL */
  bool separate;        /* the value is the next word */
  bool is_input;
  bool added; /* by us */
  int id;     /* from 1; it stays as other arguments come and go */
} Arg;

typedef VECTOR(Arg) Args;

typedef struct {
  Dialect dialect;
  Strings launcher;    /* ccache or sccache, or nothing */
  const char *program; /* the real compiler */
  Strings original;    /* its arguments as we got them */
  Args args;
  int last_id;
  bool edited;    /* it must be written out from args: it was changed, or an options file was a pipe */
  bool malformed; /* the compiler will refuse it before it does anything */
} Command;

/* parse.c */

Command command_parse(Dialect dialect, Strings words);
Args args_parse(Dialect dialect, Strings words); /* only these words: no variables */

/* edit.c */

enum { AT_END = 0, AT_START = -1 };

/* Words that leave a command and words that come into it. */
typedef struct {
  Args removed;
  Strings added;
  int before;          /* the id of an argument, AT_END or AT_START */
  bool unless_present; /* nothing is added if the command has those words in a row */
} Change;

bool command_change(Command *command, const Change *change); /* false if the words stay the same */

Command command_copy(const Command *command);
void command_insert(Command *command, size_t index, Strings words);
void command_append(Command *command, Strings words);
void command_remove_at(Command *command, size_t index);
void command_remove(Command *command, const char *name);
void command_remove_with(Command *command, unsigned traits);
void command_remove_modes(Command *command); /* -c, -ptx and their kin */
void command_replace_at(Command *command, size_t index, Strings words);
Strings arg_words(const Arg *arg);
Strings args_words(Args args);
Strings command_words(const Command *command); /* every argument, flattened */

/* How this dialect spells things */
Strings words_for_path(const Command *command, const char *option, const char *path);
Strings words_for_macro(const Command *command, const char *definition); /* NAME or NAME=value */
Strings words_for_host(const Command *command, Strings host_words);
Strings words_for_linker(const Command *command, Strings linker_words);

/* query.c */

typedef struct {
  const char *path;
  Language language;
  size_t index; /* in args */
} Source;

typedef VECTOR(Source) Sources;

bool arg_is(const Arg *arg, const char *name);
bool arg_has(const Arg *arg, unsigned traits); /* any of them */
const char *arg_text(const Arg *arg);          /* one spelling for all: -lm, -std=c++17 */
bool command_has(const Command *command, const char *name);
bool command_has_trait(const Command *command, unsigned traits);
Args command_args(const Command *command, const char *name);
Args command_args_with(const Command *command, unsigned traits);
bool command_has_word(const Command *command, const char *word);
const char *command_value(const Command *command, const char *name); /* the last one, or NULL */
Strings command_values(const Command *command, const char *name);    /* all, with lists split */
Strings command_values_with(const Command *command, unsigned traits);
Command command_for_host(const Command *command); /* what the host compiler is given directly */
Mode command_mode(const Command *command);
bool command_links(const Command *command); /* on the host or the device */
bool command_is_relocatable(const Command *command);
Sources command_sources(const Command *command);
bool command_compiles(const Command *command, Language language);
Strings command_inputs(const Command *command);
Strings command_outputs(const Command *command, const char *default_extension);
const char *command_output_extension(const Command *command); /* of what nvcc makes of one source */
const char *language_name(Language language);
bool is_c_family(Language language);
