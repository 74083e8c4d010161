// The steps that the routes to an integer power are made of.
#ifndef NVCC_COMPAT_POW_ARITHMETIC_H
#define NVCC_COMPAT_POW_ARITHMETIC_H

// Under -G nothing is optimised, and as one function a route would take 96 registers.
#ifdef __CUDACC_DEBUG__
#define NVCC_COMPAT_POWER_INLINE static __device__ inline
#else
#define NVCC_COMPAT_POWER_INLINE static __device__ __forceinline__
#endif

#if defined(__clang__) && defined(__CUDA__)
#define NVCC_COMPAT_POWER_CALLED static __device__ __attribute__((noinline))
#else
#define NVCC_COMPAT_POWER_CALLED static __device__ __noinline__
#endif

// Inlined, a literal exponent folds to a few instructions, but the loop around them may take more registers.
#ifdef NVCC_COMPAT_POW_OUT_OF_LINE
#define NVCC_COMPAT_POWER_CALLED_IF_ASKED NVCC_COMPAT_POWER_CALLED
#else
#define NVCC_COMPAT_POWER_CALLED_IF_ASKED NVCC_COMPAT_POWER_INLINE
#endif

#if defined(__CUDACC_RDC__) || defined(__CLANG_RDC__)
#define NVCC_COMPAT_POWER_RELOCATABLE 1
#else
#define NVCC_COMPAT_POWER_RELOCATABLE 0
#endif

namespace nvcc_compat {
namespace power {

// The unevaluated sum of a rounded result and what the roundings lost.
struct Sum {
  double high, low;
};

// Operations that no compiler option may merge or reorder.
#if defined(__clang__) && defined(__CUDA__)
NVCC_COMPAT_POWER_INLINE double sum(double a, double b) {
  double result;
  asm("add.rn.f64 %0, %1, %2;" : "=d"(result) : "d"(a), "d"(b));
  return result;
}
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
NVCC_COMPAT_POWER_INLINE double sum(double a, double b) {
  return __dadd_rn(a, b);
}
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

NVCC_COMPAT_POWER_INLINE double with_high_word(int word, double x) {
  return __hiloint2double(word, __double2loint(x));
}

// x times 2 to the `exponent`, where both x and the result are normal numbers.
NVCC_COMPAT_POWER_INLINE double shifted(double x, int exponent) {
  return with_high_word((int)((unsigned)__double2hiint(x) + ((unsigned)exponent << 20)), x);
}

NVCC_COMPAT_POWER_INLINE unsigned magnitude(int n) {
  return n < 0 ? 0u - (unsigned)n : (unsigned)n;
}

template <class Integer> NVCC_COMPAT_POWER_INLINE bool is_within(Integer n, unsigned limit) {
  const bool is_signed = Integer(-1) < Integer(1);
  if (sizeof n > sizeof limit)
    return (unsigned long long)n + (is_signed ? limit : 0) <= (is_signed ? 2 * limit : limit);
  return (is_signed ? magnitude((int)n) : (unsigned)n) <= limit;
}

// From 1 to 2. It and the exponent are read from the bits, whatever kind of number x is.
NVCC_COMPAT_POWER_INLINE double significand_of(double x) {
  return with_high_word((__double2hiint(x) & 0xfffff) | 0x3ff00000, x);
}

NVCC_COMPAT_POWER_INLINE int exponent_of(double x) {
  return ((__double2hiint(x) >> 20) & 0x7ff) - 1023;
}

// A power of |x|, from its value and exponent. Two factors reach past both ends of the range, and only the second can
// round. From |n| = 2, the exponent of a zero, subnormal or infinite x sends the result to 0 or infinity.
NVCC_COMPAT_POWER_INLINE double scaled(double value, int exponent) {
  if (magnitude(exponent) > 2000)
    return __hiloint2double(exponent < 0 ? 0 : 0x7ff00000, 0);
  return product(product(value, shifted(1.0, exponent >> 1)), shifted(1.0, exponent - (exponent >> 1)));
}

// As in C, the exponent is converted first, and from 2^53 every double is even.
template <class Integer> NVCC_COMPAT_POWER_INLINE int sign_of_power(double x, Integer n) {
  const bool may_be_odd = sizeof n < 8 || ::fabs((double)n) < 9007199254740992.0;
  return may_be_odd ? __double2hiint(x) & (int)((unsigned)n << 31) : 0;
}

// These bits make a NaN of any number.
NVCC_COMPAT_POWER_INLINE int sign_or_nan(double x, int sign) {
  return x != x ? sign | 0x7ff80000 : sign;
}

NVCC_COMPAT_POWER_INLINE double with_sign(int sign, double positive) {
  return with_high_word(__double2hiint(positive) | sign, positive);
}

} // namespace power
} // namespace nvcc_compat

#endif
