// x to any integer power, as the exponential of a logarithm. Both are taken from the nearest 256th of an octave.
#ifndef NVCC_COMPAT_POW_BY_LOGARITHM_H
#define NVCC_COMPAT_POW_BY_LOGARITHM_H

#include "roots_of_two.h"

// In relocatable code a call follows the ABI, and as one call this would take more registers than the toolkit's
// routine.
#if !NVCC_COMPAT_POWER_RELOCATABLE
#define NVCC_COMPAT_POWER_WHOLE NVCC_COMPAT_POWER_CALLED
#define NVCC_COMPAT_POWER_HALF NVCC_COMPAT_POWER_INLINE
#else
#define NVCC_COMPAT_POWER_WHOLE NVCC_COMPAT_POWER_INLINE
#define NVCC_COMPAT_POWER_HALF NVCC_COMPAT_POWER_CALLED_IF_ASKED
#endif

namespace nvcc_compat {
namespace power {

// A constant of 21 bits fits into its instruction, so each is rounded to that where it can be.

// How many steps a significand is below 2.
NVCC_COMPAT_POWER_INLINE int steps_below_two(double significand) {
  const float single = __int_as_float((__double2hiint(significand) - ((1023 - 127) << 20)) * 8);
  const float rounder = 12582912.0f; // 1.5 * 2^23, which leaves a whole number in the low bits
  float octaves;
  asm("lg2.approx.ftz.f32 %0, %1;" : "=f"(octaves) : "f"(single));
  const float steps = __fmaf_rn(octaves, -(float)steps_in_octave, rounder + (float)steps_in_octave);
  return __float_as_int(steps) - __float_as_int(rounder);
}

// The logarithm of a product that is within half a step of 1, to 2^-74.
NVCC_COMPAT_POWER_INLINE Sum logarithm(double significand, Root root) {
  const Sum near_one = exact_product(significand, root.rounded);
  const double r = sum(near_one.high, -1.0), rest = fused(near_one.high, root.error, near_one.low);
  const double minus_half = product(r, -0.5);
  double series = fused(r, 0.14285719394683838, -0.16666662693023682); // 1/7 and -1/6
  series = fused(r, series, 1.0 / 5);
  series = fused(r, series, -0.25);
  series = fused(r, series, 1.0 / 3);
  series = fused(r, fused(r, series, rest), -rest); // which also gives rest / (1 + r)
  Sum result;
  result.high = fused(minus_half, r, r);
  result.low = fused(r, series, sum(fused(minus_half, r, sum(r, -result.high)), rest));
  return result;
}

// The root times the exponential of about half a step at most, rounded once.
NVCC_COMPAT_POWER_INLINE double exponential(Sum y, Root root) {
  const double low = sum(y.low, root.error), whole = sum(y.high, low);
  double series = fused(whole, 0.00833333283662796, 0.041666656732559204); // 1/120 and 1/24
  series = fused(whole, series, 1.0 / 6);
  series = fused(whole, series, 0.5);
  const double linear = fused(root.rounded, y.high, root.rounded);
  const double lost = fused(root.rounded, y.high, sum(root.rounded, -linear));
  return sum(linear, fused(root.rounded, fused(product(whole, whole), series, low), lost));
}

// Takes the nearest whole number of steps out of y, and returns it.
NVCC_COMPAT_POWER_INLINE double take_steps(Sum &y) {
  const double step_high = 0.0027076061815023422, step_low = -7.440055859210031e-12; // log(2) / 256
  const double steps = ::rint(product(y.high, 369.329833984375));                    // 256 / log(2)
  y.high = fused(steps, -step_high, y.high);
  y.low = fused(steps, -step_low, y.low);
  return steps;
}

struct Logarithm {
  Sum rest;
  int steps;
};

// As templates, these are compiled only where they are called.
template <class Real> NVCC_COMPAT_POWER_HALF Logarithm logarithm_of(Real x) {
  const double significand = significand_of(x);
  const int below = steps_below_two(significand);
  Logarithm result;
  result.rest = logarithm(significand, root_of_two(below));
  result.steps = (exponent_of(x) + 1) * steps_in_octave - below;
  return result;
}

template <class Real> NVCC_COMPAT_POWER_HALF double power_from(Logarithm of_x, Real n) {
  Sum y = exact_product(n, of_x.rest.high);
  y.low = fused(n, of_x.rest.low, y.low);
  const int steps = __double2int_rn(fused(n, of_x.steps, take_steps(y))); // which saturates
  const int exponent = (steps >> step_bits) + 1;
  const double value = exponential(y, root_of_two(__byte_perm(steps, 0, 0x4440))); // its lowest byte
  return (unsigned)(exponent + 1020) <= 2040 ? shifted(value, exponent) : scaled(value, exponent);
}

// |x| to the n, for |n| >= 2, with the bits of `sign`.
template <class Real> NVCC_COMPAT_POWER_WHOLE double by_logarithm(Real x, double n, int sign) {
  return with_sign(sign_or_nan(x, sign), power_from(logarithm_of(x), n));
}

} // namespace power
} // namespace nvcc_compat

#endif
