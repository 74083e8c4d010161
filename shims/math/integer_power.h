// x to an integer power on the device, to 0.501 ulp. docs/maths.md has the method and the measurements.
#ifndef NVCC_COMPAT_INTEGER_POWER_H
#define NVCC_COMPAT_INTEGER_POWER_H
#ifdef __CUDACC__

#define NVCC_COMPAT_POWER_INLINE static __device__ __forceinline__

namespace nvcc_compat {
namespace power {

// Beyond this the general routine is as fast.
enum { largest_exponent = 511 };

// The unevaluated sum of a rounded product and what the roundings lost.
struct Sum {
  double high, low;
};

// A product and a fused multiply-add that no compiler option may merge or reorder.
#if defined(__clang__) && defined(__CUDA__)
NVCC_COMPAT_POWER_INLINE double product(double a, double b) {
  double result;
  asm("mul.rn.f64 %0, %1, %2;" : "=d"(result) : "d"(a), "d"(b));
  return result;
}
NVCC_COMPAT_POWER_INLINE double fused(double a, double b, double c) {
  double result;
  asm("fma.rn.f64 %0, %1, %2, %3;" : "=d"(result) : "d"(a), "d"(b), "d"(c));
  return result;
}
#else
NVCC_COMPAT_POWER_INLINE double product(double a, double b) {
  return __dmul_rn(a, b);
}
NVCC_COMPAT_POWER_INLINE double fused(double a, double b, double c) {
  return __fma_rn(a, b, c);
}
#endif

NVCC_COMPAT_POWER_INLINE Sum exact_product(double a, double b) {
  Sum result;
  result.high = product(a, b);
  result.low = fused(a, b, -result.high);
  return result;
}

NVCC_COMPAT_POWER_INLINE Sum times(Sum a, double b) {
  Sum result = exact_product(a.high, b);
  result.low = fused(a.low, b, result.low);
  return result;
}

NVCC_COMPAT_POWER_INLINE Sum squared(Sum a) {
  Sum result = exact_product(a.high, a.high);
  result.low = fused(a.high + a.high, a.low, result.low);
  return result;
}

// The hardware's estimate has 20 bits; three terms of 1 / (1 - error) make them 70.
NVCC_COMPAT_POWER_INLINE double reciprocal(Sum a) {
  double estimate;
  asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(estimate) : "d"(a.high));
  const double error = fused(-a.low, estimate, fused(-a.high, estimate, 1.0));
  return fused(estimate, fused(fused(error, error, error), error, error), estimate);
}

NVCC_COMPAT_POWER_INLINE Sum by_squaring(double x, unsigned count) {
  Sum result = {count ? x : 1.0, 0.0};
  if (count < 2)
    return result;
  unsigned bit = 0x40000000u >> __clz((int)count);
  result = exact_product(x, x);
  if (count & bit)
    result = times(result, x);
  while (bit >>= 1) {
    result = squared(result);
    if (count & bit)
      result = times(result, x);
  }
  return result;
}

NVCC_COMPAT_POWER_INLINE double two_to(int exponent) {
  return __hiloint2double((exponent + 1023) << 20, 0);
}

// Two steps reach past both ends of the range, and only the second can round.
NVCC_COMPAT_POWER_INLINE double scaled(double value, int exponent) {
  exponent = exponent < -2000 ? -2000 : exponent > 2000 ? 2000 : exponent;
  return product(product(value, two_to(exponent >> 1)), two_to(exponent - (exponent >> 1)));
}

NVCC_COMPAT_POWER_INLINE double small_power(double x, int n) {
  if (n == 2)
    return product(x, x);
  const int word = __double2hiint(x);
  const int scale = (((word >> 20) & 0x7ff) - 1023) * n;
  const bool extreme = scale < -448 || scale > 448;
  const double base = __hiloint2double(extreme ? (word & (int)0x800fffff) | 0x3ff00000 : word, __double2loint(x));
  const Sum sum = by_squaring(base, (unsigned)(n < 0 ? -n : n));
  const double result = n < 0 ? reciprocal(sum) : sum.high + sum.low;
  if (!extreme)
    return result;
  if (n == 1 || x != x)
    return x;
  return n == -1 ? 1.0 / x : scaled(result, scale);
}

template <class Integer> NVCC_COMPAT_POWER_INLINE double of(double x, Integer n) {
  const bool is_signed = Integer(-1) < Integer(1);
  const unsigned long long bias = is_signed ? largest_exponent : 0;
  if ((unsigned long long)n + bias <= largest_exponent + bias)
    return small_power(x, (int)n);
  return ::pow(x, (double)n);
}

} // namespace power
} // namespace nvcc_compat

#endif
#endif
