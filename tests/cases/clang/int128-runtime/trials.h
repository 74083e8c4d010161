// Seeded operands for every 128-bit operation, and the compiler's own answers for them.
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

#ifndef __host__
#define __host__
#define __device__
#endif

typedef __int128 i128;
typedef unsigned __int128 u128;

struct Operands {
  u128 a, b;
  double real; // within the range of i128, as a float too
};

enum Operation {
  UDIV,
  UREM,
  SDIV,
  SREM,
  PRODUCT,
  OVERFLOWED,
  UNSIGNED_TO_DOUBLE,
  UNSIGNED_TO_FLOAT,
  SIGNED_TO_DOUBLE,
  SIGNED_TO_FLOAT,
  DOUBLE_TO_UNSIGNED,
  FLOAT_TO_UNSIGNED,
  DOUBLE_TO_SIGNED,
  FLOAT_TO_SIGNED,
  OPERATIONS
};

struct Answers {
  u128 of[OPERATIONS];
};

__host__ __device__ inline u128 bits(double x) {
  uint64_t word;
  memcpy(&word, &x, sizeof word);
  return word;
}

__host__ __device__ static inline Answers by_operators(const Operands &in) {
  const i128 a = in.a, b = in.b;
  i128 product;
  const bool overflowed = __builtin_mul_overflow(a, b, &product);
  const double positive = 2 * fabs(in.real);
  return {{in.a / in.b, in.a % in.b, u128(a / b), u128(a % b), u128(product), overflowed, bits(double(in.a)),
           bits(float(in.a)), bits(double(a)), bits(float(a)), u128(positive), u128(float(positive)),
           u128(i128(in.real)), u128(i128(float(in.real)))}};
}

inline uint64_t random_word() {
  static uint64_t state = 128;
  state = state * 6364136223846793005 + 1442695040888963407;
  const uint64_t mixed = (state ^ state >> 32) * 0xd6e8feb86659fd93;
  return mixed ^ mixed >> 32;
}

// Any width; half have long runs of equal bits, which is where carries and corrections go wrong.
inline u128 random_operand() {
  u128 x = u128(random_word()) << 64 | random_word();
  if (random_word() % 2) {
    x = 0;
    for (int runs = random_word() % 6; runs >= 0; runs--)
      x ^= ~u128(0) >> random_word() % 128;
  }
  x >>= random_word() % 128;
  return random_word() % 4 ? x : -x;
}

inline void add_trial(std::vector<Operands> &trials, u128 a, u128 b) {
  if (b == 0 || (a == u128(1) << 127 && b == ~u128(0)))
    return;
  const double real = std::ldexp(double(i128(a)), -int(random_word() % 4));
  trials.push_back({a, b, std::fabs(real) < 1.7e38 ? real : real / 2});
}

inline std::vector<Operands> make_trials(size_t count) {
  std::vector<u128> edges;
  for (int bit = 0; bit < 128; bit++)
    for (int offset = -1; offset <= 1; offset++)
      edges.insert(edges.end(), {(u128(1) << bit) + offset, -(u128(1) << bit) + offset});
  std::vector<Operands> trials;
  for (u128 a : edges)
    for (u128 b : edges)
      add_trial(trials, a, b);
  while (trials.size() < count) {
    const u128 a = random_operand(), b = random_operand(), nudge = u128(random_word() % 3) - 1;
    add_trial(trials, a, b);
    if (b == 0)
      continue;
    add_trial(trials, a / b * b + nudge, b);            // a remainder at either end of its range
    add_trial(trials, (u128(1) << 127) / b + nudge, b); // a product at the edge of overflow
    const int precision = random_word() % 2 ? 24 : 53;  // a tie between two floats or doubles
    const u128 tie = random_word() >> (63 - precision) | uint64_t(1) << precision | 1;
    add_trial(trials, (tie << random_word() % (128 - precision)) + nudge, b);
  }
  trials.resize(count);
  return trials;
}

// Counts the answers that differ from this host's own, and shows the first few.
inline void check(const Operands &in, const Answers &got, long *wrong) {
  const Answers right = by_operators(in);
  for (int op = 0; op < OPERATIONS; op++)
    if (got.of[op] != right.of[op] && ++*wrong <= 5)
      printf("operation %d is wrong for %016lx%016lx, %016lx%016lx, %a\n", op, uint64_t(in.a >> 64), uint64_t(in.a),
             uint64_t(in.b >> 64), uint64_t(in.b), in.real);
}
