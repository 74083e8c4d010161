# Options that nvcc refuses. These come first, as the other rules read the command that results.
version: 1
rules:
  - id: host-flags
    when: {compiler: nvcc}
    rejected-option:
      - '(-Xcompiler=)?-Wl,.+|-W[ap],.+|-Wall|-Wextra|-Werror(=.+)?|-W(?!no-deprecated-gpu)[a-z][\w+=-]*|-W|-pedantic(-errors)?'
      # GCC refuses an -f or -m that it does not know. Those that change a type would set host and device at odds.
      - '-f(?!(no-)?(short-|pack-struct|(un)?signed-|single-precision|syntax-only))[\w+].*'
      - '-m(?!arch=(sm|compute)_|ms-bitfields|align-double|long-double|x32|32)[a-z].*'
      - '-O(s|z|g|fast)?|-g([0-3]|gdb[0-3]?|dwarf(-\d)?|split-dwarf|record-gcc-switches)'
      - '-pthread|-pipe|-rdynamic|-s|-static(-lib(gcc|stdc\+\+))?|-(no-)?pie|--coverage|-stdlib=.+|-specs=.+'
      - '--sysroot(=.+)?|--param(=.+)?|-isystem.+|-iquote.*|-idirafter.*|-z'
    confirm: no-slip
    cause: nvcc does not take the host compiler's {name}
    cure: forward-to-host
    done: passed that on with -Xcompiler or -Xlinker
    fix: Put -Xcompiler before each host compiler flag, and write -Wl,a,b as -Xlinker a,b.

  - id: dialect-too-new
    when: {compiler: nvcc}
    output: &bad-dialect "Value '(?<name>[^']+)' is not defined for option 'std'"
    confirm: dialect-too-new
    cause: CUDA {cuda} does not know -std={name}
    fix: Use {detail}, or an older dialect if the code allows it.

  - id: dialect-spelling
    when: {compiler: nvcc}
    rejected-option: '-std=.+'
    output: *bad-dialect
    cause: nvcc takes only the plain c++NN spellings of a dialect, not {name}
    cure: respell-dialect
    done: gave nvcc its own spelling, and the host compiler the rest
    fix: Write -std=c++17 or the like for nvcc. Pass a GNU or C dialect with -Xcompiler.

  - id: misspelt-option
    rejected-option: '.+'
    confirm: near-an-option
    cause: nvcc has no option {name}
    fix: Did you mean {detail}? If it is meant for the host compiler, put -Xcompiler before it.

  - id: thrust-dialect
    when: {cuda: ">=13.0", step: compile}
    includes: [thrust/*, cub/*, cuda/std/*]
    output: '(Thrust|CUB|libcu\+\+) requires at least C\+\+ ?17'
    unless-defined: [CCCL_IGNORE_DEPRECATED_CPP_DIALECT, THRUST_IGNORE_DEPRECATED_CPP_DIALECT, CUB_IGNORE_DEPRECATED_CPP_DIALECT]
    confirm: {dialect-below: c++17}
    cause: Thrust, CUB and libcu++ in CUDA {cuda} need C++17
    cure: {std: c++17}
    done: raised the dialect to c++17
    fix: Compile with -std=c++17.

  - id: utf-16
    when: {step: compile}
    foresee: utf-16-source
    output: 'UTF-16 \([LB]E\) byte order mark'
    cause: '{name} is saved as UTF-16, which the compiler cannot read'
    cure: {rewrite: utf-16}
    done: compiled a UTF-8 copy
    fix: Save the file as UTF-8.
