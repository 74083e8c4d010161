#include "clang/gpu_targets.h"

#include "clang/steps.h"
#include "cure/actions.h"
#include "scan/warps.h"
#include "util/files.h"

enum { LAST_WITH_SM_35_DEFAULT = 16, LAST_WITH_KNOWN_DEFAULT = 22, FIRST_WITHOUT_DEFAULT_PTX = 20 };

static bool is_device_only(const Command *command) {
  return command_has(command, "--cuda-device-only");
}

static bool runs_ptxas(const Command *command) {
  return command_mode(command) <= (is_device_only(command) ? MODE_COMPILE : MODE_PTX) &&
         !command_has(command, "--cuda-host-only -fsyntax-only") &&
         !(is_device_only(command) && command_has_word(command, "-emit-llvm"));
}

static Target own_image(Arch arch, ImageKind kind) {
  return (Target){.source = arch, .code = arch, .kind = kind};
}

static bool has_image(Targets targets, Target wanted) {
  EACH (Target, target, targets)
    if (target->kind == wanted.kind && equal(arch_text(target->code, wanted.kind), arch_text(wanted.code, wanted.kind)))
      return true;
  return false;
}

/* Clang makes the machine code of each architecture from that architecture's own PTX, and no other. */
static bool clang_can_spell(Targets targets) {
  EACH (Target, target, targets)
    if (!has_image(targets, own_image(target->source, IMAGE_MACHINE)) ||
        !equal(arch_text(target->source, IMAGE_PTX), arch_text(target->code, IMAGE_PTX)))
      return false;
  return true;
}

bool gpu_targets_set(Command *command, const Toolkit *toolkit, Targets targets) {
  command_remove(command, "--cuda-gpu-arch --cuda-include-ptx --no-cuda-include-ptx");
  steps_cancel_images(command);
  bool has_fatbin = runs_ptxas(command) && !is_device_only(command);
  Strings words = has_fatbin ? STRINGS("--no-cuda-include-ptx=all") : (Strings){0};
  EACH (Target, target, targets) {
    const char *source = arch_text(target->source, IMAGE_MACHINE);
    strings_add_once(&words, format("--cuda-gpu-arch=%s", source));
    if (target->kind == IMAGE_PTX && has_fatbin)
      strings_add_once(&words, format("--cuda-include-ptx=%s", source));
  }
  command_append(command, words);
  return !runs_ptxas(command) || clang_can_spell(targets) || steps_order_images(command, toolkit, targets);
}

static bool includes_ptx(const Plan *plan, const char *arch) {
  bool included = plan->host.version.parts[0] < FIRST_WITHOUT_DEFAULT_PTX;
  EACH (Arg, arg, plan->command.args)
    if (arg_is(arg, "--cuda-include-ptx --no-cuda-include-ptx") &&
        (equal(arg->value, "all") || equal(arg->value, arch)))
      included = arg_is(arg, "--cuda-include-ptx");
  return included;
}

/* Empty if the command names none, or one that only Clang can resolve, such as `native`. */
static Targets named_targets(const Plan *plan) {
  Targets targets = steps_ordered_images(&plan->command);
  Strings names = strings_split(strings_join(command_values(&plan->command, "--cuda-gpu-arch"), ","), ",");
  if (targets.count)
    return targets;
  EACH (String, name, names) {
    Arch arch;
    ImageKind kind;
    if (!arch_parse(*name, &arch, &kind) || kind != IMAGE_MACHINE)
      return (Targets){0};
    targets_add(&targets, own_image(arch, IMAGE_MACHINE));
    if (includes_ptx(plan, *name))
      targets_add(&targets, own_image(arch, IMAGE_PTX));
  }
  return targets;
}

/* The same targets as a command for nvcc, so that one policy serves both compilers. */
static Context as_nvcc(const Context *context, Targets targets) {
  const Command *clang = &context->plan->command;
  Strings words = words_for_targets(targets);
  PUSH(&words, !is_device_only(clang) ? "-c" : runs_ptxas(clang) ? "-cubin" : "-ptx");
  strings_extend(&words, STRINGS(command_is_relocatable(clang) ? "-rdc=true" : "-rdc=false", "source.cu"));
  Plan *plan = NEW(Plan);
  *plan = (Plan){.command = {.dialect = DIALECT_NVCC, .args = args_parse(DIALECT_NVCC, words)},
                 .host = context->plan->host};
  return (Context){context->job, plan, context->finding, {0}};
}

static bool asks(Context *nvcc, const char *detector) {
  return detector_named(detector)->holds(nvcc);
}

static bool does(Context *nvcc, const char *action) {
  return action_named(action)->run(nvcc);
}

/* Unlike nvcc 13, Clang can simply be asked for pre-Volta PTX. */
static bool adopt_targets(Context *context, const Context *nvcc) {
  Targets targets;
  if (!command_targets(&nvcc->plan->command, &targets) || !targets.count)
    return false;
  EACH (Target, target, targets) {
    if (nvcc->plan->pre_volta)
      target->source.number = nvcc->plan->pre_volta;
    if (target->kind == IMAGE_PTX)
      target->code = target->source;
  }
  context->finding->detail =
      format("%s%s", targets_text(targets), nvcc->plan->keeps_lockstep ? ", with pre-Volta warp scheduling" : "");
  return gpu_targets_set(&context->plan->command, context->job->toolkit, targets);
}

bool gpu_target_is_dead(Context *context) {
  Targets targets = named_targets(context->plan);
  bool all_live = true;
  EACH (Target, target, targets)
    all_live &= !context->job->toolkit || numbers_have(context->job->toolkit->archs, target->code.number);
  if (all_live || !runs_ptxas(&context->plan->command) || !command_has(&context->job->command, "--cuda-gpu-arch"))
    return false;
  Context nvcc = as_nvcc(context, targets);
  return asks(&nvcc, "future-archs") || asks(&nvcc, "dead-and-living-archs") || asks(&nvcc, "only-dead-archs");
}

bool gpu_retarget(Context *context) {
  Context nvcc = as_nvcc(context, named_targets(context->plan));
  const char *before = plan_signature(nvcc.plan), *name = context->finding->name;
  bool served = !asks(&nvcc, "future-archs") || does(&nvcc, "serve-future-archs");
  if (served && asks(&nvcc, "dead-and-living-archs"))
    served = does(&nvcc, "drop-dead-archs");
  else if (served && asks(&nvcc, "only-dead-archs"))
    served = (asks(&nvcc, "only-dead-pre-volta-archs") && does(&nvcc, "pre-volta")) || does(&nvcc, "raise-dead-archs");
  context->finding->name = name;
  return served && !equal(before, plan_signature(nvcc.plan)) && adopt_targets(context, &nvcc);
}

static Arch default_arch(const Plan *plan) {
  return (Arch){plan->host.version.parts[0] <= LAST_WITH_SM_35_DEFAULT ? 35 : 52, 0};
}

static bool takes_dead_default(Context *context) {
  const Toolkit *toolkit = context->job->toolkit;
  Arch arch = default_arch(context->plan);
  context->finding->name = arch_text(arch, IMAGE_MACHINE);
  return toolkit && toolkit->archs.count && !numbers_have(toolkit->archs, arch.number) &&
         !command_has(&context->plan->command, "--cuda-gpu-arch");
}

bool gpu_default_is_dead(Context *context) {
  return context->plan->host.version.parts[0] <= LAST_WITH_KNOWN_DEFAULT && runs_ptxas(&context->plan->command) &&
         takes_dead_default(context);
}

/* Nobody asked for an old GPU here, so the old scheduling is imitated only for code that shows a need for it. */
bool gpu_choose_default(Context *context) {
  if (!takes_dead_default(context))
    return false;
  Targets targets = {0};
  PUSH(&targets, own_image(default_arch(context->plan), IMAGE_MACHINE));
  PUSH(&targets, own_image(default_arch(context->plan), IMAGE_PTX));
  Context nvcc = as_nvcc(context, targets);
  bool stays_old = context->job->toolkit->archs.items[0] < FIRST_VOLTA || lockstep_reliance(context->job->scan);
  return ((stays_old && does(&nvcc, "pre-volta")) || does(&nvcc, "raise-dead-archs")) && adopt_targets(context, &nvcc);
}

bool gpu_schedule_as_pre_volta(Context *context) {
  Context nvcc = as_nvcc(context, named_targets(context->plan));
  return does(&nvcc, "pre-volta") && adopt_targets(context, &nvcc);
}

/* ptxas makes machine code for a new GPU from older PTX, unless the source would then leave out its code for it. */
bool gpu_compile_for_known_target(Context *context) {
  Command *command = &context->plan->command;
  Targets asked = named_targets(context->plan), targets = {0};
  if (!context->job->toolkit || !asked.count || volta_test(context->job->scan))
    return false;
  const char *listing = program_output(
      STRINGS(command->program, "--target=nvptx64-nvidia-cuda", "-nogpulib", "--print-supported-cpus"), NULL);
  Strings known = strings_split(listing, " \t\r\n");
  EACH (Target, target, asked) {
    Arch source = target->source;
    if (!strings_have(known, arch_text(source, IMAGE_MACHINE))) {
      if (source.suffix || !numbers_have(context->job->toolkit->archs, source.number))
        return false;
      while (source.number >= FIRST_VOLTA && !strings_have(known, arch_text(source, IMAGE_MACHINE)))
        source.number--;
      context->finding->detail = arch_text(source, IMAGE_MACHINE);
    }
    targets_add(&targets, (Target){source, target->kind == IMAGE_PTX ? source : target->code, target->kind, false});
    if (source.number < FIRST_VOLTA && source.number != target->source.number)
      return false;
  }
  return gpu_targets_set(command, context->job->toolkit, targets);
}
