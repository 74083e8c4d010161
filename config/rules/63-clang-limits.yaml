# CUDA that nvcc compiles and Clang does not.
version: 1
rules:
  - id: clang-ignored-attribute
    when: {compiler: clang, step: compile, language: cuda}
    output: "(?:unknown attribute )?'(?<name>managed|cluster_dims)' (?:attribute )?ignored"
    on-success: true
    cause: "{host} ignores __{name}__, so the program does not do what it says"
    fix: Compile this file with nvcc, or use cudaMallocManaged and cudaLaunchKernelEx.

  - id: clang-device-launch
    when: {compiler: clang, step: compile, language: cuda}
    output: "reference to __global__ function '(?<name>[^']+)' in __(global|device)__ function"
    cause: device code launches {name}, and {host} has no dynamic parallelism
    fix: Compile this file with nvcc and -rdc=true.

  - id: clang-separate-compilation
    when: {compiler: clang, step: compile, language: cuda}
    output: "Unresolved extern function '(?<name>_Z[^']+)'"
    cause: device code calls {name}, which this file does not define, and it is compiled as a whole program
    fix: Compile this file and the one that defines it with -fgpu-rdc (nvcc's -dc), and link them with nvcc.

  - id: clang-ptx-too-old
    when: {compiler: clang, step: compile, language: cuda}
    output: "/cub/\\S+ error: no member named '(?<name>\\w+)' in namespace 'cuda::ptx'"
    cause: "Thrust and CUB of CUDA {cuda} need {name}, which is newer than the PTX of {host}"
    fix: Use Clang 19 or later, or nvcc.
