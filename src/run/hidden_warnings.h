/* nvcc's -w also hides the warnings that show a kernel to be broken. As errors they still come through, and cost a
 * clean compile nothing. So the first run has them as errors, and only if one trips is the user's own command run. */
#pragma once
#include "run/attempt.h"

typedef struct {
  Attempt *attempt;     /* as good as one of the plan itself */
  const Strings *lines; /* with the hidden warnings among them */
} Reading;

Reading run_and_read(const Job *job, const Plan *plan);
