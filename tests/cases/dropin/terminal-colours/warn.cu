#warning from the host preprocessor
__global__ void k() {
  int idle;
}
