#include "toolchain/toolkit.h"

#include "base/pattern.h"
#include "command/words.h"
#include "storage/files.h"
#include "toolchain/launchers.h"

enum { LARGEST_HEADER = 1 << 20 };

/* A dry run prints its profile as "#$ NAME=value" lines. The last for a name counts. */
static const char *profile_value(const char *output, const char *name) {
  const char *value = "", *prefix = format("#$ %s=", name);
  Span rest = span_of(output), line;
  while (next_line(&rest, &line))
    if (starts_with(line.data, prefix))
      value = span_copy(line) + strlen(prefix);
  return value;
}

/* Removes the ".." that nvcc leaves in its paths, and keeps links such as /usr/local/cuda. */
static const char *tidy(const char *path) {
  for (const char *detour;
       (detour = pattern_find("[/\\\\](?!\\.\\.[/\\\\])[^/\\\\]+[/\\\\]+\\.\\.(?=[/\\\\]|$)", path));) {
    const char *shorter = replace_all(path, detour, "");
    if (!is_same_file(shorter, path))
      return os_real_path(path);
    path = shorter;
  }
  return path_absolute(path);
}

static Strings profile_folders(const char *output, const char *name) {
  Strings words = split_shell_words(profile_value(output, name)), folders = {0};
  EACH (String, word, words) {
    const char *folder = pattern_find("^(-I|-L|/LIBPATH:)?(?<name>.*)", *word);
    if (is_folder(folder) && !equal(path_name(folder), "stubs"))
      strings_add_once(&folders, tidy(folder));
  }
  return folders;
}

static const char *first_file(Strings folders, const char *name) {
  EACH (String, folder, folders)
    if (is_file(path_join(*folder, name)))
      return path_join(*folder, name);
  return NULL;
}

static void probe_folders(Facts *facts, const char *output, const char *root) {
  Strings includes = profile_folders(output, "INCLUDES"), libraries = profile_folders(output, "LIBRARIES");
  strings_extend(&includes, profile_folders(output, "SYSTEM_INCLUDES"));
  if (!first_file(includes, "cuda_runtime.h")) /* a distribution's package */
    includes = STRINGS("/usr/include");
  if (!libraries.count) /* NVIDIA's Python packages have no lib64 */
    PUSH(&libraries, path_join(root, "lib"));
  facts_add_all(facts, "include", includes);
  facts_add_all(facts, "library", libraries);

  Strings tools = STRINGS(profile_value(output, "CICC_PATH"));
  strings_extend(&tools, strings_split(profile_value(output, "PATH"), os_list_separator));
  const char *cicc = first_file(tools, format("cicc%s", os_program_suffix));
  const char *libdevice = path_join(profile_value(output, "NVVMIR_LIBRARY_DIR"), "libdevice.10.bc");
  facts_add(facts, "cicc", cicc ? tidy(cicc) : NULL);
  facts_add(facts, "libdevice", is_file(libdevice) ? tidy(libdevice) : NULL);
}

/* The last match counts: tests for other platforms come first. `offset` turns "the first refused" into "the last". */
static void probe_limit(Facts *facts, const char *name, const char *header, const char *test, int offset) {
  const char *found = pattern_find(format("(?s).*\\n#if[^\\n]*?%s ?(?<name>\\d+)", test), header);
  int limit = found ? leading_number(found) + offset : 0;
  if (limit)
    facts_add(facts, name, limit > 1000 ? format("%d.%d", limit / 100, limit % 100) : format("%d", limit));
}

static void probe_limits(Facts *facts) {
  const char *path = first_file(facts_named(facts, "include"), "crt/host_config.h");
  Buffer header = {0};
  if (!path || !read_file(path, LARGEST_HEADER, &header).ok)
    return;
  facts_depend_on(facts, path);
  probe_limit(facts, "newest-gcc", header.data, "__GNUC__ >", 0);
  probe_limit(facts, "newest-clang", header.data, "\\(__clang_major__ >=", -1);
  probe_limit(facts, "oldest-msvc", header.data, "_MSC_VER <", 0);
  probe_limit(facts, "newest-msvc", header.data, "\\|\\| _MSC_VER >=", -1);
  probe_limit(facts, "newest-msvc", header.data, "\\|\\| _MSC_VER >", 0);
}

static void probe_help(Facts *facts, const char *nvcc) {
  const char *help = facts_run(facts, STRINGS(nvcc, "--help"));
  Strings words = strings_split(help, " \r\n',{}|"), archs = {0}, dialects = {0}, options = {0};
  EACH (String, word, words) {
    if (starts_with(*word, "compute_"))
      PUSH(&archs, *word);
    else if (starts_with(*word, "c++") && strlen(*word) == strlen("c++17"))
      strings_add_once(&dialects, *word);
    else if (starts_with(*word, "(-") && ends_with(*word, ")"))
      strings_add_once(&options, span_copy((Span){*word + 1, strlen(*word) - 2}));
    else if (starts_with(*word, "--") && (*word)[2] && !strpbrk(*word, ".=<)"))
      strings_add_once(&options, *word);
  }
  /* Before CUDA 11.1 only the help lists the architectures. */
  const char *listed = facts_run(facts, STRINGS(nvcc, "--list-gpu-arch"));
  facts_add(facts, "archs",
            numbers_text(numbers_from(starts_with(listed, "compute_") ? strings_split(listed, "\r\n") : archs)));
  facts_add(facts, "dialects", strings_join(dialects, " "));
  facts_add(facts, "options", strings_join(options, " "));
}

/* nvcc.exe prints its profile only once it has found and set up cl.exe, so the usual one stands in. */
static const char *windows_profile(const char *program) {
  const char *bin = path_folder(os_real_path(program)), *top = path_folder(bin);
  if (!is_file(path_join(bin, "nvcc.profile")))
    return "";
  return format("#$ _HERE_=%s\n#$ TOP=%s\n#$ CICC_PATH=%s/nvvm/bin\n#$ NVVMIR_LIBRARY_DIR=%s/nvvm/libdevice\n"
                "#$ PATH=%s\n#$ INCLUDES=\"%s/include\" \"%s/include/cccl\"\n#$ LIBRARIES=\"%s/lib/x64\"\n",
                bin, top, top, top, bin, top, top, top);
}

typedef struct {
  const char *program;
  Strings hosts;                     /* to try if there is no gcc */
  const char *profile, *script_host; /* what a dry run shows; the profile is NULL until then */
  bool is_unsure;                    /* that run did not finish */
} Subject;

/* The user's flags would spoil the answers. Returns the list that undoes this. */
static Strings hide_flags(const Subject *subject) {
  return swap_variables(STRINGS("NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "NVCC_CCBIN",
                                format("%s=%s", TRIED_VARIABLE, subject->program)));
}

static const char *dry_run(Subject *subject, const char *host) {
  Facts run = {0};
  Strings before = hide_flags(subject);
  const char *output = facts_run(
      &run, STRINGS(subject->program, "--dryrun", "-E", "-x", "cu", "no-such-input", host ? "-ccbin" : NULL, host));
  swap_variables(before);
  subject->is_unsure |= run.unreliable;
  return output;
}

/* nvcc prints its profile only once it has run a host compiler. */
static void ask_for_profile(Subject *subject) {
  const char *output = os_is_windows ? windows_profile(subject->program) : dry_run(subject, NULL);
  const char *host = pattern_find("(?m)^#\\$ (?!gcc |\\w+=)(?<name>(\"[^\"]*\"|\\S)+) .*-D__NVCC__", output);
  subject->script_host = host ? replace_all(host, "\"", "") : NULL;
  EACH (String, other, subject->hosts)
    if (strstr(output, "host compiler properties"))
      output = dry_run(subject, *other);
  subject->profile = output;
}

static const char *real_nvcc(const Subject *subject) {
  const char *profile = subject->profile;
  if (!*profile_value(profile, "TOP") && !*profile_value(profile, "PATH")) /* a lone link to nvcc has no profile */
    return NULL;
  return format("%s/nvcc%s", tidy(profile_value(profile, "_HERE_")), os_program_suffix);
}

static void probe_toolkit(Facts *facts, const void *asked) {
  const Subject *subject = asked;
  const char *program = subject->program, *nvcc = real_nvcc(subject);
  if (nvcc) {
    Strings before = hide_flags(subject);
    facts_depend_on(facts, nvcc);
    facts_depend_on(facts, path_join(path_folder(nvcc), "nvcc.profile"));
    facts_add(facts, "nvcc", nvcc);
    facts_add(facts, "script-host", is_same_file(program, nvcc) ? NULL : subject->script_host);
    facts_add(facts, "version",
              pattern_find("V(?<name>\\d+\\.\\d+\\.\\d+)", facts_run(facts, STRINGS(program, "--version"))));
    probe_folders(facts, subject->profile, path_folder(path_folder(nvcc)));
    probe_limits(facts);
    probe_help(facts, program);
    swap_variables(before);
  }
  /* The cause may pass, as a full disk or a missing TMPDIR does. */
  facts->unreliable |= subject->is_unsure || !fact(facts, "version");
}

static void probe_program(Facts *facts, const void *unasked) {
  Subject subject = *(const Subject *)unasked;
  const char *program = past_fixed_scripts(facts, subject.program);
  bool is_launcher = is_script(program);
  if (!is_launcher) {
    ask_for_profile(&subject);
    is_launcher = real_nvcc(&subject) && !is_same_file(program, real_nvcc(&subject));
  }
  if (is_launcher)
    facts_add(facts, "launcher", "");
  else
    probe_toolkit(facts, &subject);
}

/* One dry run tells what it starts this time, and the facts about that are cached. */
static Facts facts_behind_launcher(Subject *subject) {
  ask_for_profile(subject);
  Buffer key = {0};
  buffer_format(&key, "launched %s\n%s", subject->program, subject->script_host ? subject->script_host : "");
  Strings names = STRINGS("_HERE_", "TOP", "INCLUDES", "SYSTEM_INCLUDES", "LIBRARIES", "CICC_PATH");
  EACH (String, name, names)
    buffer_format(&key, "\n%s", profile_value(subject->profile, *name));
  return cached_facts(buffer_text(&key), probe_toolkit, subject);
}

const Toolkit *toolkit_of(const char *nvcc) {
  return toolkit_with_host(nvcc, NULL);
}

const Toolkit *toolkit_with_host(const char *nvcc, const char *host) {
  Subject subject = {nvcc, STRINGS(host)};
  strings_extend(&subject.hosts, STRINGS(os_variable("NVCC_CCBIN")));
  strings_extend(&subject.hosts, STRINGS(os_variable("CXX")));
  PUSH(&subject.hosts, "clang++");
  Facts facts = cached_facts(format("toolkit %s", nvcc), probe_program, &subject);
  if (fact(&facts, "launcher"))
    facts = facts_behind_launcher(&subject);
  if (!fact(&facts, "version"))
    return NULL;
  Toolkit *toolkit = NEW(Toolkit);
  *toolkit = (Toolkit){
      .nvcc = fact(&facts, "nvcc"),
      .script_host = fact(&facts, "script-host"),
      .bin = path_folder(fact(&facts, "nvcc")),
      .root = path_folder(path_folder(fact(&facts, "nvcc"))),
      .cicc = fact(&facts, "cicc"),
      .libdevice = fact(&facts, "libdevice"),
      .include_folders = facts_named(&facts, "include"),
      .library_folders = facts_named(&facts, "library"),
      .version = version_parse(fact(&facts, "version")),
      .archs = numbers_from(strings_split(fact(&facts, "archs"), " ")),
      .options = strings_split(fact(&facts, "options"), " "),
      .dialects = strings_split(fact(&facts, "dialects"), " "),
      .limits = {version_parse(fact(&facts, "newest-gcc")), version_parse(fact(&facts, "newest-clang")),
                 version_parse(fact(&facts, "oldest-msvc")), version_parse(fact(&facts, "newest-msvc"))},
      .stamp = facts.stamp,
  };
  return toolkit;
}

const Toolkit *toolkit_around(const char *path) {
  enum { DEEPEST = 4 }; /* targets/x86_64-linux/lib/stubs */
  const char *folder = os_real_path(path);
  for (int depth = 0; folder && depth <= DEEPEST; depth++, folder = path_folder(folder)) {
    const char *nvcc = format("%s/bin/nvcc%s", folder, os_program_suffix);
    /* conda links targets/x86_64-linux/bin/nvcc to the real one, which has the profile beside it. */
    if (is_file(nvcc) && !is_this_program(nvcc))
      return toolkit_of(os_real_path(nvcc));
  }
  return NULL;
}

bool toolkit_is_in_system(const Toolkit *toolkit) {
  return equal(toolkit->include_folders.items[0], "/usr/include");
}

/* Debian's package keeps most of them in /usr/bin, apart from nvcc, which then takes them from PATH. */
const char *toolkit_program(const Toolkit *toolkit, const char *name) {
  const char *beside = format("%s/%s%s", toolkit->bin, name, os_program_suffix);
  Strings others = is_file(beside) ? (Strings){0} : find_programs(name);
  EACH (String, other, others)
    if (!is_this_program(*other))
      return path_absolute(*other);
  return beside;
}

const char *toolkit_header(const Toolkit *toolkit, const char *name) {
  return first_file(toolkit->include_folders, name);
}

static const char *versioned_library(const Toolkit *toolkit, const char *name) {
  Pattern versioned = {.source = format("lib\\Q%s\\E\\.so\\.\\d+", name), .whole = true};
  EACH (String, folder, toolkit->library_folders) {
    Strings files = list_folder_sorted(*folder);
    EACH (String, file, files)
      if (pattern_match(&versioned, span_of(*file)))
        return path_join(*folder, *file);
  }
  return NULL;
}

const char *toolkit_library(const Toolkit *toolkit, const char *name) {
  Strings files = STRINGS(format("lib%s.so", name), format("lib%s.a", name), format("%s.lib", name));
  const char *path = NULL;
  EACH (String, file, files)
    path = path ? path : first_file(toolkit->library_folders, *file);
  path = path ? path : versioned_library(toolkit, name);
  return path ? path : first_file(toolkit->library_folders, format("stubs/lib%s.so", name));
}

/* With Debian's package the toolkit shares its folder with every C library. */
bool toolkit_owns_header(const Toolkit *toolkit, const char *file) {
  const char *path = os_real_path(file);
  if (path && toolkit_is_in_system(toolkit))
    return pattern_find("^/usr/include/(cu(da|b|fft|rand|solver|sparse|Complex)|mma\\.h|"
                        "crt/|thrust/|nv/|cccl/|cooperative_gr)",
                        path);
  EACH (String, folder, toolkit->include_folders)
    if (lies_in(path, *folder))
      return true;
  return false;
}
