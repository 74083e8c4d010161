#include "name.h"
__global__ void NAME(int *out) {
  *out = 1;
}
