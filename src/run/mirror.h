/* Rewritten copies of a command's sources and project headers, in a temporary folder that mirrors their paths.
 * Diagnostics, __FILE__, debug information and dependency files still name the user's files. */
#pragma once
#include "run/job.h"

/* Points the command at the copies, and returns their folder. NULL if no file needs one. */
const char *mirror_sources(const Job *job, Command *command, unsigned rewrites);

/* After the run. Returns the dependencies if they were meant for standard output, or else NULL. */
const char *mirror_fix_dependencies(const char *mirror, const Command *command);
