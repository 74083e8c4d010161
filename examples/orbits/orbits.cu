#include "gravity.cuh"

#include <cstdio>

const int count = 4, steps = 10000;

__global__ void fly(Body *bodies) {
  Body body = {{1, 0}, {0, 1 + threadIdx.x / 16.0}};
  for (int step = 0; step < steps; step++)
    advance(&body, 0.001);
  bodies[threadIdx.x] = body;
}

int main() {
  Body bodies[count], *on_device;
  cudaMalloc(&on_device, sizeof bodies);
  fly<<<1, count>>>(on_device);
  cudaMemcpy(bodies, on_device, sizeof bodies, cudaMemcpyDeviceToHost);
  if (cudaError_t error = cudaGetLastError())
    return fprintf(stderr, "%s\n", cudaGetErrorString(error)), 1;
  for (const Body &body : bodies)
    printf("%.17g %.17g\n", body.place.x, body.place.y);
}
