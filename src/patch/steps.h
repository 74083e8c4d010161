/* The commands of a build as the log has them, with their edits. engine/logged_edits.c writes what this reads. */
#pragma once
#include "cures/architectures/raising.h"

typedef struct {
  const char *kind;
  Strings old, new;
} LoggedEdit;

typedef struct {
  const char *name; /* or NULL */
  Location location;
} Sighting;

/* What one rule found in one command, and did about it. */
typedef struct {
  const char *rule, *cause, *fix;
  Version since;     /* the first toolkit with the fault, if it is one of CUDA's */
  bool is_unnoticed; /* without the cure, the bare compiler may still exit 0 */
  VECTOR(Sighting) found;
  VECTOR(LoggedEdit) edits;
} Remedy;

typedef VECTOR(Remedy) Remedies;

typedef enum { STAGE_COMPILE, STAGE_LINK, STAGE_BOTH, STAGE_CMAKE } Stage;

/* All paths are absolute. */
typedef struct {
  const char *folder, *compiler, *toolkit, *language;
  Stage stage;
  bool by_make, failed;
  Strings files, header_folders, headers;
  Remedies cures, faults;
  Raising raising;
  const char *cmake_target; /* or NULL */
} Step;

typedef VECTOR(Step) Steps;

typedef struct {
  Steps steps;
  Table failures; /* by a step's files: its place, from 1, while it is a failure */
} StepReader;

void steps_add(void *reader, Node record); /* it replaces an earlier failure on the same files */

bool edit_is(const LoggedEdit *edit, EditKind kind);
const LoggedEdit *remedy_edit(const Remedy *remedy, EditKind kind); /* the first, or NULL */

unsigned remedy_rewrites(const Remedy *remedy); /* RewriteKind bits */
unsigned step_rewrites(const Step *step);

Strings step_sources(const Step *step);
const Scan *step_scan(const Step *step, Strings sources, Strings watched); /* of the files as they are now */
