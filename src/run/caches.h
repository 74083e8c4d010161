/* Keeps ccache and sccache from handing back an object that we would not have built. They see the arguments, the
 * program that they start and one preprocessed form of the source, and a cure can depend on more than that. */
#pragma once
#include "run/launch.h"

/* Changes with this program, its data, the settings and the compilers, but not with where they are installed. */
const char *fingerprint(const Job *job);

/* For a launch that starts with a cache: adds what that cache cannot see. */
void inform_cache_behind(const Job *job, const Plan *plan, Launch *launch);

/* Whether a cache in front of us is preprocessing the source, in order to hash the result. */
bool is_preprocessing_for_cache(const Command *command);
bool inform_cache_in_front(const Job *job); /* adds to that result; false if it cannot */
