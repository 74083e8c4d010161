#include "cures/pow/registers.h"

#include "toolchain/binaries.h"
#include "formats/ptx_module.h"
#include "launch/attempt.h"
#include "launch/by_products.h"
#include "launch/clang_steps.h"
#include "storage/places.h"
#include "toolchain/gpus.h"

enum { LARGEST_FILE = 1 << 30, HOPPER = 90 };

typedef struct {
  const Job *job;
  const Command *command;
  Registers result;
  size_t cubins;
  Strings ptx;
  Numbers machine_archs, ptx_archs; /* what the output holds, be it compressed */
} Images;

static void read_images(Images *images, const char *path) {
  Buffer bytes = {0};
  if (!read_file(path, LARGEST_FILE, &bytes).ok)
    return;
  images->cubins += add_cubin_figures(&images->result.figures, buffer_span(&bytes));
  strings_extend(&images->ptx, ptx_texts_in(buffer_span(&bytes)));
  buffer_release(&bytes);
}

static void read_contents(Images *images, const char *output) {
  DeviceCode code = device_code_in(output);
  images->machine_archs = code.machine;
  images->ptx_archs = code.ptx;
  if (command_mode(images->command) == MODE_PTX && images->ptx.count)
    numbers_add(&images->ptx_archs, ptx_target(images->ptx.items[0]));
}

/* The driver's compiles */

static bool run_ptxas(Images *images, const char *ptx, int gpu) {
  const Command *command = images->command;
  const char *input = temporary_path("jit.ptx"), *output = temporary_path("jit.cubin");
  if (!input || !output || !write_file(input, span_of(ptx)).ok)
    return false;
  Strings argv =
      STRINGS(toolkit_program(images->job->toolkit, "ptxas"), format("-arch=sm_%d", gpu), input, "-o", output);
  if (command_has(command, "-maxrregcount") && command_mode(command) != MODE_PTX) /* a fat binary records it */
    PUSH(&argv, format("-maxrregcount=%s", command_value(command, "-maxrregcount")));
  if (command_is_relocatable(command) || strstr(ptx, " _optix_"))
    PUSH(&argv, "-c");
  ExitStatus status;
  program_output(argv, &status);
  size_t before = images->cubins;
  read_images(images, output);
  return !status.code && images->cubins > before;
}

/* PTX with an older architecture's scheduling is marked as that one's, so there may be none by this number. */
static bool assemble(Images *images, int arch, int gpu) {
  Strings chosen = {0};
  EACH (String, ptx, images->ptx)
    if (ptx_target(*ptx) == arch)
      PUSH(&chosen, *ptx);
  if (!chosen.count)
    EACH (String, ptx, images->ptx)
      if (ptx_target(*ptx) < arch)
        PUSH(&chosen, *ptx);
  bool is_done = chosen.count;
  EACH (String, ptx, chosen)
    is_done = is_done && run_ptxas(images, *ptx, gpu);
  return is_done;
}

static void add_jit_figures(Images *images, int gpu) {
  int newest = 0;
  EACH (int, arch, images->ptx_archs)
    newest = *arch <= gpu ? *arch : newest;
  EACH (int, arch, images->machine_archs)
    newest = machine_code_runs_on(*arch, gpu) ? 0 : newest;
  if (!newest || !numbers_have(images->job->toolkit->archs, gpu))
    return;
  images->result.is_whole = images->result.is_whole && assemble(images, newest, gpu);
  numbers_add(&images->machine_archs, gpu);
}

static bool needs_many(Figures figures) {
  EACH (Figure, figure, figures)
    if (figure->registers > FEW_REGISTERS && !figure->is_bounded)
      return true;
  return false;
}

/* With no GPU to go by, the first that the PTX serves; and unless that has room to spare, Hopper and the newest family.
 * Each is another run of ptxas. */
static Registers with_jit_figures(Images *images, const Registers *like) {
  Numbers gpus = wanted_gpus(images->job->settings), archs = images->job->toolkit->archs;
  images->result.is_whole = images->cubins >= images->machine_archs.count;
  EACH (int, gpu, gpus)
    add_jit_figures(images, *gpu);
  EACH (int, arch, archs)
    if (!images->machine_archs.count)
      add_jit_figures(images, *arch);
  images->result.foresees_jit = like ? like->foresees_jit : !gpus.count && needs_many(images->result.figures);
  if (images->result.foresees_jit && archs.count) {
    add_jit_figures(images, HOPPER);
    add_jit_figures(images, archs.items[archs.count - 1] / 10 * 10);
  }
  return images->result;
}

/* Compiles */

static void leave_out_host_side(Command *command) {
  bool is_relocatable = command_is_relocatable(command);
  command_remove_modes(command);
  command_append(command, STRINGS("-fatbin", is_relocatable && !command_is_relocatable(command) ? "-rdc=true" : NULL));
}

/* It keeps the compiler cache, so that a hit stays quick, and -Werror, which may refuse spilt registers. */
static Plan alone(const Plan *plan, const Source *source, const char *output) {
  Plan private = plan_copy(plan);
  Command *command = &private.command;
  Mode mode = command_mode(command);
  bool is_nvcc = command->dialect == DIALECT_NVCC, only_compiles = mode < MODE_COMPILE || command_has(command, "-cuda");
  for (size_t i = command->args.count; i--;) {
    const Arg *arg = &command->args.items[i];
    if ((arg->is_input && i != source->index) || arg_is(arg, "-cuda") ||
        (only_compiles && arg->option && arg->option->role && arg->option->role < MODE_COMPILE))
      command_remove_at(command, i);
  }
  command_remove_with(command, OPTION_NOT_PRIVATE | OPTION_COMPRESSION);
  steps_cancel_copy(command);
  if (is_nvcc && !command->launcher.count && command_mode(command) <= MODE_COMPILE)
    leave_out_host_side(command);
  if (command_mode(command) < MODE_COMPILE)
    command_append(command, STRINGS("-c"));
  command_append(command, is_nvcc ? STRINGS("-no-compress")
                                  : STRINGS("-Qunused-arguments", "-Xcuda-fatbinary", "--compress=false"));
  command_append(command, STRINGS("-o", output));
  private.ptx_folder = NULL;
  return private;
}

Registers registers_if_built(const Job *job, const Plan *plan, const Source *source, const Registers *like) {
  const char *output = job->toolkit ? temporary_path("registers.o") : NULL;
  if (!output)
    return (Registers){0};
  Plan private = alone(plan, source, output);
  if (attempt_run(job, &private)->status.code)
    return (Registers){0};
  Images images = {job, &plan->command};
  read_images(&images, output);
  read_contents(&images, output);
  return with_jit_figures(&images, like);
}

/* The file that holds this source's device code and no other, or NULL. */
static const char *output_of(const Plan *plan, const Source *source) {
  const Command *command = &plan->command;
  Strings fat_binaries = by_products(plan, source, ".fatbin");
  if (fat_binaries.count)
    return fat_binaries.items[0];
  bool has_run = plan->ptx_folder && !command_has(command, "-dryrun"); /* a plan may be verified beforehand */
  bool is_known = command->dialect == DIALECT_NVCC ? !command_has(command, "-cuda") : command_has(command, "-o");
  if (!has_run || !is_known || command_mode(command) < MODE_COMPILE || command_sources(command).count > 1)
    return NULL;
  const char *output = command_outputs(command, command_output_extension(command)).items[0];
  return is_file(output) && !starts_with(output, "/dev/") ? output : NULL;
}

Registers registers_as_built(const Job *job, const Plan *plan, const Source *source) {
  const char *output = job->toolkit ? output_of(plan, source) : NULL;
  if (!output)
    return registers_if_built(job, plan, source, NULL);
  Images images = {job, &plan->command};
  Strings files = by_products(plan, source, ".cubin");
  if (!files.count)
    PUSH(&files, output);
  strings_extend(&files, by_products(plan, source, ".ptx"));
  EACH (String, file, files)
    read_images(&images, *file);
  read_contents(&images, output);
  Registers registers = with_jit_figures(&images, NULL);
  return registers.is_whole ? registers : registers_if_built(job, plan, source, NULL);
}
