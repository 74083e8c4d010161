# Removed features whose old behaviour cannot be had. These rules only explain.
version: 1
rules:
  - id: device-synchronize
    when: {step: compile, language: cuda}
    output:
      - 'calling a __host__ function\("(?<name>cuda(Device|Thread)Synchronize)[^"]*"\) from a __(global|device)__ function'
      - 'reference to __host__ function .(?<name>cudaDeviceSynchronize). in __(global|device)__ function'
    cause: device code calls {name} to wait for its child kernels, which dynamic parallelism (CDP) no longer allows on sm_90 or with CUDA 13
    fix: >-
      Move the work after the wait into a kernel of its own and launch that into cudaStreamTailLaunch.
      Deleting the wait gives wrong results.

  - id: multi-device-launch
    undeclared:
      - 'cudaLaunchCooperativeKernelMultiDevice|cudaLaunchParams|cudaCooperativeLaunchMultiDeviceNo(Pre|Post)Sync'
      - 'cudaDevAttrCooperativeMultiDeviceLaunch|cudaCGScopeMultiGrid|(\w+::)?(this_multi_grid|multi_grid_group)'
    cause: CUDA 13 removed cooperative launches over several devices, and {name} with them
    fix: Call cudaLaunchCooperativeKernel on each device and synchronize with events or system-scope atomics, or use CUDA 12.

  - id: launch-stack
    undeclared: 'cudaConfigureCall|cudaSetupArgument|cudaLaunch'
    cause: CUDA 10.1 removed {name}
    fix: Launch with <<<...>>> or cudaLaunchKernel.

  - id: pointer-attributes
    no-member: 'cudaPointerAttributes::(memoryType|isManaged)'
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
      - 'CU_TARGET_COMPUTE_(1[0-3]|2[01]|101[AF]?)|CUdevSmResourceSplit_flags|cuCtxCreate_v3'
      - 'CU_DEVICE_ATTRIBUTE_CAN_USE_(STREAM_MEM_OPS|(64_BIT_STREAM_MEM_OPS|STREAM_WAIT_VALUE_NOR)_V2)'
      - 'cudaExternalSemaphore(Signal|Wait)Params_v1'
    cause: "{name} stood for a GPU or an interface version that CUDA {cuda} no longer has"
    fix: Use the name without its version, or delete the branch. Architecture 101 is now 110.

  - id: legacy-cusparse
    undeclared:
      - 'cusparse[SDCZX](csr(mv(_mp)?|mm2?|gemm2?|geam|s[vm]2?|ic0|ilu0)|hyb\w+|\w+2hyb|gemmi|gtsv(_nopivot|StridedBatch)?)(Nnz|_\w+)?'
      - 'cusparse[SDCZ](axpyi|dotc?i|gthrz?|roti|sctr|cs[rc]2dense|dense2cs[rc]|csr2csc)'
      - 'cusparse(Create|Destroy)(HybMat|SolveAnalysisInfo|Csr(gemm|s[vm])2Info)|cusparse(HybMat|SolveAnalysisInfo|AlgMode)_t'
      - 'csr(gemm|s[vm])2Info(_t)?|cusparse(CsrmvEx|ConstrainedGeMM)(_bufferSize)?|cusparse(CooAoSGet|CreateCooAoS)'
      - 'cusparse(CopyMatDescr|[GS]etColorAlgs|SpMatSetStridedBatch)|CUSPARSE_(ALG_MERGE_PATH|CSR2CSC_ALG2|FORMAT_COO_AOS)'
    undefined-symbol: 'cusparse[SDCZ](csr(mv|mm2?|gemm2?|geam|s[vm]2?_\w+|2csc|2dense)|dense2csr|hybmv|axpyi|gthr|sctr)'
    cause: cuSPARSE 11 or 12 removed {name} in favour of the generic API, which needs descriptors and a work buffer
    fix: Use cusparseSpMV for csrmv, cusparseSpMM for csrmm, cusparseSpSV for csrsv, cusparseSpGEMM for csrgemm, and cusparseScatter and cusparseGather for sctr and gthr.

  - id: legacy-cusolver
    undeclared: 'cusolverDn(Geqrf|Gesvd|Getr[fs]|Potr[fs]|Syevdx?)(_bufferSize)?'
    cause: CUDA 13 removed {name}
    fix: Use the cusolverDnX function of the same name, which also takes a work buffer on the host.

  - id: legacy-cublaslt
    undeclared:
      - 'cublasLt3mMode_t|CUBLASLT_(3M_MODE_\w+|ALGO_CAP_(GAUSSIAN|MATHMODE)_IMPL|MATMUL_STAGES_(16|64)x80)'
      - 'CUBLASLT_MATMUL_PREF_((EPILOGUE|(GAUSSIAN|MATH|POINTER)_MODE)_MASK|SM_COUNT_TARGET)|CUBLASLT_POINTER_MODE_MASK_NO_FILTERING'
    cause: cuBLASLt 12 removed {name}
    fix: Filter algorithms with CUBLASLT_MATMUL_PREF_IMPL_MASK, and set the rest on the matmul descriptor.

  - id: legacy-cufft-boxes
    undeclared: 'cufftBox3d(_t)?|cufftXtSetDistribution'
    cause: cuFFT no longer has {name}
    fix: Use cuFFTMp for transforms that are spread over processes.

  - id: legacy-cudnn
    undeclared:
      - 'cudnnGetConvolution(Forward|Backward(Data|Filter))Algorithm'
      - 'CUDNN_CONVOLUTION_(FWD|BWD_DATA|BWD_FILTER)_(PREFER_FASTEST|NO_WORKSPACE|SPECIFY_WORKSPACE_LIMIT)'
    cause: cuDNN 8 removed {name}
    fix: Call the _v7 function and take its first result that fits your workspace, or build without cuDNN.

  - id: nvrtc-nvvm
    undeclared: 'nvrtcGetNVVM(Size)?'
    cause: CUDA 13 removed {name}
    fix: Call nvrtcGetLTOIR and nvrtcGetLTOIRSize, and link the result with nvJitLink.

  - id: thrust-async
    undeclared:
      - 'thrust::(async|(device_)?(unique_eager_)?(event|future)(_type)?|new_stream(_t)?|when_all)'
    missing-header: 'thrust/(async/\w+|event|future)\.h'
    cause: Thrust 3 removed its asynchronous algorithms, and {name} with them
    fix: Run the ordinary algorithm with thrust::cuda::par_nosync.on(stream).

  - id: thrust-vocabulary
    undeclared:
      - 'thrust::((make_)?optional|bad_optional_access|nullopt(_t)?|in_place(_t)?|monostate|null_type)'
      - 'thrust::((conjunction|disjunction|negation)(_value)?(_v)?|remove_cvref(_t)?|void_t|voider|(un|bin)ary_traits|access_traits)'
    missing-header: 'thrust/(optional|limits|type_traits/(remove_cvref|void_t))\.h'
    cause: Thrust no longer has {name}
    fix: Use its counterpart in cuda::std, from <cuda/std/optional>, <cuda/std/limits> or <cuda/std/type_traits>.

  - id: cub-internals
    undeclared:
      - 'cub::((Block|Warp)(Histogram|Reduce|Scan)(Atomic|Sort|Raking\w*|Warp\w+|Shfl|Smem)|IterateThread(Load|Store))'
      - 'cub::(AliasTemporaries|ArrayWrapper|(Make)?BinaryFlip|(Mem|Reg)BoundScaling|ValueCache|Mutex|If|Swap|min|max)'
      - 'cub::(BAR|BFI|FFMA_RZ|FMUL_RZ|IADD3|PRMT|SHFL_IDX_SYNC|SH[LR]_ADD)|CUB_IS_(DEVICE|HOST)_CODE'
    missing-header: 'cub/(util_(deprecated|compiler)|host/mutex)\.cuh'
    cause: CUB removed {name} or made it private
    fix: Use cub::BlockReduce and the other public classes, and cuda::std or cuda::ptx for the small helpers.

  - id: cub-algorithms
    undeclared: 'cub::(DeviceSpmv|SpmvParams|GridBarrier\w*|TexRefInputIterator)'
    missing-header: 'cub/(device/device_spmv|grid/grid_barrier|iterator/tex_ref_input_iterator)\.cuh'
    cause: CUB no longer has {name}
    fix: Use cusparseSpMV for DeviceSpmv, cooperative groups for GridBarrier, and TexObjInputIterator for textures.

  - id: samples-headers
    missing-header: '(helper_(cuda\w*|functions|math|timer|string|image|gl|cusolver)|drvapi_error_string|nvrtc_helper)\.h'
    cause: "{name} belongs to NVIDIA's CUDA samples, which have not come with the toolkit since 11.6"
    fix: Get NVIDIA's cuda-samples repository and add -I with its Common folder.

  - id: cutil-headers
    missing-header: '(cutil(_\w+)?|shrUtils|shrQATest|sdkHelper)\.h'
    cause: "{name} belongs to the GPU Computing SDK, which ended with CUDA 4.2"
    fix: Use helper_cuda.h, helper_timer.h and helper_math.h from the Common folder of NVIDIA's cuda-samples repository.

  - id: nvgraph
    missing-header: 'nvgraph\.h'
    cause: CUDA 11 removed nvGRAPH
    fix: Use cuGraph.
