// Host and device must agree on layouts, template names and results.
#pragma once
#include "check.h"

#include <array>
#include <cmath>
#include <tuple>
#include <type_traits>

#include <thrust/device_vector.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform.h>
#include <thrust/tuple.h>

struct Empty {};

struct Padded : Empty {
  char tag;
  alignas(16) double value;
  unsigned low : 3, high : 9;
  short tail[3];
};

struct Answers {
  double members, maths;
  size_t tuple_size, padded_size;
  int chosen;
};

// The kernel's mangled name holds library traits, so a launch finds it only if both compilers spell them alike.
template <class T>
__global__ void answer(Padded padded, typename std::remove_cv<T>::type x,
                       typename std::enable_if<std::is_convertible<T, double>::value, Answers *>::type out) {
  auto twice = [](double value) { return 2 * value; };
  out->members = padded.tag + twice(padded.value) + padded.low + padded.high + padded.tail[2];
  out->maths = std::sqrt(x) + std::pow(x, 0.5) + std::fmod(x, 5.0) + std::exp(std::log(x)) + std::cos(x - 16);
  out->tuple_size = sizeof(std::tuple<char, Empty, double, std::array<short, 3>>);
  out->padded_size = sizeof(Padded);
  out->chosen = std::is_floating_point<typename std::decay<T &>::type>::value ? 1 : 2;
}

static void check_kernels() {
  Padded padded{};
  padded.tag = 1;
  padded.value = 10;
  padded.low = 5;
  padded.high = 300;
  padded.tail[2] = 4000;

  Answers *on_device = nullptr, got{};
  CHECK(cudaMalloc(&on_device, sizeof got) == cudaSuccess);
  answer<const double><<<1, 1>>>(padded, 16.0, on_device);
  CHECK(cudaGetLastError() == cudaSuccess);
  CHECK(cudaMemcpy(&got, on_device, sizeof got, cudaMemcpyDeviceToHost) == cudaSuccess);
  CHECK(got.members == 4326 && std::fabs(got.maths - 26) < 1e-12 && got.chosen == 1);
  CHECK(got.tuple_size == sizeof(std::tuple<char, Empty, double, std::array<short, 3>>));
  CHECK(got.padded_size == sizeof(Padded));
}

struct Difference {
  __host__ __device__ int operator()(thrust::tuple<int, int> pair) const {
    return thrust::get<0>(pair) - thrust::get<1>(pair);
  }
};

static void check_thrust() {
  thrust::device_vector<int> numbers(10000), sums(10000);
  thrust::sequence(numbers.begin(), numbers.end(), 10000, -1);
  thrust::sort(numbers.begin(), numbers.end());
  CHECK(numbers[41] == 42 && thrust::reduce(numbers.begin(), numbers.end()) == 50005000);

  thrust::inclusive_scan(numbers.begin(), numbers.end(), sums.begin());
  auto pairs = thrust::make_zip_iterator(thrust::make_tuple(sums.begin(), numbers.begin()));
  thrust::transform(pairs, pairs + 10000, sums.begin(), Difference());
  CHECK(sums[100] == 5050 && sums[9999] == 49995000);
}
