#include <which.h>
static_assert(WHICH == 1 && LAST && NAMED_HOST);
__global__ void fill(int *out) {
  *out = WHICH;
}
