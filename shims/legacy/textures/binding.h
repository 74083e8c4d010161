// What each reference is bound to on each device, and the exchange of the object that its kernels read.
#ifndef NVCC_COMPAT_TEXTURES_BINDING_H
#define NVCC_COMPAT_TEXTURES_BINDING_H

#include <stdlib.h>
#ifdef _MSC_VER
#include <intrin.h>
#endif

#include "reference.h"

namespace nvcc_compat {
namespace textures {

// Not std::mutex: with `using namespace std`, its header would clash with a program's own `mutex` or `ratio`.
class Lock {
public:
  explicit Lock(long &flag) : flag_(flag) {
    while (exchange(1)) {
    }
  }
  ~Lock() {
    exchange(0);
  }

private:
  long exchange(long value) {
#ifdef _MSC_VER
    return _InterlockedExchange(&flag_, value);
#else
    return __atomic_exchange_n(&flag_, value, __ATOMIC_ACQ_REL);
#endif
  }
  long &flag_;
};

struct Binding {
  Binding *next;
  const void *symbol;
  const textureReference *sampler; // null for a surface
  int device;
  long busy; // guards the members below and the device copy
  bool bound;
  cudaResourceDesc resource;
  size_t offset;
};

// Bindings are only ever added at the front, so the list can be walked without the lock.
struct Bindings {
  Binding *first;
  long busy;
};

inline Bindings &all_bindings() {
  static Bindings bindings;
  return bindings;
}

inline Binding *first_binding() {
  Lock lock(all_bindings().busy);
  return all_bindings().first;
}

// Finds or adds the binding on the current device.
inline cudaError_t find_binding(const void *symbol, const textureReference *sampler, Binding *&found) {
  int device = 0;
  size_t size = 0;
  if (cudaError_t error = cudaGetDevice(&device))
    return error;
  if (cudaError_t error = cudaGetSymbolSize(&size, symbol))
    return error != cudaErrorInvalidSymbol ? error : sampler ? cudaErrorInvalidTexture : cudaErrorInvalidSurface;
  Bindings &bindings = all_bindings();
  Lock lock(bindings.busy);
  for (found = bindings.first; found; found = found->next)
    if (found->symbol == symbol && found->device == device)
      return cudaSuccess;
  found = static_cast<Binding *>(calloc(1, sizeof *found));
  if (!found)
    return cudaErrorMemoryAllocation;
  found->next = bindings.first;
  found->symbol = symbol;
  found->sampler = sampler;
  found->device = device;
  bindings.first = found;
  return cudaSuccess;
}

inline cudaError_t create_object(const Binding &binding, const cudaResourceDesc &resource, unsigned long long &object) {
  if (!binding.sampler)
    return cudaCreateSurfaceObject(&object, &resource);
  const textureReference &sampler = *binding.sampler;
  cudaTextureDesc description = cudaTextureDesc();
  description.readMode = sampler.nvcc_compat_read_mode;
  description.sRGB = sampler.sRGB;
  if (resource.resType != cudaResourceTypeLinear) {
    description.normalizedCoords = sampler.normalized;
    description.filterMode = sampler.filterMode;
    for (int axis = 0; axis < 3; axis++)
      description.addressMode[axis] = sampler.addressMode[axis];
    description.maxAnisotropy = sampler.maxAnisotropy;
    description.mipmapFilterMode = sampler.mipmapFilterMode;
    description.mipmapLevelBias = sampler.mipmapLevelBias;
    description.minMipmapLevelClamp = sampler.minMipmapLevelClamp;
    description.maxMipmapLevelClamp = sampler.maxMipmapLevelClamp;
    description.disableTrilinearOptimization = sampler.disableTrilinearOptimization;
  }
  return cudaCreateTextureObject(&object, &resource, &description, nullptr);
}

// The device copy is the only record of the object: cudaDeviceReset clears it, and then gives out its number again.
inline cudaError_t current_object(const Binding &binding, unsigned long long &object) {
  return cudaMemcpyFromSymbol(&object, binding.symbol, sizeof object);
}

inline cudaError_t exchange_object(const Binding &binding, unsigned long long object) {
  unsigned long long previous = 0;
  cudaError_t error = cudaDeviceSynchronize(); // launches in flight keep the binding that they started with
  if (!error)
    error = current_object(binding, previous);
  if (!error)
    error = cudaMemcpyToSymbol(binding.symbol, &object, sizeof object);
  if (!error)
    error = cudaDeviceSynchronize(); // every stream sees the copy, and no launch still reads `previous`
  if (!error && previous)
    error = binding.sampler ? cudaDestroyTextureObject(previous) : cudaDestroySurfaceObject(previous);
  return error;
}

// Binds on the current device, or unbinds if there is no resource.
inline cudaError_t rebind(const void *symbol, const textureReference *sampler, const cudaResourceDesc *resource,
                          size_t offset = 0) {
  Binding *binding = nullptr;
  if (cudaError_t error = find_binding(symbol, sampler, binding))
    return error;
  Lock lock(binding->busy);
  unsigned long long object = 0;
  if (resource) {
    if (cudaError_t error = create_object(*binding, *resource, object))
      return error;
    binding->resource = *resource;
  }
  binding->bound = resource != nullptr;
  binding->offset = offset;
  return exchange_object(*binding, object);
}

// On the way to a new bind, the settings may not suit the old resource for a moment. That is no error.
inline void apply_settings(Binding &binding) {
  bool was_clear = cudaPeekAtLastError() == cudaSuccess;
  unsigned long long previous = 0, object = 0;
  if (current_object(binding, previous) != cudaSuccess)
    return;
  binding.bound = previous != 0;
  if (!binding.bound)
    return;
  if (create_object(binding, binding.resource, object) == cudaSuccess)
    exchange_object(binding, object);
  else if (was_clear)
    cudaGetLastError();
}

inline void setting_changed(const void *setting) {
  for (Binding *binding = first_binding(); binding; binding = binding->next) {
    if (reinterpret_cast<size_t>(setting) - reinterpret_cast<size_t>(binding->symbol) >= sizeof(textureReference) ||
        !binding->sampler)
      continue;
    Lock lock(binding->busy);
    int current = 0;
    if (!binding->bound || cudaGetDevice(&current) != cudaSuccess)
      continue;
    if (current == binding->device) {
      apply_settings(*binding);
    } else if (cudaSetDevice(binding->device) == cudaSuccess) {
      apply_settings(*binding);
      cudaSetDevice(current);
    }
  }
}

// Programs free an array without unbinding it. A later change of settings must not hand it to the driver.
template <class Array> Array forget_array(Array array) {
  const void *freed = array;
  for (Binding *binding = first_binding(); binding; binding = binding->next) {
    Lock lock(binding->busy);
    const cudaResourceDesc &resource = binding->resource;
    if ((resource.resType == cudaResourceTypeArray && resource.res.array.array == freed) ||
        (resource.resType == cudaResourceTypeMipmappedArray && resource.res.mipmap.mipmap == freed))
      binding->bound = false;
  }
  return array;
}
} // namespace textures
} // namespace nvcc_compat

#define cudaFreeArray(...) cudaFreeArray(::nvcc_compat::textures::forget_array<cudaArray_t>(__VA_ARGS__))
#define cudaFreeMipmappedArray(...)                                                                                    \
  cudaFreeMipmappedArray(::nvcc_compat::textures::forget_array<cudaMipmappedArray_t>(__VA_ARGS__))

#endif
