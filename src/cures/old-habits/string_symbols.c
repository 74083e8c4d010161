/* Calls that name a device variable or a kernel by a string, as the runtime allowed before CUDA 5. */
#include "cures/actions.h"

#include "formats/code_tokens.h"
#include "launch/preprocessed.h"
#include "launch/private_run.h"
#include "source/code_text.h"

static const struct {
  const char *name;
  int argument;
  bool is_served; /* by the shim */
} functions[] = {
    {"cudaMemcpyToSymbol", 0, true},         {"cudaMemcpyToSymbolAsync", 0, true},
    {"cudaMemcpyFromSymbol", 1, true},       {"cudaMemcpyFromSymbolAsync", 1, true},
    {"cudaGetSymbolAddress", 1, true},       {"cudaGetSymbolSize", 1, true},
    {"cudaFuncGetAttributes", 1, true},      {"cudaFuncSetCacheConfig", 0, true},
    {"cudaFuncSetSharedMemConfig", 0, true}, {"cudaGetTextureReference", 1, false},
    {"cudaGetSurfaceReference", 1, false},
};

static Strings function_names(void) {
  Strings names = {0};
  for (size_t i = 0; i < COUNT(functions); i++)
    PUSH(&names, functions[i].name);
  return names;
}

typedef struct {
  const char *function;
  const char *literal; /* without its quotes; NULL if the name is in a variable */
  bool is_served;
} Use;

/* What a command's preprocessed sources declare and call. */
typedef struct {
  Table device_words; /* those in the declarations of device variables and kernels */
  Table texts;        /* arrays of char, and pointers to it */
  VECTOR(Use) uses;
  Strings arguments;         /* the tokens of what is passed */
  bool has_unknown_argument; /* one that names no device variable or kernel */
} Survey;

static void read_declarations(Survey *survey, const char *text) {
  Lexer lexer = lexer_start(span_of(text));
  bool is_for_device = false, follows_char = false;
  int braces = 0; /* in such a declaration: a struct's members, or an initializer */
  Token before = {0};
  for (Token token; (token = next_code_token(&lexer)).kind != TOKEN_END; before = token) {
    bool is_qualifier = token_is_one_of(token, "const * &");
    if (token.kind == TOKEN_IDENTIFIER && !is_qualifier && (is_for_device || follows_char))
      table_add(is_for_device ? &survey->device_words : &survey->texts, token.text);
    follows_char = token_is(token, "char") || (follows_char && is_qualifier);
    bool ends = !braces && (token_is(token, ";") || (token_is(token, "{") && token_is_one_of(before, ") const")));
    braces += is_for_device && !ends ? token_is(token, "{") - token_is(token, "}") : 0;
    is_for_device = (is_for_device && !ends) || token_is_one_of(token, "__constant__ __device__ __global__") ||
                    (token_is(before, "(") && token_is(peek_code_token(lexer), ")") &&
                     token_is_one_of(token, "constant device global"));
  }
}

/* After the call's `(`. */
static void skip_arguments(Lexer *lexer, int count) {
  for (int depth = 0; count && depth >= 0;) {
    Token token = next_code_token(lexer);
    count -= !depth && token_is(token, ",");
    depth += token.kind == TOKEN_END ? -1 - depth : token_is_one_of(token, "( [ {") - token_is_one_of(token, ") ] }");
  }
}

/* The tokens of an argument, without those that are passed to a function or form an index. */
static Strings outer_tokens(Lexer lexer) {
  Strings tokens = {0};
  int groups = 0, inner = 0;
  Token before = {0};
  for (Token token; (token = next_code_token(&lexer)).kind != TOKEN_END; before = token) {
    if (inner || token_is(token, "[") || (token_is(token, "(") && before.kind == TOKEN_IDENTIFIER))
      inner += token_is_one_of(token, "( [") - token_is_one_of(token, ") ]");
    else if (!groups && token_is_one_of(token, ", )"))
      break;
    else if (token_is_one_of(token, "( )"))
      groups += token_is(token, "(") ? 1 : -1;
    else
      PUSH(&tokens, span_copy(token.text));
  }
  return tokens;
}

static bool is_text_variable(const Survey *survey, const char *name) {
  return equal(name, "c_str") ||
         (table_find(&survey->texts, span_of(name)) && !table_find(&survey->device_words, span_of(name)));
}

static void read_argument(Survey *survey, Use use, Strings tokens) {
  Buffer literal = {0};
  for (size_t i = 0; i < tokens.count; i++) {
    const char *token = tokens.items[i], *next = tokens.items[i + 1];
    if (*token == '"' && strlen(token) > 1)
      buffer_add(&literal, (Span){token + 1, strlen(token) - 2});
    if (literal.size && (!next || *next != '"')) {
      PUSH(&survey->uses, (Use){use.function, buffer_text(&literal), use.is_served});
      literal = (Buffer){0};
    }
  }
  if (tokens.count && is_text_variable(survey, tokens.items[tokens.count - 1]))
    PUSH(&survey->uses, use);
  strings_extend(&survey->arguments, tokens);
  survey->has_unknown_argument |= !tokens.count || !table_find(&survey->device_words, span_of(tokens.items[0]));
}

/* With a default stream for each thread, a macro has added to the name. */
static bool is_spelling_of(Token token, const char *function) {
  const char *rest = token.text.size >= strlen(function) ? after_prefix(span_copy(token.text), function) : NULL;
  return rest && (!*rest || is_one_of(rest, "_ptds _ptsz"));
}

static void read_calls(Survey *survey, const char *text, bool has_overloads) {
  Lexer lexer = lexer_start(span_of(text));
  Token before = {0};
  for (Token token; (token = next_code_token(&lexer)).kind != TOKEN_END; before = token) {
    bool is_declared = before.kind == TOKEN_IDENTIFIER && !token_is_one_of(before, "return else do");
    for (size_t i = 0; !is_declared && starts_with(token.text.data, "cuda") && i < COUNT(functions); i++) {
      Lexer call = lexer;
      if (!is_spelling_of(token, functions[i].name) || !token_is(next_code_token(&call), "("))
        continue;
      skip_arguments(&call, functions[i].argument);
      read_argument(survey, (Use){functions[i].name, NULL, has_overloads && functions[i].is_served},
                    outer_tokens(call));
    }
  }
}

/* The written code settles it, and spares a run of the preprocessor, if each call stands outside any macro and passes
 * a device variable or a kernel by a name that is no macro, and no text in any branch of #if. */
static bool plainly_passes_symbols(const Job *job) {
  const Scan *scan = job_sources(job);
  const char *code = written_code(scan), *names = strings_join(function_names(), "|");
  if (scan->incomplete || pattern_find(format("(?m)^#.*\\b(%s)\\b", names), code) ||
      pattern_find(names, strings_join(command_values(&job->command, "-D"), " ")))
    return false;
  Survey survey = {0};
  read_declarations(&survey, code);
  read_calls(&survey, code, true);
  if (survey.uses.count || survey.has_unknown_argument)
    return false;
  const Scan *macros = scan_command(&job->command, job->input_file, survey.arguments);
  EACH (String, name, survey.arguments)
    if (scan_sights(macros, *name) & SIGHT_MACRO || table_find(&survey.texts, span_of(*name)))
      return false;
  return true;
}

/* A source that cannot be preprocessed yet is read again after the next cure. */
static Survey survey_of(const Context *context) {
  Survey survey = {0};
  Sources sources = plainly_passes_symbols(context->job) ? (Sources){0} : command_sources(&context->plan->command);
  for (size_t i = 0; i < sources.count; i++) {
    Language language = sources.items[i].language;
    const char *whole = !is_c_family(language) ? NULL : preprocessed_source(context->job, context->plan, i, SIDE_HOST);
    const char *text = whole ? project_text(context->job, whole) : "";
    read_declarations(&survey, text);
    read_calls(&survey, text, language != LANGUAGE_C);
  }
  return survey;
}

static unsigned sights_of_functions(const Job *job) {
  Strings names = function_names();
  const Scan *scan = scan_command(&job->command, job->input_file, names);
  unsigned sights = 0;
  EACH (String, name, names)
    sights |= scan_sights(scan, *name);
  return sights;
}

static bool may_name_symbols(const Context *context) {
  return sights_of_functions(context->job);
}

static bool names_symbol_by_string(const Context *context) {
  const Job *job = context->job;
  Survey survey = sights_of_functions(job) || job->scan->incomplete ? survey_of(context) : (Survey){0};
  if (survey.uses.count)
    context->finding->name = survey.uses.items[0].function;
  return survey.uses.count;
}

static bool is_declared(const Survey *survey, const char *name) {
  const char *colon = strrchr(name, ':');
  return starts_with(name, "_Z") || table_find(&survey->device_words, span_of(colon ? colon + 1 : name));
}

/* The names come from nvcc's stubs, by an extension of GCC and Clang. */
static const char *obstacle(const Context *context, const Survey *survey, const Use *use) {
  const Command *command = &context->plan->command;
  if (!use->is_served || command->dialect != DIALECT_NVCC || equal(context->plan->host.family, "msvc"))
    return "this call cannot be given a table of the names";
  if (use->literal ? !is_declared(survey, use->literal) : !command_compiles(command, LANGUAGE_CUDA))
    return format("this command does not compile the file that defines %s", use->literal ? use->literal : "the symbol");
  return NULL;
}

/* Prepares for shims/old-habits/symbol_names.h, and declines if that would not find each name. */
static Cure check_symbol_names(const Context *context) {
  Survey survey = survey_of(context);
  Edits edits = {0};
  EACH (Use, use, survey.uses) {
    if ((context->finding->detail = obstacle(context, &survey, use))) {
      context->finding->name = use->function;
      return declined(DECLINE_IMPOSSIBLE);
    }
    if (starts_with(use->function, "cudaFunc"))
      edit_ensure(&edits, STRINGS("-DNVCC_COMPAT_KERNELS_BY_NAME"));
  }
  return cured(edits);
}

static bool passes_unknown_symbol(const Context *context) {
  return survey_of(context).has_unknown_argument;
}

const Action string_symbol_actions[] = {
    {"check-symbol-names", check_symbol_names},
    {0},
};

const Detector string_symbol_detectors[] = {
    {"passes-unknown-symbol", passes_unknown_symbol, IN_LOG_NO},
    {"may-name-symbols", may_name_symbols, IN_LOG_NO},
    {"names-symbol-by-string", names_symbol_by_string, IN_LOG_NO},
    {0},
};
