// Texture and surface references, on top of texture and surface objects.
// The `textures` rewrite makes each reference a __constant__ variable. Its device copy holds the object that is bound
// on that device, and its host shadow holds the sampler settings.
#ifndef NVCC_COMPAT_TEXTURE_REFERENCES_H
#define NVCC_COMPAT_TEXTURE_REFERENCES_H
#ifdef __cplusplus

#include <cuda_runtime.h>

#include "textures/bind.h"
#ifdef __CUDACC__
#include "textures/declare.h"
#include "textures/fetch.h"
#endif

#endif
#endif
