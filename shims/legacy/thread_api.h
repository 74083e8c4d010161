/* The cudaThread* functions were older names of the cudaDevice* ones. */
#ifndef NVCC_COMPAT_THREAD_API_H
#define NVCC_COMPAT_THREAD_API_H

#define cudaThreadSynchronize cudaDeviceSynchronize
#define cudaThreadExit cudaDeviceReset
#define cudaThreadGetLimit cudaDeviceGetLimit
#define cudaThreadSetLimit cudaDeviceSetLimit
#define cudaThreadGetCacheConfig cudaDeviceGetCacheConfig
#define cudaThreadSetCacheConfig cudaDeviceSetCacheConfig

#endif
