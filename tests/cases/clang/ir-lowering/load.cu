#include <cstdio>

static const char *const modules[] = {
#include "modules.inc"
};

int main() {
  for (const char *ptx : modules) {
    double results[17], *out, x = 2.5;
    int n = 3;
    cudaLibrary_t library = nullptr;
    cudaKernel_t kernel = nullptr;
    cudaLibraryLoadData(&library, ptx, nullptr, nullptr, 0, nullptr, nullptr, 0);
    cudaLibraryGetKernel(&kernel, library, "compute");
    cudaMalloc(&out, sizeof results);
    void *arguments[] = {&out, &x, &n};
    cudaLaunchKernel((const void *)kernel, 1, 1, arguments, 0, 0);
    cudaMemcpy(results, out, sizeof results, cudaMemcpyDeviceToHost);
    if (cudaError_t error = cudaGetLastError())
      return printf("%s\n", cudaGetErrorName(error)), 1;
    for (double result : results)
      printf("%.6g ", result);
    puts("");
  }
}
