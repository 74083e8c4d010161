// Makes room for a project's own atomicAdd by renaming every later mention of it. The toolkit's overloads come along
// as templates, which lose to any function of the project's with the same parameters.
#ifndef NVCC_COMPAT_OWN_ATOMIC_ADD_H
#define NVCC_COMPAT_OWN_ATOMIC_ADD_H
#ifdef __CUDACC__

#define NVCC_COMPAT_TOOLKIT_ADD(Value)                                                                                 \
  template <int = 0> static __device__ __forceinline__ Value nvcc_compat_atomicAdd(Value *cell, Value amount) {        \
    return atomicAdd(cell, amount);                                                                                    \
  }
NVCC_COMPAT_TOOLKIT_ADD(int)
NVCC_COMPAT_TOOLKIT_ADD(unsigned)
NVCC_COMPAT_TOOLKIT_ADD(unsigned long long)
NVCC_COMPAT_TOOLKIT_ADD(float)
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
NVCC_COMPAT_TOOLKIT_ADD(double)
#endif
#if defined(__SM_90_RT_H__) && CUDART_VERSION >= 12010 && (!defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900)
NVCC_COMPAT_TOOLKIT_ADD(float2)
NVCC_COMPAT_TOOLKIT_ADD(float4)
#endif
#undef NVCC_COMPAT_TOOLKIT_ADD

#define atomicAdd nvcc_compat_atomicAdd

#endif
#endif
