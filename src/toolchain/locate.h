/* Finds the real compiler, and never ourselves. */
#pragma once
#include "config/settings.h"
#include "toolchain/toolkit.h"

/* Sets the command's program, and its launcher if a compiler cache stands in PATH under that name.
 * A NULL name asks for the configured nvcc. False if there is none. */
bool locate_compiler(const Settings *settings, const char *name, Command *command);

const Toolkit *default_toolkit(const Settings *settings); /* or NULL */
Strings installed_nvccs(const Settings *settings);        /* the default first */
bool is_compiler_cache(const char *path);
