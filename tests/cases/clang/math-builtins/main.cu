#include <cmath>
#include <cstdio>

// clang-format off
#define UNARY(X) X(acos) X(asin) X(asinh) X(atan) X(atanh) X(cbrt) X(cos) X(cosh) X(erf) X(erfc) X(exp) X(exp10) \
  X(exp2) X(expm1) X(lgamma) X(log) X(log10) X(log1p) X(log2) X(logb) X(sin) X(sinh) X(tan) X(tanh) X(tgamma) X(ilogb)
#define BINARY(X) X(atan2) X(fdim) X(hypot) X(nextafter) X(pow) X(remainder)
#define SCALING(X) X(powi) X(ldexp) X(scalbn)
#define ROUNDING(X) X(acosh) X(lrint) X(llrint) X(lround) X(llround)
// clang-format on

struct Results {
  double wide[64], narrow[64];
  int count;
};

__host__ __device__ Results compute(double x, double y, int n) {
  Results r = {};
#define BOTH(name, ...)                                                                                                \
  r.wide[r.count] = __builtin_##name(__VA_ARGS__), r.narrow[r.count++] = __builtin_##name##f(__VA_ARGS__);
#define OF_X(name) BOTH(name, x)
#define OF_Y(name) BOTH(name, y)
#define OF_Y_X(name) BOTH(name, y, x)
#define OF_X_N(name) BOTH(name, x, n)
  UNARY(OF_X) BINARY(OF_Y_X) SCALING(OF_X_N) ROUNDING(OF_Y) BOTH(fmod, y * 0x1p70, 7 * x) int exponent;
  BOTH(frexp, y, &exponent)
  r.wide[r.count++] = exponent;
  return r;
}

__global__ void on_device(Results *out, int *inexact_squares, double x, double y, int n) {
  if (threadIdx.x == 0)
    *out = compute(x, y, n);
  const double base = threadIdx.x + 1;
  atomicAdd(inexact_squares, pow(base, n - 3) != base * base);
}

int main() {
  Results got, *out;
  int inexact_squares = 0, *counter;
  cudaMalloc(&out, sizeof got);
  cudaMalloc(&counter, sizeof(int));
  cudaMemset(counter, 0, sizeof(int));
  on_device<<<1, 256>>>(out, counter, 0.375, 2.5, 5);
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  cudaMemcpy(&inexact_squares, counter, sizeof(int), cudaMemcpyDeviceToHost);
  if (cudaError_t error = cudaGetLastError())
    return printf("%s\n", cudaGetErrorName(error)), 1;
  const Results right = compute(0.375, 2.5, 5);
  for (int i = 0; i < right.count; i++)
    if (!(fabs(got.wide[i] - right.wide[i]) <= 2e-15 * fabs(right.wide[i]) &&
          fabs(got.narrow[i] - right.narrow[i]) <= 1e-6 * fabs(right.narrow[i])))
      printf("result %d is %a and %a, not %a and %a\n", i, got.wide[i], got.narrow[i], right.wide[i], right.narrow[i]);
  printf("%d results, %d inexact squares\n", got.count, inexact_squares);
}
