/* Turns the output of compilers into distinct, plain lines, and those into symptoms. */
#pragma once
#include "rules/rule.h"
#include "util/table.h"

typedef struct {
  Strings lines;
  Table seen;
  Buffer unfinished;
  size_t bytes_kept;
} LineReader;

void lines_feed(LineReader *reader, Span bytes);
void lines_finish(LineReader *reader); /* the last line may lack its end */

typedef struct {
  SymptomKind kind;
  const char *text; /* a name, or for SYMPTOM_OUTPUT the line */
} Symptom;

typedef VECTOR(Symptom) Symptoms;

/* Missing names come in families, and each costs a search. Those that one round leaves uncured show in the next. */
enum { MOST_NAMES_OF_A_KIND = 300 };

Symptoms symptoms_in(Rulebook *book, Strings lines);
