#include "cure/plan.h"

#include "cure/actions.h"
#include "rules/texts.h"

Plan plan_start(const Job *job) {
  return (Plan){.command = command_copy(&job->command), .host = job->host};
}

Plan plan_copy(const Plan *plan) {
  Plan copy = *plan;
  copy.command = command_copy(&plan->command);
  copy.variables = (Strings){0};
  strings_extend(&copy.variables, plan->variables);
  copy.cures = (Findings){0};
  EACH (Finding, finding, plan->cures)
    PUSH(&copy.cures, *finding);
  return copy;
}

const char *plan_signature(const Plan *plan) {
  Buffer text = {0};
  buffer_format(&text, "%u %d %d %s %s", plan->rewrites, plan->converts_utf16, plan->pre_volta, plan->command.program,
                strings_join(plan->variables, "\n"));
  EACH (Arg, arg, plan->command.args)
    buffer_format(&text, "\n%s\n%s", arg->word, arg->separate ? arg->value : "");
  const char *signature = hash_text(text.data);
  buffer_release(&text);
  return signature;
}

void plan_set_variable(Plan *plan, const char *name, const char *value) {
  const char *setting = format("%s=%s", name, value), *prefix = format("%s=", name);
  EACH (String, known, plan->variables)
    if (starts_with(*known, prefix)) {
      *known = setting;
      return;
    }
  PUSH(&plan->variables, setting);
}

/* A name comes from the compiler's output, and nvcc hands its arguments to a shell. */
static bool is_plain_name(const char *name) {
  return name && *name && *name != '-' && !strstr(name, "..") &&
         !name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./")];
}

static bool run_action(Context *context, const Call *call) {
  const char *name = context->finding->name;
  context->arguments = (Strings){0};
  EACH (String, argument, call->arguments) {
    if (strstr(*argument, "{name}") && !is_plain_name(name))
      return false;
    PUSH(&context->arguments, fill_in(context->job, *argument, name, NULL));
  }
  return action_named(call->name)->run(context);
}

CureResult plan_apply(const Job *job, Plan *plan, Finding *finding) {
  if (!finding->rule->cure.count)
    return CURE_DECLINED;
  Plan trial = plan_copy(plan);
  Context context = {job, &trial, finding, {0}};
  CureResult result = CURE_APPLIED;
  EACH (Call, call, finding->rule->cure)
    if (result && !run_action(&context, call))
      result = CURE_DECLINED;
  if (result && equal(plan_signature(&trial), plan_signature(plan)))
    result = CURE_NOTHING_NEW;
  if (result == CURE_APPLIED)
    *plan = trial;
  else
    release(trial.command.args.items);
  /* A further name for a cure that is already in place still belongs in its note. */
  bool is_recorded = result == CURE_APPLIED;
  EACH (Finding, cure, plan->cures)
    is_recorded |= result == CURE_NOTHING_NEW && cure->rule == finding->rule;
  if (is_recorded)
    PUSH(&plan->cures, *finding);
  return result;
}
