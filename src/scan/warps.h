/* What the scanned files assume about the GPU that they run on. */
#pragma once
#include "scan/scan.h"

/* Why the code may rely on the threads of a warp running in lockstep, as a clause; NULL if nothing shows that. */
const char *lockstep_reliance(const Scan *scan);

/* Where the code tests __CUDA_ARCH__ against Volta or later; NULL if it does not. */
const char *volta_test(const Scan *scan);
