#pragma once
#include "command/command.h"

/* The options that nvcc will refuse, as arg_text spells them, given the options and dialects that its help lists. */
Strings rejected_options(const Command *command, Strings offered, Strings dialects);
