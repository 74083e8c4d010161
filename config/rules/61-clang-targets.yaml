# Clang as the CUDA compiler: GPU architectures that it or the toolkit lacks.
version: 1
rules:
  - id: clang-default-target
    when: {compiler: clang, step: compile, language: cuda}
    foresee: clang-dead-default
    output: "Value 'sm_\\d+' is not defined for option 'gpu-name'"
    in-probes: true
    cause: "{host} builds for {name} unless told otherwise, and CUDA {cuda} does not"
    cure:
      - clang-default-target
    done: built for {detail}
    fix: Name your GPUs with --offload-arch, as in --offload-arch=sm_80.

  - id: clang-dead-target
    when: {compiler: clang, step: compile, language: cuda}
    foresee: clang-dead-target
    output: 'GPU arch (?<name>sm_\w+) is supported by CUDA versions between'
    cause: CUDA {cuda} cannot build for {name}
    cure:
      - clang-retarget
    done: built for {detail}
    fix: Name only architectures that nvcc --list-gpu-code prints.

  - id: clang-unknown-target
    when: {compiler: clang, step: compile, language: cuda}
    output: 'unsupported (CUDA|offload) gpu architecture: (?<name>sm_\d+[af]?)'
    cause: "{host} does not know {name}"
    cure:
      - clang-known-target
    done: assembled it from PTX for {detail}
    fix: Use a newer Clang. Code that tests __CUDA_ARCH__ for newer GPUs cannot be built from older PTX.

  - id: clang-old-warp-functions
    when: {compiler: clang, step: compile, language: cuda}
    output:
      - 'Cannot select: intrinsic %llvm\.nvvm\.(?<name>shfl|vote)\.(?!sync)'
      - "Instruction '(?<name>shfl|vote)' without '.sync' is not supported"
    cause: '{name} without _sync needs the lockstep warps of GPUs before Volta'
    cure:
      - clang-pre-volta
    done: built for {detail}
    fix: 'Use the _sync form, with a mask of the lanes that really take part: {detail}.'
