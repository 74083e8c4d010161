// Compound growth on the GPU. Bare nvcc stops with "Unresolved extern function '_Z3powdi'".
#include <cstdio>

#include "platform_math.h"

__global__ void grow(double *amounts, double rate) {
  int year = threadIdx.x;
  amounts[year] = 1000 * pow(1 + rate, year);
}

int main() {
  const int years = 4;
  double amounts[years], *on_device = nullptr;
  if (cudaError_t error = cudaMalloc(&on_device, sizeof amounts)) {
    std::printf("The program starts, but has no GPU for its kernel (%s).\n", cudaGetErrorName(error));
    return 0;
  }

  grow<<<1, years>>>(on_device, 0.5);
  cudaMemcpy(amounts, on_device, sizeof amounts, cudaMemcpyDeviceToHost);
  if (cudaError_t error = cudaGetLastError()) {
    std::fprintf(stderr, "The kernel failed: %s\n", cudaGetErrorString(error));
    return 1;
  }
  for (int year = 0; year < years; year++)
    std::printf("year %d: %.2f\n", year, amounts[year]);
}
