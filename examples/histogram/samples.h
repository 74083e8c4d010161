#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/* Repeatable samples in [0, 1), densest in the middle. */
void fill_samples(float *samples, int count);

#ifdef __cplusplus
}
#endif
