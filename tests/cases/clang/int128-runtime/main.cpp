#include <cuda_runtime.h>

#include "trials.h"

typedef void Launch(size_t count, const Operands *in, Answers *out);
Launch by_clang_16, by_clang_19;

int main() {
  const std::vector<Operands> trials = make_trials(4000000);
  const size_t count = trials.size();
  std::vector<Answers> answers(count);
  Operands *in;
  Answers *out;
  cudaMalloc(&in, count * sizeof *in);
  cudaMalloc(&out, count * sizeof *out);
  cudaMemcpy(in, trials.data(), count * sizeof *in, cudaMemcpyHostToDevice);
  for (Launch *launch : {by_clang_16, by_clang_19}) {
    cudaMemset(out, 0, count * sizeof *out);
    launch(count, in, out);
    cudaMemcpy(answers.data(), out, count * sizeof *out, cudaMemcpyDeviceToHost);
    if (cudaError_t error = cudaGetLastError())
      return printf("%s\n", cudaGetErrorName(error)), 1;
    long wrong = 0;
    for (size_t i = 0; i < count; i++)
      check(trials[i], answers[i], &wrong);
    printf("%zu trials, %ld wrong\n", count, wrong);
  }
}
