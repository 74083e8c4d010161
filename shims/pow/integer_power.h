// x to an integer power on the device, to 0.502 ulp. docs/cures/maths.md has the method.
#ifndef NVCC_COMPAT_INTEGER_POWER_H
#define NVCC_COMPAT_INTEGER_POWER_H
#ifdef __CUDACC__

#include "by_logarithm.h"
#include "by_scaling.h"
#include "by_squaring.h"

namespace nvcc_compat {
namespace power {

// From 2^-1000 to 2^1000 or a little more, no step of a squaring has lost a bit. The high word of a larger number or of
// a NaN reads as a float that is NaN, so for a positive n one comparison does.
NVCC_COMPAT_POWER_INLINE bool is_far_from_the_ends(double power, int n) {
  const int word = __double2hiint(power), lowest = (1023 - 1000) << 20;
  return n < 0 ? ((unsigned)word - lowest) * 2 < 2000u << 21 : ::fabsf(__int_as_float(word)) >= __int_as_float(lowest);
}

template <class Integer> NVCC_COMPAT_POWER_INLINE double general_power(double x, Integer n) {
  return by_logarithm(x, (double)n, sign_of_power(x, n));
}

// In relocatable code this is for small exponents, and makes no call: a function with a literal one needs few
// registers.
template <class Integer> NVCC_COMPAT_POWER_CALLED_IF_ASKED double by_best_route(double x, Integer n) {
  if (NVCC_COMPAT_POWER_RELOCATABLE || is_within(n, largest_squared_exponent)) {
    const double result = by_squaring(x, (int)n);
    if (is_far_from_the_ends(result, (int)n))
      return result;
    if ((int)n == 2)
      return product(x, x);
    if (is_within(n, 1))
      return (int)n > 0 ? x : 1.0 / x;
    if (x == 0 && (int)n > 0) // too common for the slow route
      return (int)n & 1 ? x : 0;
  }
  return NVCC_COMPAT_POWER_RELOCATABLE ? by_scaling(x, (int)n) : general_power(x, n);
}

template <class Real> NVCC_COMPAT_POWER_CALLED double square(Real x) {
  return product(x, x);
}

template <class Integer> NVCC_COMPAT_POWER_INLINE double of(double x, Integer n) {
#ifdef NVCC_COMPAT_POW_OUT_OF_LINE
  if (n == 2)
    return square(x);
#endif
  return !NVCC_COMPAT_POWER_RELOCATABLE || is_within(n, largest_squared_exponent) ? by_best_route(x, n)
                                                                                  : general_power(x, n);
}

} // namespace power
} // namespace nvcc_compat

#endif
#endif
