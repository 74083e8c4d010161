#include "tools/recipe.h"

#include "command/words.h"
#include "run/invocation.h"
#include "run/notes.h"
#include "tools/stand_ins.h"
#include "util/files.h"
#include "util/message.h"

#define OPERATORS ";&|()<>\n"
#define MISSING_TOOLKIT_RULE "missing-toolkit"

static const char *skip_blanks(const char *at) {
  while (*at == ' ' || *at == '\t' || starts_with(at, "\\\n"))
    at += *at == '\\' ? 2 : 1;
  return at;
}

static const char *word_end(const char *at) {
  for (char quote = 0; *at && (quote || !(strchr(" \t" OPERATORS, *at) || starts_with(at, "\\\n"))); at++) {
    if (*at == '\\' && at[1] && quote != '\'')
      at++;
    else if (!quote && strchr("'\"`", *at))
      quote = *at;
    else if (*at == quote)
      quote = 0;
  }
  return at;
}

static const char *word_at(const char *at) {
  return span_copy((Span){at, (size_t)(word_end(at) - at)});
}

static bool leads_to_command(const char *word) {
  return is_one_of(word, "if then elif else while until do ! { exec time env nice") ||
         pattern_find("^[A-Za-z_]\\w*=", word);
}

/* A bare nvcc counts too, as a makefile may put its toolkit ahead of us on PATH. */
static bool starts_compiler(const char *at) {
  if (is_compiler_cache(word_at(at)))
    at = skip_blanks(word_end(at));
  const char *word = replace_all(replace_all(word_at(at), "\"", ""), "'", ""), *name = path_name(word);
  bool is_case_pattern = strchr(")|", *skip_blanks(word_end(at)));
  return !is_case_pattern && (equal(name, "nvcc") || (name != word && is_host_compiler_name(name)));
}

/* Only where a command starts: a path that is tested, printed or copied stays as it is. */
static const char *with_us_before_compilers(const char *recipe) {
  Buffer result = {0};
  bool expects_command = true;
  const char *copied = recipe;
  for (const char *at = skip_blanks(recipe); *at && !starts_with(at, "<<"); at = skip_blanks(at)) {
    if (*at == '#') {
      at += strcspn(at, "\n");
    } else if (strchr(OPERATORS, *at)) {
      expects_command = !strchr(")<>", *at++);
    } else {
      if (expects_command && !leads_to_command(word_at(at))) {
        expects_command = false;
        if (starts_compiler(at)) {
          buffer_add(&result, (Span){copied, (size_t)(at - copied)});
          buffer_format(&result, "%s run --compiler ", quote_for_shell(os_own_path()));
          copied = at;
        }
      }
      at = word_end(at);
    }
  }
  buffer_add_text(&result, copied);
  return buffer_text(&result);
}

/* Make would have run this without a shell, and the shell's own echo reads -e and backslashes differently. */
static bool is_plain_echo(Strings words) {
  return words.count == 3 && equal(words.items[0], "/bin/sh") &&
         pattern_find("^\\s*echo\\s(?:'[^']*+'|[^'#;\"*?[\\]&|<>(){}$`^~!\\n])*+$", words.items[2]);
}

void run_recipe(Strings words) {
  String *recipe = &words.items[words.count - 1];
  *recipe = is_plain_echo(words) ? format("env %s", *recipe) : with_us_before_compilers(*recipe);
  become(words);
}

/* Whether `words`, which name the default nvcc, may run in place of one that is not installed. Tells the user. */
static bool may_replace(const char *missing, Strings words) {
  const Settings *settings = settings_load(NULL);
  Rule *rule = rulebook_find(rulebook_load(settings), MISSING_TOOLKIT_RULE);
  if (!rule || settings_skip(settings, rule->id) || !default_toolkit(settings))
    return false;
  const Job *job = job_start(settings, invocation_from(words).command);
  Outcome outcome = {.status = {settings->strict ? STATUS_NOT_FOUND : 0, 0}};
  PUSH(settings->strict ? &outcome.unresolved : &outcome.cured, (Finding){.rule = rule, .name = missing});
  tell(job, &outcome);
  log_outcome(job, &outcome);
  return !settings->strict;
}

void run_named_compiler(Strings words) {
  String *named = &words.items[words.count > 1 && is_compiler_cache(words.items[0])];
  const char *path = *named;
  if (os_is_absolute(path) && equal(path_name(path), "nvcc") && os_file_info(path).kind == FILE_MISSING) {
    *named = "nvcc";
    if (!may_replace(path, words))
      *named = path;
  } else if (is_file(path) && is_compiler_cache(os_real_path(path))) {
    become(words); /* the cache finds us on PATH */
  }
  compile(words, true);
}
