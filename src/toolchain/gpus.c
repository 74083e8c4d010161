#include "toolchain/gpus.h"

#include "toolchain/facts.h"
#include "util/files.h"

static void probe(Facts *facts, const void *program) {
  facts_depend_on(facts, program);
  facts_depend_on(facts, "/dev/nvidiactl"); /* made anew when the driver loads, so after any change of hardware */
  const char *output =
      facts_run(facts, STRINGS(program, "--query-gpu=compute_cap,driver_version,name", "--format=csv,noheader"));
  Strings lines = strings_split(output, "\r\n");
  EACH (String, line, lines) {
    Strings fields = strings_split(replace_all(*line, ", ", "\t"), "\t");
    if (fields.count < 3 || !version_parse(fields.items[0]).count)
      continue;
    facts_add(facts, "capability", fields.items[0]);
    facts_add(facts, "driver", fields.items[1]);
    facts_add(facts, "name", fields.items[2]);
  }
  facts->unreliable |= !fact(facts, "name") || !os_file_info("/dev/nvidiactl").kind;
}

Gpus machine_gpus(void) {
  const char *program = find_program("nvidia-smi");
  if (!program)
    return (Gpus){0};
  Facts facts = cached_facts(format("gpus %s %s", program, os_process_space()), probe, program);
  return (Gpus){facts_named(&facts, "name"), facts_named(&facts, "capability"), fact(&facts, "driver")};
}

Numbers wanted_gpus(const Settings *settings) {
  return numbers_from(settings->gpus.count ? settings->gpus : machine_gpus().capabilities);
}
