# Options that nvcc refuses. These come first, as the other rules read the command that results.
version: 1
rules:
  - id: host-flags
    when: {compiler: nvcc}
    rejected-option:
      - '-W[lap],.+|-Wall|-Wextra|-Werror(=.+)?|-W(?!no-deprecated-gpu)[a-z][\w+=-]*|-W|-pedantic(-errors)?'
      - '-f(no-)?(pic|PIC|pie|PIE|plt|common|rtti|exceptions|permissive|strict-(aliasing|overflow|enums)|wrapv|trapv)'
      - '-f(no-)?(openmp(-simd|=\w+)?|fast-math|math-errno|finite-math-only|unsafe-math-optimizations|trapping-math)'
      - '-f(no-)?(omit-frame-pointer|unroll(-all)?-loops|inline(-\w+)*|tree-\w+|(function|data)-sections|builtin(-\w+)?)'
      - '-f(no-)?(stack-(protector(-\w+)?|clash-protection)|cf-protection(=\w+)?|(asynchronous-)?unwind-tables)'
      - '-f(no-)?(visibility(=\w+|-inlines-hidden)|semantic-interposition|(un)?signed-char|gnu-unique|sanitize[\w=,-]+)'
      - '-f(no-)?(diagnostics-[\w=-]+|color-diagnostics|message-length=\d+|max-errors=\d+|profile-arcs|test-coverage)'
      - '-f(file|debug|macro)-prefix-map=.+|-ffp-contract=\w+|-fuse-ld=\w+|-fabi-version=\d+|-fexpensive-optimizations'
      - '-m(arch|tune|cpu|cmodel|fpmath)=.+|-m(no-)?(sse[\d.a]*|ssse3|avx\w*|fma|f16c|bmi2?|popcnt|lzcnt|aes|pclmul|cx16)'
      - '-m(no-)?omit-leaf-frame-pointer|-O(s|z|g|fast)?|-g([0-3]|gdb[0-3]?|dwarf(-\d)?|record-gcc-switches)'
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
