# about: libstdc++ 14 names __float128, which Clang 16 rejects in the device's pass. It builds, and the host keeps the type.
# toolkit: cuda-11.8
# also: clang-16 gcc-14
# expect: builds
# stock: __float128 is not supported on this target
# says: clang-float128
printf '%s\n' '#ifndef __CUDA_ARCH__' 'static_assert(std::is_floating_point<__float128>::value);' '#endif' >main.cu
$LAUNCH clang++-16 --cuda-path="$CUDA" --cuda-gpu-arch=sm_90 -std=gnu++17 -c main.cu \
  --gcc-install-dir="$(dirname "$(g++-14 -print-libgcc-file-name)")"
