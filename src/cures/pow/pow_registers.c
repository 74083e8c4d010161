#include "cures/pow/pow_registers.h"

#include "cures/pow/registers.h"
#include "launch/by_products.h"
#include "storage/files.h"
#include "toolchain/groups.h"

/* For shims/pow/pow_int.h. */
#define OUT_OF_LINE "-DNVCC_COMPAT_POW_OUT_OF_LINE"
#define TOOLKITS_POW "-DNVCC_COMPAT_TOOLKITS_POW"

#define TOOLKITS_ROUTINE "__internal_accurate_pow" /* its pow calls this */
#define OUR_NAMESPACE "nvcc_compat5power"          /* as it is mangled */

/* Each quarter of a multiprocessor has 512 registers for each lane, and gives them to warps in steps of 8. */
enum { REGISTERS_FOR_LANE = 512, STEP = 8, LARGEST_BLOCK_FITS = 64, MOST_REGISTERS = 255 };

/* One source whose device code may call our pow. */
typedef struct {
  size_t place; /* among the command's sources */
  Registers ours, toolkits;
} Comparison;

typedef VECTOR(Comparison) Comparisons;

bool has_own_pow(const Plan *plan) {
  EACH (Edit, edit, plan->edits)
    if (edit->kind == EDIT_SHIM && ends_with(edit->new.items[0], "pow/pow_int.h"))
      return !command_has_word(&plan->command, TOOLKITS_POW);
  return false;
}

/* Limits */

static bool launches_cooperatively(const Job *job) {
  Strings words = STRINGS(COOPERATIVE_WORDS);
  EACH (String, word, words)
    if (scan_sights(job->scan, *word))
      return true;
  return false;
}

/* Then any step up may count. A whole cooperative grid must fit at once, a function's caller in another file may have
 * any bounds, and these three architectures divide their registers otherwise. */
static bool is_tight(const Job *job, const Figure *figure) {
  return launches_cooperatively(job) || !figure->is_kernel || figure->arch == 53 || figure->arch == 60 ||
         figure->arch == 62;
}

static int toolkits_count(const Registers *toolkits, const Figure *ours) {
  const char *name = strstr(ours->name, OUR_NAMESPACE) ? TOOLKITS_ROUTINE : ours->name;
  int count = 0;
  EACH (Figure, figure, toolkits->figures)
    if (figure->arch == ours->arch && equal(figure->name, name) && figure->registers > count)
      count = figure->registers;
  return count;
}

/* The most registers with which every launch works that does with the toolkit's pow. */
static int limit_for(const Job *job, const Registers *toolkits, const Figure *figure) {
  int taken = (toolkits_count(toolkits, figure) + STEP - 1) / STEP * STEP;
  if (is_tight(job, figure))
    return taken > FEW_REGISTERS ? taken : FEW_REGISTERS;
  if (figure->is_bounded)
    return MOST_REGISTERS;
  return taken <= LARGEST_BLOCK_FITS ? LARGEST_BLOCK_FITS
                                     : REGISTERS_FOR_LANE / (REGISTERS_FOR_LANE / taken) / STEP * STEP;
}

static bool fits(const Job *job, const Registers *ours, const Registers *toolkits) {
  /* In a whole program a kernel's figure covers its callees. */
  bool has_callers_elsewhere = command_is_relocatable(&job->command);
  EACH (Figure, figure, ours->figures)
    if ((figure->is_kernel || has_callers_elsewhere) && !equal(figure->name, TOOLKITS_ROUTINE) &&
        figure->registers > limit_for(job, toolkits, figure))
      return false;
  return ours->is_whole;
}

/* One limit for all kernels, or 0 if that would take registers from one that has more with the toolkit's pow too. */
static int common_limit(const Job *job, Comparisons comparisons) {
  int limit = MOST_REGISTERS, needed = 0;
  EACH (Comparison, comparison, comparisons)
    EACH (Figure, figure, comparison->toolkits.figures) {
      int own = limit_for(job, &comparison->toolkits, figure);
      limit = figure->is_kernel && own < limit ? own : limit;
      needed = !figure->is_bounded && figure->registers > needed ? figure->registers : needed;
    }
  return needed <= limit ? limit : 0;
}

/* Evidence */

/* A call in host code also puts our pow into the listing, but then only headings name it. */
static bool lists_call(Span listing) {
  for (const char *name = listing.data; (name = strstr(name, "3powI")); name++) {
    const char *at = name, *types = name + strlen("3powI");
    if (!*types || strchr("fde", types[1])) /* the exponent's is mangled as a floating type */
      continue;
    while (at > listing.data && !strchr("\n{", *at) && !starts_with(at, "___device__("))
      at--;
    if (*at != '_')
      return true;
  }
  return false;
}

static bool may_call_own_pow(const Plan *plan, const Source *source) {
  enum { LARGEST_LISTING = 1 << 30 };
  Strings listings = by_products(plan, source, ".gpu");
  Buffer text = {0};
  bool may = !listings.count;
  EACH (String, listing, listings)
    may = may || !read_file(*listing, LARGEST_LISTING, &text).ok || lists_call(buffer_span(&text));
  buffer_release(&text);
  return may;
}

/* Then the machine code is made by a link that knows nothing of this. */
static bool optimises_at_link(const Context *context) {
  const Command *command = &context->plan->command;
  Targets targets = {0};
  bool does = command_has_trait(command, OPTION_LTO) || command_has_word(command, "-foffload-lto");
  if (command->dialect == DIALECT_NVCC && named_targets(command, &targets))
    EACH (Target, target, targets)
      does |= target->kind == IMAGE_LTO;
  return does;
}

static Edits form_of_pow(const char *macro) {
  Edits edits = {0};
  edit_append(&edits, STRINGS(macro));
  return edits;
}

static Registers registers_under(const Job *job, const Plan *plan, const Comparison *comparison) {
  return registers_if_built(job, plan, &command_sources(&plan->command).items[comparison->place], &comparison->ours);
}

/* The toolkit's pow is compiled only where a figure is high enough to matter. */
static Comparisons compare(const Context *context) {
  const Job *job = context->job;
  Plan plain = plan_with(context->plan, form_of_pow(TOOLKITS_POW));
  Sources sources = command_sources(&context->plan->command);
  Comparisons comparisons = {0};
  for (size_t i = 0; i < sources.count; i++) {
    if (sources.items[i].language != LANGUAGE_CUDA || !may_call_own_pow(context->plan, &sources.items[i]))
      continue;
    Comparison comparison = {.place = i};
    if (!optimises_at_link(context))
      comparison.ours = registers_as_built(job, context->plan, &sources.items[i]);
    if (comparison.ours.is_whole && !fits(job, &comparison.ours, &comparison.toolkits))
      comparison.toolkits = registers_under(job, &plain, &comparison);
    PUSH(&comparisons, comparison);
  }
  return comparisons;
}

static Comparisons remembered_comparisons(const Context *context) {
  static const char *signature;
  static Comparisons comparisons;
  if (!equal(signature, plan_signature(context->plan)))
    comparisons = compare(context);
  signature = plan_signature(context->plan);
  return comparisons;
}

static bool has_pow(const Context *context) {
  return has_own_pow(context->plan) && !command_has(&context->plan->command, "-optix-ir"); /* which has no blocks */
}

static bool may_stop_launch(const Context *context) {
  Comparisons comparisons = remembered_comparisons(context);
  EACH (Comparison, comparison, comparisons)
    if (!fits(context->job, &comparison->ours, &comparison->toolkits))
      return true;
  return false;
}

/* The cure */

static bool all_fit_with(const Context *context, Edits edits, Comparisons comparisons) {
  Plan plan = plan_with(context->plan, edits);
  EACH (Comparison, comparison, comparisons) {
    Registers registers = comparison->ours.is_whole ? registers_under(context->job, &plan, comparison) : (Registers){0};
    if (!fits(context->job, &registers, &comparison->toolkits))
      return false;
  }
  return true;
}

/* None if no one limit serves. The option reaches every source of the command, and no PTX file. */
static Edits register_limit(const Context *context, Comparisons comparisons) {
  const Command *command = &context->plan->command;
  bool can_limit = command->dialect == DIALECT_NVCC && command_mode(command) != MODE_PTX &&
                   command_sources(command).count == 1 && comparisons.items[0].toolkits.is_whole &&
                   !strstr(strings_join(command_values(command, "-Xptxas"), " "), "maxrreg");
  int limit = can_limit ? common_limit(context->job, comparisons) : 0;
  Edits edits = {0};
  if (limit)
    edit_replace_all(&edits, command_args(command, "-maxrregcount"), STRINGS(format("-maxrregcount=%d", limit)));
  return edits;
}

/* A call keeps loops rolled, as the toolkit's own routine does. */
static Cure fit_pow(const Context *context) {
  Comparisons comparisons = remembered_comparisons(context);
  if (!comparisons.count)
    return cured((Edits){0});
  if (all_fit_with(context, form_of_pow(OUT_OF_LINE), comparisons))
    return cured(form_of_pow(OUT_OF_LINE));
  Edits limit = register_limit(context, comparisons);
  return cured(limit.count && all_fit_with(context, limit, comparisons) ? limit : form_of_pow(TOOLKITS_POW));
}

const Action pow_actions[] = {
    {"fit-pow", fit_pow},
    {0},
};

const Detector pow_detectors[] = {
    {"own-pow", has_pow, IN_LOG_NO},
    {"pow-may-stop-launch", may_stop_launch, IN_LOG_NO},
    {0},
};
