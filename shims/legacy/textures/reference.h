// The untyped references, which host code can pass around.
#ifndef NVCC_COMPAT_TEXTURES_REFERENCE_H
#define NVCC_COMPAT_TEXTURES_REFERENCE_H

namespace nvcc_compat {
namespace textures {
inline void setting_changed(const void *setting);

// A change to a bound reference reached the next launch with no new bind, so assignments must be seen.
template <class Value> struct Setting {
  Value value;

  operator Value() const {
    return value;
  }
  Setting &operator=(Value wanted) {
    if (wanted != value) {
      value = wanted;
      setting_changed(this);
    }
    return *this;
  }
  Setting &operator=(const Setting &other) {
    return *this = other.value;
  }
  Setting() = default;
  Setting(const Setting &) = default;
};
} // namespace textures
} // namespace nvcc_compat

struct textureReference {
  cudaTextureObject_t nvcc_compat_object; // first, for the copies to and from the symbol
  nvcc_compat::textures::Setting<int> normalized;
  nvcc_compat::textures::Setting<cudaTextureFilterMode> filterMode;
  nvcc_compat::textures::Setting<cudaTextureAddressMode> addressMode[3];
  cudaChannelFormatDesc channelDesc;
  nvcc_compat::textures::Setting<int> sRGB;
  nvcc_compat::textures::Setting<unsigned> maxAnisotropy;
  nvcc_compat::textures::Setting<cudaTextureFilterMode> mipmapFilterMode;
  nvcc_compat::textures::Setting<float> mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  nvcc_compat::textures::Setting<int> disableTrilinearOptimization;
  cudaTextureReadMode nvcc_compat_read_mode;
  bool nvcc_compat_initialized;
};

struct surfaceReference {
  cudaSurfaceObject_t nvcc_compat_object;
  cudaChannelFormatDesc channelDesc;
};

#endif
