name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  # The action, as a project would use it.
  action:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Install CUDA
        run: |
          cuda=$(scripts/toolchain cuda-13.2)
          echo "$cuda/bin" >>"$GITHUB_PATH"
      - uses: ./
        with:
          working-directory: examples/demo
          run: nvcc growth.cu -o growth
