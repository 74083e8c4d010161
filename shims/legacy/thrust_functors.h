// The functors and traits that Thrust 3 dropped.
#ifndef NVCC_COMPAT_THRUST_FUNCTORS_H
#define NVCC_COMPAT_THRUST_FUNCTORS_H
#ifdef __cplusplus

#include <cuda/std/functional>
#include <cuda/std/limits>
#include <thrust/functional.h>

THRUST_NAMESPACE_BEGIN

template <class Argument, class Result> struct unary_function {
  using argument_type = Argument;
  using result_type = Result;
};

template <class First, class Second, class Result> struct binary_function {
  using first_argument_type = First;
  using second_argument_type = Second;
  using result_type = Result;
};

// Unlike cuda::std::identity, it converts to its type.
template <class Value = void> struct identity : unary_function<Value, Value> {
  __host__ __device__ constexpr const Value &operator()(const Value &value) const {
    return value;
  }
  __host__ __device__ constexpr Value &operator()(Value &value) const {
    return value;
  }
  __host__ __device__ constexpr Value &&operator()(Value &&value) const {
    return static_cast<Value &&>(value);
  }
};
template <> struct identity<void> : ::cuda::std::identity {};

template <class Predicate> struct unary_negate {
  mutable Predicate pred;
  __host__ __device__ explicit unary_negate(Predicate predicate) : pred(predicate) {}
  template <class Value> __host__ __device__ bool operator()(const Value &value) const {
    return !pred(value);
  }
};

template <class Predicate> struct binary_negate {
  mutable Predicate pred;
  __host__ __device__ explicit binary_negate(Predicate predicate) : pred(predicate) {}
  template <class First, class Second> __host__ __device__ bool operator()(const First &a, const Second &b) const {
    return !pred(a, b);
  }
};

template <class Predicate> __host__ __device__ unary_negate<Predicate> not1(const Predicate &predicate) {
  return unary_negate<Predicate>(predicate);
}

template <class Predicate> __host__ __device__ binary_negate<Predicate> not2(const Predicate &predicate) {
  return binary_negate<Predicate>(predicate);
}

using ::cuda::std::numeric_limits;

THRUST_NAMESPACE_END

#endif
#endif
