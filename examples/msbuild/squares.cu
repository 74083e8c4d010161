#include "squares.h"

// Visual Studio 16.8 left this declaration in the toolkit's headers without a body.
extern __host__ __device__ double pow(double, int);

__device__ double total;

__global__ void add_squares(int n) {
  total = 0;
  for (int i = 1; i <= n; i++)
    total += pow(static_cast<double>(i), 2);
}

double sum_of_squares(int n) {
  double sum = -1;
  add_squares<<<1, 1>>>(n);
  cudaMemcpyFromSymbol(&sum, total, sizeof sum);
  return sum;
}
