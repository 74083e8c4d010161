# Include this file, give a job `extends: .nvcc-compat`, and start its build commands with nvcc-compat-ci.
# Unless the image has nvcc-compat, set NVCC_COMPAT_REPOSITORY to a Git URL of it, and NVCC_COMPAT_REF to a tag.
.nvcc-compat:
  variables:
    NVCC_COMPAT_LOG: $CI_PROJECT_DIR/nvcc-compat.jsonl
  before_script:
    - export PATH="$PATH:$HOME/.local/bin"
    - |
      if ! command -v nvcc-compat >/dev/null; then
        command -v git >/dev/null || { apt-get update -qq && apt-get install -qq -y git; }
        clone=$(mktemp -d)
        git clone -q --depth 1 ${NVCC_COMPAT_REF:+--branch "$NVCC_COMPAT_REF"} -- "${NVCC_COMPAT_REPOSITORY:?}" "$clone"
        "$clone/scripts/install"
      fi
    - ': >"$NVCC_COMPAT_LOG"'
  after_script:
    - PATH="$PATH:$HOME/.local/bin" nvcc-compat report --format gitlab >nvcc-compat-quality.json
  artifacts:
    when: always
    paths: [nvcc-compat.jsonl]
    reports:
      codequality: nvcc-compat-quality.json
