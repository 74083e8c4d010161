#include "trials.h"

static __global__ void answer(const Operands *in, Answers *out) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = by_operators(in[i]);
}

void LAUNCH(size_t count, const Operands *in, Answers *out) {
  answer<<<count / 128, 128>>>(in, out);
}
