/* Kernels that CUDA 13 keeps private to their object or library, and that another file launches.
 * Only the missing symbol is exposed: nvcc's own switch would also merge template kernels that are each file's own. */
#include "cure/link_inputs.h"

#include "toolchain/binaries.h"
#include "util/places.h"

#include <stdio.h>

typedef struct {
  const LinkInput *input;
  const char *mangled;
} Kernel;

static LinkInputs inputs_with_kernels(const Context *context) {
  static const Job *known_job; /* a failed link asks once for each of its symbols */
  static LinkInputs found;
  if (known_job == context->job)
    return found;
  known_job = context->job;
  found = (LinkInputs){0};
  LinkInputs inputs = link_inputs(context);
  EACH (LinkInput, input, inputs)
    if (!is_toolkit_file(context, input->path) && has_kernels(input->path))
      PUSH(&found, *input);
  return found;
}

static Kernel missing_kernel(const Context *context) {
  LinkInputs inputs = inputs_with_kernels(context);
  EACH (LinkInput, input, inputs) {
    const char *mangled = kernel_in(input->path, context->finding->name);
    if (mangled)
      return (Kernel){input, mangled};
  }
  return (Kernel){0};
}

static bool is_private_kernel(Context *context) {
  Kernel kernel = missing_kernel(context);
  context->finding->detail = kernel.input ? kernel.input->path : NULL;
  return kernel.input;
}

/* Where to keep the path of this input's copy, which has every kernel that was exposed so far. */
static const char **copy_of(const char *path) {
  static Strings originals, copies;
  for (size_t i = 0; i < originals.count; i++)
    if (equal(originals.items[i], path))
      return &copies.items[i];
  PUSH(&originals, path);
  PUSH(&copies, NULL);
  return &copies.items[copies.count - 1];
}

static bool expose_kernel(Context *context) {
  Kernel kernel = missing_kernel(context);
  const char *objcopy = find_program("objcopy");
  if (!kernel.input || !objcopy || is_shared(kernel.input->path))
    return false;
  const char **copy = copy_of(kernel.input->path), *exposed = temporary_path(path_name(kernel.input->path));
  if (!exposed)
    return false;
  ExitStatus status;
  program_output(STRINGS(objcopy, format("--globalize-symbol=%s", kernel.mangled),
                         *copy ? *copy : path_absolute(kernel.input->path), exposed),
                 &status);
  if (status.code)
    return false;
  Command *command = &context->plan->command;
  bool replaced = false;
  for (size_t i = 0; i < command->args.count; i++) {
    const char *word = arg_text(&command->args.items[i]);
    if (equal(word, kernel.input->word) || equal(word, *copy)) {
      command_replace_at(command, i, STRINGS(exposed));
      replaced = true;
    }
  }
  if (*copy)
    remove(*copy);
  *copy = exposed;
  return replaced;
}

const Action private_kernel_actions[] = {
    {"expose-kernel", expose_kernel, 0, 0, NULL, false},
    {0},
};

const Detector private_kernel_detectors[] = {
    {"private-kernel", is_private_kernel, IN_LOG_NO},
    {0},
};
