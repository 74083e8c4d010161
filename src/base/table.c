#include "base/table.h"

static Entry *slot(const Table *table, Span key) {
  for (size_t at = (size_t)hash_bytes(key);; at++) {
    Entry *entry = &table->entries[at & (table->capacity - 1)];
    if (!entry->key || (entry->size == key.size && memcmp(entry->key, key.data, key.size) == 0))
      return entry;
  }
}

void table_reserve(Table *table, size_t more) {
  Table old = *table;
  while ((table->count + more) * 4 > table->capacity * 3)
    table->capacity = table->capacity ? table->capacity * 2 : 64;
  if (table->capacity == old.capacity)
    return;
  table->entries = allocate(table->capacity * sizeof(Entry));
  for (size_t i = 0; i < old.capacity; i++)
    if (old.entries[i].key)
      *slot(table, (Span){old.entries[i].key, old.entries[i].size}) = old.entries[i];
  release(old.entries);
}

unsigned *table_find(const Table *table, Span key) {
  Entry *entry = table->count ? slot(table, key) : NULL;
  return entry && entry->key ? &entry->value : NULL;
}

const char *table_key(const Table *table, Span key) {
  return slot(table, key)->key;
}

static bool add(Table *table, Span key, bool copies) {
  table_reserve(table, 1);
  Entry *entry = slot(table, key);
  if (entry->key)
    return false;
  *entry = (Entry){copies ? span_copy(key) : key.data, (unsigned)key.size};
  table->count++;
  return true;
}

bool table_add(Table *table, Span key) {
  return add(table, key, true);
}

void table_add_lasting(Table *table, Span key) {
  add(table, key, false);
}
