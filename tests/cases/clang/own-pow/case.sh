# about: The project declares pow(double, int) and defines pow(float, int), which clash with Clang's overloads. The first is supplied, and the second stays the project's.
# toolkit: cuda-11.8
# also: clang-19
# expect: builds
# stock: 'pow' cannot overload __device__ function 'pow'
# says: clang-own-pow
$LAUNCH clang++-19 --cuda-path="$CUDA" --cuda-gpu-arch=sm_90 -O2 main.cu -o app -L"$CUDA/lib64" -lcudart_static
