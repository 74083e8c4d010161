// Compares device pow with the host's long double pow. Each line of output counts one kind of fault.
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdio>
#include <random>
#include <vector>

struct Call {
  double base;
  long long exponent;
  double result;
};

template <class Base, class Exponent> static __global__ void at_run_time(Call *calls, size_t count) {
  const size_t i = blockIdx.x * 256 + threadIdx.x;
  if (i < count)
    calls[i].result = i % 2 ? std::pow((Base)calls[i].base, (Exponent)calls[i].exponent)
                            : ::pow((Base)calls[i].base, (Exponent)calls[i].exponent);
}

template <int exponent> static __global__ void literal(Call *calls, size_t count) {
  const size_t i = blockIdx.x * 256 + threadIdx.x;
  if (i < count)
    calls[i].result = pow(calls[i].base, exponent);
}

#ifdef __CUDACC_RDC__
#define CHECK_ALL check_relocatable_code
#else
#define CHECK_ALL check_whole_program
#endif

const double bound_past_511 = 0.52;

static long checked, wrong_specials, inexact, beyond_bound;

// `unit` is the spacing of the result type at 1.
static void judge(const Call &call, long double unit) {
  // glibc gets the sign of powl(-inf, -2^63) wrong.
  const long double exact =
      std::isinf(call.base) ? pow(call.base, (double)call.exponent) : powl(call.base, (double)call.exponent);
  const bool single = unit == FLT_EPSILON;
  const double nearest = single ? (float)exact : (double)exact;
  const int lowest = single ? -126 : -1022;
  const bool small_exponent = call.exponent >= -511 && call.exponent <= 511;
  checked++;
  if (!std::isfinite(nearest) || exact == 0 || std::isnan(call.result) ||
      std::signbit(call.result) != std::signbit(nearest)) {
    const bool same = call.result == nearest && std::signbit(call.result) == std::signbit(nearest);
    wrong_specials += !(std::isnan(nearest) ? std::isnan(call.result) : same);
  } else if (call.result != nearest) {
    const long double error = fabsl(call.result - exact) / ldexpl(unit, std::max(ilogbl(exact), lowest));
    inexact += small_exponent && nearest == exact;
    beyond_bound += error > std::max(ilogbl(exact) < lowest ? 0.76 : 0.502, small_exponent ? 0 : bound_past_511);
  }
}

template <class Base> static std::vector<Call> calls_for(const std::vector<long long> &exponents) {
  typedef std::numeric_limits<Base> Limits;
  static std::mt19937_64 random(4);
  std::uniform_real_distribution<double> fraction(-1, 1);
  std::vector<Call> calls;
  for (long long n : exponents) {
    std::vector<double> bases = {
        0, INFINITY, NAN, 0.5, 0.1, 1 + (double)Limits::epsilon(), 1 - (double)Limits::epsilon()};
    for (Base edge : {Limits::denorm_min(), Limits::min() / 3, Limits::min(), Limits::max()})
      bases.push_back(edge);
    for (int whole = 1; whole <= 256; whole++)
      bases.push_back(whole);
    // Results near 1, anywhere, and where subnormals, the other route and overflow begin.
    for (int sample = 0; sample < 200; sample++)
      for (double log2_result : {fraction(random), 1100 * fraction(random), -1048 + 30 * fraction(random),
                                 -1005 + 20 * fraction(random), 1005 + 20 * fraction(random), 1024 + fraction(random)})
        bases.push_back(exp2(log2_result / (n ? n : 1)));
    for (double base : bases)
      for (double sign : {1, -1})
        calls.push_back({(Base)(sign * base), n, 0});
  }
  return calls;
}

static void run(void (*kernel)(Call *, size_t), std::vector<Call> calls, long double unit) {
  const size_t size = calls.size() * sizeof(Call);
  Call *device = nullptr;
  cudaMalloc(&device, size);
  cudaMemcpy(device, calls.data(), size, cudaMemcpyHostToDevice);
  kernel<<<calls.size() / 256 + 1, 256>>>(device, calls.size());
  cudaMemcpy(calls.data(), device, size, cudaMemcpyDeviceToHost);
  cudaFree(device);
  for (const Call &call : calls) {
    const long before = wrong_specials + inexact + beyond_bound;
    judge(call, unit);
    if (before < 10 && wrong_specials + inexact + beyond_bound > before)
      printf("pow(%a, %lld) gave %a\n", call.base, call.exponent, call.result);
  }
}

template <class Base, class Exponent> static void check_types() {
  typedef std::numeric_limits<Exponent> Limits;
  std::vector<long long> exponents = {Limits::min(), (long long)(Limits::max() / 2),
                                      (long long)(Limits::max() / 2 - 1)};
  for (long long n = -66; n <= 66; n++)
    exponents.push_back(n);
  for (long long n :
       {127LL, 255LL, 510LL, 511LL, 512LL, 1075LL, 100001LL, 300000LL, (long long)INT_MAX, (1LL << 32) + 2})
    exponents.insert(exponents.end(), {n, -n});
  std::vector<long long> representable;
  for (long long n : exponents)
    if ((Exponent)n == (long double)n)
      representable.push_back(n);
#ifdef __clang__ // its device pow(float, int) returns float
  const bool single = sizeof(Base) == sizeof(float) && std::is_same<Exponent, int>::value;
#else
  const bool single = false;
#endif
  run(at_run_time<Base, Exponent>, calls_for<Base>(representable), single ? FLT_EPSILON : DBL_EPSILON);
}

template <int... exponents> static void check_literals() {
  (run(literal<exponents>, calls_for<double>({exponents}), DBL_EPSILON), ...);
}

void CHECK_ALL() {
  check_types<double, int>();
  check_types<double, unsigned>();
  check_types<double, long long>();
  check_types<double, unsigned long>();
  check_types<double, signed char>();
  check_types<double, bool>();
  check_types<float, int>();
  check_types<float, short>();
  check_literals<0, 1, 2, 3, 4, 5, 6, 7, 8, 16, 33, 64, -1, -2, -3, -64, 511, 512, INT_MAX, INT_MIN>();
  printf("%s, %ld calls\n", cudaGetErrorName(cudaGetLastError()), checked);
  printf("%ld wrong zeros, infinities, NaNs or signs\n", wrong_specials);
  printf("%ld missed exact results\n", inexact);
  printf("%ld errors beyond the bound\n", beyond_bound);
}

#ifndef __CUDACC_RDC__
void check_relocatable_code();

int main() {
  check_whole_program();
  check_relocatable_code();
}
#endif
