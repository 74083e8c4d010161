/* GPU architectures that the toolkit no longer has, or does not have yet; and pre-Volta warp scheduling. */
#include "cure/actions.h"

#include "cure/link_inputs.h"
#include "scan/warps.h"
#include "toolchain/gpus.h"
#include "util/places.h"

enum { FIRST_ARCH = 10, PASCAL = 60, PASCAL_WITH_DOT_PRODUCTS = 61 };

typedef struct {
  Targets living, dead, future;
  const char *group; /* native, all or all-major, which nvcc resolves to living ones */
} Census;

static int oldest_living(const Context *context) {
  return context->job->toolkit->archs.items[0];
}

static bool is_living(const Context *context, int arch) {
  return numbers_have(context->job->toolkit->archs, arch);
}

static bool is_future(const Context *context, int arch) {
  Numbers living = context->job->toolkit->archs;
  return arch > living.items[living.count - 1] || release_with_arch(matrix_load(context->job->settings), arch);
}

/* Before CUDA 13, nvcc also refuses an -arch that a later one overrides. Only its output shows that. */
static void add_overridden(const Context *context, Census *census) {
  Strings named = command_values(&context->plan->command, "-arch");
  for (size_t i = 0; context->finding->output && i + 1 < named.count; i++) {
    Target target = {0};
    if (arch_parse(named.items[i], &target.code, &target.kind) && target.code.number < oldest_living(context))
      PUSH(&census->dead, (Target){target.code, target.code, IMAGE_MACHINE, false});
  }
}

/* Empty where nothing may be changed: a slip such as sm_99, or a configure check that asks about an architecture. */
static Census take_census(const Context *context) {
  Census census = {0};
  Targets targets;
  const Job *job = context->job;
  Command command = context->plan->command;
  const char *arch = command_value(&command, "-arch");
  if (arch && is_one_of(arch, "native all all-major")) {
    census.group = arch;
    command = command_copy(&command);
    command_remove(&command, "-arch");
  }
  if (!job->toolkit || !job->toolkit->archs.count || !command_targets(&command, &targets))
    return census;
  if (!job->check)
    add_overridden(context, &census);
  EACH (Target, target, targets) {
    bool living = is_living(context, target->source.number) && is_living(context, target->code.number);
    bool dead = target->source.number >= FIRST_ARCH && target->source.number < oldest_living(context);
    bool is_asked = job->check == CHECK_FEATURE || (job->check == CHECK_CMAKE_FEATURE && !target->from_cmake);
    if (!living && (is_asked || !(dead || is_future(context, target->code.number))))
      return (Census){0};
    Targets *group = living ? &census.living : dead ? &census.dead : &census.future;
    PUSH(group, *target);
  }
  return census;
}

static bool report(Context *context, Targets targets, bool holds) {
  Strings names = {0};
  EACH (Target, target, targets)
    strings_add_once(&names,
                     arch_text(is_living(context, target->code.number) ? target->source : target->code, IMAGE_MACHINE));
  if (holds && targets.count)
    context->finding->name = strings_join(names, ", ");
  return holds && targets.count;
}

static int newest_source(Targets targets) {
  int newest = 0;
  EACH (Target, target, targets)
    newest = target->source.number > newest ? target->source.number : newest;
  return newest;
}

static bool has_future(Context *context) {
  return report(context, take_census(context).future, true);
}

static bool has_dead_and_living(Context *context) {
  Census census = take_census(context);
  return report(context, census.dead, census.living.count || census.group);
}

static bool has_only_dead(Context *context) {
  Census census = take_census(context);
  return report(context, census.dead, !census.living.count && !census.group);
}

static bool has_only_dead_pre_volta(Context *context) {
  return has_only_dead(context) && newest_source(take_census(context).dead) < FIRST_VOLTA &&
         !command_is_relocatable(&context->plan->command);
}

static bool was_made_pre_volta(Context *context) {
  return context->plan->keeps_lockstep;
}

static bool is_cubin_for_unknown_gpu(Context *context) {
  if (command_mode(&context->plan->command) != MODE_CUBIN)
    return false;
  Numbers gpus = wanted_gpus(context->job->settings);
  return gpus.count != 1 || !is_living(context, gpus.items[0]);
}

static Target image(int source, int code, ImageKind kind) {
  return (Target){.source = {source, 0}, .code = {code, 0}, .kind = kind};
}

static bool has_machine_code_for(Targets targets, int gpu) {
  EACH (Target, target, targets)
    if (target->kind != IMAGE_PTX && machine_code_runs_on(target->code.number, gpu))
      return true;
  return false;
}

static bool has_ptx(Targets targets) {
  EACH (Target, target, targets)
    if (target->kind == IMAGE_PTX && !target->code.suffix)
      return true;
  return false;
}

static bool takes_one_target(const Command *command) {
  return command_mode(command) == MODE_PTX || command_mode(command) == MODE_CUBIN;
}

/* From the newest source that the GPU can run. PTX would do, but not from a toolkit that is newer than the driver. */
static void add_machine_code(const Context *context, Targets *targets, int gpu) {
  int source = 0;
  EACH (Target, target, *targets)
    if (!target->source.suffix && target->source.number <= gpu && target->source.number > source)
      source = target->source.number;
  if (is_living(context, gpu) && !has_machine_code_for(*targets, gpu))
    targets_add(targets, image(source ? source : gpu, gpu, IMAGE_MACHINE));
}

static void set_targets(Context *context, Targets targets) {
  Command *command = &context->plan->command;
  Numbers gpus = takes_one_target(command) ? (Numbers){0} : wanted_gpus(context->job->settings);
  EACH (int, gpu, gpus)
    add_machine_code(context, &targets, *gpu);
  command_set_targets(command, targets);
  if (!command_has(command, "-Wno-deprecated-gpu-targets") && oldest_living(context) < FIRST_VOLTA)
    command_append(command, STRINGS("-Wno-deprecated-gpu-targets"));
  Targets living = {0}; /* a later rule drops the others */
  EACH (Target, target, targets)
    if (is_living(context, target->code.number))
      PUSH(&living, *target);
  context->finding->detail = targets_text(living);
}

static void keep_group(Context *context, const char *group) {
  if (!group)
    return;
  command_append(&context->plan->command, STRINGS("-arch", group));
  context->finding->detail = *context->finding->detail ? format("%s, %s", context->finding->detail, group) : group;
}

static bool decline(Context *context, const char *reason) {
  context->finding->detail = reason;
  return false;
}

static bool serve_future(Context *context) {
  Census census = take_census(context);
  Targets targets = census.living;
  const Release *release = NULL;
  bool is_portable = census.living.count;
  EACH (Target, future, census.future) {
    int nearest_known = 0;
    EACH (int, arch, context->job->toolkit->archs)
      nearest_known = *arch < future->code.number ? *arch : nearest_known;
    int source = is_living(context, future->source.number) ? future->source.number : nearest_known;
    targets_add(&targets, image(source, source, IMAGE_PTX));
    is_portable |= !future->code.suffix;
    release = release_with_arch(matrix_load(context->job->settings), future->code.number);
  }
  if (!is_portable || command_mode(&context->plan->command) == MODE_CUBIN)
    return decline(context,
                   release ? format("it needs CUDA %s", version_text(release->cuda, 2)) : "it needs a later release");
  /* A device link needs some machine code. */
  if (!census.living.count && command_is_relocatable(&context->plan->command) && targets.count)
    add_machine_code(context, &targets, newest_source(targets));
  EACH (Target, dead, census.dead)
    PUSH(&targets, *dead);
  if (census.future.count) {
    set_targets(context, targets);
    keep_group(context, census.group);
  }
  return true;
}

/* What the dead entries served stays served: Turing ran Volta's code, and every GPU ran their PTX. */
static bool drop_dead(Context *context) {
  Census census = take_census(context);
  Targets targets = census.living;
  EACH (Target, dead, census.dead) {
    bool asks_for_old_scheduling =
        is_living(context, dead->code.number) && dead->code.number >= FIRST_VOLTA && dead->source.number < FIRST_VOLTA;
    if (asks_for_old_scheduling && lockstep_reliance(context->job->scan))
      return decline(context, lockstep_reliance(context->job->scan));
    if (is_living(context, dead->code.number))
      add_machine_code(context, &targets, dead->code.number);
    else if (dead->kind == IMAGE_PTX || machine_code_runs_on(dead->code.number, oldest_living(context)))
      add_machine_code(context, &targets, oldest_living(context));
  }
  if (has_ptx(census.dead) && !has_ptx(targets) && targets.count)
    targets_add(&targets, image(newest_source(targets), newest_source(targets), IMAGE_PTX));
  if (census.dead.count) {
    set_targets(context, targets);
    keep_group(context, census.group);
  }
  return true;
}

/* All from one source architecture: its machine code, its PTX for later GPUs, and any living code that was named. */
static bool replace_dead(Context *context, Targets dead, int source) {
  Mode mode = command_mode(&context->plan->command);
  Numbers gpus = wanted_gpus(context->job->settings);
  Targets targets = {0};
  EACH (Target, target, dead)
    if (target->kind == IMAGE_MACHINE && is_living(context, target->code.number) && target->code.number >= source)
      targets_add(&targets, image(source, target->code.number, IMAGE_MACHINE));
  if (!targets.count && is_cubin_for_unknown_gpu(context))
    return false;
  if (!targets.count)
    PUSH(&targets, image(source, mode == MODE_CUBIN ? gpus.items[0] : source, IMAGE_MACHINE));
  if (mode == MODE_PTX)
    targets.count = 0;
  if (mode != MODE_CUBIN)
    PUSH(&targets, image(source, source, IMAGE_PTX));
  set_targets(context, targets);
  return true;
}

static bool use_objects_archs(Context *context) {
  Targets targets = relocatable_targets(context), asked = {0};
  command_targets(&context->plan->command, &asked);
  /* If one of the user's own targets works, the others are theirs to judge. */
  EACH (Target, target, asked)
    if (target->kind == IMAGE_MACHINE && is_living(context, target->code.number) &&
        has_machine_code_for(targets, target->code.number))
      return false;
  if (targets.count)
    command_set_targets(&context->plan->command, targets);
  context->finding->detail = targets.count ? targets_text(targets) : NULL;
  return targets.count;
}

static bool raise_dead(Context *context) {
  const Command *command = &context->plan->command;
  Targets dead = take_census(context).dead;
  bool has_kernels = command_compiles(command, LANGUAGE_CUDA);
  if (!dead.count || (!has_kernels && command_links(command) && use_objects_archs(context)))
    return true;
  const char *reliance =
      has_kernels && newest_source(dead) < FIRST_VOLTA ? lockstep_reliance(context->job->scan) : NULL;
  if (reliance && command_mode(command) != MODE_DEPEND)
    return decline(context, reliance);
  /* Volta has the newer instructions, but an older GPU in the machine must still be served. */
  Numbers gpus = wanted_gpus(context->job->settings);
  bool serves_older = gpus.count && gpus.items[0] < FIRST_VOLTA;
  return replace_dead(context, dead,
                      is_living(context, FIRST_VOLTA) && !serves_older ? FIRST_VOLTA : oldest_living(context));
}

static const char *why_not_pre_volta(const Context *context, Targets targets) {
  const Command *command = &context->plan->command;
  if (command_is_relocatable(command))
    return "with relocatable device code (-rdc) the old scheduling has given wrong results";
  if (command_has(command, "-optix-ir"))
    return "OptiX IR cannot have the old scheduling";
  EACH (Target, target, targets)
    if (target->code.suffix)
      return format("%s cannot have the old scheduling", arch_text(target->code, IMAGE_MACHINE));
  const char *file = newest_source(targets) >= FIRST_VOLTA ? volta_test(context->job->scan) : NULL;
  return file ? format("%s also has code for newer GPUs, which a pre-Volta target would leave out", file) : NULL;
}

/* The targets that `native`, `all` or no option at all stand for, near enough: each GPU gets the same code. */
static Targets implied_targets(const Context *context) {
  int arch = is_living(context, FIRST_VOLTA) ? FIRST_VOLTA : oldest_living(context);
  Targets targets = {0};
  PUSH(&targets, image(arch, arch, IMAGE_MACHINE));
  PUSH(&targets, image(arch, arch, IMAGE_PTX));
  return targets;
}

/* CUDA 13 compiles for nothing before Turing, but its assembler still takes PTX that is marked for Pascal. */
static void imitate_pascal(Plan *plan, int source) {
  plan->pre_volta = source;
  plan_overlay(plan, data_path("shims/overlays/pre-volta"));
  command_append(&plan->command, STRINGS(format("-DNVCC_COMPAT_CUDA_ARCH=%d0", source)));
}

static bool schedule_as_pre_volta(Context *context) {
  Plan *plan = context->plan;
  Targets asked, targets = {0};
  if (!context->job->toolkit || plan->keeps_lockstep)
    return plan->keeps_lockstep;
  int oldest = oldest_living(context);
  bool is_plain_list = command_targets(&plan->command, &asked);
  if (!is_plain_list || (!asked.count && oldest >= FIRST_VOLTA))
    asked = implied_targets(context);
  Census census = take_census(context);
  if (!census.dead.count && newest_source(asked) < FIRST_VOLTA)
    return true;
  if (why_not_pre_volta(context, asked))
    return decline(context, why_not_pre_volta(context, asked));
  plan->keeps_lockstep = true;
  if (oldest >= FIRST_VOLTA)
    imitate_pascal(plan, newest_source(asked) > PASCAL ? PASCAL_WITH_DOT_PRODUCTS : PASCAL);
  if (census.dead.count)
    return replace_dead(context, census.dead, oldest);
  EACH (Target, target, asked) {
    int source = oldest >= FIRST_VOLTA                 ? oldest
                 : target->source.number < FIRST_VOLTA ? target->source.number
                                                       : PASCAL_WITH_DOT_PRODUCTS;
    if (target->kind != IMAGE_PTX || command_mode(&plan->command) != MODE_CUBIN) /* -arch=sm_90 implies PTX too */
      targets_add(&targets, image(source, target->kind == IMAGE_PTX ? source : target->code.number, target->kind));
  }
  set_targets(context, targets);
  return true;
}

/* Relocatable code is not known to keep the old scheduling. */
static bool make_relocatable(Context *context) {
  Plan *plan = context->plan;
  Targets targets;
  if (!context->job->toolkit || plan->keeps_lockstep)
    return false;
  bool is_pre_volta = command_targets(&plan->command, &targets) &&
                      (targets.count ? newest_source(targets) : oldest_living(context)) < FIRST_VOLTA;
  if (is_pre_volta && lockstep_reliance(context->job->scan))
    return false;
  if (!command_is_relocatable(&plan->command)) {
    command_remove(&plan->command, "-rdc");
    command_append(&plan->command, STRINGS("-rdc=true"));
  }
  return true;
}

const Action arch_actions[] = {
    {"serve-future-archs", serve_future, 0, 0, NULL, false},
    {"drop-dead-archs", drop_dead, 0, 0, NULL, false},
    {"raise-dead-archs", raise_dead, 0, 0, NULL, false},
    {"pre-volta", schedule_as_pre_volta, 0, 0, NULL, false},
    {"objects-archs", use_objects_archs, 0, 0, NULL, false},
    {"relocatable", make_relocatable, 0, 0, NULL, false},
    {0},
};

const Detector arch_detectors[] = {
    {"future-archs", has_future, IN_LOG_NO},
    {"dead-and-living-archs", has_dead_and_living, IN_LOG_NO},
    {"only-dead-archs", has_only_dead, IN_LOG_NO},
    {"only-dead-pre-volta-archs", has_only_dead_pre_volta, IN_LOG_NO},
    {"cubin-for-unknown-gpu", is_cubin_for_unknown_gpu, IN_LOG_NO},
    {"made-pre-volta", was_made_pre_volta, IN_LOG_NO},
    {0},
};
