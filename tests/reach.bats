#!/usr/bin/env bats
# Every way to start a compiler is reached under `run`, and CMake's build files go on working without it.
# shellcheck disable=SC2016,SC2030,SC2031,SC2154

load helpers

setup() {
  isolate
  use_toolchain cuda-13.0
  unset MAKEFLAGS MAKELEVEL
  NVCC=$CUDA/bin/nvcc
  echo '__global__ void kernel(float *f) { f[0] = 1; }' >kernel.cu
  printf '#include <cuda_runtime.h>\nint finish() { return cudaThreadSynchronize(); }\n' >host.cpp
}

# Bare nvcc refuses sm_20, and a list of dependencies is quick to make.
OLD=(-arch=sm_20 -M kernel.cu)

reached() {
  run "$NVCC_COMPAT" run -- "$@"
  [[ $status == 0 && $output == *'summary: cured'* ]] || { printf 'not reached: %s\n%s\n' "$*" "$output" && false; }
}

@test "each of the C library's ways to start a program is reached, also with the environment dropped" {
  gcc "$ROOT/tests/reach/starter.c" -o starter
  run ! ./starter execv "$NVCC" "${OLD[@]}"
  for way in execv execl execle fexecve spawn vfork system popen; do
    reached ./starter "$way" "$NVCC" "${OLD[@]}"
    reached ./starter "$way-bare" "$NVCC" "${OLD[@]}"
  done
  for way in execvp execvpe execlp spawnp; do
    reached ./starter "$way-bare" nvcc "${OLD[@]}"
  done
}

@test "a static program and a raw system call are reached" {
  gcc -static "$ROOT/tests/reach/starter.c" -o static
  gcc "$ROOT/tests/reach/starter.c" -o starter
  reached ./static execvp nvcc "${OLD[@]}"
  reached ./static execv "$NVCC" "${OLD[@]}"
  reached ./starter syscall "$NVCC" "${OLD[@]}"
}

@test "nvcc is reached behind other programs and from scripts" {
  reached "$NVCC" "${OLD[@]}"
  reached nice -n 5 time -o /dev/null timeout "$HANG_SECONDS" "$NVCC" "${OLD[@]}"
  reached env -i PATH="$PATH" sh -c "$NVCC ${OLD[*]}"
  reached env LD_PRELOAD=libm.so.6 bash -c "cd '$CUDA/bin' && ./nvcc -arch=sm_20 -M '$PWD/kernel.cu'"
  reached xargs "$NVCC" <<<"${OLD[*]}"
  reached python3 -c 'import os, subprocess, sys; subprocess.check_call(sys.argv[1:], env={"PATH": os.environ["PATH"]})' nvcc "${OLD[@]}"
  printf 'rule cuda\n  command = %s\nbuild out: cuda\n' "$NVCC ${OLD[*]}" >build.ninja
  reached ninja
  printf 'SHELL = python3\nGPATH = .\nall:\n\timport os; exit(os.system("%s") != 0)\n' "$NVCC ${OLD[*]}" >Makefile
  reached make
}

@test "a host compiler is reached by any name, and behind a wrapper like MPI's" {
  ln -s "$(command -v g++)" compile
  stub mpicxx 'exec g++ -DMPI "$@"'
  for compiler in ./compile mpicxx "$(realpath "$(command -v g++)")"; do
    reached "$compiler" -I"$CUDA/include" -c host.cpp
  done
}

@test "ccache gives a cured build no object of a bare one, nor the other way round" {
  export CCACHE_DIR=$PWD/ccache
  echo '__global__ void square(double *x) { *x = pow(*x, 2); }' >kernel.cu
  mkdir links && ln -s "$(command -v ccache)" links/nvcc
  ccache nvcc -c kernel.cu -o bare.o
  "$NVCC_COMPAT" run -- sh -c 'ccache nvcc -c kernel.cu -o cured.o && links/nvcc -c kernel.cu -o linked.o'
  ccache nvcc -c kernel.cu -o again.o
  run ! cmp bare.o cured.o
  cmp cured.o linked.o
  cmp bare.o again.o
}

cuda_project() {
  echo 'int finish(); int main() { return 0 * finish(); }' >main.cu
  cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.18)
project(app CXX CUDA)
set_property(GLOBAL PROPERTY RULE_LAUNCH_COMPILE "env LAUNCHED=1")
add_executable(app main.cu kernel.cu host.cpp)
target_include_directories(app PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
set_target_properties(app PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_ARCHITECTURES 35)
END
}

@test "a plain build after a configure under run is cured, from an odd folder and with no cache" {
  odd="$PWD/it's a \$dir"
  mkdir "$odd" && cp -rL "$NVCC_COMPAT" "$(dirname "$NVCC_COMPAT")/share" "$odd"
  cuda_project
  echo 'file(APPEND "${CMAKE_BINARY_DIR}/included" x)' >own.cmake
  for generator in Ninja 'Unix Makefiles'; do
    XDG_RUNTIME_DIR=$BATS_TEST_TMPDIR "$odd/nvcc-compat" run -- cmake -B build -G "$generator" \
      -DCMAKE_PROJECT_INCLUDE_BEFORE="$PWD/own.cmake"
    rm -r "$XDG_CACHE_HOME" build/included
    touch CMakeLists.txt
    XDG_RUNTIME_DIR=$BATS_TEST_TMPDIR run -0 cmake --build build -v
    says 'run --launch env LAUNCHED=1 '
    says 'thread-api'
    [[ -x build/app && -e build/included ]]
    rm -r build
  done
}

@test "a preset that names nvcc is reached, and CMake's output stays its own" {
  cuda_project
  jq -n --arg nvcc "$NVCC" '{version: 3, configurePresets: [{name: "p", generator: "Ninja", binaryDir: "out",
    cacheVariables: {CMAKE_CUDA_COMPILER: $nvcc}}]}' >CMakePresets.json
  expected=$(cmake --preset p 2>&1)
  rm -r out
  run -0 sh -c 'eval "$("$NVCC_COMPAT" env)"; cmake --preset p'
  [[ ${output//done (*s)/done} == "${expected//done (*s)/done}" ]]
  ninja -C out
}

@test "a CUDA project is configured once, as a second configure would obey a dormant setting" {
  cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.10)
set(CMAKE_PROJECT_INCLUDE_BEFORE "${CMAKE_SOURCE_DIR}/own.cmake" CACHE FILEPATH "")
project(app CXX)
set(CUDA_HOST_COMPILER g++-6)
find_package(CUDA REQUIRED)
cuda_add_library(app kernel.cu OPTIONS -arch=sm_35)
END
  echo 'file(APPEND "${CMAKE_BINARY_DIR}/included" x)' >own.cmake
  "$NVCC_COMPAT" run -- cmake -B build
  [[ $(<build/included) == x ]]
  run -0 cmake --build build
  says dead-arch
  lacks absent-host
}

@test "a project with no CUDA, and CMake's answers to questions, keep no trace of run" {
  printf 'cmake_minimum_required(VERSION 3.18)\nproject(plain NONE)\n' >CMakeLists.txt
  echo 'message(own)' >own.cmake
  for words in '-B build' "-B build -DCMAKE_PROJECT_INCLUDE_BEFORE=$PWD/own.cmake" '' -h -G --help-command-list; do
    mkdir build
    expected=$(sh -c "cmake $words" 2>&1) || true
    mv build bare && mkdir build
    run "$NVCC_COMPAT" run -- sh -c "cmake $words"
    [[ ${output//done (*s)/done} == "${expected//done (*s)/done}" ]]
    diff -r bare build
    rm -r bare build
  done
}
