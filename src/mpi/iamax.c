/* iamax over ranks. The reduction is not commutative: going in rank order, it also counts the
 * elements that come before each rank's, so no rank needs to know where its part starts. */
#include <math.h>

#include "ops/accumulator.h"
#include "platform/lock.h"
#include "reductions.h"

/* The best element of a run of ranks. */
typedef struct candidate {
    int64_t elements;
    partial best; /* its rank is 0 if there is no element */
    double failure_codes;
} candidate;

/* NOLINTNEXTLINE(readability-non-const-parameter): MPI fixes the signature */
static void merge(void *earlier_ranks, void *later_ranks, int *count, MPI_Datatype *type) {
    const candidate *earlier = earlier_ranks;
    candidate *later = later_ranks;
    (void)type;
    for (int i = 0; i < *count; i++, earlier++, later++) {
        later->best.index += earlier->elements;
        merge_partials(make_accumulator(ACCUMULATE_MAX_MAGNITUDE, BLAS1_TYPE_F64, 1), &later->best,
                       &earlier->best);
        later->elements += earlier->elements;
        later->failure_codes += earlier->failure_codes;
    }
}

static MPI_Datatype candidate_type;
static MPI_Op merging;
static bool is_freed;

static int free_type_and_op(MPI_Comm comm, int key, void *value, void *state) {
    (void)comm, (void)key, (void)value, (void)state;
    is_freed = true;
    MPI_Op_free(&merging);
    return MPI_Type_free(&candidate_type);
}

static void create_type_and_op(void) {
    MPI_Type_contiguous(sizeof(candidate), MPI_BYTE, &candidate_type);
    MPI_Type_commit(&candidate_type);
    MPI_Op_create(merge, false, &merging);
}

/* MPI_Finalize begins by deleting MPI_COMM_SELF's attributes. A program that uses only sessions has
 * no MPI_COMM_SELF. */
static void create_until_finalize(void) {
    int key = 0;
    int is_initialized = 0;
    create_type_and_op();
    MPI_Initialized(&is_initialized);
    if (!is_initialized)
        return;
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, free_type_and_op, &key, NULL);
    MPI_Comm_set_attr(MPI_COMM_SELF, key, NULL);
    MPI_Comm_free_keyval(&key);
}

static int merge_over_ranks(candidate *best, MPI_Comm comm) {
    static platform_once once = ONCE_INIT;
    run_once(&once, create_until_finalize);
    /* Another library's clean-up may call from within MPI_Finalize, after ours has run. */
    const bool is_late = is_freed;
    if (is_late)
        create_type_and_op();
    const int mpi_error = MPI_Allreduce(MPI_IN_PLACE, best, 1, candidate_type, merging, comm);
    if (is_late)
        free_type_and_op(comm, 0, NULL, NULL);
    return mpi_error;
}

/* A rank from 1 up, in the order of |re| + |im| as the element's type rounds that. Where it could
 * overflow, it is halved and its exponent is raised. */
static uint64_t rank_of_element(mpi_call *call, int64_t index) {
    const blas1_type type = call->vector_type;
    const int64_t size = type_size(type);
    any_number element = {.doubles = {0, 0}};
    blas1_mpi_record(call, blas1_get_vector(call->handle, 1, size,
                                            (const char *)call->x + (index - 1) * call->incx * size,
                                            1, &element, 1));
    const number value = read_number(&element, type);
    const double half = fabs(value.re) / 2 + fabs(value.im) / 2;
    const bool is_huge = half >= (part_type(type) == BLAS1_TYPE_F32 ? 0x1p126 : 0x1p1022);
    const double measure = rounded_to(type, is_huge ? half : fabs(value.re) + fabs(value.im));
    return isnan(measure) ? UINT64_MAX : 1 + double_bits(measure) + ((uint64_t)is_huge << 52);
}

blas1_status blas1_mpi_iamax(mpi_call *call) {
    candidate own = {.elements = max64(0, call->n)};
    if (blas1_mpi_begin(call, sizeof own.best.index))
        blas1_mpi_record(call, blas1_iamax_ex(call->handle, call->n, call->x, call->vector_type,
                                              call->incx, &own.best.index));
    if (!call->status && own.best.index > 0)
        own.best.rank = rank_of_element(call, own.best.index);
    if (blas1_mpi_check_communicator(call)) {
        own.failure_codes = blas1_mpi_failure_code(call);
        const int mpi_error = merge_over_ranks(&own, call->comm);
        blas1_mpi_agree(call, mpi_error, own.failure_codes);
    }
    return blas1_mpi_end(call, &own.best.index, sizeof own.best.index);
}
