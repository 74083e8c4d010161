#!/usr/bin/env bats
# How often the real nvcc runs for one command.
load helpers

setup() {
  isolate
  use_toolchain cuda-13.0
}

# takes RUNS STATUS WORD...
takes() {
  rm -f log.jsonl
  NVCC_COMPAT_LOG=log.jsonl run "$2" "$NVCC_COMPAT" "${@:3}"
  grep -qE "\"attempts\": ?$1\b" log.jsonl
}

@test "faults that the source shows take one run, and a typing mistake among them two, in any locale" {
  cat >old.cu <<'END'
#include <cuda_texture_types.h>
#include <nvToolsExt.h>
texture<float> table;
int speed() { cudaDeviceProp device; cudaGetDeviceProperties(&device, 0); return device.clockRate + cudaThreadExit(); }
END
  takes 1 -0 -arch=sm_35 -c old.cu
  echo 'int wrong = mistyped;' >>old.cu
  LC_ALL=de_DE.UTF-8 takes 2 ! -arch=sm_35 -c old.cu
  [ "$(grep -c ': error' <<<"$output")" = 1 ]
}

@test "a field or a template of the project's own, and a read under #if, get no cure" {
  cat >new.cu <<'END'
struct Chip { int clockRate; };
template <class> struct texture {};
texture<int> own;
int speed(Chip chip, cudaDeviceProp device) {
#if CUDART_VERSION < 13000
  return device.clockRate;
#endif
  return chip.clockRate + device.major;
}
END
  run -0 "$NVCC_COMPAT" -c new.cu
  [ -z "$output" ]
}

@test "an own atomicAdd, the old cuCtxCreate, a header for any device and symbols by name take one run together" {
  cat >old.cu <<'END'
#include <cuda.h>
#if __CUDA_ARCH__ > 100
#include <sm_11_atomic_functions.h>
#endif
__constant__ float weights[4];
__device__ double atomicAdd(double *cell, double amount) { return *cell += amount; }
int start(CUcontext *made, float *from) { return cuCtxCreate(made, 0, 0) + cudaMemcpyToSymbol(weights, from, 16); }
END
  takes 1 -0 -arch=sm_35 -c old.cu
  for rule in own-atomic-add driver-signatures merged-headers; do says "\[$rule\]"; done
}

@test "their harmless twins get no cure" {
  cat >new.cu <<'END'
#include <cuda.h>
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
#else
__device__ double atomicAdd(double *cell, double amount) { return *cell += amount; }
#endif
#ifdef __CUDACC__
int start(CUcontext *made) { return cuCtxCreate(made, nullptr, 0, 0); }
#else
int start(CUcontext *made) { return cuCtxCreate(made, 0, 0) + cudaThreadExit(); }
#endif
#if __CUDA_ARCH__ > 100 && __CUDA_ARCH__ < 200
#include <sm_11_atomic_functions.h>
#endif
__device__ short atomicAdd(short *cell, short amount) { return *cell += amount; }
END
  echo 'namespace own { __device__ double atomicAdd(double *cell, double amount) { return *cell += amount; } }' >inner.cu
  grep -o '__device__.*; }' inner.cu >add.h
  printf 'namespace own {\n#include "add.h"\n}\n' >around.cu
  run -0 "$NVCC_COMPAT" -c new.cu inner.cu
  [ -z "$output" ]
  run -0 "$NVCC_COMPAT" -c around.cu
  [ -z "$output" ]
}

@test "a branch for a macro of the command or of nvcc takes one run, unless the macro is taken back" {
  cat >old.cu <<'END'
#ifdef UNDO
#include "undo.h"
#endif
#if defined(OLD) && (defined __CUDA_RUNTIME_H__)
int finish() { return cudaThreadExit(); }
#endif
END
  takes 1 -0 -arch=sm_90 -DOLD=0 -c old.cu
  says '\[thread-api\]'
  echo '#undef OLD' >undo.h
  for words in -DOLDER '-DOLD -UOLD' '-DOLD -DUNDO'; do
    read -ra options <<<"$words"
    run -0 "$NVCC_COMPAT" -arch=sm_90 "${options[@]}" -c old.cu
    [ -z "$output" ] || { echo "$words" && false; }
  done
}

@test "a string behind a macro is still found where the table of names cannot serve it" {
  for call in 'cudaMemcpyToSymbol(weights, from, 4)' 'COPY("elsewhere")'; do
    cat >hidden.cu <<END
__constant__ float weights;
#define COPY(weights) cudaMemcpyToSymbol(weights, from, 4)
#define weights "elsewhere"
int start(float *from) { return $call + cudaThreadExit(); }
END
    if [[ $call == COPY* ]]; then sed -i '/^#define weights/d' hidden.cu; else sed -i '/^#define COPY/d' hidden.cu; fi
    run ! "$NVCC_COMPAT" -c hidden.cu
    says symbol-by-string
  done
}

@test "a pow with no integer exponent takes one run, however many registers the code needs" {
  cat >floating.cu <<'END'
__device__ double logs(double *v, int n) {
  double a[24];
  for (int i = 0; i < 24; i++) a[i] = pow(2, v[i]);
  for (int i = 0; i < 24; i++) v[i * n] = a[23 - i] * a[i];
  return a[0];
}
END
  takes 1 -0 -arch=sm_90 -dc floating.cu
  run ! grep -c root_of_two floating.o
}

@test "tensor cores and arrays of objects raise no doubt about lost code, but a host constructor does" {
  cat >modern.cu <<'END'
#include <mma.h>
using namespace nvcuda::wmma;
struct Tile { float x; SPACE Tile(); SPACE ~Tile(); };
SPACE Tile::Tile() : x(1) {}
SPACE Tile::~Tile() {}
#pragma nv_exec_check_disable
template <class T> __host__ __device__ float pick(int i) { T tiles[9]; return tiles[i].x; }
__global__ void k(float *out) {
  fragment<accumulator, 16, 16, 16, float> sums;
  load_matrix_sync(sums, out, 16, mem_row_major);
  out[__match_any_sync(~0U, 1)] = sums.x[0] + pick<Tile>(threadIdx.x);
}
END
  takes 1 -0 -arch=sm_90 -DSPACE=__device__ -c modern.cu
  run "$NVCC_COMPAT" -arch=sm_90 -DSPACE= -c modern.cu
  says 'unreported-host-code|host-call-dropped'
}

@test "a string is found though a dead branch gives its name to a device variable" {
  cat >dead.cpp <<'END'
#include <cuda_runtime.h>
#if 0
__constant__ float weights;
#endif
int start(const char *weights, float *from) { return cudaMemcpyToSymbol(weights, from, 4) + cudaThreadExit(); }
END
  run ! "$NVCC_COMPAT" g++ -I"$CUDA/include" -c dead.cpp
  says symbol-by-string
}
