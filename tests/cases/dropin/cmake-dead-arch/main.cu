#include <cstdio>
#include "factor.h"
__global__ void scale(int *v) {
  v[threadIdx.x] = FACTOR * threadIdx.x;
}
int main(int argc, char **) {
  if (argc > 1)
    return printf("factor %d\n", FACTOR) < 0; // needs no GPU
  int *d, h[4];
  if (cudaMalloc(&d, sizeof h))
    return 1;
  scale<<<1, 4>>>(d);
  if (cudaGetLastError() || cudaDeviceSynchronize() || cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost))
    return 2;
  printf("%d %d %d %d\n", h[0], h[1], h[2], h[3]);
}
