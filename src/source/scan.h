/* Reads a command's sources and the project headers that they include, to learn which cures they need.
 * It sees every branch of #if. One whose test surely holds counts as outside any #if. */
#pragma once
#include "base/table.h"
#include "command/command.h"
#include "formats/lexer.h"

enum { MOST_SCANNED_FILES = 4000, MOST_INCLUDES = 30000 };

typedef enum {
  SIGHT_MENTIONED = 1,
  SIGHT_USED = 2,     /* outside any #if */
  SIGHT_DECLARED = 4, /* by the project: the name is its own */
  SIGHT_GLOBAL = 8,   /* so, outside any braces and any #if */
  SIGHT_MACRO = 16,   /* so, by #define or -D */
} Sight;

typedef struct {
  size_t start, end;
} Stretch;

typedef VECTOR(Stretch) Stretches;

typedef struct {
  const char *path; /* as the compiler will spell it */
  bool utf16;
  Stretches certain; /* the parts of its text that are outside any #if */
} ScannedFile;

typedef struct {
  VECTOR(ScannedFile) files;
  Strings outside_headers; /* included outside any #if, and not in the project's folders */
  bool incomplete;         /* a file was unreadable, past a limit, or named by a macro */
  bool needs_setup_folder; /* a header outside any #if is only in a folder of source/setup_folder.h */
  bool has_sights;         /* some watched word is mentioned */
  Table words;             /* the Sight bits of each watched word */
} Scan;

/* `input_file` holds the source that the command calls "-". Only the watched identifiers are recorded;
 * an item of that list may hold several, with spaces between them. */
Scan *scan_command(const Command *command, const char *input_file, Strings watched);
Scan *scan_again(const Scan *scan, Strings watched); /* the same files, and none that they include */
unsigned scan_sights(const Scan *scan, const char *word);

/* For other readers of sources. The lexer stands after the name. */
bool is_being_declared(Lexer lexer, Token before, int braces);
