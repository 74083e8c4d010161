# about: Clang cannot select the old __shfl_down for sm_90. It is built with pre-Volta scheduling, so all 32 lanes take part.
# also: clang-22
# expect: builds
# stock: Cannot select: intrinsic %llvm.nvvm.shfl
# says: clang-old-warp-functions
$LAUNCH clang++-22 --offload-arch=sm_90 -O2 main.cu -o app -L"$CUDA/lib64" -lcudart_static
