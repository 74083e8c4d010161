/* What probes learn about a toolchain, cached until one of the files that they depend on changes. */
#pragma once
#include "base/text.h"

typedef struct {
  Strings names, values;
  const char *stamp; /* of cached facts: changes when they or their files do */
  bool unreliable;   /* a probe did not finish, so these are not kept */
} Facts;

typedef void Probe(Facts *facts, const void *subject);

Facts cached_facts(const char *key, Probe *probe, const void *subject);

void facts_add(Facts *facts, const char *name, const char *value); /* a NULL value adds nothing */
void facts_add_all(Facts *facts, const char *name, Strings values);
void facts_depend_on(Facts *facts, const char *path); /* also on its absence */
const char *facts_run(Facts *facts, Strings argv);    /* the output of a probe's command */

const char *fact(const Facts *facts, const char *name); /* NULL if it is not known */
Strings facts_named(const Facts *facts, const char *name);
