// The host functions of the reference API: the C forms, which take pointers, and the C++ forms.
#ifndef NVCC_COMPAT_TEXTURES_BIND_H
#define NVCC_COMPAT_TEXTURES_BIND_H

#include "binding.h"

namespace nvcc_compat {
namespace textures {
const size_t any_size = 0xffffffffu;

inline size_t texel_size(const cudaChannelFormatDesc &format) {
  return static_cast<size_t>(format.x + format.y + format.z + format.w) / 8;
}

// The hardware starts at an aligned address. A caller that gives another must take the offset and add it itself.
inline cudaError_t split_address(const void *address, size_t *wanted, char *&start, size_t &offset) {
  int device = 0, alignment = 0;
  cudaError_t error = cudaGetDevice(&device);
  if (!error)
    error = cudaDeviceGetAttribute(&alignment, cudaDevAttrTextureAlignment, device);
  if (error)
    return error;
  offset = reinterpret_cast<size_t>(address) % static_cast<size_t>(alignment);
  start = const_cast<char *>(static_cast<const char *>(address)) - offset;
  if (wanted)
    *wanted = offset;
  return wanted || !offset ? cudaSuccess : cudaErrorInvalidValue;
}

// Asks the driver without linking to it.
inline cudaError_t bytes_to_end_of_allocation(const void *address, size_t &bytes) {
  void *function = nullptr;
#if CUDART_VERSION >= 12050
  cudaError_t error = cudaGetDriverEntryPointByVersion("cuMemGetAddressRange", &function, 12000, cudaEnableDefault);
#else
  cudaError_t error = cudaGetDriverEntryPoint("cuMemGetAddressRange", &function, cudaEnableDefault);
#endif
  if (error || !function)
    return error ? error : cudaErrorSymbolNotFound;
  size_t start = 0, size = 0, place = reinterpret_cast<size_t>(address);
  if (reinterpret_cast<int (*)(size_t *, size_t *, size_t)>(function)(&start, &size, place))
    return cudaErrorInvalidValue;
  bytes = start + size - place;
  return cudaSuccess;
}

// A binding ends with its allocation whatever size was asked for, so a fetch past that gives zero.
inline cudaError_t limit_size(const void *address, const cudaChannelFormatDesc &format, size_t offset, size_t &size) {
  int device = 0;
  size_t texels = 0, allocated = 0;
  cudaError_t error = cudaGetDevice(&device);
  if (!error)
    error = cudaFree(nullptr); // a new thread has no context yet
  if (!error)
    error = cudaDeviceGetTexture1DLinearMaxWidth(&texels, &format, device);
  if (!error)
    error = bytes_to_end_of_allocation(address, allocated);
  size_t longest = texels * texel_size(format);
  size = offset + (size == any_size || size > allocated ? allocated : size);
  size = size < longest ? size : longest;
  return error;
}

inline cudaResourceDesc array_resource(cudaArray_const_t array) {
  cudaResourceDesc resource = cudaResourceDesc();
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = const_cast<cudaArray_t>(array);
  return resource;
}

template <class Reference> cudaError_t reference_of(const Reference **found, const void *symbol, cudaError_t unknown) {
  size_t size = 0;
  cudaError_t error = cudaGetSymbolSize(&size, symbol);
  if (error == cudaErrorInvalidSymbol || (!error && size != sizeof(Reference)))
    return unknown;
  if (!error)
    *found = static_cast<const Reference *>(symbol);
  return error;
}
} // namespace textures
} // namespace nvcc_compat

inline cudaError_t cudaBindTexture(size_t *offset, const textureReference *reference, const void *memory,
                                   const cudaChannelFormatDesc *format, size_t size = nvcc_compat::textures::any_size) {
  using namespace nvcc_compat::textures;
  char *start = nullptr;
  size_t skipped = 0;
  if (!format || !texel_size(*format))
    return cudaErrorInvalidChannelDescriptor;
  if (cudaError_t error = split_address(memory, offset, start, skipped))
    return error;
  if (cudaError_t error = limit_size(memory, *format, skipped, size))
    return error;
  cudaResourceDesc resource = cudaResourceDesc();
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = start;
  resource.res.linear.desc = *format;
  resource.res.linear.sizeInBytes = size - size % texel_size(*format);
  return rebind(reference, reference, &resource, skipped);
}

inline cudaError_t cudaBindTexture2D(size_t *offset, const textureReference *reference, const void *memory,
                                     const cudaChannelFormatDesc *format, size_t width, size_t height, size_t pitch) {
  using namespace nvcc_compat::textures;
  char *start = nullptr;
  size_t skipped = 0;
  if (!format || !texel_size(*format))
    return cudaErrorInvalidChannelDescriptor;
  if (cudaError_t error = split_address(memory, offset, start, skipped))
    return error;
  cudaResourceDesc resource = cudaResourceDesc();
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D.devPtr = start;
  resource.res.pitch2D.desc = *format;
  resource.res.pitch2D.width = width;
  resource.res.pitch2D.height = height;
  resource.res.pitch2D.pitchInBytes = height == 1 ? (pitch + 511) / 512 * 512 : pitch; // one row may have any pitch
  return rebind(reference, reference, &resource, skipped);
}

// An array knows its own format.
inline cudaError_t cudaBindTextureToArray(const textureReference *reference, cudaArray_const_t array,
                                          const cudaChannelFormatDesc *) {
  cudaResourceDesc resource = nvcc_compat::textures::array_resource(array);
  return nvcc_compat::textures::rebind(reference, reference, &resource);
}

inline cudaError_t cudaBindTextureToMipmappedArray(const textureReference *reference, cudaMipmappedArray_const_t array,
                                                   const cudaChannelFormatDesc *) {
  cudaResourceDesc resource = cudaResourceDesc();
  resource.resType = cudaResourceTypeMipmappedArray;
  resource.res.mipmap.mipmap = const_cast<cudaMipmappedArray_t>(array);
  return nvcc_compat::textures::rebind(reference, reference, &resource);
}

inline cudaError_t cudaBindSurfaceToArray(const surfaceReference *reference, cudaArray_const_t array,
                                          const cudaChannelFormatDesc *) {
  cudaResourceDesc resource = nvcc_compat::textures::array_resource(array);
  return nvcc_compat::textures::rebind(reference, nullptr, &resource);
}

inline cudaError_t cudaUnbindTexture(const textureReference *reference) {
  return nvcc_compat::textures::rebind(reference, reference, nullptr);
}

inline cudaError_t cudaGetTextureAlignmentOffset(size_t *offset, const textureReference *reference) {
  nvcc_compat::textures::Binding *binding = nullptr;
  if (cudaError_t error = nvcc_compat::textures::find_binding(reference, reference, binding))
    return error;
  nvcc_compat::textures::Lock lock(binding->busy);
  if (!binding->bound)
    return cudaErrorInvalidTextureBinding;
  *offset = binding->offset;
  return cudaSuccess;
}

inline cudaError_t cudaGetTextureReference(const textureReference **found, const void *symbol) {
  return nvcc_compat::textures::reference_of(found, symbol, cudaErrorInvalidTexture);
}

inline cudaError_t cudaGetSurfaceReference(const surfaceReference **found, const void *symbol) {
  return nvcc_compat::textures::reference_of(found, symbol, cudaErrorInvalidSurface);
}

#endif
