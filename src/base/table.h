/* A hash table from text to a small number. */
#pragma once
#include "base/text.h"

typedef struct {
  const char *key;
  unsigned size, value;
} Entry;

typedef struct {
  Entry *entries;
  size_t count, capacity;
} Table;

unsigned *table_find(const Table *table, Span key);  /* NULL if it is absent */
const char *table_key(const Table *table, Span key); /* the copy of one that was added */
bool table_add(Table *table, Span key);              /* copies the key; true if it was new */
void table_add_lasting(Table *table, Span key);      /* makes no copy */
void table_reserve(Table *table, size_t more);
