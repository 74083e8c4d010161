#include <cmath>
namespace {
__device__ double bias;
}
__global__ void raise(double *v, int n) {
  v[0] = ldexp(v[0], n) + sqrt(v[1]) + bias;
}
const char *where() {
  return __FILE__;
}
