#pragma once
#include "cures/cure.h"

bool rescues_old_code(const Context *context);
const char *pattern_with_name(const Context *context, const char *source); /* {name} stays text */
bool makes_host_code(const Context *context);
const char *word_watched_by(const Call *call); /* what the scan must look for on its behalf, or NULL */
