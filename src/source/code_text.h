/* The project's code as one text for patterns to read. Comments are gone and literals are empty. A space stands only
 * between two words, and each directive has a line of its own. */
#pragma once
#include "source/scan.h"

char *code_text(Span source);

const char *written_code(const Scan *scan); /* all of the scanned files; valid until a call with another scan */
const char *header_code(const Scan *scan, Strings sources); /* the same without those files */

/* What the compiler will surely read: the code outside any #if, and the bodies of the macros there that it uses. */
const char *certain_code(const Scan *scan);
