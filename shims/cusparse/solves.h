/* The triangular solves csrsv and csrsv2, and csrilu0. They read the values when they solve, and the generic one keeps
 * those of its analysis. So we analyse at the first solve, and hand it the values again at each later one. */
#pragma once
#include "../common/give_up.h"
#include "conversions.h"
#include "vectors.h"

#define NVCC_SPARSE_CAN_UPDATE (CUSPARSE_VERSION >= 12500)

typedef struct nvcc_sparse_solver {
  nvcc_sparse_csr matrix; /* as it was last given */
  cudaDataType type;
  cusparseOperation_t operation;
  cusparseFillMode_t fill;
  cusparseDiagType_t diagonal;
  cusparseSpMatDescr_t described; /* these three are NULL until a solve */
  cusparseSpSVDescr_t analysis;
  void *buffer;
  nvcc_sparse_csr flipped; /* a transpose of our own, where that is what is described */
  int *places;             /* of its values in the matrix */
} * nvcc_compat_csrsv2Info_t, *nvcc_compat_cusparseSolveAnalysisInfo_t;

static inline void nvcc_sparse_forget(struct nvcc_sparse_solver *solver) {
  void *arrays[] = {solver->buffer, solver->places, solver->flipped.values, solver->flipped.starts,
                    solver->flipped.indices};
  size_t at;
  for (at = 0; at < sizeof arrays / sizeof *arrays; at++)
    if (arrays[at])
      cudaFree(arrays[at]);
  if (solver->analysis)
    cusparseSpSV_destroyDescr(solver->analysis);
  if (solver->described)
    cusparseDestroySpMat(solver->described);
  solver->described = NULL, solver->analysis = NULL, solver->buffer = NULL, solver->places = NULL;
  solver->flipped = nvcc_sparse_csr_of(0, 0, 0, NULL, NULL, NULL, NULL);
}

static inline cusparseStatus_t nvcc_compat_cusparseCreateCsrsv2Info(struct nvcc_sparse_solver **solver) {
  *solver = (struct nvcc_sparse_solver *)calloc(1, sizeof **solver);
  return *solver ? CUSPARSE_STATUS_SUCCESS : CUSPARSE_STATUS_ALLOC_FAILED;
}

static inline cusparseStatus_t nvcc_compat_cusparseDestroyCsrsv2Info(struct nvcc_sparse_solver *solver) {
  if (solver)
    nvcc_sparse_forget(solver);
  free(solver);
  return CUSPARSE_STATUS_SUCCESS;
}

#define nvcc_compat_cusparseCreateSolveAnalysisInfo nvcc_compat_cusparseCreateCsrsv2Info
#define nvcc_compat_cusparseDestroySolveAnalysisInfo nvcc_compat_cusparseDestroyCsrsv2Info

static inline cusparseStatus_t nvcc_sparse_remember(struct nvcc_sparse_solver *solver, cudaDataType type,
                                                    cusparseOperation_t operation, cusparseMatDescr_t descr,
                                                    nvcc_sparse_csr matrix) {
  if (!solver || matrix.rows < 0 || matrix.count < 0)
    return CUSPARSE_STATUS_INVALID_VALUE;
  nvcc_sparse_forget(solver);
  solver->matrix = matrix, solver->type = type, solver->operation = operation;
  solver->fill = cusparseGetMatFillMode(descr), solver->diagonal = cusparseGetMatDiagType(descr);
  return CUSPARSE_STATUS_SUCCESS;
}

/* A program may solve with another triangle or diagonal than it analysed, as after csrilu0. */
static inline int nvcc_sparse_is_analysed(const struct nvcc_sparse_solver *solver, cudaDataType type,
                                          cusparseOperation_t operation, cusparseMatDescr_t descr,
                                          nvcc_sparse_csr matrix) {
  int can_update = NVCC_SPARSE_CAN_UPDATE && (operation == CUSPARSE_OPERATION_NON_TRANSPOSE || solver->places);
  return can_update && solver->analysis && solver->type == type && solver->operation == operation &&
         solver->fill == cusparseGetMatFillMode(descr) && solver->diagonal == cusparseGetMatDiagType(descr) &&
         nvcc_sparse_is_same(solver->matrix, matrix);
}

/* The generic solve takes no new values for a transpose. So we make that once, with each value's place for a value. */
static inline void nvcc_sparse_flip(nvcc_sparse_call *call, struct nvcc_sparse_solver *solver) {
  nvcc_sparse_csr numbered = solver->matrix, flipped;
  size_t bytes = nvcc_sparse_ints(numbered.count);
  int *numbers = (int *)nvcc_sparse_on_host(call, bytes), at;
  for (at = 0; numbers && at < numbered.count; at++)
    numbers[at] = at;
  numbered.values = nvcc_sparse_upload(call, numbers, bytes);
  flipped = solver->flipped = nvcc_sparse_room_for(call, numbered, nvcc_sparse_lasting);
  flipped.values = solver->places = (int *)nvcc_sparse_lasting(call, bytes);
  call->type = CUDA_R_32F; /* which has the size of an int, and is only moved */
  nvcc_sparse_transpose(call, flipped, numbered, CUSPARSE_ACTION_NUMERIC);
  call->type = solver->type;
}

static inline void nvcc_sparse_fill_flipped(nvcc_sparse_call *call, const struct nvcc_sparse_solver *solver) {
  nvcc_sparse_vector values;
  values.count = solver->matrix.count, values.values = solver->flipped.values;
  values.indices = solver->places, values.base = CUSPARSE_INDEX_BASE_ZERO;
  nvcc_sparse_apply(call, NVCC_SPARSE_GATHER, values, solver->matrix.values, NULL, NULL);
}

static inline nvcc_sparse_csr nvcc_sparse_solved(const struct nvcc_sparse_solver *solver) {
  return solver->places ? solver->flipped : solver->matrix;
}

#define NVCC_SPARSE_SOLVE_OF(call, solver, alpha, in, out)                                                             \
  (call)->handle,                                                                                                      \
      (solver)->places ? CUSPARSE_OPERATION_NON_TRANSPOSE : nvcc_sparse_operation(call, (solver)->operation), alpha,   \
      (solver)->described, in, out, (call)->type, CUSPARSE_SPSV_ALG_DEFAULT, (solver)->analysis

static inline void nvcc_sparse_analyse(nvcc_sparse_call *call, struct nvcc_sparse_solver *solver, const void *alpha,
                                       cusparseDnVecDescr_t in, cusparseDnVecDescr_t out) {
  cusparseFillMode_t other =
      solver->fill == CUSPARSE_FILL_MODE_LOWER ? CUSPARSE_FILL_MODE_UPPER : CUSPARSE_FILL_MODE_LOWER;
  cusparseFillMode_t fill = solver->places ? other : solver->fill;
  size_t bytes = 0;
  NVCC_SPARSE_STEP(call, nvcc_sparse_create(&solver->described, nvcc_sparse_solved(solver), call->type));
  NVCC_SPARSE_STEP(call, cusparseSpMatSetAttribute(solver->described, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  NVCC_SPARSE_STEP(call, cusparseSpMatSetAttribute(solver->described, CUSPARSE_SPMAT_DIAG_TYPE, &solver->diagonal,
                                                   sizeof solver->diagonal));
  NVCC_SPARSE_STEP(call, cusparseSpSV_createDescr(&solver->analysis));
  NVCC_SPARSE_STEP(call, cusparseSpSV_bufferSize(NVCC_SPARSE_SOLVE_OF(call, solver, alpha, in, out), &bytes));
  solver->buffer = nvcc_sparse_lasting(call, bytes);
  NVCC_SPARSE_STEP(call, cusparseSpSV_analysis(NVCC_SPARSE_SOLVE_OF(call, solver, alpha, in, out), solver->buffer));
  if (call->status)
    nvcc_sparse_forget(solver);
}

static inline cusparseStatus_t nvcc_sparse_solve(cusparseHandle_t handle, cudaDataType type,
                                                 cusparseOperation_t operation, const void *alpha,
                                                 cusparseMatDescr_t descr, nvcc_sparse_csr matrix,
                                                 struct nvcc_sparse_solver *solver, const void *f, void *x) {
  nvcc_sparse_call call;
  nvcc_sparse_begin(&call, handle, type);
  nvcc_sparse_require(&call, solver != NULL);
  if (nvcc_sparse_has_cells(&call, matrix)) {
    int is_analysed = nvcc_sparse_is_analysed(solver, type, operation, descr, matrix);
    cusparseDnVecDescr_t in, out;
    if (!is_analysed)
      NVCC_SPARSE_STEP(&call, nvcc_sparse_remember(solver, type, operation, descr, matrix));
    if (!is_analysed && NVCC_SPARSE_CAN_UPDATE && matrix.count &&
        nvcc_sparse_operation(&call, operation) == CUSPARSE_OPERATION_TRANSPOSE)
      nvcc_sparse_flip(&call, solver);
    if (solver->places)
      nvcc_sparse_fill_flipped(&call, solver);
    in = nvcc_sparse_dense_vector(&call, NVCC_SPARSE_INPUT, matrix.rows, f);
    out = nvcc_sparse_dense_vector(&call, NVCC_SPARSE_OUTPUT, matrix.rows, x);
    if (!is_analysed) {
      nvcc_sparse_analyse(&call, solver, alpha, in, out);
#if NVCC_SPARSE_CAN_UPDATE
    } else {
      NVCC_SPARSE_STEP(&call, cusparseSpSV_updateMatrix(handle, solver->analysis, nvcc_sparse_solved(solver).values,
                                                        CUSPARSE_SPSV_UPDATE_GENERAL));
#endif
    }
    NVCC_SPARSE_STEP(&call, cusparseSpSV_solve(NVCC_SPARSE_SOLVE_OF(&call, solver, alpha, in, out)));
  }
  return nvcc_sparse_end(&call);
}

static inline int nvcc_sparse_is_zero(const nvcc_sparse_call *call, const char *value) {
  int is_complex = nvcc_sparse_is_complex(call);
  return nvcc_sparse_is_double(call) ? ((const double *)value)[0] == 0 && ((const double *)value)[is_complex] == 0
                                     : ((const float *)value)[0] == 0 && ((const float *)value)[is_complex] == 0;
}

/* The first row whose diagonal is missing or, once there was a solve, zero; or -1. */
static inline int nvcc_sparse_first_zero(nvcc_sparse_call *call, const struct nvcc_sparse_solver *solver) {
  nvcc_sparse_csr matrix = nvcc_sparse_moved(call, solver->matrix, nvcc_sparse_on_host);
  int base = (int)matrix.base, row;
  for (row = 0; !call->status && row < matrix.rows; row++) {
    int at = matrix.starts[row] - base, end = matrix.starts[row + 1] - base;
    while (at < end && matrix.indices[at] - base != row)
      at++;
    if (at == end || (solver->analysis && nvcc_sparse_is_zero(call, nvcc_sparse_value(call, matrix, at))))
      return row + base;
  }
  return -1;
}

static inline cusparseStatus_t nvcc_compat_cusparseXcsrsv2_zeroPivot(cusparseHandle_t handle,
                                                                     struct nvcc_sparse_solver *solver, int *position) {
  nvcc_sparse_call call;
  int row;
  nvcc_sparse_begin(&call, handle, solver ? solver->type : CUDA_R_32F);
  nvcc_sparse_require(&call, solver != NULL);
  row = call.status || !solver->matrix.rows || solver->diagonal == CUSPARSE_DIAG_TYPE_UNIT
            ? -1
            : nvcc_sparse_first_zero(&call, solver);
  nvcc_sparse_copy(&call, position, &row, sizeof row);
  NVCC_SPARSE_STEP(&call, row < 0 ? CUSPARSE_STATUS_SUCCESS : CUSPARSE_STATUS_ZERO_PIVOT);
  return nvcc_sparse_end(&call);
}

enum { NVCC_SPARSE_UNUSED_BUFFER = 128 }; /* the caller's: it may be shared, and ours must last between solves */

#define NVCC_SPARSE_TRIANGLE(T)                                                                                        \
  cusparseMatDescr_t descr, const T *values, const int *starts, const int *indices, struct nvcc_sparse_solver *solver
#define NVCC_SPARSE_SQUARE(count) nvcc_sparse_csr_of(m, m, count, descr, values, starts, indices)

#define NVCC_SPARSE_BUFFER_SIZE(name, T, Size)                                                                         \
  static inline cusparseStatus_t name(cusparseHandle_t handle, cusparseOperation_t operation, int m, int count,        \
                                      NVCC_SPARSE_TRIANGLE(T), Size *bytes) {                                          \
    (void)handle, (void)operation, (void)m, (void)count, (void)descr, (void)values, (void)starts, (void)indices,       \
        (void)solver;                                                                                                  \
    *bytes = NVCC_SPARSE_UNUSED_BUFFER;                                                                                \
    return CUSPARSE_STATUS_SUCCESS;                                                                                    \
  }

#define NVCC_SPARSE_SOLVES(letter, T, type)                                                                            \
  NVCC_SPARSE_BUFFER_SIZE(nvcc_compat_cusparse##letter##csrsv2_bufferSize, T, int)                                     \
  NVCC_SPARSE_BUFFER_SIZE(nvcc_compat_cusparse##letter##csrsv2_bufferSizeExt, T, size_t)                               \
  static inline cusparseStatus_t nvcc_compat_cusparse##letter##csrsv_analysis(                                         \
      cusparseHandle_t handle, cusparseOperation_t operation, int m, int count, NVCC_SPARSE_TRIANGLE(T)) {             \
    return handle ? nvcc_sparse_remember(solver, type, operation, descr, NVCC_SPARSE_SQUARE(count))                    \
                  : CUSPARSE_STATUS_NOT_INITIALIZED;                                                                   \
  }                                                                                                                    \
  static inline cusparseStatus_t nvcc_compat_cusparse##letter##csrsv2_analysis(                                        \
      cusparseHandle_t handle, cusparseOperation_t operation, int m, int count, NVCC_SPARSE_TRIANGLE(T),               \
      cusparseSolvePolicy_t policy, void *buffer) {                                                                    \
    (void)policy, (void)buffer;                                                                                        \
    return nvcc_compat_cusparse##letter##csrsv_analysis(handle, operation, m, count, descr, values, starts, indices,   \
                                                        solver);                                                       \
  }                                                                                                                    \
  static inline cusparseStatus_t nvcc_compat_cusparse##letter##csrsv_solve(                                            \
      cusparseHandle_t handle, cusparseOperation_t operation, int m, const T *alpha, NVCC_SPARSE_TRIANGLE(T),          \
      const T *f, T *x) {                                                                                              \
    return nvcc_sparse_solve(handle, type, operation, alpha, descr,                                                    \
                             NVCC_SPARSE_SQUARE(solver ? solver->matrix.count : 0), solver, f, x);                     \
  }                                                                                                                    \
  static inline cusparseStatus_t nvcc_compat_cusparse##letter##csrsv2_solve(                                           \
      cusparseHandle_t handle, cusparseOperation_t operation, int m, int count, const T *alpha,                        \
      NVCC_SPARSE_TRIANGLE(T), const T *f, T *x, cusparseSolvePolicy_t policy, void *buffer) {                         \
    (void)policy, (void)buffer;                                                                                        \
    return nvcc_sparse_solve(handle, type, operation, alpha, descr, NVCC_SPARSE_SQUARE(count), solver, f, x);          \
  }                                                                                                                    \
  static inline cusparseStatus_t nvcc_compat_cusparse##letter##csrilu0(                                                \
      cusparseHandle_t handle, cusparseOperation_t operation, int m, cusparseMatDescr_t descr, T *values,              \
      const int *starts, const int *indices, struct nvcc_sparse_solver *solver) {                                      \
    nvcc_sparse_call call;                                                                                             \
    csrilu02Info_t factors = NULL;                                                                                     \
    int count = solver ? solver->matrix.count : 0, bytes = 0;                                                          \
    void *buffer;                                                                                                      \
    if (operation)                                                                                                     \
      NVCC_COMPAT_GIVE_UP("%s of a transpose has no stand-in", "cusparse" #letter "csrilu0");                          \
    nvcc_sparse_begin(&call, handle, type);                                                                            \
    NVCC_SPARSE_STEP(&call, cusparseCreateCsrilu02Info(&factors));                                                     \
    NVCC_SPARSE_STEP(&call, cusparse##letter##csrilu02_bufferSize(handle, m, count, descr, values, starts, indices,    \
                                                                  factors, &bytes));                                   \
    buffer = nvcc_sparse_temporary(&call, (size_t)bytes);                                                              \
    NVCC_SPARSE_STEP(&call, cusparse##letter##csrilu02_analysis(handle, m, count, descr, values, starts, indices,      \
                                                                factors, CUSPARSE_SOLVE_POLICY_USE_LEVEL, buffer));    \
    NVCC_SPARSE_STEP(&call, cusparse##letter##csrilu02(handle, m, count, descr, values, starts, indices, factors,      \
                                                       CUSPARSE_SOLVE_POLICY_USE_LEVEL, buffer));                      \
    nvcc_sparse_end(&call);                                                                                            \
    if (factors)                                                                                                       \
      cusparseDestroyCsrilu02Info(factors);                                                                            \
    return call.status;                                                                                                \
  }
NVCC_SPARSE_FOUR_TYPES(NVCC_SPARSE_SOLVES)
