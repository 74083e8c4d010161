// The device functions of the reference API. Each hands the bound object to the toolkit's function of the same name.
#ifndef NVCC_COMPAT_TEXTURES_FETCH_H
#define NVCC_COMPAT_TEXTURES_FETCH_H

#include "declare.h"

namespace nvcc_compat {
namespace textures {
// What a fetch returns, and what tex2Dgather does.
template <class Texel, cudaTextureReadMode mode> struct Read;
template <class Texel> struct Read<Texel, cudaReadModeElementType> { typedef Texel Fetched; };
template <class Texel, cudaTextureReadMode mode> struct Gather;

#define NVCC_COMPAT_NORMALIZED(Texel, Floats)                                                                          \
  template <> struct Read<Texel, cudaReadModeNormalizedFloat> { typedef Floats Fetched; };
#define NVCC_COMPAT_NORMALIZED_FAMILY(Scalar, family)                                                                  \
  NVCC_COMPAT_NORMALIZED(Scalar, float)                                                                                \
  NVCC_COMPAT_NORMALIZED(family##1, float1)                                                                            \
  NVCC_COMPAT_NORMALIZED(family##2, float2)                                                                            \
  NVCC_COMPAT_NORMALIZED(family##4, float4)
NVCC_COMPAT_NORMALIZED(signed char, float)
NVCC_COMPAT_NORMALIZED_FAMILY(char, char)
NVCC_COMPAT_NORMALIZED_FAMILY(unsigned char, uchar)
NVCC_COMPAT_NORMALIZED_FAMILY(short, short)
NVCC_COMPAT_NORMALIZED_FAMILY(unsigned short, ushort)
#undef NVCC_COMPAT_NORMALIZED_FAMILY
#undef NVCC_COMPAT_NORMALIZED

template <class Texel> struct Gather<Texel, cudaReadModeNormalizedFloat> { typedef float4 Gathered; };
#define NVCC_COMPAT_GATHER(Texel, Four)                                                                                \
  template <> struct Gather<Texel, cudaReadModeElementType> { typedef Four Gathered; };
#define NVCC_COMPAT_GATHER_FAMILY(Scalar, family)                                                                      \
  NVCC_COMPAT_GATHER(Scalar, family##4)                                                                                \
  NVCC_COMPAT_GATHER(family##1, family##4)                                                                             \
  NVCC_COMPAT_GATHER(family##2, family##4)                                                                             \
  NVCC_COMPAT_GATHER(family##3, family##4)                                                                             \
  NVCC_COMPAT_GATHER(family##4, family##4)
NVCC_COMPAT_GATHER(signed char, char4)
NVCC_COMPAT_GATHER_FAMILY(char, char)
NVCC_COMPAT_GATHER_FAMILY(unsigned char, uchar)
NVCC_COMPAT_GATHER_FAMILY(short, short)
NVCC_COMPAT_GATHER_FAMILY(unsigned short, ushort)
NVCC_COMPAT_GATHER_FAMILY(int, int)
NVCC_COMPAT_GATHER_FAMILY(unsigned, uint)
NVCC_COMPAT_GATHER_FAMILY(float, float)
#undef NVCC_COMPAT_GATHER_FAMILY
#undef NVCC_COMPAT_GATHER
} // namespace textures
} // namespace nvcc_compat

#define NVCC_COMPAT_LIST(...) __VA_ARGS__
#define NVCC_COMPAT_FETCH(name, shape, parameters, arguments)                                                          \
  template <class Texel, cudaTextureReadMode mode>                                                                     \
  static __device__ __forceinline__ typename nvcc_compat::textures::Read<Texel, mode>::Fetched name(                   \
      const texture<Texel, cudaTextureType##shape, mode> &reference, NVCC_COMPAT_LIST parameters) {                    \
    return name<typename nvcc_compat::textures::Read<Texel, mode>::Fetched>(reference.nvcc_compat_object,              \
                                                                            NVCC_COMPAT_LIST arguments);               \
  }
#define NVCC_COMPAT_FETCHES(name, shape, Gradient, parameters, arguments)                                              \
  NVCC_COMPAT_FETCH(name, shape, parameters, arguments)                                                                \
  NVCC_COMPAT_FETCH(name##Lod, shape, (NVCC_COMPAT_LIST parameters, float level), (NVCC_COMPAT_LIST arguments, level)) \
  NVCC_COMPAT_FETCH(name##Grad, shape, (NVCC_COMPAT_LIST parameters, Gradient dx, Gradient dy),                        \
                    (NVCC_COMPAT_LIST arguments, dx, dy))

NVCC_COMPAT_FETCH(tex1Dfetch, 1D, (int x), (x))
NVCC_COMPAT_FETCHES(tex1D, 1D, float, (float x), (x))
NVCC_COMPAT_FETCHES(tex2D, 2D, float2, (float x, float y), (x, y))
NVCC_COMPAT_FETCHES(tex3D, 3D, float4, (float x, float y, float z), (x, y, z))
NVCC_COMPAT_FETCHES(tex1DLayered, 1DLayered, float, (float x, int layer), (x, layer))
NVCC_COMPAT_FETCHES(tex2DLayered, 2DLayered, float2, (float x, float y, int layer), (x, y, layer))
NVCC_COMPAT_FETCHES(texCubemap, Cubemap, float4, (float x, float y, float z), (x, y, z))
NVCC_COMPAT_FETCHES(texCubemapLayered, CubemapLayered, float4, (float x, float y, float z, int layer), (x, y, z, layer))

template <class Texel, cudaTextureReadMode mode>
static __device__ __forceinline__ typename nvcc_compat::textures::Gather<Texel, mode>::Gathered
tex2Dgather(const texture<Texel, cudaTextureType2D, mode> &reference, float x, float y, int component = 0) {
  return tex2Dgather<typename nvcc_compat::textures::Gather<Texel, mode>::Gathered>(reference.nvcc_compat_object, x, y,
                                                                                    component);
}

#define NVCC_COMPAT_SURFACE(shape, parameters, arguments)                                                              \
  template <class Texel>                                                                                               \
  static __device__ __forceinline__ Texel surf##shape##read(const surface<void, cudaSurfaceType##shape> &reference,    \
                                                            NVCC_COMPAT_LIST parameters,                               \
                                                            cudaSurfaceBoundaryMode boundary = cudaBoundaryModeTrap) { \
    return surf##shape##read<Texel>(reference.nvcc_compat_object, NVCC_COMPAT_LIST arguments, boundary);               \
  }                                                                                                                    \
  template <class Texel>                                                                                               \
  static __device__ __forceinline__ void surf##shape##read(                                                            \
      Texel *texel, const surface<void, cudaSurfaceType##shape> &reference, NVCC_COMPAT_LIST parameters,               \
      cudaSurfaceBoundaryMode boundary = cudaBoundaryModeTrap) {                                                       \
    surf##shape##read(texel, reference.nvcc_compat_object, NVCC_COMPAT_LIST arguments, boundary);                      \
  }                                                                                                                    \
  template <class Texel>                                                                                               \
  static __device__ __forceinline__ void surf##shape##write(                                                           \
      Texel texel, const surface<void, cudaSurfaceType##shape> &reference, NVCC_COMPAT_LIST parameters,                \
      cudaSurfaceBoundaryMode boundary = cudaBoundaryModeTrap) {                                                       \
    surf##shape##write(texel, reference.nvcc_compat_object, NVCC_COMPAT_LIST arguments, boundary);                     \
  }

NVCC_COMPAT_SURFACE(1D, (int x), (x))
NVCC_COMPAT_SURFACE(2D, (int x, int y), (x, y))
NVCC_COMPAT_SURFACE(3D, (int x, int y, int z), (x, y, z))
NVCC_COMPAT_SURFACE(1DLayered, (int x, int layer), (x, layer))
NVCC_COMPAT_SURFACE(2DLayered, (int x, int y, int layer), (x, y, layer))
NVCC_COMPAT_SURFACE(Cubemap, (int x, int y, int face), (x, y, face))
NVCC_COMPAT_SURFACE(CubemapLayered, (int x, int y, int layer_face), (x, y, layer_face))

#undef NVCC_COMPAT_SURFACE
#undef NVCC_COMPAT_FETCHES
#undef NVCC_COMPAT_FETCH
#undef NVCC_COMPAT_LIST

#endif
