// One kernel that divides 128-bit integers. bench/int128 compiles it twice, naming its launcher by -DLAUNCH.
typedef __int128 i128;
typedef unsigned __int128 u128;

// Each dividend depends on the last answer, so no division can be skipped; the divisor changes too, so that no
// compiler can reuse a reciprocal.
template <class T, bool remainder> static __device__ u128 chain(T n, T d, int rounds) {
  u128 sum = 0;
#pragma unroll 1
  for (int round = 0; round < rounds; round++) {
    const T divisor = d ^ (round & 6);
    const T dividend = n ^ T(sum & 0xffff);
    sum += remainder ? dividend % divisor : dividend / divisor;
  }
  return sum;
}

static __global__ void divide(int operation, const u128 *n, const u128 *d, u128 *sums, int rounds) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (operation == 0)
    sums[i] = chain<u128, false>(n[i], d[i], rounds);
  else if (operation == 1)
    sums[i] = chain<u128, true>(n[i], d[i], rounds);
  else if (operation == 2)
    sums[i] = chain<i128, false>(n[i], d[i], rounds);
  else
    sums[i] = chain<i128, true>(n[i], d[i], rounds);
}

void LAUNCH(int threads, int operation, const u128 *n, const u128 *d, u128 *sums, int rounds) {
  divide<<<threads / 256, 256>>>(operation, n, d, sums, rounds);
}
