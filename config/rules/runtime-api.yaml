# Functions, fields and signatures that the runtime and the driver API dropped.
# C sources have rules of their own: see shims/runtime-api/c/runtime_additions.h.
version: 1
rules:
  - id: thread-api
    when: {cuda: ">=13.0", step: compile}
    renamed:
      cudaThreadSynchronize: cudaDeviceSynchronize
      cudaThreadExit: cudaDeviceReset
      cudaThreadGetLimit: cudaDeviceGetLimit
      cudaThreadSetLimit: cudaDeviceSetLimit
      cudaThreadGetCacheConfig: cudaDeviceGetCacheConfig
      cudaThreadSetCacheConfig: cudaDeviceSetCacheConfig
    undefined-symbol: &thread-functions "cudaThread(Synchronize|Exit|[GS]etLimit|[GS]etCacheConfig)"
    on-success: true # older C compilers only warn, and the link fails later
    old-code: true
    cause: CUDA 13 removed {name}
    done: mapped the cudaThread functions to their cudaDevice successors
    evidence: The runtime documented each of these as identical to its cudaDevice counterpart.
    fix: Call cudaDeviceSynchronize, cudaDeviceReset, or the cudaDevice function for limits and cache settings.

  - id: thread-api-link
    when: {cuda: ">=13.0", step: link}
    undefined-symbol: *thread-functions
    cause: an object calls {name}, which CUDA 13 removed
    fix: Compile that object again through nvcc-compat, or call the cudaDevice function of the same meaning.

  - id: device-fields-in-c
    when: {cuda: ">=13.0", step: compile, language: c, host: [gcc, clang]}
    no-member: 'cudaDeviceProp::(?<name>(memoryC|c)lockRate|computeMode|deviceOverlap|kernelExecTimeoutEnabled|maxTexture1DLinear|singleToDouble\w+|cooperativeMulti\w+)'
    old-code: true
    confirm: {log-has: '\.c[:(]\d'}
    cause: CUDA 13 removed {name} from cudaDeviceProp
    cure:
      - inject: runtime-api/device_fields.h
      - overlay: runtime-api/c
      - rewrite: device-fields
    done: read the value with cudaDeviceGetAttribute
    evidence: &fields >-
      The runtime filled each field from the attribute that is now asked for, and the struct's UUID picks the same
      device. If that device is absent the program ends, and a write to a field does not compile.
    fix: Call cudaDeviceGetAttribute, as with cudaDevAttrClockRate for clockRate.

  - id: device-fields
    when: {cuda: ">=13.0", step: compile, language: [cuda, c++]}
    no-member: 'cudaDeviceProp::(?<name>(memoryC|c)lockRate|computeMode|deviceOverlap|kernelExecTimeoutEnabled|maxTexture1DLinear|singleToDouble\w+|cooperativeMulti\w+)'
    mentions: [clockRate, memoryClockRate, computeMode, deviceOverlap, kernelExecTimeoutEnabled]
    confirm:
      - surely-written: '(?s)\bcudaDeviceProp[ &*]+(\w+)\b.*?\b\1(\.|->|\[\w+\]\.){name}\b'
      - unless-written: '#define ({name}|cudaDeviceProp)\b'
    old-code: true
    cause: CUDA 13 removed {name} from cudaDeviceProp
    cure:
      - std: c++11
      - supply-with-runtime: runtime-api/device_fields.h
      - rewrite: device-fields
    done: read the value with cudaDeviceGetAttribute
    evidence: *fields
    fix: Call cudaDeviceGetAttribute, as with cudaDevAttrClockRate for clockRate.

  - id: pointer-memory-type
    when: {step: compile, language: [cuda, c++]}
    no-member: &pointer-fields 'cudaPointerAttributes::(memoryType|isManaged)'
    confirm:
      - headers-lack: '\bcudaPointerAttributes\b'
      - sources-lack: [CUDART_VERSION, CUDA_VERSION, __CUDACC_VER_MAJOR__] # or some code may expect today's answers
    old-code: true
    cause: CUDA 11 removed {name}
    cure: [{supply-with-runtime: runtime-api/pointer_attributes.h}, {rewrite: pointer-attributes}]
    done: gave this file the cudaPointerGetAttributes of CUDA 10
    evidence: >-
      Managed memory counts as the device's, as it does for the driver, and ordinary host memory is again
      cudaErrorInvalidValue. No header of the project names the struct, so no other file sees its layout.
    fix: Read the field type, and handle cudaMemoryTypeManaged and cudaMemoryTypeUnregistered.

  - id: runtime-signatures-in-c
    when: {cuda: ">=12.0", step: compile, language: c}
    output:
      - '(error|note): .*\W(?<name>cuda(MemAdvise|MemPrefetchAsync|Memcpy(3D)?BatchAsync|Graph(\w*Dependen\w+|AddNode|GetEdges|Instantiate|ExecUpdate)|Stream(GetCaptureInfo|UpdateCaptureDependencies)))(_v2)?(_ptsz)?\W'
      - '(too few arguments to function|note:) .(?<name>cudaGetDriverEntryPoint)(_ptsz)?\W'
    old-code: true
    confirm: {log-has: '\.c[:(]\d'}
    cause: the parameters of {name} changed in CUDA 12 or 13
    cure:
      - define: NVCC_COMPAT_OLD_RUNTIME_CALLS
      - overlay: runtime-api/c
    done: accepted the old parameters too
    evidence: &signatures >-
      Each old form calls the new one with the values that stand for the old behaviour, and comes after the source's own
      choice of default stream. A call in the new form is left alone.
    fix: Pass a cudaMemLocation in place of a device number, and NULL for a graph's edge data.

  - id: runtime-signatures
    when: {cuda: ">=13.0", step: compile, language: [cuda, c++]}
    undeclared: 'cudaStreamGetCaptureInfo_v[23]'
    output:
      - 'error: .*\b(cudaMemLocation|cudaGraphEdgeData)\b'
      - 'error: .*\b(?<name>cuda(MemAdvise|MemPrefetchAsync|Memcpy(3D)?BatchAsync|Graph(\w*Dependen\w+|AddNode|GetEdges|Instantiate|ExecUpdate)|Stream(GetCaptureInfo|UpdateCaptureDependencies)))(_ptsz)?\b'
    old-code: true
    cause: CUDA 13 changed the parameters of the runtime's prefetch, advice, graph and batch functions
    cure:
      - std: c++11
      - supply-with-runtime: runtime-api/runtime_signatures.h
    done: accepted the old parameters too
    evidence: *signatures
    fix: Pass a cudaMemLocation in place of a device number, and nullptr for a graph's edge data.

  - id: driver-signatures-in-c
    when: {cuda: ">=12.0", step: compile, language: c}
    output: '(error|note): .*\W(?<name>cu(CtxCreate|GetProcAddress|MemAdvise|MemPrefetchAsync|Memcpy(3D)?BatchAsync|Graph(\w*Dependen\w+|AddNode|GetEdges|Instantiate|ExecUpdate)|Stream(GetCaptureInfo|UpdateCaptureDependencies)))(_v\d|WithFlags)?(_ptsz)?\W'
    old-code: true
    confirm: {log-has: '\.c[:(]\d'}
    cause: the parameters of {name} changed in CUDA 12 or 13
    cure:
      - define: NVCC_COMPAT_OLD_DRIVER_CALLS
      - overlay: runtime-api/c
    done: accepted the old parameters too
    evidence: *signatures
    fix: Follow the declaration in cuda.h. cuCtxCreate takes NULL as its new second argument.

  - id: driver-signatures
    when: {cuda: ">=12.0", step: compile, language: [cuda, c++]}
    foresee: {calls-as-before: [cuCtxCreate, '(?<![\w.>:])cuCtxCreate\(([^,;() ]+),(?1),(?1)\)', cuda.h, "13.0"]}
    undeclared: 'cu(CtxCreate|GraphInstantiate|StreamGetCaptureInfo)_v2'
    output:
      - 'error: .*\b(?<name>cu(CtxCreate|GetProcAddress|MemAdvise|MemPrefetchAsync|Memcpy(3D)?BatchAsync|Graph(\w*Dependen\w+|AddNode|GetEdges|Instantiate|ExecUpdate)|Stream(GetCaptureInfo|UpdateCaptureDependencies)))(_v\d|WithFlags)(_ptsz)?\b'
      - 'error: .*\b(CUmemLocation|CUgraphEdgeData|CUctxCreateParams|CUgraphExecUpdateResultInfo)\b'
      - 'error: too (few|many) arguments (in|to) function call'
    confirm:
      concerns:
        [cuCtxCreate, cuCtxCreate_v2, cuGetProcAddress, cuMemAdvise, cuMemPrefetchAsync, cuMemcpyBatchAsync,
         cuMemcpy3DBatchAsync, cuGraphInstantiate, cuGraphInstantiate_v2, cuGraphExecUpdate, cuGraphAddNode,
         cuGraphAddDependencies, cuGraphRemoveDependencies, cuGraphGetEdges, cuGraphNodeGetDependencies,
         cuGraphNodeGetDependentNodes, cuStreamGetCaptureInfo, cuStreamUpdateCaptureDependencies]
    old-code: true
    signs: {cuCtxCreate: '\bcuCtxCreate\([^,]+,[^,]+,[^,()]+\)'}
    cause: CUDA 12 and 13 changed the parameters of cuCtxCreate and other driver functions
    cure:
      - supply: runtime-api/driver_signatures.h
    done: accepted the old parameters too
    evidence: *signatures
    fix: Follow the declaration in cuda.h. cuCtxCreate takes nullptr as its new second argument.

  - id: versioned-texture-names
    when: {cuda: ">=12.0", step: compile}
    renamed:
      cudaCreateTextureObject_v2: cudaCreateTextureObject
      cudaGetTextureObjectTextureDesc_v2: cudaGetTextureObjectTextureDesc
      cudaTextureDesc_v2: cudaTextureDesc
    old-code: true
    cause: &renumbered CUDA {cuda} no longer has {name}, which is now called {detail}
    done: used the new name
    evidence: &same-function >-
      From this release on, the plain name has the parameters and the meaning that the numbered one had.
    fix: Write {detail}.

  # Before CUDA 13, a missing one of these is yet to come, and the plain name has other parameters.
  - id: versioned-names
    when: {cuda: ">=13.0", step: compile}
    renamed:
      cudaEventElapsedTime_v2: cudaEventElapsedTime
      cudaGetDeviceProperties_v2: cudaGetDeviceProperties
      cudaMemAdvise_v2: cudaMemAdvise
      cudaMemPrefetchAsync_v2: cudaMemPrefetchAsync
      cudaSignalExternalSemaphoresAsync_v2: cudaSignalExternalSemaphoresAsync
      cudaWaitExternalSemaphoresAsync_v2: cudaWaitExternalSemaphoresAsync
      cudaStreamUpdateCaptureDependencies_v2: cudaStreamUpdateCaptureDependencies
      cudaGraphAddDependencies_v2: cudaGraphAddDependencies
      cudaGraphRemoveDependencies_v2: cudaGraphRemoveDependencies
      cudaGraphNodeGetDependencies_v2: cudaGraphNodeGetDependencies
      cudaGraphAddNode_v2: cudaGraphAddNode
      cudaGraphGetEdges_v2: cudaGraphGetEdges
      cudaGraphNodeGetDependentNodes_v2: cudaGraphNodeGetDependentNodes
    old-code: true
    cause: *renumbered
    done: used the new name
    evidence: *same-function
    fix: Write {detail}.

  - id: timeline-semaphore-attribute
    when: {cuda: ">=13.0", step: compile}
    renamed:
      cudaDevAttrMaxTimelineSemaphoreInteropSupported: cudaDevAttrTimelineSemaphoreInteropSupported
    old-code: true
    cause: CUDA 13 removed {name}
    done: used {detail}, which has the same value
    evidence: Both names had the value 114.
    fix: Write cudaDevAttrTimelineSemaphoreInteropSupported.

  - id: driver-constants
    when: {cuda: ">=12.0", step: compile}
    constants:
      CU_TARGET_COMPUTE_20: (CUjit_target)20
      CU_TARGET_COMPUTE_21: (CUjit_target)21
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS: (CUdevice_attribute)92
      CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2: (CUdevice_attribute)122
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2: (CUdevice_attribute)123
    old-code: true
    cause: CUDA 12 removed {name}
    done: &old-value defined its old value
    evidence: &driver-reads The driver gets the number that it got from the reference build.
    fix: Delete the code for a CU_TARGET_COMPUTE_ value. For an attribute, drop _V2 from its name, or add _V1 to one that has no number.

  - id: constants-of-cuda-12
    when: {cuda: ">=13.0", step: compile}
    constants:
      CU_TARGET_COMPUTE_101: (CUjit_target)101
      CU_TARGET_COMPUTE_101A: (CUjit_target)0x10065
      CU_TARGET_COMPUTE_101F: (CUjit_target)0x20065
      cudaDevAttrCooperativeMultiDeviceLaunch: (enum cudaDeviceAttr)96
    old-code: true
    cause: CUDA 13 removed {name}
    done: *old-value
    evidence: *driver-reads
    fix: Delete the code that uses it. Architecture 101 is now 110, and no launch spans several devices.

  - id: pointer-types
    when: {cuda: ">=13.0", step: compile, host: [gcc, clang]}
    uses: [PFN_cuTensorMapEncodeTiled, PFN_cuTensorMapEncodeIm2col]
    undeclared: |-
      (?x: PFN_cu (?! (
        Ctx(Create|GetDevice|Synchronize) | GetProcAddress | LaunchHostFunc | MulticastBind(Addr|Mem) |
        Mem(Advise|PrefetchAsync) | Memcpy(3D)?BatchAsync | Stream(GetCaptureInfo(_v2)?|GetCtx|UpdateCaptureDependencies) |
        Graph((Add|Remove|NodeGet)Dependencies|NodeGetDependentNodes|GetEdges|Instantiate|ExecUpdate) |
        Graph(AddKernelNode|(Exec)?KernelNode[GS]etParams)
      ) $) [A-Z][A-Za-z0-9]* (_v\d)? )
    old-code: true
    cause: CUDA 13 removed the driver's function types that have no version number, as {name}
    cure: {overlay: runtime-api/pointer-types}
    done: defined the types of the functions whose parameters never changed
    evidence: >-
      Each is the type that CUDA 12.9 gave that name, and every form of its function from 11.8 to 13.2 has those
      parameters. scripts/pointer-types derives the list from the toolkits' headers.
    fix: &number-it Write the numbered type from cudaTypedefs.h, as PFN_cuInit_v2000, and give that number to cudaGetDriverEntryPointByVersion.

  - id: set-double
    when: {cuda: ">=13.0", step: compile}
    uses: [cudaSetDoubleForDevice, cudaSetDoubleForHost]
    undeclared: 'cudaSetDoubleFor(Device|Host)'
    old-code: true
    cause: CUDA 13 removed {name}, which does nothing on a GPU that has doubles
    cure:
      - inject: runtime-api/set_double.h
    done: supplied one that only returns cudaSuccess
    evidence: The functions returned success and left the value alone on every GPU that has doubles.
    fix: Delete the call.

  - id: plain-intrinsics
    when: {cuda: ">=12.0", step: compile, language: cuda}
    undeclared: 'syncthreads|saturate|u?mul24|mul(64)?hi|float_as_u?int|u?int_as_float|float2u?int|u?int2float'
    old-code: true
    cause: CUDA 12 removed the intrinsics' names without underscores, as {name}
    cure:
      - inject: runtime-api/plain_intrinsics.h
    done: declared them again
    evidence: Each has the overloads and the default rounding of CUDA 11.8's, and calls the same intrinsic.
    fix: Call the intrinsic with two leading underscores, as __saturatef, __mul24 or __float2int_rz.

  - id: own-atomic-add
    when: {step: compile, language: cuda}
    foresee: {defines-again: [atomicAdd, '(?<!>)\bdouble (\w+ )?atomicAdd\(double\*\w+,(const )?double \w+\)\{']}
    output:
      - 'function "atomicAdd\((double|float[24]?|int|unsigned[\w ]*) \*, [\w ]+\)" (has already been defined|was previously)'
      - 'error: redefinition of .atomicAdd\W'
      - '^\s.*\bvoid\s+atomicAdd\s*\(\s*(double|float[24]?)\s*\*'
    old-code: true
    signs: {atomicAdd: '(^|double )atomicAdd\(double\*\w+,(const )?double \w+\)'}
    cause: the project defines an atomicAdd that the toolkit has too for this architecture
    cure:
      - inject: runtime-api/own_atomic_add.h
    done: renamed the project's function, so that its calls still reach it
    evidence: &renamed >-
      Every mention is renamed alike, so a call reaches the project's function where it has one for those parameters,
      and the toolkit's otherwise.
    fix: &guard-add "Put the definition for double under #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600, or delete it."

  - id: own-atomic-add-link
    when: {step: link}
    undefined-device-symbol: _Z9atomicAddPdd
    all-or-nothing: true
    cause: one file calls the project's atomicAdd for double, which had to be renamed in the file that defines it
    cure: {device-library: runtime-api/atomic-add/own_atomic_add.cu}
    done: linked the call to the renamed function
    evidence: The call reaches the project's own function, as it did. The link fails if no file defines that.
    fix: *guard-add

  - id: own-shuffles
    when: {step: compile, language: cuda}
    output:
      - 'function "(?<name>__shfl(_up|_down|_xor)?)\([^"]*" (has already been defined|was previously)'
      - 'error: redefinition of .(?<name>__shfl(_up|_down|_xor)?)\W'
      - '^[^:]*\b__device__\b[\w ]*\b(?<name>__shfl(_up|_down|_xor)?) *\(' # Clang may name it only in the line that it quotes
    confirm: {output-has: 'redefinition|already been defined|was previously'}
    old-code: true
    signs:
      __shfl __shfl_up __shfl_down __shfl_xor: '\b(double|long) __shfl\w*\('
    cause: the project defines a {name} that the toolkit now has too
    cure:
      - inject: runtime-api/own_shuffles.h
    done: renamed the project's function, so that its calls still reach it
    evidence: *renamed
    fix: Delete the definition. The toolkit shuffles double and 64-bit integers itself.

  - id: compiler-version-macro
    when: {compiler: nvcc, language: cuda}
    output: '__CUDACC_VER__ is no longer supported'
    old-code: true
    signs: {__CUDACC_VER__: '.'}
    cause: CUDA 9 removed __CUDACC_VER__
    cure:
      - inject: runtime-api/compiler_version.h
    done: defined it from the major and minor version
    evidence: >-
      The macro has its old formula, and names the toolkit that compiles the code, as it always did. Only the build
      number is left out.
    fix: Test __CUDACC_VER_MAJOR__ and __CUDACC_VER_MINOR__.

  - id: own-half-operators-before-sm53
    when: {cuda: ">=12.2", step: compile, language: cuda}
    output: &own-half-operators
      - 'function "(?<name>operator[^(]+)\((const )?__half2?( &)?[,)][^"]*" has already been defined'
      - '^\s+function "\w[\w:]*::(?<name>operator[^(]+)\((const )?(__)?half2?( &)?[,)]'
    confirm: [&half-clash {output-has: ['has already been defined', 'more than one operator']}, arch-without-half, {log-has: '(sm|compute)_(3\d|5[02])'}]
    all-or-nothing: true
    old-code: true
    cause: the project defines {name} for half, which the toolkit now has below sm_53 too
    cure: {inject: runtime-api/old_half_operators.h}
    done: switched off the toolkit's operators for those architectures
    evidence: Each architecture gets the operators that it had before CUDA 12.2.
    fix: Put the definitions under a test for CUDART_VERSION < 12020.

  - id: own-half-operators-in-host-code
    when: {cuda: ">=12.2", step: compile, language: c++}
    output:
      - "error: (redefinition of|ambiguating new declaration of) '[^'(]*(?<name>operator[^(]+)\\((const )?(__)?half2?&?[,)]"
      - "error: ambiguous overload for '(?<name>operator[^']+)' \\(operand types? (are|is) '(const )?(__)?half2?'"
    confirm: {output-has: 'cuda_fp16\.h(pp)?:\d+:\d+: note: .*{name}'}
    all-or-nothing: true
    old-code: true
    cause: the project defines {name} for half, which the toolkit now has in C++ sources too
    cure: {inject: runtime-api/old_half_operators.h}
    done: switched off the toolkit's operators in this file
    evidence: Before CUDA 12.2, a C++ source had only the project's operators.
    fix: Put the definitions under a test for CUDART_VERSION < 12020.

  - id: own-half-operators
    when: {step: compile, language: cuda}
    output: *own-half-operators
    confirm: [*half-clash, {output-has: 'function "[\w:]*{name}\((const )?__half\b'}]
    all-or-nothing: true
    old-code: true
    cause: the project defines {name} for half, which the toolkit now has for every architecture
    cure: {define: __CUDA_NO_HALF_OPERATORS__}
    done: switched off the toolkit's operators
    evidence: &own-half-evidence >-
      The project's operators run, as they did where the toolkit had none. Any other operator on two halves is ambiguous
      and fails to build.
    fix: Delete the definitions, or compile with -D__CUDA_NO_HALF_OPERATORS__.

  - id: own-half2-operators
    when: {step: compile, language: cuda}
    output: *own-half-operators
    confirm: [*half-clash, {output-has: 'function "[\w:]*{name}\((const )?__half2\b'}]
    all-or-nothing: true
    old-code: true
    cause: the project defines {name} for half2, which the toolkit now has for every architecture
    cure: {define: __CUDA_NO_HALF2_OPERATORS__}
    done: switched off the toolkit's operators
    evidence: *own-half-evidence
    fix: Delete the definitions, or compile with -D__CUDA_NO_HALF2_OPERATORS__.

  - id: half-arithmetic
    when: {cuda: "<13.0", compiler: nvcc, step: compile, language: cuda}
    undeclared: '__h(add|sub|mul|div|fma|neg|abs|eq|ne|[lg][et]|isnan|isinf)u?2?(_\w+)?|__h(2div|b\w+2)|h2?(sqrt|rsqrt|rcp|sin|cos|(exp|log)(2|10)?)'
    output:
      - 'error: more than one conversion function from "(const )?(__)?half" to a built-in type'
      - '^\s+operand types are: (const )?(__)?half2? \S+ (const )?(__)?half2?$'
    confirm: [arch-without-half, {output-lacks: more than one operator}, {concerns: [half, __half, half2, __half2]}]
    cause: "the code computes with half, which needs sm_53, and is compiled for an older architecture: {detail}"
    cure: arch-with-half
    done: built for sm_53 in place of the default, sm_52
    evidence: >-
      The project's code is the same for both, and so is the warp scheduling. The toolkit's own operators round each
      result to half.
    fix: Name only architectures from sm_53 on, as with -arch=native.

  # Removed features whose old behaviour cannot be had.

  - id: device-synchronize
    when: {step: compile, language: cuda}
    output:
      - 'calling a __host__ function\("(?<name>cuda(Device|Thread)Synchronize)[^"]*"\) from a __(global|device)__ function'
      - 'reference to __host__ function .(?<name>cudaDeviceSynchronize). in __(global|device)__ function'
    cause: device code calls {name} to wait for its child kernels, which dynamic parallelism (CDP) no longer allows on sm_90 or with CUDA 13
    fix: >-
      Move the work after the wait into a kernel of its own and launch that into cudaStreamTailLaunch.
      Deleting the wait gives wrong results.

  - id: changed-pointer-types
    when: {cuda: ">=13.0"}
    undeclared: 'PFN_cu[A-Z][A-Za-z0-9]*(_v\d)?'
    cause: CUDA 13 removed {name}, and a lookup by name may now return a function with other parameters
    fix: *number-it

  - id: multi-device-launch
    undeclared:
      - 'cudaLaunchCooperativeKernelMultiDevice|cudaLaunchParams|cudaCooperativeLaunchMultiDeviceNo(Pre|Post)Sync'
      - 'cudaCGScopeMultiGrid|(\w+::)?(this_multi_grid|multi_grid_group)'
    cause: CUDA 13 removed cooperative launches over several devices, and {name} with them
    fix: Call cudaLaunchCooperativeKernel on each device and synchronize with events or system-scope atomics, or use CUDA 12.

  - id: launch-stack
    undeclared: &launch-stack 'cudaConfigureCall|cudaSetupArgument|cudaLaunch'
    undefined-symbol: *launch-stack
    cause: CUDA 10.1 removed {name}
    fix: Launch with <<<...>>> or cudaLaunchKernel. If an older nvcc made the call, compile that object again.

  - id: pointer-attributes
    no-member: *pointer-fields
    cause: CUDA 11 removed {name}, and cudaPointerGetAttributes no longer fails for ordinary host memory
    fix: Read the field type, and handle cudaMemoryTypeManaged and cudaMemoryTypeUnregistered.

  - id: half-bits
    no-member: '__half::x'
    cause: CUDA 9 made __half a class, with no field x for its bits
    fix: Use __half_as_ushort and __ushort_as_half, or the field x of __half_raw.

  - id: own-intrinsic
    output: 'function "(?<name>[^"]+)" has already been defined \(previous definition at line \d+ of .*/(?:cuda_[bf][fp]16|sm_\d+_\w+|device_\w+)\.h(?:pp)?\)'
    cause: the project defines {name}, which the toolkit now has too
    fix: 'Delete the definition, or put it under an #if for the old architectures or toolkits that lack it.'

  - id: device-dont-care
    undeclared: cudaDevicePropDontCare
    cause: CUDA 12 removed {name}
    fix: Zero the struct and set major and minor to -1 before cudaChooseDevice.

  - id: profiler-initialize
    undeclared: 'cudaProfilerInitialize|cudaOutputMode(_t)?|cudaCSV|cudaKeyValuePair'
    cause: CUDA 12 removed {name}, a part of the command-line profiler
    fix: Delete the call. cudaProfilerStart and cudaProfilerStop work with Nsight Systems.

  - id: removed-driver-names
    undeclared:
      - 'CU_TARGET_COMPUTE_1[0-3]|CUdevSmResourceSplit_flags|cuCtxCreate_v3'
      - 'cudaExternalSemaphore(Signal|Wait)Params_v1'
    cause: "{name} stood for a GPU or an interface version that CUDA {cuda} no longer has"
    fix: Use the name without its version, or delete the code that uses it.
