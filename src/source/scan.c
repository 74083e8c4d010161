#include "source/scan.h"

#include "formats/lexer.h"
#include "source/conditions.h"
#include "source/header_folders.h"
#include "source/read.h"
#include "source/setup_folder.h"
#include "storage/files.h"
#include "toolchain/libraries.h"

typedef struct {
  const char *path;
  bool certain; /* it is included outside any #if */
} Pending;

typedef struct {
  Scan *scan;
  HeaderFolders quote_path, path;
  Strings setup_folders; /* the compiler will miss them, unless a cure names them */
  VECTOR(Pending) pending;
  Table seen; /* files, by identity, and includes */
  Buffer key;
  WordFilter filter; /* for the watched words */
  Givens *givens;
  bool skips_headers;
} Scanner;

/* Where the scanner is in one file. */
typedef struct {
  Lexer lexer;
  const char *folder;
  int conditions; /* open #if blocks, and one more if the file itself is not certain */
  int guards;     /* of those, the include guards and others that are known to hold */
  int braces;
} Place;

static void add_file(Scanner *scanner, const char *path, bool certain) {
  FileInfo info = os_file_info(path);
  if (table_add(&scanner->seen, (Span){(const char *)&info.identity, sizeof info.identity}))
    PUSH(&scanner->pending, (Pending){path, certain});
}

/* True the first time that this name is included in this way. */
static bool is_new_include(Scanner *scanner, const char *folder, Span name, bool certain) {
  Buffer *key = &scanner->key;
  key->size = 0;
  buffer_add_text(key, certain ? "certain " : "unsure ");
  buffer_add_text(key, folder ? folder : "<>");
  buffer_add_char(key, '\n');
  buffer_add(key, name);
  return table_add(&scanner->seen, buffer_span(key));
}

static const char *find_in_project(Scanner *scanner, const char *name, bool certain) {
  const char *path = find_header(&scanner->path, name);
  if (path)
    return is_library_header(path) ? NULL : path;
  path = find_header_in(scanner->setup_folders, name);
  scanner->scan->needs_setup_folder |= path && certain;
  return path;
}

static void add_header(Scanner *scanner, const char *folder, Span spelling, bool certain) {
  if (scanner->seen.count >= MOST_INCLUDES) {
    scanner->scan->incomplete = true;
    return;
  }
  if (!is_new_include(scanner, folder, spelling, certain))
    return;
  const char *name = span_copy(spelling), *path = folder ? find_header_in((Strings){&folder, 1, 1}, name) : NULL;
  /* The other folders are the same for every file, so each name is sought there once. */
  if (!path && folder && !is_new_include(scanner, "\"\"", spelling, certain))
    return;
  if (!path && folder)
    path = find_header(&scanner->quote_path, name);
  if (!path)
    path = find_in_project(scanner, name, certain);
  if (path)
    add_file(scanner, path, certain);
  else if (certain)
    PUSH(&scanner->scan->outside_headers, name);
}

static inline unsigned *watched(const Scanner *scanner, Token token) {
  bool possible = token.kind == TOKEN_IDENTIFIER && word_filter_passes(&scanner->filter, token.text);
  return possible ? table_find(&scanner->scan->words, token.text) : NULL;
}

static void see(const Scanner *scanner, Token token, unsigned sight) {
  unsigned *sights = watched(scanner, token);
  if (sights) {
    *sights |= SIGHT_MENTIONED | sight;
    scanner->scan->has_sights = true;
  }
}

static bool is_certain(const Place *place) {
  return place->conditions == place->guards;
}

static void scan_include(Scanner *scanner, Place *place) {
  Span header = lexer_header_name(&place->lexer);
  scanner->scan->incomplete |= !header.size;
  if (header.size && !scanner->skips_headers)
    add_header(scanner, *header.data == '"' ? place->folder : NULL, (Span){header.data + 1, header.size - 2},
               is_certain(place));
}

static void scan_directive(Scanner *scanner, Place *place, bool starts_file) {
  Token token = lexer_next(&place->lexer);
  Span name = token.text;
  if (span_is(name, "include") || span_is(name, "include_next")) {
    scan_include(scanner, place);
  } else if (span_is(name, "if") || span_is(name, "ifdef") || span_is(name, "ifndef")) {
    place->guards += (starts_file && is_include_guard(place->lexer, name)) ||
                     (is_certain(place) && surely_holds(place->lexer, name, scanner->givens));
    place->conditions++;
  } else if ((span_is(name, "else") || span_starts_with(name, "elif")) && place->guards) {
    place->guards -= is_certain(place);
  } else if (span_is(name, "endif") && place->conditions) {
    place->guards -= is_certain(place);
    place->conditions--;
  } else if (span_is(name, "undef")) {
    forget_macro(scanner->givens, (token = lexer_next(&place->lexer)).text);
    see(scanner, token, 0);
  } else if (span_is(name, "define")) {
    see(scanner, token = lexer_next(&place->lexer), SIGHT_DECLARED | SIGHT_MACRO);
  }
  /* A macro need never be expanded, so what it names is only mentioned. */
  while (token.kind != TOKEN_DIRECTIVE_END)
    see(scanner, token = lexer_next(&place->lexer), 0);
}

/* A name that follows a type, or is given a value, is being declared. */
bool is_being_declared(Lexer lexer, Token before, int braces) {
  Lexer ahead = lexer;
  Span after = lexer_next(&ahead).text;
  if (span_is(after, "=") && !span_is(lexer_next(&ahead).text, "="))
    return true;
  if (before.kind != TOKEN_IDENTIFIER)
    return !braces && (span_is(before.text, "*") || span_is(before.text, "&") || span_is(before.text, ">"));
  if (span_is_one_of(before.text, "struct class union enum using namespace"))
    return span_is(after, "{") || span_is(after, ":");
  return !span_is_one_of(
      before.text, "return else do case goto throw new delete sizeof const constexpr volatile static extern inline "
                   "typedef typename public private protected and or not __device__ __host__ __constant__");
}

static unsigned sight_at(const Place *place, Token before) {
  if (is_being_declared(place->lexer, before, place->braces))
    return SIGHT_DECLARED | (is_certain(place) && !place->braces ? SIGHT_GLOBAL : 0);
  return is_certain(place) ? SIGHT_USED : 0;
}

/* Call it at the start, and after each directive. A stretch stays open to the end of the text until one closes it. */
static void track_certainty(Stretches *stretches, const Place *place, Span text, const char *directive) {
  bool is_open = stretches->count && stretches->items[stretches->count - 1].end == text.size;
  if (is_open && !is_certain(place))
    stretches->items[stretches->count - 1].end = (size_t)(directive - text.data);
  else if (!is_open && is_certain(place))
    PUSH(stretches, (Stretch){(size_t)(place->lexer.at - text.data), text.size});
}

static Stretches scan_text(Scanner *scanner, Pending file, Span text) {
  const char *name = path_name(file.path);
  Place place = {.lexer = lexer_start(text),
                 .folder = name == file.path ? "" : path_folder(file.path),
                 .conditions = !file.certain};
  Token before = {TOKEN_END, {"", 0}};
  Stretches certain = {0};
  track_certainty(&certain, &place, text, text.data);
  for (Token token; (token = lexer_next(&place.lexer)).kind != TOKEN_END;) {
    if (token.kind == TOKEN_DIRECTIVE) {
      scan_directive(scanner, &place, before.kind == TOKEN_END);
      track_certainty(&certain, &place, text, token.text.data);
      continue;
    }
    char first = *token.text.data;
    if (first == '{' || first == '}' || first == '(' || first == ')' || first == ';' || first == ',')
      place.braces += (first == '{') - (first == '}') + lexer_skip_plain(&place.lexer, &scanner->filter);
    else if (watched(scanner, token))
      see(scanner, token, sight_at(&place, before));
    before = token;
  }
  return certain;
}

/* The toolkit's and the system's headers are not the project's. */
static void add_project_folders(Strings *list, Strings folders) {
  EACH (String, folder, folders) {
    bool is_system = is_same_file(*folder, "/usr/include") || is_file(path_join(*folder, "crt/host_config.h")) ||
                     is_file(path_join(*folder, "../crt/host_config.h"));
    if (!is_system && is_folder(*folder))
      PUSH(list, *folder);
  }
}

static void add_options(Scanner *scanner, const Command *command) {
  add_project_folders(&scanner->quote_path.folders, command_values(command, "-iquote"));
  add_project_folders(&scanner->path.folders, command_values(command, "-I"));
  add_project_folders(&scanner->path.folders, command_values(command, "-isystem"));
  add_project_folders(&scanner->path.folders, command_values(command, "-idirafter"));
  Strings headers = command_values(command, "-include"), macros = command_values(command, "-D");
  EACH (String, header, headers)
    add_header(scanner, "", span_of(*header), true);
  EACH (String, macro, macros) {
    Lexer lexer = lexer_start(span_of(*macro));
    unsigned sight = SIGHT_DECLARED | SIGHT_MACRO;
    for (Token token; (token = lexer_next(&lexer)).kind != TOKEN_END; sight = 0)
      see(scanner, token, sight);
  }
}

static void add_setup_folders(Scanner *scanner, const Command *command) {
  const char *source = source_under_ninja(command);
  Strings folders = command_values(command, "-I");
  EACH (String, folder, folders) {
    const char *beside = folder_beside_setup(source, *folder);
    if (beside)
      PUSH(&scanner->setup_folders, beside);
  }
}

static void scan_pending(Scanner *scanner) {
  Scan *scan = scanner->scan;
  Buffer text = {0};
  for (size_t i = 0; i < scanner->pending.count; i++) {
    Pending file = scanner->pending.items[i];
    bool utf16 = false;
    if (i >= MOST_SCANNED_FILES || !read_source(file.path, &text, &utf16)) {
      scan->incomplete = true;
      continue;
    }
    Stretches certain = scan_text(scanner, file, buffer_span(&text));
    PUSH(&scan->files, (ScannedFile){file.path, utf16, certain});
  }
  buffer_release(&text);
}

static void watch_words(Scanner *scanner, Strings watched_words) {
  enum { USUAL_WORD = 20 };
  size_t size = 0;
  EACH (String, list, watched_words)
    size += strlen(*list);
  table_reserve(&scanner->scan->words, size / USUAL_WORD);
  EACH (String, list, watched_words) {
    const char *rest = *list;
    for (Span word; next_word(&rest, &word);) {
      table_add_lasting(&scanner->scan->words, word);
      word_filter_add(&scanner->filter, word);
    }
  }
}

Scan *scan_again(const Scan *scan, Strings watched_words) {
  Scanner scanner = {.scan = NEW(Scan), .givens = NEW(Givens), .skips_headers = true};
  EACH (ScannedFile, file, scan->files)
    PUSH(&scanner.pending, (Pending){file->path, true});
  watch_words(&scanner, watched_words);
  scan_pending(&scanner);
  return scanner.scan;
}

static Scan *scan_given(const Command *command, const char *input_file, Strings watched_words, Givens *givens) {
  Scanner scanner = {.scan = NEW(Scan), .givens = givens};
  Sources sources = command_sources(command);
  EACH (Source, source, sources)
    if (is_c_family(source->language))
      add_file(&scanner, input_file && equal(source->path, "-") ? input_file : source->path, true);
  if (!scanner.pending.count)
    return scanner.scan;
  watch_words(&scanner, watched_words);
  add_options(&scanner, command);
  if (command->dialect == DIALECT_NVCC) {
    Command host = command_for_host(command);
    add_options(&scanner, &host);
  }
  add_project_folders(&scanner.path.folders, strings_split(os_variable("CPATH"), os_list_separator));
  add_setup_folders(&scanner, command);
  scan_pending(&scanner);
  return scanner.scan;
}

/* Headers are read after the files that include them, so an #undef may come to light late. */
Scan *scan_command(const Command *command, const char *input_file, Strings watched_words) {
  Givens givens = givens_of(command);
  Scan *scan = scan_given(command, input_file, watched_words, &givens);
  return givens.has_forgotten ? scan_given(command, input_file, watched_words, &givens) : scan;
}

unsigned scan_sights(const Scan *scan, const char *word) {
  const unsigned *sights = table_find(&scan->words, span_of(word));
  return sights ? *sights : 0;
}
