// Times the device runtime's 128-bit division beside nvcc's own, on the same operands, and compares their answers.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

typedef unsigned __int128 u128;
typedef void Launch(int threads, int operation, const u128 *n, const u128 *d, u128 *sums, int rounds);
Launch by_nvcc, by_runtime;

const int threads = 1 << 20, rounds = 64, repeats = 5;

static void require(cudaError_t error) {
  if (error == cudaSuccess)
    return;
  fprintf(stderr, "%s\n", cudaGetErrorString(error));
  exit(1);
}

// Fills `device` with numbers of exactly `bits` bits, or of mixed widths for 0.
static void fill(u128 *device, int bits) {
  static std::mt19937_64 random(128);
  std::vector<u128> values(threads);
  for (u128 &value : values) {
    const u128 high = random() | 1ULL << 63;
    value = (high << 64 | random()) >> (128 - (bits ? bits : 4 + random() % 125));
  }
  require(cudaMemcpy(device, values.data(), threads * sizeof(u128), cudaMemcpyHostToDevice));
}

static float best_time(Launch *launch, int operation, const u128 *n, const u128 *d, u128 *sums,
                       std::vector<u128> *answers) {
  cudaEvent_t start, stop;
  require(cudaEventCreate(&start));
  require(cudaEventCreate(&stop));
  float best = 1e9F, milliseconds;
  for (int repeat = 0; repeat < repeats; repeat++) {
    require(cudaEventRecord(start));
    launch(threads, operation, n, d, sums, rounds);
    require(cudaGetLastError());
    require(cudaEventRecord(stop));
    require(cudaEventSynchronize(stop));
    require(cudaEventElapsedTime(&milliseconds, start, stop));
    best = std::min(best, milliseconds);
  }
  require(cudaMemcpy(answers->data(), sums, threads * sizeof(u128), cudaMemcpyDeviceToHost));
  return best;
}

int main() {
  const struct {
    const char *name;
    int dividend, divisor;
  } shapes[] = {{"128 / 30", 128, 30}, {"128 / 64", 128, 64}, {"128 / 96", 128, 96}, {"128 / 124", 128, 124},
                {"96 / 48", 96, 48},   {"70 / 50", 70, 50},   {"63 / 40", 63, 40},   {"31 / 16", 31, 16},
                {"70 / 100", 70, 100}, {"mixed widths", 0, 0}};
  u128 *n, *d, *sums;
  for (u128 **array : {&n, &d, &sums})
    require(cudaMalloc(array, threads * sizeof(u128)));
  cudaDeviceProp gpu;
  require(cudaGetDeviceProperties(&gpu, 0));
  printf("%s: nvcc's time / the runtime's time\n", gpu.name);
  printf("%-14s%12s%12s%12s%12s\n", "bits", "unsigned /", "unsigned %", "signed /", "signed %");
  std::vector<u128> theirs(threads), ours(threads);
  for (const auto &shape : shapes) {
    fill(n, shape.dividend);
    fill(d, shape.divisor);
    printf("%-14s", shape.name);
    for (int operation = 0; operation < 4; operation++) {
      const float their_time = best_time(by_nvcc, operation, n, d, sums, &theirs);
      const float our_time = best_time(by_runtime, operation, n, d, sums, &ours);
      if (ours != theirs)
        return puts("the answers differ"), 1;
      printf("%12.2f", their_time / our_time);
    }
    puts("");
  }
}
