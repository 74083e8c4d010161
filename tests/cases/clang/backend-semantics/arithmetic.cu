__device__ float root(float x) {
  return sqrtf(x);
}

__device__ float quotient(float x, float y) {
  return x / y;
}

__device__ float square_less(float x, float y) {
  return x * x - y;
}
