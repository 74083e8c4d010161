#include <cstdio>
#include <cuda_runtime.h>
#if OLD_SYNC
int wait_for_gpu() {
  return cudaThreadSynchronize();
}
#else
int wait_for_gpu() {
  return cudaDeviceSynchronize();
}
#endif
int main() {
  printf("old sync %d, kepler %d\n", OLD_SYNC, KEPLER);
}
