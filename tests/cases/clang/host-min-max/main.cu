#include <cstdio>

__host__ __device__ int clamp(int x) {
  return max(-4, min(x, 4));
}

__global__ void kernel(int *x) {
  *x = clamp(*x) + min(*x, 2);
}

int main(int argc, char **) {
  printf("%d %u %g %g %d\n", min(argc, 7), max(-argc, 2U), max(1.5F, 2.5), min(3.0F, NAN), clamp(-9));
}
