# What each CUDA release supports: the newest GCC, Clang, MSVC (19.40 is _MSC_VER 1940), glibc and C++ dialect, the GPU
# architectures, and the driver that it shipped with. This serves advice about toolkits that are not installed.
# An installed toolkit is asked for its own limits, which can move in a patch release.
#
# The limits of 11.8 to 12.2, 12.4, 12.6 and later were read from the toolkits. The others come from the package recipes
# of Nixpkgs and Spack, CMake's NVIDIA modules, and users' quotations of host_config.h. Drivers are from NVIDIA's release
# notes; for 13.x on Windows they give only the floor of the major version.
version: 1
matrix:
  - cuda: "9.0"
    gcc: 6
    clang: 3.9
    oldest-msvc: "16.00"
    msvc: "19.11"
    glibc: "2.40"
    dialect: c++14
    archs: &archs-9-0 [30, 32, 35, 37, 50, 52, 53, 60, 61, 62, 70, 72]
    linux-driver: "384.81"
    windows-driver: "385.54"
  - cuda: "9.1"
    gcc: 6
    clang: 4.0
    oldest-msvc: "16.00"
    msvc: "19.11"
    glibc: "2.40"
    dialect: c++14
    archs: *archs-9-0
    linux-driver: "390.46"
    windows-driver: "391.29"
  - cuda: "9.2"
    gcc: 7
    clang: 5.0
    oldest-msvc: "16.00"
    msvc: "19.13"
    glibc: "2.40"
    dialect: c++14
    archs: *archs-9-0
    linux-driver: "396.26"
    windows-driver: "397.44"
  - cuda: "10.0"
    gcc: 7
    clang: 6.0
    msvc: "19.19"
    glibc: "2.40"
    dialect: c++14
    archs: &archs-10-0 [30, 32, 35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75]
    linux-driver: "410.48"
    windows-driver: "411.31"
  - cuda: "10.1"
    gcc: 8
    clang: 8.0
    oldest-msvc: "17.00"
    msvc: "19.29"
    glibc: "2.40"
    dialect: c++14
    archs: *archs-10-0
    linux-driver: "418.39"
    windows-driver: "418.96"
  - cuda: "10.2"
    gcc: 8
    clang: 8
    msvc: "19.29" # inferred from its neighbours
    glibc: "2.40"
    dialect: c++14
    archs: *archs-10-0
    linux-driver: "440.33"
    windows-driver: "441.22"
  - cuda: "11.0"
    gcc: 9
    clang: 9
    msvc: "19.29" # inferred from its neighbours
    glibc: "2.40"
    dialect: c++17
    archs: [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80]
    linux-driver: "450.51.05"
    windows-driver: "451.48"
  - cuda: "11.1"
    gcc: 10
    clang: 10
    msvc: "19.29" # inferred from its neighbours
    glibc: "2.40"
    dialect: c++17
    archs: &archs-11-1 [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86]
    linux-driver: "455.23"
    windows-driver: "456.38"
  - cuda: "11.2"
    gcc: 10
    clang: 11
    msvc: "19.29" # inferred from its neighbours
    glibc: "2.40"
    dialect: c++17
    archs: *archs-11-1
    linux-driver: "460.27.03"
    windows-driver: "460.82"
  - cuda: "11.3"
    gcc: 10
    clang: 11
    msvc: "19.29" # inferred from its neighbours
    glibc: "2.40"
    dialect: c++17
    archs: *archs-11-1
    linux-driver: "465.19.01"
    windows-driver: "465.89"
  - cuda: "11.4"
    gcc: 11
    clang: 12
    msvc: "19.29" # inferred from its neighbours
    glibc: "2.40"
    dialect: c++17
    archs: &archs-11-4 [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87]
    linux-driver: "470.42.01"
    windows-driver: "471.11"
  - cuda: "11.5"
    gcc: 11
    clang: 12
    msvc: "19.29" # inferred from its neighbours
    glibc: "2.40"
    dialect: c++17
    archs: *archs-11-4
    linux-driver: "495.29.05"
    windows-driver: "496.04"
  - cuda: "11.6"
    gcc: 11
    clang: 12
    msvc: "19.39" # inferred from its neighbours
    glibc: "2.40"
    dialect: c++17
    archs: *archs-11-4
    linux-driver: "510.39.01"
    windows-driver: "511.23"
  - cuda: "11.7"
    gcc: 11
    clang: 13
    msvc: "19.39" # inferred from its neighbours
    glibc: "2.40"
    dialect: c++17
    archs: *archs-11-4
    linux-driver: "515.43.04"
    windows-driver: "516.01"
  - cuda: "11.8"
    gcc: 11
    clang: 14
    oldest-msvc: "19.10"
    msvc: "19.39"
    glibc: "2.40"
    dialect: c++17
    archs: [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90]
    linux-driver: "520.61.05"
    windows-driver: "520.06"
  - cuda: "12.0"
    gcc: 12
    clang: 14
    oldest-msvc: "19.10"
    msvc: "19.39"
    glibc: "2.40"
    dialect: c++20
    archs: &archs-12-0 [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90]
    linux-driver: "525.60.13"
    windows-driver: "527.41"
  - cuda: "12.1"
    gcc: 12
    clang: 15
    oldest-msvc: "19.10"
    msvc: "19.39"
    glibc: "2.40"
    dialect: c++20
    archs: *archs-12-0
    linux-driver: "530.30.02"
    windows-driver: "531.14"
  - cuda: "12.2"
    gcc: 12
    clang: 16
    oldest-msvc: "19.10"
    msvc: "19.39"
    glibc: "2.40"
    dialect: c++20
    archs: *archs-12-0
    linux-driver: "535.54.03"
    windows-driver: "536.25"
  - cuda: "12.3"
    gcc: 12
    clang: 16
    oldest-msvc: "19.10"
    msvc: "19.39" # inferred from its neighbours
    glibc: "2.40"
    dialect: c++20
    archs: *archs-12-0
    linux-driver: "545.23.06"
    windows-driver: "545.84"
  - cuda: "12.4"
    gcc: 13
    clang: 17
    oldest-msvc: "19.10"
    msvc: "19.49"
    glibc: "2.40"
    dialect: c++20
    archs: *archs-12-0
    linux-driver: "550.54.14"
    windows-driver: "551.61"
  - cuda: "12.5"
    gcc: 13
    clang: 17
    oldest-msvc: "19.10"
    msvc: "19.49" # inferred from its neighbours
    glibc: "2.40"
    dialect: c++20
    archs: *archs-12-0
    linux-driver: "555.42.02"
    windows-driver: "555.85"
  - cuda: "12.6"
    gcc: 13
    clang: 18
    oldest-msvc: "19.10"
    msvc: "19.49"
    glibc: "2.40"
    dialect: c++20
    archs: *archs-12-0
    linux-driver: "560.28.03"
    windows-driver: "560.76"
  - cuda: "12.8"
    gcc: 14
    clang: 19
    oldest-msvc: "19.10"
    msvc: "19.49"
    glibc: "2.40"
    dialect: c++20
    archs: [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 100, 101, 120]
    linux-driver: "570.26"
    windows-driver: "570.65"
  - cuda: "12.9"
    gcc: 14
    clang: 19
    oldest-msvc: "19.10"
    msvc: "19.49"
    glibc: "2.40"
    dialect: c++20
    archs: [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 100, 101, 103, 120, 121]
    linux-driver: "575.51.03"
    windows-driver: "576.02"
  - cuda: "13.0"
    gcc: 15
    clang: 20
    oldest-msvc: "19.20"
    msvc: "19.49"
    glibc: "2.42"
    dialect: c++20
    archs: &archs-13-0 [75, 80, 86, 87, 88, 89, 90, 100, 103, 110, 120, 121]
    linux-driver: "580.65.06"
    windows-driver: "580"
  - cuda: "13.1"
    gcc: 15
    clang: 21
    oldest-msvc: "19.20"
    msvc: "19.49"
    dialect: c++20
    archs: *archs-13-0
    linux-driver: "590.44.01"
    windows-driver: "580"
  - cuda: "13.2"
    gcc: 15
    clang: 21
    oldest-msvc: "19.20"
    msvc: "19.59"
    dialect: c++20
    archs: *archs-13-0
    linux-driver: "595.45.04"
    windows-driver: "580"
  - cuda: "13.3"
    gcc: 15
    clang: 21
    oldest-msvc: "19.20"
    msvc: "19.59"
    dialect: c++23
    archs: *archs-13-0
    linux-driver: "610.43.02"
    windows-driver: "580"
  - cuda: "13.4"
    gcc: 16
    clang: 22
    oldest-msvc: "19.20"
    msvc: "19.59"
    dialect: c++23
    archs: &archs-13-4 [75, 80, 86, 87, 88, 89, 90, 100, 103, 107, 110, 120, 121]
  - cuda: "13.5"
    gcc: 16
    clang: 22
    oldest-msvc: "19.20"
    msvc: "19.59"
    dialect: c++23
    archs: *archs-13-4
