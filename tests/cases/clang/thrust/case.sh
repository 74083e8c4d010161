# about: Thrust of CUDA 13 under a Clang that refuses the variadic declarations in libcu++'s type traits.
# also: clang-16
# expect: builds
# stock: texture_fetch_functions.h
# says: clang-variadic-declarations
$LAUNCH clang++-16 -std=c++17 -O2 --offload-arch=sm_90 main.cu -o app
