#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/sequence.h>

#include <cstdio>

int main() {
  thrust::device_vector<int> numbers(1000);
  thrust::sequence(numbers.begin(), numbers.end(), 1);
  std::printf("%d\n", thrust::reduce(numbers.begin(), numbers.end()));
}
