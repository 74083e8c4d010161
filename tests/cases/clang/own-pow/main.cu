#include <cstdio>

extern __host__ __device__ double pow(double, int) throw();

__device__ float pow(float x, int n) {
  return x + n;
}

__global__ void raise(double *v, int n) {
  v[1] = pow(float(v[0]), n);
  v[0] = pow(v[0], n);
}

int main() {
  double h[] = {7, 0}, *d;
  cudaMalloc(&d, sizeof h);
  cudaMemcpy(d, h, sizeof h, cudaMemcpyHostToDevice);
  raise<<<1, 1>>>(d, 3);
  cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);
  printf("%s %.17g %.17g\n", cudaGetErrorName(cudaGetLastError()), h[0], h[1]);
}
