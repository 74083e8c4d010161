/* A program that the preloaded library has sent to us. */
#pragma once
#include "base/text.h"

_Noreturn void run_caught(Strings words); /* its path, and then all of its arguments from argv[0] on */

/* cmake.c: runs a configure, and again if a rule cures its failure. */
_Noreturn void run_cmake(Strings argv);

/* Whether the rule lets `words` run in place of a command that could not start. Tells the user. */
bool may_run_instead(const char *rule_id, const char *name, Strings words);

/* Prints our common.mk and returns 0, if `makefile` is written for the old SDK's. */
int supply_sdk_makefile(const char *tried, const char *makefile);
