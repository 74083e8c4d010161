// Clang ignores these with a mere warning, and the program then computes something else than under nvcc.
#undef __managed__
#define __managed__ _Pragma("GCC error \"Clang has no __managed__ variables: use cudaMallocManaged, or nvcc\"")

#if !__has_attribute(cluster_dims)
#undef __cluster_dims__
#define __cluster_dims__(...) _Pragma("GCC error \"this Clang has no __cluster_dims__: use Clang 22, or nvcc\"")
#endif
