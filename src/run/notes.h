/* What we tell the user, and the log, about a finished command. */
#pragma once
#include "os/os.h"
#include "rules/texts.h"

typedef struct {
  ExitStatus status;
  Findings cured, unresolved;
  int attempts;
} Outcome;

void tell(const Job *job, const Outcome *outcome);
void log_outcome(const Job *job, const Outcome *outcome);
