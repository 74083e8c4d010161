// What scripts/verify-clang builds: libdevice, a warp shuffle, an atomic and the C++ library.
#include <cstdio>
#include <memory>

__global__ void sum(double *total) {
  double part = exp2(double(threadIdx.x)) + rsqrt(4.0);
  for (int distance = 16; distance; distance /= 2)
    part += __shfl_down_sync(~0U, part, distance);
  if (threadIdx.x == 0)
    atomicAdd(total, part);
}

int main(int argc, char **) {
  if (argc > 1) // the host's part only
    return printf("%d %d\n", CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10), 0;
  const auto total = std::make_shared<double>(0);
  double *on_device;
  cudaMalloc(&on_device, sizeof(double));
  cudaMemset(on_device, 0, sizeof(double));
  sum<<<2, 32>>>(on_device);
  cudaMemcpy(total.get(), on_device, sizeof(double), cudaMemcpyDeviceToHost);
  printf("%s %.1f\n", cudaGetErrorName(cudaGetLastError()), *total);
}
