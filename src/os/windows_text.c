/* Text between our UTF-8 and Windows: UTF-16, the ANSI code page, paths and command lines. */
#include "os/windows_text.h"

#include <errno.h>

enum { LONGEST_PLAIN_PATH = MAX_PATH - 13 }; /* a folder must leave room for a short file name */

/* nvcc prints paths, and build systems write options files, in the ANSI code page. Such text is seldom valid UTF-8. */
wchar_t *wide_text(const char *text) {
  UINT page = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0) ? CP_UTF8 : CP_ACP;
  int count = MultiByteToWideChar(page, 0, text, -1, NULL, 0);
  wchar_t *wide = allocate(((size_t)count + 1) * sizeof *wide);
  MultiByteToWideChar(page, 0, text, -1, wide, count);
  return wide;
}

static char *encoded(const wchar_t *text, UINT page) {
  int size = WideCharToMultiByte(page, 0, text, -1, NULL, 0, NULL, NULL);
  char *bytes = allocate((size_t)size + 1);
  WideCharToMultiByte(page, 0, text, -1, bytes, size, NULL, NULL);
  return bytes;
}

char *narrow_text(const wchar_t *text) {
  return encoded(text, CP_UTF8);
}

const char *os_text_from_tool(const char *text) {
  return narrow_text(wide_text(text));
}

const char *os_text_for_tool(const char *text) {
  const char *bytes = encoded(wide_text(text), CP_ACP);
  return equal(os_text_from_tool(bytes), text) ? bytes : NULL;
}

wchar_t *wide_path(const char *path) {
  wchar_t *given = wide_text(path);
  DWORD count = GetFullPathNameW(given, 0, NULL, NULL);
  wchar_t *full = allocate(((size_t)count + 1) * sizeof *full);
  GetFullPathNameW(given, count, full, NULL);
  release(given);
  if (count <= LONGEST_PLAIN_PATH)
    return full;
  const char *text = narrow_text(full), *share = after_prefix(text, "\\\\");
  if (starts_with(text, "\\\\?\\"))
    return full;
  return wide_text(share ? format("\\\\?\\UNC\\%s", share) : format("\\\\?\\%s", text));
}

const char *narrow_path(const wchar_t *path) {
  const char *text = replace_all(narrow_text(path), "\\", "/");
  const char *share = after_prefix(text, "//?/UNC/"), *local = after_prefix(text, "//?/");
  return share ? format("//%s", share) : local ? local : text;
}

static void add_backslashes(Buffer *buffer, size_t count) {
  memset(buffer_extend(buffer, count), '\\', count);
}

/* Backslashes are special only before a quote, and the closing quote is one. */
static void add_quoted(Buffer *line, const char *word) {
  buffer_add_char(line, '"');
  for (;; word++) {
    size_t backslashes = strspn(word, "\\");
    word += backslashes;
    add_backslashes(line, *word == '"' ? 2 * backslashes + 1 : !*word ? 2 * backslashes : backslashes);
    if (!*word)
      break;
    buffer_add_char(line, *word);
  }
  buffer_add_char(line, '"');
}

wchar_t *command_line_for(Strings argv) {
  Buffer line = {0};
  for (size_t i = 0; i < argv.count; i++) {
    /* nvcc finds its toolkit from its own name, and cmd.exe takes a slash in its name for an option. */
    const char *word = os_text_from_tool(i ? argv.items[i] : replace_all(argv.items[i], "/", "\\"));
    buffer_add_text(&line, i ? " " : "");
    if (*word && !strpbrk(word, " \t\n\v\""))
      buffer_add_text(&line, word);
    else
      add_quoted(&line, word);
  }
  return wide_text(buffer_text(&line));
}

static const char *read_word(const char *at, bool is_program, Buffer *word) {
  for (bool quoted = false; *at && (quoted || (*at != ' ' && *at != '\t')); at++) {
    size_t backslashes = is_program ? 0 : strspn(at, "\\");
    if (backslashes && at[backslashes] != '"') {
      add_backslashes(word, backslashes);
      at += backslashes - 1;
      continue;
    }
    add_backslashes(word, backslashes / 2);
    at += backslashes;
    if (*at != '"' || backslashes % 2)
      buffer_add_char(word, *at);
    else if (quoted && at[1] == '"' && !is_program)
      buffer_add_char(word, *at++);
    else
      quoted = !quoted;
  }
  return at;
}

/* As nvcc's C runtime splits it. MinGW's, and CommandLineToArgvW, read "" inside quotes in an older way. */
Strings os_arguments(char **arguments) {
  (void)arguments;
  Strings words = {0};
  for (const char *at = narrow_text(GetCommandLineW()); *(at += strspn(at, " \t"));) {
    Buffer word = {0};
    at = read_word(at, !words.count, &word);
    PUSH(&words, buffer_text(&word));
  }
  return words;
}

bool failed_with_errno(void) {
  switch (GetLastError()) {
  case ERROR_FILE_NOT_FOUND:
  case ERROR_PATH_NOT_FOUND:
    errno = ENOENT;
    break;
  case ERROR_ACCESS_DENIED:
  case ERROR_SHARING_VIOLATION:
    errno = EACCES;
    break;
  case ERROR_DISK_FULL:
    errno = ENOSPC;
    break;
  case ERROR_BAD_EXE_FORMAT:
    errno = ENOEXEC;
    break;
  case ERROR_FILENAME_EXCED_RANGE:
    errno = E2BIG;
    break;
  default:
    errno = EINVAL;
  }
  return false;
}
