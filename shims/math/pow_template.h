// From Visual Studio 16.8, pow on mixed types is a template that older toolkits take for host code. Explicit
// specializations give it device bodies and leave overload resolution alone. The result is double, as on the host.
#ifndef NVCC_COMPAT_POW_TEMPLATE_H
#define NVCC_COMPAT_POW_TEMPLATE_H
#ifdef __CUDACC__
#include "integer_power.h"

#ifdef __CUDA_ARCH__
#define NVCC_COMPAT_INTEGER_POW(x, n) nvcc_compat::power::of(x, n)
#else
#define NVCC_COMPAT_INTEGER_POW(x, n) ::pow(x, (double)n)
#endif
#define NVCC_COMPAT_REAL_POW(x, y) ::pow(x, (double)y)

#define NVCC_COMPAT_POW(Base, Exponent, KIND)                                                                          \
  template <> __host__ __device__ inline double pow<Base, Exponent, 0>(Base x, Exponent y) noexcept {                  \
    return NVCC_COMPAT_##KIND##_POW((double)x, y);                                                                     \
  }
#define NVCC_COMPAT_POW_OF(Base)                                                                                       \
  NVCC_COMPAT_POW(Base, short, INTEGER)                                                                                \
  NVCC_COMPAT_POW(Base, unsigned short, INTEGER)                                                                       \
  NVCC_COMPAT_POW(Base, int, INTEGER)                                                                                  \
  NVCC_COMPAT_POW(Base, unsigned, INTEGER)                                                                             \
  NVCC_COMPAT_POW(Base, long, INTEGER)                                                                                 \
  NVCC_COMPAT_POW(Base, unsigned long, INTEGER)                                                                        \
  NVCC_COMPAT_POW(Base, long long, INTEGER)                                                                            \
  NVCC_COMPAT_POW(Base, unsigned long long, INTEGER)
#define NVCC_COMPAT_POW_OF_INTEGER(Base)                                                                               \
  NVCC_COMPAT_POW_OF(Base)                                                                                             \
  NVCC_COMPAT_POW(Base, float, REAL)                                                                                   \
  NVCC_COMPAT_POW(Base, double, REAL)

NVCC_COMPAT_POW(float, double, REAL)
NVCC_COMPAT_POW(double, float, REAL)
NVCC_COMPAT_POW_OF(float)
NVCC_COMPAT_POW_OF(double)
NVCC_COMPAT_POW_OF_INTEGER(int)
NVCC_COMPAT_POW_OF_INTEGER(unsigned)
NVCC_COMPAT_POW_OF_INTEGER(long)
NVCC_COMPAT_POW_OF_INTEGER(unsigned long)
NVCC_COMPAT_POW_OF_INTEGER(long long)
NVCC_COMPAT_POW_OF_INTEGER(unsigned long long)

#undef NVCC_COMPAT_POW_OF_INTEGER
#undef NVCC_COMPAT_POW_OF
#undef NVCC_COMPAT_POW
#undef NVCC_COMPAT_REAL_POW
#undef NVCC_COMPAT_INTEGER_POW
#endif
#endif
