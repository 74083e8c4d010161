/* How each compiler, and the shell behind nvcc, splits text into words; and how to write a word so that it survives. */
#pragma once
#include "command/options.h"

Strings split_options_file(Dialect dialect, Span text);
const char *quote_for_options_file(const char *word);

Strings split_flags_variable(const char *text); /* NVCC_PREPEND_FLAGS and NVCC_APPEND_FLAGS */

Strings split_nvcc_list(const char *value); /* at commas, removing the quotes and backslashes that protect them */
const char *quote_for_nvcc_list(const char *item);

Strings split_shell_words(const char *text);
const char *quote_for_shell(const char *word);

/* The value of -Xcompiler or -Xlinker that delivers exactly this word. */
const char *quote_for_nvcc_step(const char *word);
