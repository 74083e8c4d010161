# about: Thrust of CUDA 12.8 puts an attribute where Clang 15 refuses it.
# toolkit: cuda-12.8
# also: clang-15
# expect: builds
# stock: cannot find CUDA installation
# says: clang-thrust-deprecations
printf '#include <thrust/device_vector.h>\nthrust::device_vector<int> numbers(3);\n' >numbers.cu
$LAUNCH clang++-15 --cuda-path="$CUDA" -std=c++17 --offload-arch=sm_80 -c numbers.cu
