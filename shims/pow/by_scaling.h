// x to a small integer power near or past the ends of the range, by squaring its significand.
#ifndef NVCC_COMPAT_POW_BY_SCALING_H
#define NVCC_COMPAT_POW_BY_SCALING_H

#include "by_squaring.h"

namespace nvcc_compat {
namespace power {

// For 2 <= |n| <= 16. The power of its significand cannot leave the range.
NVCC_COMPAT_POWER_INLINE double by_scaling(double x, int n) {
  const unsigned count = magnitude(n);
  const double significand = significand_of(x);
  Sum even = exact_product(significand, significand);
  for (unsigned bit = 0x40000000u >> __clz((int)count); bit > 1; bit >>= 1)
    even = squared(times_if(count & bit, even, significand));
  const Sum whole = times_if(n & 1, even, significand);
  const double value = n < 0 ? reciprocal(whole) : sum(whole.high, whole.low);
  return with_sign(sign_or_nan(x, sign_of_power(x, n)), scaled(value, exponent_of(x) * n));
}

} // namespace power
} // namespace nvcc_compat

#endif
