version: 1
clang-pairs:
