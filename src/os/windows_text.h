/* What the Windows files share: UTF-16, paths and errors as the system has them. */
#pragma once
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "os/os.h"

wchar_t *wide_text(const char *text);
char *narrow_text(const wchar_t *text);

wchar_t *wide_path(const char *path);         /* absolute, and free of the limit of 260 characters */
const char *narrow_path(const wchar_t *path); /* with forward slashes */

wchar_t *command_line_for(Strings argv);

bool failed_with_errno(void); /* sets errno from the last system error; always false */
