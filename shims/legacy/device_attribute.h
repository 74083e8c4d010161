/* Reads an attribute of the device that a cudaDeviceProp describes. Needs cuda_runtime_api.h. */
#ifndef NVCC_COMPAT_DEVICE_ATTRIBUTE_H
#define NVCC_COMPAT_DEVICE_ATTRIBUTE_H

/* Gives 0 if no device filled the struct. */
NVCC_COMPAT_DEVICE_ATTRIBUTE_LINKAGE int nvcc_compat_device_attribute(const struct cudaDeviceProp *properties,
                                                                      int attribute) {
  int count = 0, device, value = 0;
  if (cudaGetDeviceCount(&count) != cudaSuccess)
    return 0;
  for (device = 0; device < count; device++) {
    struct cudaDeviceProp candidate;
    size_t same = 0;
    if (cudaGetDeviceProperties(&candidate, device) != cudaSuccess)
      continue;
    while (same < sizeof candidate.uuid.bytes && candidate.uuid.bytes[same] == properties->uuid.bytes[same])
      same++;
    if (same == sizeof candidate.uuid.bytes)
      return cudaDeviceGetAttribute(&value, (enum cudaDeviceAttr)attribute, device) == cudaSuccess ? value : 0;
  }
  return 0;
}

#endif
