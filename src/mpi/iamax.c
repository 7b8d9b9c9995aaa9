/* iamax over ranks. The reduction is not commutative: going in rank order, it also counts the
 * elements that come before each rank's, so no rank needs to know where its part starts. */
#include <math.h>

#include "platform/lock.h"
#include "reductions.h"

/* How an element ranks before its measure is looked at. A HALVED one is so large that its measure
 * is half of |re| + |im|, which would overflow. */
typedef enum tier { NO_ELEMENT, ORDINARY, HALVED, NOT_A_NUMBER } tier;

/* The best element of a run of ranks. */
typedef struct candidate {
    int64_t elements, index;
    int64_t tier; /* a higher one wins, and within one, a larger measure */
    double measure;
    double failure_codes;
} candidate;

/* NOLINTNEXTLINE(readability-non-const-parameter): MPI fixes the signature */
static void merge(void *earlier_ranks, void *later_ranks, int *count, MPI_Datatype *type) {
    const candidate *earlier = earlier_ranks;
    candidate *later = later_ranks;
    (void)type;
    for (int i = 0; i < *count; i++, earlier++, later++) {
        const bool later_wins = later->tier > earlier->tier ||
                                (later->tier == earlier->tier && later->measure > earlier->measure);
        candidate best = later_wins ? *later : *earlier;
        best.index += later_wins ? earlier->elements : 0;
        best.elements = earlier->elements + later->elements;
        best.failure_codes = earlier->failure_codes + later->failure_codes;
        *later = best;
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

/* |re| + |im| as the element's type rounds it, and halved where that could overflow. */
static void measure_element(mpi_call *call, candidate *c) {
    const blas1_type type = call->vector_type;
    const int64_t size = parts_of(type) * part_size(type);
    any_number element = {.doubles = {0, 0}};
    blas1_mpi_record(call,
                     blas1_get_vector(call->handle, 1, size,
                                      (const char *)call->x + (c->index - 1) * call->incx * size, 1,
                                      &element, 1));
    const double re = fabs(part_at(&element, type, 0));
    const double im = fabs(part_at(&element, type, 1));
    const double half = re / 2 + im / 2;
    const bool is_huge = half >= (is_single(type) ? 0x1p126 : 0x1p1022);
    const double sum = is_huge ? half : re + im;
    c->tier = isnan(sum) ? NOT_A_NUMBER : is_huge ? HALVED : ORDINARY;
    c->measure = isnan(sum) ? 0 : is_single(type) ? (float)sum : sum;
}

blas1_status blas1_mpi_iamax(mpi_call *call) {
    candidate best = {call->n > 0 ? call->n : 0, 0, NO_ELEMENT, 0, 0};
    if (blas1_mpi_begin(call, sizeof best.index))
        blas1_mpi_record(call, blas1_iamax_ex(call->handle, call->n, call->x, call->vector_type,
                                              call->incx, &best.index));
    if (!call->status && best.index > 0)
        measure_element(call, &best);
    if (blas1_mpi_check_communicator(call)) {
        best.failure_codes = blas1_mpi_failure_code(call);
        const int mpi_error = merge_over_ranks(&best, call->comm);
        blas1_mpi_agree(call, mpi_error, best.failure_codes);
    }
    return blas1_mpi_end(call, &best.index, sizeof best.index);
}
