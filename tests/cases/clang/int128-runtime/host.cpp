// Runs the device runtime's routines on the host.
#include "int128_arithmetic.h"
#include "trials.h"

static Answers by_runtime(const Operands &in) {
  const nvcc_compat_division division = nvcc_compat_divide(in.a, in.b);
  int overflowed;
  const i128 product = nvcc_compat_checked_product(in.a, in.b, &overflowed);
  const double positive = 2 * fabs(in.real);
  return {{division.quotient, division.remainder, u128(nvcc_compat_signed_quotient(in.a, in.b)),
           u128(nvcc_compat_signed_remainder(in.a, in.b)), u128(product), u128(overflowed),
           bits(nvcc_compat_unsigned_to_double(in.a)), bits(nvcc_compat_unsigned_to_float(in.a)),
           bits(nvcc_compat_signed_to_double(in.a)), bits(nvcc_compat_signed_to_float(in.a)),
           nvcc_compat_double_to_unsigned(positive), nvcc_compat_double_to_unsigned(float(positive)),
           u128(nvcc_compat_double_to_signed(in.real)), u128(nvcc_compat_double_to_signed(float(in.real)))}};
}

static long wrong_saturations() {
  const i128 largest = ~u128(0) >> 1;
  return (nvcc_compat_double_to_signed(0x1p127) != largest) + (nvcc_compat_double_to_signed(-0x1p127) != ~largest) +
         (nvcc_compat_double_to_signed(-INFINITY) != ~largest) + (nvcc_compat_double_to_signed(NAN) != 0) +
         (nvcc_compat_double_to_unsigned(0x1p128) != ~u128(0)) + (nvcc_compat_double_to_unsigned(-5) != 0);
}

int main() {
  const std::vector<Operands> trials = make_trials(4000000);
  long wrong = wrong_saturations();
  for (const Operands &in : trials) {
    check(in, by_runtime(in), &wrong);
    const uint64_t divisor = uint64_t(in.b) | uint64_t(1) << 63;
    const uint64_t reciprocal = nvcc_compat_exact_reciprocal(divisor, nvcc_compat_near_reciprocal(divisor));
    wrong += reciprocal != uint64_t(~u128(0) / divisor);
  }
  printf("%zu trials, %ld wrong\n", trials.size(), wrong);
}
