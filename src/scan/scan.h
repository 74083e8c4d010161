/* Reads a command's sources and the project headers that they include, to learn which cures they need.
 * It does not evaluate #if: it sees every branch. */
#pragma once
#include "command/command.h"

enum { LARGEST_SCANNED = 8 << 20, MOST_SCANNED_FILES = 4000 };

typedef enum {
  SIGHT_MENTIONED = 1,
  SIGHT_USED = 2,     /* outside any #if */
  SIGHT_DECLARED = 4, /* by the project: the name is its own */
} Sight;

typedef struct {
  const char *path; /* as the compiler will spell it */
  bool utf16;
} ScannedFile;

typedef struct WordSet WordSet;

typedef struct {
  VECTOR(ScannedFile) files;
  Strings outside_headers; /* included outside any #if, and not in the project's folders */
  bool incomplete;         /* a file was unreadable, past a limit, or named by a macro */
  WordSet *words;
} Scan;

/* `input_file` holds the source that the command calls "-". Only the watched identifiers are recorded. */
Scan *scan_command(const Command *command, const char *input_file, Strings watched);
unsigned scan_sights(const Scan *scan, const char *word);

/* As UTF-8. False if it is unreadable or too large. */
bool read_source(const char *path, Buffer *text, bool *utf16);
