/* How each compiler, and the shell behind nvcc, splits text into words; and how to write a word so that it survives. */
#pragma once
#include "command/options.h"

/* These two clear `whole` if the text has a NUL, or a quote or an escape that is left open. */
Strings split_options_file(Dialect dialect, Span text, bool *whole);
Strings split_flags_variable(const char *text, bool *whole); /* NVCC_PREPEND_FLAGS and NVCC_APPEND_FLAGS */

bool fits_options_file(Dialect dialect, const char *word); /* nvcc's files have no way to spell some words */
const char *quote_for_options_file(Dialect dialect, const char *word);

Strings split_nvcc_list(const char *value); /* at commas, removing the quotes and backslashes that protect them */
const char *quote_for_nvcc_list(const char *item);

Strings split_shell_words(const char *text);
const char *quote_for_shell(const char *word);

/* The value of -Xcompiler, and of -Xlinker or -Xnvlink, that delivers exactly this word. */
const char *quote_for_nvcc_host(const char *word);
const char *quote_for_nvcc_linker(const char *word);
