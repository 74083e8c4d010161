// The typed references, the C++ forms of their host functions, and what the rewrite puts beside each declaration.
#ifndef NVCC_COMPAT_TEXTURES_DECLARE_H
#define NVCC_COMPAT_TEXTURES_DECLARE_H

#include "bind.h"

// Host code reads, writes and points at the shadow of a __constant__ variable on purpose.
#ifdef __NVCC__
#pragma nv_diag_suppress 20091, 20092, 20093
#endif

template <class Texel, int shape = cudaTextureType1D, cudaTextureReadMode mode = cudaReadModeElementType>
struct texture : textureReference {};

template <class Texel, int shape = 1> struct surface : surfaceReference {};

namespace nvcc_compat {
namespace textures {

// The rewrite runs after the preprocessor, and reads here what __constant__ stands for with this host compiler.
#define NVCC_COMPAT_QUOTE(words) #words
#define NVCC_COMPAT_EXPAND_AND_QUOTE(words) NVCC_COMPAT_QUOTE(words)
typedef char nvcc_compat_constant_spelling[sizeof NVCC_COMPAT_EXPAND_AND_QUOTE(__constant__)];
#undef NVCC_COMPAT_EXPAND_AND_QUOTE
#undef NVCC_COMPAT_QUOTE

// A __constant__ variable cannot have a constructor, so one of these follows it and takes the constructor's arguments.
struct Defined {
  template <class Texel, int shape, cudaTextureReadMode mode>
  explicit Defined(texture<Texel, shape, mode> &reference, int normalized = 0,
                   cudaTextureFilterMode filter = cudaFilterModePoint,
                   cudaTextureAddressMode address = cudaAddressModeClamp,
                   cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>()) {
    reference.normalized.value = normalized;
    reference.filterMode.value = filter;
    for (int axis = 0; axis < 3; axis++)
      reference.addressMode[axis].value = address;
    reference.channelDesc = format;
    reference.nvcc_compat_read_mode = mode;
    reference.nvcc_compat_initialized = true;
  }
  template <class Texel, int shape>
  explicit Defined(surface<Texel, shape> &reference, cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>()) {
    reference.channelDesc = format;
  }
};

// Without -rdc, an extern declaration is a definition of its own. With it, the real definition has the last word.
struct Declared {
  template <class Texel, int shape, cudaTextureReadMode mode>
  explicit Declared(texture<Texel, shape, mode> &reference) {
    if (!reference.nvcc_compat_initialized)
      static_cast<void>(Defined(reference));
  }
  explicit Declared(surfaceReference &) {}
};
} // namespace textures
} // namespace nvcc_compat

#define NVCC_COMPAT_FOR_TEXTURE template <class Texel, int shape, cudaTextureReadMode mode> cudaError_t

NVCC_COMPAT_FOR_TEXTURE cudaBindTexture(size_t *offset, const texture<Texel, shape, mode> &reference,
                                        const void *memory, const cudaChannelFormatDesc &format,
                                        size_t size = nvcc_compat::textures::any_size) {
  return cudaBindTexture(offset, &reference, memory, &format, size);
}

NVCC_COMPAT_FOR_TEXTURE cudaBindTexture(size_t *offset, const texture<Texel, shape, mode> &reference,
                                        const void *memory, size_t size = nvcc_compat::textures::any_size) {
  return cudaBindTexture(offset, &reference, memory, &reference.channelDesc, size);
}

NVCC_COMPAT_FOR_TEXTURE cudaBindTexture2D(size_t *offset, const texture<Texel, shape, mode> &reference,
                                          const void *memory, const cudaChannelFormatDesc &format, size_t width,
                                          size_t height, size_t pitch) {
  return cudaBindTexture2D(offset, &reference, memory, &format, width, height, pitch);
}

NVCC_COMPAT_FOR_TEXTURE cudaBindTexture2D(size_t *offset, const texture<Texel, shape, mode> &reference,
                                          const void *memory, size_t width, size_t height, size_t pitch) {
  return cudaBindTexture2D(offset, &reference, memory, &reference.channelDesc, width, height, pitch);
}

NVCC_COMPAT_FOR_TEXTURE cudaBindTextureToArray(const texture<Texel, shape, mode> &reference, cudaArray_const_t array,
                                               const cudaChannelFormatDesc &format = cudaChannelFormatDesc()) {
  return cudaBindTextureToArray(&reference, array, &format);
}

NVCC_COMPAT_FOR_TEXTURE cudaBindTextureToMipmappedArray(const texture<Texel, shape, mode> &reference,
                                                        cudaMipmappedArray_const_t array,
                                                        const cudaChannelFormatDesc &format = cudaChannelFormatDesc()) {
  return cudaBindTextureToMipmappedArray(&reference, array, &format);
}

NVCC_COMPAT_FOR_TEXTURE cudaUnbindTexture(const texture<Texel, shape, mode> &reference) {
  return cudaUnbindTexture(&reference);
}

NVCC_COMPAT_FOR_TEXTURE cudaGetTextureAlignmentOffset(size_t *offset, const texture<Texel, shape, mode> &reference) {
  return cudaGetTextureAlignmentOffset(offset, &reference);
}

#undef NVCC_COMPAT_FOR_TEXTURE

template <class Texel, int shape>
cudaError_t cudaBindSurfaceToArray(const surface<Texel, shape> &reference, cudaArray_const_t array,
                                   const cudaChannelFormatDesc &format = cudaChannelFormatDesc()) {
  return cudaBindSurfaceToArray(&reference, array, &format);
}

#endif
