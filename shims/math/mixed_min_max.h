// ::min and ::max for the pairs of number types on which the toolkit's overloads are ambiguous, such as float with int.
// Both arguments take the type that a + b has. A call that the toolkit's overloads already serve is left to them.
#ifndef NVCC_COMPAT_MIXED_MIN_MAX_H
#define NVCC_COMPAT_MIXED_MIN_MAX_H
#ifdef __CUDACC__
#include <type_traits>

namespace nvcc_compat {
namespace mixed {
using ::max; // the toolkit's alone: a using-declaration does not see later overloads

template <class A, class B> __device__ auto toolkit_serves(A a, B b, int) -> decltype(max(a, b), std::true_type());
template <class A, class B> __device__ std::false_type toolkit_serves(A, B, long);

template <class T>
struct is_number : std::integral_constant<bool, std::is_arithmetic<T>::value || std::is_enum<T>::value> {};

template <class A, class B, bool = is_number<A>::value &&is_number<B>::value, class = void> struct Common {};
template <class A, class B>
struct Common<A, B, true,
              typename std::enable_if<!decltype(toolkit_serves(A(), B(), 0))::value &&
                                      decltype(toolkit_serves(A() + B(), A() + B(), 0))::value>::type> {
  typedef decltype(A() + B()) type;
};
} // namespace mixed
} // namespace nvcc_compat

template <class A, class B, class Result = typename nvcc_compat::mixed::Common<A, B>::type>
__host__ __device__ inline Result max(A a, B b) {
  return max((Result)a, (Result)b);
}

template <class A, class B, class Result = typename nvcc_compat::mixed::Common<A, B>::type>
__host__ __device__ inline Result min(A a, B b) {
  return min((Result)a, (Result)b);
}

#endif
#endif
