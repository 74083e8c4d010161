#include "samples.h"

#include <stdint.h>

void fill_samples(float *samples, int count) {
  uint64_t state = 1;
  for (int i = 0; i < count; i++) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    samples[i] = (float)((state >> 48) + (state >> 32 & 0xffff)) / 131072;
  }
}
