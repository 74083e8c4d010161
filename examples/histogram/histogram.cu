#include "samples.h"

#include <cstdio>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <vector>

const int bins = 8, count = 1 << 20, block = 256;

__global__ void tally(const float *samples, int *totals) {
  __shared__ int counts[bins];
  if (threadIdx.x < bins)
    counts[threadIdx.x] = 0;
  __syncthreads();
  atomicAdd(&counts[int(sqrtf(samples[blockIdx.x * block + threadIdx.x]) * bins)], 1);
  __syncthreads();
  if (threadIdx.x < bins)
    atomicAdd(&totals[threadIdx.x], counts[threadIdx.x]);
}

int main() {
  std::vector<float> samples(count);
  fill_samples(samples.data(), count);
  thrust::device_vector<float> on_device = samples;
  thrust::device_vector<int> totals(bins);
  tally<<<count / block, block>>>(on_device.data().get(), totals.data().get());
  for (int total : totals)
    printf("%d ", total);
  printf("of %d\n", thrust::reduce(totals.begin(), totals.end()));
}
