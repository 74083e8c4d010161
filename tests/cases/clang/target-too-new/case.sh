# about: Clang 14 does not know sm_90. Its PTX for sm_86 is assembled for it, unless the source has code for newer GPUs.
# toolkit: cuda-11.8
# also: clang-14
# expect: builds
# stock: unsupported CUDA gpu architecture: sm_90
# says: clang-unknown-target
$LAUNCH clang++-14 --cuda-path="$CUDA" --cuda-gpu-arch=sm_90 main.cu -o app -L"$CUDA/lib64" -lcudart_static
[[ $(cuobjdump -lelf app) == *sm_90.cubin ]]

printf '__global__ void kernel(int *x) {\n#if __CUDA_ARCH__ >= 900\n  *x = 1;\n#endif\n}\n' >hopper.cu
if $LAUNCH clang++-14 --cuda-path="$CUDA" --cuda-gpu-arch=sm_90 -c hopper.cu; then exit 1; fi
