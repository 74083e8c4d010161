# about: Host code calls CUDA's min and max, which Clang has only on the device. They give what they give under nvcc.
# toolkit: cuda-11.8
# also: clang-19
# expect: builds
# stock: no matching function for call to 'min'
# says: clang-host-min-max
$LAUNCH clang++-19 --cuda-path="$CUDA" --cuda-gpu-arch=sm_90 main.cu -o program -L"$CUDA/lib64" -lcudart_static
[[ $(./program) == '1 4294967295 2.5 3 -4' ]]
