// The operators, iterators and helpers that CUB 3 dropped, in terms of their successors.
#ifndef NVCC_COMPAT_CUB_NAMES_H
#define NVCC_COMPAT_CUB_NAMES_H
#ifdef __CUDACC__

#include <cub/config.cuh>
#include <cuda/functional>
#include <cuda/ptx>
#include <cuda/std/functional>
#include <cuda/std/limits>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_iterator.h>

#define CUB_MAX(a, b) (((b) > (a)) ? (b) : (a))
#define CUB_MIN(a, b) (((b) < (a)) ? (b) : (a))
#define CUB_QUOTIENT_FLOOR(x, y) ((x) / (y))
#define CUB_QUOTIENT_CEILING(x, y) (((x) + (y)-1) / (y))
#define CUB_ROUND_UP_NEAREST(x, y) (CUB_QUOTIENT_CEILING(x, y) * (y))
#define CUB_ROUND_DOWN_NEAREST(x, y) (CUB_QUOTIENT_FLOOR(x, y) * (y))

CUB_NAMESPACE_BEGIN

using Sum = ::cuda::std::plus<>;
using Difference = ::cuda::std::minus<>;
using Division = ::cuda::std::divides<>;
using Equality = ::cuda::std::equal_to<>;
using Inequality = ::cuda::std::not_equal_to<>;
using Max = ::cuda::maximum<>;
using Min = ::cuda::minimum<>;

template <class Value, class Offset = ptrdiff_t>
using ConstantInputIterator = THRUST_NS_QUALIFIER::constant_iterator<Value>;
template <class Value, class Offset = ptrdiff_t>
using CountingInputIterator = THRUST_NS_QUALIFIER::counting_iterator<Value>;
template <class Offset = ptrdiff_t> using DiscardOutputIterator = THRUST_NS_QUALIFIER::discard_iterator<>;
template <class Value, class Function, class Input, class Offset = ptrdiff_t>
using TransformInputIterator = THRUST_NS_QUALIFIER::transform_iterator<Function, Input, Value, Value>;

template <int number> struct Int2Type {
  enum { VALUE = number };
};

template <class Real> struct FpLimits {
  static __host__ __device__ constexpr Real Max() {
    return ::cuda::std::numeric_limits<Real>::max();
  }
  static __host__ __device__ constexpr Real Lowest() {
    return ::cuda::std::numeric_limits<Real>::lowest();
  }
};

template <class Numerator, class Denominator>
__host__ __device__ constexpr Numerator DivideAndRoundUp(Numerator n, Denominator d) {
  return static_cast<Numerator>(n / d + (n % d != 0));
}

#define NVCC_COMPAT_FORWARD(Result, declarator, call)                                                                  \
  __device__ __forceinline__ Result declarator {                                                                       \
    return call;                                                                                                       \
  }
NVCC_COMPAT_FORWARD(unsigned, LaneId(), ::cuda::ptx::get_sreg_laneid())
NVCC_COMPAT_FORWARD(unsigned, WarpId(), ::cuda::ptx::get_sreg_warpid())
NVCC_COMPAT_FORWARD(unsigned, LaneMaskLt(), ::cuda::ptx::get_sreg_lanemask_lt())
NVCC_COMPAT_FORWARD(unsigned, LaneMaskLe(), ::cuda::ptx::get_sreg_lanemask_le())
NVCC_COMPAT_FORWARD(unsigned, LaneMaskGt(), ::cuda::ptx::get_sreg_lanemask_gt())
NVCC_COMPAT_FORWARD(unsigned, LaneMaskGe(), ::cuda::ptx::get_sreg_lanemask_ge())
NVCC_COMPAT_FORWARD(void, CTA_SYNC(), __syncthreads())
NVCC_COMPAT_FORWARD(int, CTA_SYNC_AND(int vote), __syncthreads_and(vote))
NVCC_COMPAT_FORWARD(int, CTA_SYNC_OR(int vote), __syncthreads_or(vote))
NVCC_COMPAT_FORWARD(void, WARP_SYNC(unsigned lanes), __syncwarp(lanes))
NVCC_COMPAT_FORWARD(int, WARP_ALL(int vote, unsigned lanes), __all_sync(lanes, vote))
NVCC_COMPAT_FORWARD(int, WARP_ANY(int vote, unsigned lanes), __any_sync(lanes, vote))
NVCC_COMPAT_FORWARD(int, WARP_BALLOT(int vote, unsigned lanes), static_cast<int>(__ballot_sync(lanes, vote)))
NVCC_COMPAT_FORWARD(void, ThreadTrap(), __trap())
#undef NVCC_COMPAT_FORWARD

CUB_NAMESPACE_END

#endif
#endif
