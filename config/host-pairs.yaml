# Built by scripts/verify-hosts, and the host part run. The device part has not been run yet.
version: 1
host-pairs:
  - {cuda: "11.8", host: gcc-12, cure: overlay}
  - {cuda: "11.8", host: gcc-16, cure: none}
  - {cuda: "12.0", host: clang-19, cure: dialect}
  - {cuda: "12.0", host: gcc-13, cure: overlay}
  - {cuda: "12.0", host: gcc-16, cure: overlay}
  - {cuda: "12.4", host: gcc-15, cure: overlay}
  - {cuda: "12.6", host: gcc-14, cure: overlay}
  - {cuda: "12.9", host: gcc-16, cure: overlay}
  - {cuda: "13.2", host: gcc-16, cure: overlay}
