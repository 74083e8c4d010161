/* The environment on Windows. */
#include "os/windows_text.h"

#include <fcntl.h>
#include <io.h>

enum { LONGEST_TEXT = 1 << 15 }; /* of a path or a variable */

const bool os_is_windows = true;
const char *const os_program_suffix = ".exe";
const char *const os_list_separator = ";";
const char *const os_path_separators = "/\\";
const size_t os_command_line_limit = 30000; /* of 32,767, with room for the program's name and for quotes */

static wchar_t answer[LONGEST_TEXT];

/* The compiler's bytes pass through us, and its lines already end in CR LF. */
void os_start(void) {
  for (int descriptor = 0; descriptor <= STREAM_ERROR; descriptor++)
    _setmode(descriptor, _O_BINARY);
}

const char *os_variable(const char *name) {
  return GetEnvironmentVariableW(wide_text(name), answer, LONGEST_TEXT) ? narrow_text(answer) : NULL;
}

void os_set_variable(const char *name, const char *value) {
  SetEnvironmentVariableW(wide_text(name), value ? wide_text(value) : NULL);
}

const char *os_own_path(void) {
  static const char *path;
  if (!path) {
    GetModuleFileNameW(NULL, answer, LONGEST_TEXT);
    const char *module = narrow_path(answer), *real = os_real_path(module);
    path = real ? real : module;
  }
  return path;
}

const char *os_working_folder(void) {
  GetCurrentDirectoryW(LONGEST_TEXT, answer);
  return narrow_path(answer);
}

static const char *folder_in(const char *variable) {
  const char *named = os_variable(variable);
  return named && os_is_absolute(named) ? narrow_path(wide_text(named)) : NULL;
}

const char *os_cache_home(void) {
  return folder_in("LOCALAPPDATA");
}

const char *os_config_home(void) {
  return folder_in("APPDATA");
}

const char *os_temporary_home(void) {
  GetTempPathW(LONGEST_TEXT, answer);
  const char *named = narrow_path(answer);
  return span_copy((Span){named, strlen(named) - ends_with(named, "/")});
}

Strings os_toolkit_homes(void) {
  const char *programs = folder_in("ProgramFiles");
  return STRINGS(programs ? format("%s/NVIDIA GPU Computing Toolkit/CUDA", programs) : NULL);
}

/* Only a console that takes colour codes counts. */
bool os_is_terminal(int descriptor) {
  HANDLE stream = GetStdHandle(descriptor == STREAM_OUT     ? STD_OUTPUT_HANDLE
                               : descriptor == STREAM_ERROR ? STD_ERROR_HANDLE
                                                            : STD_INPUT_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(stream, &mode) &&
         (!descriptor || SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING));
}

int os_process_id(void) {
  return (int)GetCurrentProcessId();
}

const char *os_process_space(void) {
  DWORD count = LONGEST_TEXT;
  return GetComputerNameW(answer, &count) ? narrow_text(answer) : "";
}

bool os_process_exists(int id) {
  HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
  if (!process)
    return GetLastError() == ERROR_ACCESS_DENIED;
  bool running = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
  CloseHandle(process);
  return running;
}

double os_seconds(void) {
  LARGE_INTEGER ticks, per_second;
  QueryPerformanceCounter(&ticks);
  QueryPerformanceFrequency(&per_second);
  return (double)ticks.QuadPart / (double)per_second.QuadPart;
}
