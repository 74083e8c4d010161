# Device maths: integer powers, and the standard library in device code. docs/maths.md describes the shims.
version: 1
rules:
  - id: pow-int
    when: {compiler: [nvcc, clang], step: compile, language: cuda}
    mentions: pow
    tentative: true
    silent: true
    cause: device pow with an integer exponent takes the general routine, which is slow and misses exact results
    cure:
      - inject: math/pow_int.h
    done: computed integer powers by exact squaring
    fix: Write x * x for a square. To keep the toolkit's pow, set NVCC_COMPAT_SKIP=pow-int.

  - id: pow-unresolved
    when: {step: compile, language: cuda}
    undefined-device-symbol: '_Z3pow[df]i'
    on-success: true
    cause: a header declares {name} for the device and nothing defines it, as with Visual Studio 16.8 or later and CUDA 11.2 or older
    cure:
      - define: NVCC_COMPAT_MISSING_{name}
      - inject: math/pow_unresolved.h
    done: defined it as the exact integer power
    fix: Write x * x or pow(x, 2.0), delete the declaration, or move to CUDA 11.8 or later.

  - id: pow-unresolved-link
    when: {step: link}
    undefined-device-symbol: '_Z3pow[df]i'
    cause: device code calls {name}, which a header declares and no object defines
    cure:
      - device-library: math/pow_library.cu
    done: added the exact integer power to the device link
    fix: Write x * x or pow(x, 2.0), delete the declaration, or move to CUDA 11.8 or later.
