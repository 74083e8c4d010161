/* Which programs go through nvcc-compat. */
#include "preload.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

const char *file_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

static bool is_one_of(const char *word, size_t size, const char *spaced_words) {
  for (const char *at = spaced_words; *at; at += strspn(at, " ")) {
    size_t length = strcspn(at, " ");
    if (length == size && memcmp(at, word, size) == 0)
      return true;
    at += length;
  }
  return false;
}

static bool has_one_of(Words argv, const char *spaced_words) {
  for (Words word = argv + 1; *word; word++)
    if (is_one_of(*word, strlen(*word), spaced_words))
      return true;
  return false;
}

/* As g++-13, clang++19 or x86_64-conda-linux-gnu-cc, but no cross compiler. */
static bool is_compiler(const char *path) {
  const char *name = file_name(path), *end = name + strlen(name);
  while (end > name && strchr("0123456789.-", end[-1]))
    end--;
  const char *dash = memrchr(name, '-', (size_t)(end - name)), *tool = dash ? dash + 1 : name;
  bool is_native = !dash || (strncmp(name, NVCC_COMPAT_MACHINE "-", sizeof NVCC_COMPAT_MACHINE) == 0 &&
                             strstr(name, "-linux") && !strstr(name, "android"));
  return is_native && is_one_of(tool, (size_t)(end - tool), "nvcc cc c++ gcc g++ gfortran clang clang++");
}

static bool is_named(const char *path, const char *spaced_names) {
  return is_one_of(file_name(path), strlen(file_name(path)), spaced_names);
}

/* A cache would hand back what the bare compiler made, so we go in front of it. */
static bool is_cache(const char *path) {
  return is_named(path, "ccache sccache");
}

static bool asks_for_help(Words argv) {
  for (Words word = argv + 1; *word; word++)
    if (strncmp(*word, "--help", strlen("--help")) == 0)
      return true;
  return !argv[1] || has_one_of(argv, "-h -H -help -usage /? /V -version --version --copyright --license");
}

static bool configures(const char *path, Words argv, Words environment) {
  return is_named(path, "cmake cmake3") && !value_in(environment, "NVCC_COMPAT_IN_CMAKE") && !asks_for_help(argv) &&
         !has_one_of(argv, "-E -P -N --build --install --open --find-package --check-build-system "
                           "--regenerate-during-build --workflow --system-information");
}

bool is_wanted(const char *path, Words argv, Words environment) {
  return is_compiler(path) || (is_cache(path) && argv[1] && is_compiler(argv[1])) ||
         configures(path, argv, environment);
}

/* The image is the file that runs: behind any link, and the interpreter if the path is a script. */
bool is_wanted_image(const char *image, const char *path, Words argv, Words environment) {
  return is_compiler(image) || (is_cache(image) && is_wanted(path, argv, environment)) ||
         configures(image, argv, environment);
}

static bool is_numbered_gcc(const char *name) {
  return (strncmp(name, "gcc-", 4) == 0 || strncmp(name, "g++-", 4) == 0) && is_compiler(name);
}

bool is_missing_compiler(const char *path) {
  return *path == '/' && (is_named(path, "nvcc") || is_numbered_gcc(file_name(path))) && access(path, F_OK) != 0 &&
         errno == ENOENT;
}

bool is_gcc_to_be_replaced(Words argv) {
  return is_numbered_gcc(file_name(argv[0])) && has_one_of(argv, "-c -o");
}

/* A search of PATH tries each folder in turn, and a build may ask for a version to learn what is installed. */
bool is_to_be_replaced(const char *path, Words argv) {
  bool builds =
      is_named(path, "nvcc") ? argv[1] && !has_one_of(argv, "--version -V --help -h") : is_gcc_to_be_replaced(argv);
  return strcmp(path, argv[0]) == 0 && builds && is_missing_compiler(path);
}

const char *rejoined_nvcc(Words argv, char *room, size_t size) {
  char *end = room;
  for (Words word = argv; **argv == '/' && *word && strlen(*word) + 1 < size - (size_t)(end - room); word++) {
    end = stpcpy(word == argv ? end : stpcpy(end, " "), *word);
    if (word != argv && is_named(room, "nvcc"))
      return access(room, X_OK) == 0 ? room : NULL;
  }
  return NULL;
}

const char *found_on_path(const char *name, Words environment, char *room, size_t size) {
  for (const char *folder = value_in(environment, "PATH"); folder; folder = *folder ? folder + 1 : NULL) {
    size_t length = strcspn(folder, ":");
    if (length + strlen(name) + sizeof "./" <= size) {
      stpcpy(stpcpy(length ? mempcpy(room, folder, length) : stpcpy(room, "."), "/"), name);
      if (access(room, X_OK) == 0)
        return room;
    }
    folder += length;
  }
  return NULL;
}
