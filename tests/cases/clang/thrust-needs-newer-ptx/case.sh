# about: CUB of CUDA 13.2 needs instructions that Clang 14 does not have.
# toolkit: cuda-13.2
# also: clang-14
# expect: explains
# stock: cannot find CUDA installation
# says: Clang 19 or later
printf '#include <thrust/device_vector.h>\nthrust::device_vector<int> numbers(3);\n' >numbers.cu
$LAUNCH clang++-14 --cuda-path="$CUDA" -std=c++17 --offload-arch=sm_80 -c numbers.cu
