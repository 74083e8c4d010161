# about: Clang 22 refuses the deduction guides of libcu++ in CUDA 13.2.
# toolkit: cuda-13.2
# also: clang-22
# expect: builds
# stock: cannot find CUDA installation
# says: clang-host-deduction-guides
printf '#include <thrust/device_vector.h>\nthrust::device_vector<int> numbers(3);\n' >numbers.cu
$LAUNCH clang++-22 --cuda-path="$CUDA" -std=c++17 --offload-arch=sm_80 -c numbers.cu
