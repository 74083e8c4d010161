/* Make's recipes, which shims/make/hook.mk sends through us. */
#pragma once
#include "util/text.h"

_Noreturn void run_recipe(Strings words);         /* a shell, its flags, and the recipe */
_Noreturn void run_named_compiler(Strings words); /* a command of that recipe, as the shell expanded it */
