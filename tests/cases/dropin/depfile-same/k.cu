#ifdef __CUDA_ARCH__
#include "device_only.h"
#else
#define VALUE 0
#endif
__global__ void fill(int *out) {
  *out = VALUE;
}
