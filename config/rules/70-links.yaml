# Links that lack a library or a step. A library is added only if it really defines the missing symbol.
version: 1
rules:
  - id: library-order
    when: {compiler: [gcc, clang], step: link}
    undefined-symbol: '.+'
    confirm: [cuda-link, named-library-defines]
    cause: '{detail} comes before the code that needs it'
    cure: repeat-library
    done: named it again at the end
    fix: Name each library after the objects and libraries that use it.

  - id: device-link
    when: {compiler: [gcc, clang], step: link}
    undefined-symbol: '__cudaRegisterLinkedBinary_\w+'
    cause: the objects hold relocatable device code, and no device link was made
    cure:
      - device-link
      - toolkit-library: cudadevrt
      - toolkit-library: cudart_static
      - link: [dl, rt, pthread]
    done: made one, for the objects' architectures
    fix: Link with nvcc, or run nvcc -dlink with the compiles' -arch and add its object to the link.

  - id: device-runtime
    when: {step: link}
    undefined-symbol: '__fatbinwrap_\w*cuda_device_runtime\w*'
    undefined-device-symbol: '_*cuda(CDP2\w+|GetParameterBuffer\w*|LaunchDevice\w*)'
    cause: kernels that launch kernels need the device runtime library
    cure: {toolkit-library: cudadevrt}
    done: added -lcudadevrt
    fix: Link with -lcudadevrt.

  - id: other-toolkit
    when: {step: link}
    undefined-symbol: '_*(cuda|cu[a-z]*[A-Z]|nvrtc)\w+'
    confirm: [foreign-object, {toolkit-exports: cudart}]
    cause: the objects were compiled by another major release than CUDA {cuda}, whose runtime would fail with them
    fix: Link with -L for the toolkit that compiled them and -lcudart, or name its nvcc in NVCC_COMPAT_NVCC.

  - id: cuda-runtime
    when: {step: link}
    undefined-symbol: '_*cuda[A-Z]\w+'
    confirm: {toolkit-exports: cudart}
    cause: the link lacks the CUDA runtime, for {name}
    cure:
      - toolkit-library: cudart_static
      - link: [dl, rt, pthread]
    done: added -lcudart_static
    fix: Link with nvcc, or add -L for the toolkit's libraries and -lcudart_static -ldl -lrt -lpthread.

  - id: runtime-needs-system-libraries
    when: {compiler: [gcc, clang], step: link}
    undefined-symbol: 'dl(open|sym|close|error|vsym|mopen)|shm_(open|unlink)|clock_gettime|(pthread|sem)_\w+'
    confirm: {output-has: 'libcudart_static'}
    cause: the static CUDA runtime needs {name}
    cure: {link: [dl, rt, pthread]}
    done: added -ldl -lrt -lpthread
    fix: Add -ldl -lrt -lpthread after -lcudart_static.

  - id: toolkit-library
    when: {step: link}
    undefined-symbol: '(cu(blas(Lt|Xt)?|fft|rand|sparse|solver|pti)?|nvrtc|nvml|nvjpeg|nvvm|nccl|npp[is]?)[A-Z]\w+|__nvJitLink\w+'
    confirm: toolkit-exports
    cause: the link lacks the CUDA library that defines {name}
    cure: toolkit-library
    done: added {detail}
    fix: 'Link with -L for the libraries of the toolkit, and with the one that has it: {detail}.'

  - id: nccl-library
    when: {step: link}
    undefined-symbol: 'nccl[A-Z]\w+'
    confirm: {compilers-export: nccl}
    cause: the link lacks NCCL, for {name}
    cure: {compiler-library: nccl}
    done: added -lnccl
    fix: Link with -lnccl.

  - id: culibos-library
    when: {step: link}
    undefined-symbol: 'culibos\w+'
    confirm: {toolkit-exports: culibos}
    cause: the toolkit's static libraries need {name}
    cure: {toolkit-library: culibos}
    done: added -lculibos
    fix: Add -lculibos after them.

  - id: toolkit-library-folder
    when: {step: link}
    output: '(?:cannot find|unable to find library) -l(?<name>(?:cu|nv|nccl|npp)[\w-]*)'
    confirm: toolkit-has-library
    cause: the linker does not find the toolkit's -l{name}
    cure: find-in-toolkit
    done: took it from {detail}
    fix: Correct the -L option for the toolkit's libraries.

  - id: toolkit-headers
    when: {compiler: [gcc, clang], step: compile, language: [c, c++]}
    missing-header: '(cuda|cuda_runtime(_api)?|cuda_fp16|cuda_profiler_api|cublas(_v2)?|cufft|curand|cusparse|nvrtc|vector_types)\.h'
    cause: the compiler does not find the toolkit's {name}
    cure: {toolkit-include: .}
    done: added the headers of CUDA {cuda}
    fix: Pass -I for the toolkit's include folder. If that is there, install the library that has this header.

  - id: relocatable-device-code
    when: {compiler: nvcc, step: link, language: cuda}
    output:
      - "Unresolved extern function '(?!_Z3pow[df]i')(?<name>[^']+)'"
      - '(?<name>kernel launch) from __device__ or __global__ functions requires separate compilation mode'
      - 'calling a __global__ function\("(?<name>[^"]+)"\) from a __(?:global|device)__ function.*compute_35'
    confirm: one-command-build
    cause: device code needs a device link, for {name}
    cure: relocatable
    done: built with -rdc=true
    fix: Build with -rdc=true, and name the file that defines it.

  - id: needs-separate-compilation
    when: {compiler: nvcc, step: compile}
    output:
      - "Unresolved extern function '(?!_Z3pow[df]i'|__)(?<name>[^']+)'"
      - '(?<name>kernel launch) from __device__ or __global__ functions requires separate compilation mode'
    cause: device code needs a device link, for {name}, and this file is compiled as a whole program
    fix: Compile this file and the one that defines it with -dc (-rdc=true), and link them with nvcc.

  - id: extern-device-variable
    when: {compiler: nvcc, language: cuda}
    output: &private-copy 'warning[^:]*: extern declaration of the entity (?<name>.+) is treated as a static definition'
    on-success: true
    confirm: [one-command-build, source-uses]
    cause: &private-copy-cause without -rdc, the extern device variable {name} becomes a private copy, which no other file sees
    cure: relocatable
    done: built with -rdc=true
    fix: &private-copy-fix Compile every file that uses it with -dc (-rdc=true), and link them with nvcc.

  - id: private-device-variable
    when: {compiler: nvcc, language: cuda}
    output: *private-copy
    on-success: true
    confirm: source-uses
    cause: *private-copy-cause
    fix: *private-copy-fix

  - id: private-kernel
    when: {cuda: ">=13.0", step: link}
    undefined-symbol: 'void .+>\(.*\)|[\w:]+\(.*\)'
    confirm: private-kernel
    cause: since CUDA 13, {detail} keeps the kernel {name} to itself
    cure: expose-kernel
    done: linked a copy that exports it
    fix: &share-kernels >-
      Launch a kernel from the file that defines it, or compile that file with -static-global-template-stub=false;
      for a shared library, also with -device-entity-has-hidden-visibility=false.

  - id: private-template-kernels
    when: {cuda: ">=13.0", compiler: nvcc, language: cuda, step: link}
    undefined-symbol: 'void .+>\(.*\)'
    all-or-nothing: true
    cause: since CUDA 13, a template kernel such as {name} is private to the file that defines it
    cure: {add-option: -static-global-template-stub=false}
    done: shared template kernels between the files, as before
    fix: *share-kernels

  - id: openmp-runtime
    when: {step: link}
    undefined-symbol: 'GOMP_\w+|omp_(get|set|in|init|destroy|unset|test)_\w+'
    confirm: [cuda-link, {output-lacks: __kmpc_}]
    cause: the code uses OpenMP ({name}), and the link does not
    cure: {compiler-library: gomp}
    done: added -lgomp
    fix: Pass -fopenmp to the link too; with nvcc, -Xcompiler -fopenmp.

  - id: llvm-openmp-runtime
    when: {step: link}
    undefined-symbol: '__kmpc_\w+'
    confirm: cuda-link
    cause: the code uses Clang's OpenMP ({name}), and the link does not
    cure: {compiler-library: omp}
    done: added -lomp
    fix: Link with Clang and -fopenmp, or with -lomp.

  - id: string-abi
    when: {step: link}
    undefined-symbol: '(?!std::).*(std::__cxx11::|\[abi:cxx11\]|std::string\b).*'
    confirm: other-string-abi
    cause: '{name} is missing, as happens when a program mixes the two layouts of std::string: {detail}'
    fix: Compile everything with the same -D_GLIBCXX_USE_CXX11_ABI, 0 or 1. Switching it for you could break other libraries.

  - id: c++-library
    when: {step: link}
    undefined-symbol: &library-symbols
      - '(non-virtual thunk to |vtable for |typeinfo for |VTT for )?([\w ]+[&*]? )?(std|__cxxabiv1|__gnu_cxx)::.+'
      - '__cxa_\w+|__gxx_personality_v0|__dynamic_cast|operator (new|delete).*|typeinfo for (int|char const\*)'
    confirm: [c-driver, cuda-link]
    cause: CUDA objects are C++, and a C compiler links without the C++ library
    cure: {link: [stdc++, m]}
    done: added -lstdc++ -lm
    fix: Link with g++ or nvcc, or add -lstdc++ -lm.

  - id: maths-library
    when: {step: link}
    undefined-symbol: '(a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|sqrt|cbrt|hypot|erfc?|[lt]gamma|floor|ceil|l{0,2}(round|rint)|nearbyint|trunc|fmod|remainder|fm(a|ax|in)|nextafter)[fl]?'
    confirm: [c-driver, cuda-link]
    cause: the code calls {name}, and a C compiler links without the maths library that nvcc would add
    cure: {link: m}
    done: added -lm
    fix: Add -lm at the end of the link.

  - id: newer-c++-library
    when: {step: link}
    undefined-symbol: *library-symbols
    confirm: [cuda-link, {compilers-export: stdc++}]
    cause: an object comes from a newer compiler than {host}, whose C++ library lacks {name}
    cure: {compiler-library: stdc++}
    done: linked the newer compiler's library
    fix: Link with the newest compiler that built an object. An older -ccbin is for compiling only.

  - id: position-independent-code
    when: {compiler: [nvcc, clang], step: link, language: cuda}
    output: &needs-pic 'recompile with -f(?<name>PIC)'
    cause: a shared library needs position-independent code
    cure: {host-option: -fPIC}
    done: compiled with -fPIC
    fix: Compile every object of the library with -Xcompiler -fPIC.

  - id: objects-without-pic
    when: {compiler: nvcc, step: link}
    output: *needs-pic
    cause: an object was compiled without position-independent code, which a shared library needs
    fix: Compile every object of the library with -Xcompiler -fPIC.
