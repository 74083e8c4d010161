# Texture and surface references. docs/removed-apis.md describes the cures in this file and the next four.
version: 1
rules:
  - id: texture-references
    when: {cuda: ">=12.0", step: compile, language: [cuda, c++]}
    uses:
      - cudaBindTexture
      - cudaBindTexture2D
      - cudaBindTextureToArray
      - cudaBindTextureToMipmappedArray
      - cudaBindSurfaceToArray
    undeclared:
      - 'cudaBindTexture(2D|ToArray|ToMipmappedArray)?|cudaBindSurfaceToArray|cudaUnbindTexture'
      - 'cudaGet(TextureAlignmentOffset|TextureReference|SurfaceReference)|(texture|surface)Reference'
    cause: &cause CUDA 12 removed texture and surface references
    cure: &cure
      - std: c++11
      - inject: legacy/texture_references.h
      - rewrite: textures
    done: &done rebuilt them on texture and surface objects
    fix: &fix Create a cudaTextureObject_t or cudaSurfaceObject_t and pass it to the kernel, or build with CUDA 11.8.

  - id: texture-declarations
    when: {cuda: ">=12.0", step: compile, language: cuda}
    output:
      - 'error: (?<name>texture|surface) is not a template'
      - 'error: (no template named|implicit instantiation of undefined template|too few template arguments for class template) .(?<name>texture|surface)\b'
    confirm: makes-host-code
    cause: *cause
    cure: *cure
    done: *done
    fix: *fix

  # A module that binds nothing itself is bound by name, with cuModuleGetTexRef, which would find no reference.
  - id: texture-module
    when: {cuda: ">=12.0", step: compile, language: cuda}
    output: 'error: (?<name>texture|surface) is not a template'
    cause: CUDA 12 removed {name} references, and a module for the driver API cannot have them rebuilt on objects
    fix: Pass the kernel a CUtexObject or CUsurfObject in place of cuModuleGetTexRef, or build the module with CUDA 11.8.

  - id: texture-references-in-c
    when: {cuda: ">=12.0"}
    undeclared: 'textureReference|surfaceReference'
    undefined-symbol: 'cudaBindTexture(2D|ToArray|ToMipmappedArray)?|cudaBindSurfaceToArray|cudaUnbindTexture|__cudaRegister(Texture|Surface)'
    cause: CUDA 12 removed {name}, and C code or an object from an older toolkit needs it
    fix: Compile that file again as CUDA or C++, or link with CUDA 11.8.

  - id: merged-headers
    when: {step: compile}
    missing-header:
      - 'cuda_(texture|surface)_types\.h|texture_fetch_functions\.h|surface_functions\.h'
      - 'sm_1[12]_atomic_functions\.h|sm_13_double_functions\.h'
    cause: the toolkit no longer has {name}, whose contents come with cuda_runtime.h
    cure:
      - fallback-headers: legacy/headers/empty
    done: put an empty header in its place
    fix: Delete the include.
