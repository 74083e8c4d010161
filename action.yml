name: nvcc-compat
description: Build CUDA code that fails for toolchain reasons, and report each cure. For Linux runners.
inputs:
  run:
    description: Bash commands to run under nvcc-compat. Without them it is only installed and put on PATH.
    default: ''
  working-directory:
    description: Where to run them.
    default: .
  strict:
    description: If true, a build that needs a cure fails, with the cause and the permanent fix.
    default: ''
runs:
  using: composite
  steps:
    - name: Install nvcc-compat
      shell: bash
      run: |
        prefix=$RUNNER_TEMP/nvcc-compat
        [[ -x $prefix/bin/nvcc-compat ]] || "$GITHUB_ACTION_PATH/scripts/install" "$prefix"
        echo "$prefix/bin" >>"$GITHUB_PATH"
    - name: Build
      if: inputs.run != ''
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        COMMANDS: ${{ inputs.run }}
        STRICT: ${{ inputs.strict }}
      run: NVCC_COMPAT_STRICT=${STRICT:-${NVCC_COMPAT_STRICT:-}} nvcc-compat-ci bash -eo pipefail -c "$COMMANDS"
