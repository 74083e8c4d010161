// nvcc includes this header first. The PTX will be marked for a pre-Volta target that the toolkit can no longer be
// asked for, so the toolkit's headers and the project must choose their code for that target too.
#ifndef NVCC_COMPAT_PRE_VOLTA_H
#define NVCC_COMPAT_PRE_VOLTA_H

#ifdef __CUDA_ARCH__
#undef __CUDA_ARCH__
#define __CUDA_ARCH__ NVCC_COMPAT_CUDA_ARCH
#endif

#ifdef __CUDA_ARCH_LIST__
#undef __CUDA_ARCH_LIST__
#define __CUDA_ARCH_LIST__ NVCC_COMPAT_CUDA_ARCH
#endif

#endif

// MSVC has no #include_next, but the toolkit's own folder is always called "include".
#ifdef _MSC_VER
#include <../include/cuda_runtime.h>
#else
#pragma GCC system_header
#include_next <cuda_runtime.h>
#endif
