__global__ void fill(int *out) {
  *out = VALUE;
}
