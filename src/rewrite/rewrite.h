/* Token rewrites for what no header can cure. The text is a raw source or header, or preprocessor output. */
#pragma once
#include "util/text.h"

typedef enum {
  REWRITE_TEXTURES = 1,            /* needs shims/legacy/texture_references.h */
  REWRITE_DEVICE_FIELDS = 2,       /* needs shims/legacy/device_fields.h */
  REWRITE_LAUNCH_BRACKETS = 4,     /* `<< <` and `>> >` in a kernel launch */
  REWRITE_CONSTEXPR_FUNCTIONS = 8, /* never for real output: see constexpr_functions.c */
} RewriteKind;

/* Appends the rewritten text to `out` and returns true, or leaves `out` alone if nothing changes.
 * Every token keeps its line. */
bool rewrite_tokens(Span text, unsigned kinds, Buffer *out);
