/* iamax over ranks. The reduction is not commutative: going in rank order, it also counts the
 * elements that come before each rank's, so no rank needs to know where its part starts. */
#include <math.h>
#include <pthread.h>

#include "job.h"

typedef enum tier { NO_ELEMENT, ORDINARY, HALVED, NOT_A_NUMBER } tier;

/* The best element of a run of ranks. */
typedef struct candidate {
    int64_t elements, index;
    int64_t tier; /* a higher one wins, and within one, a larger measure */
    double measure;
    double failure_marks;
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
        best.failure_marks = earlier->failure_marks + later->failure_marks;
        *later = best;
    }
}

static MPI_Datatype candidate_type;
static MPI_Op merging;

static int free_type_and_op(MPI_Comm comm, int key, void *value, void *state) {
    (void)comm, (void)key, (void)value, (void)state;
    MPI_Op_free(&merging);
    return MPI_Type_free(&candidate_type);
}

/* MPI_Finalize begins by deleting MPI_COMM_SELF's attributes, which frees these. */
static void create_type_and_op(void) {
    int key = 0;
    MPI_Type_contiguous(sizeof(candidate), MPI_BYTE, &candidate_type);
    MPI_Type_commit(&candidate_type);
    MPI_Op_create(merge, false, &merging);
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, free_type_and_op, &key, NULL);
    MPI_Comm_set_attr(MPI_COMM_SELF, key, NULL);
    MPI_Comm_free_keyval(&key);
}

/* |re| + |im| as the element's type rounds it, and halved where that could overflow. */
static void measure_element(mpi_job *job, candidate *c) {
    const blas1_type type = job->vector_type;
    const int64_t size = parts_of(type) * part_size(type);
    any_number element = {.doubles = {0, 0}};
    blas1_mpi_note(job, blas1_get_vector(job->handle, 1, size,
                                         (const char *)job->x + (c->index - 1) * job->incx * size,
                                         1, &element, 1));
    const double re = fabs(part_at(&element, type, 0));
    const double im = fabs(part_at(&element, type, 1));
    const double half = re / 2 + im / 2;
    const bool is_huge = half >= (is_single(type) ? 0x1p126 : 0x1p1022);
    const double sum = is_huge ? half : re + im;
    c->tier = isnan(sum) ? NOT_A_NUMBER : is_huge ? HALVED : ORDINARY;
    c->measure = isnan(sum) ? 0 : is_single(type) ? (float)sum : sum;
}

blas1_status blas1_mpi_iamax(mpi_job *job) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    candidate best = {job->n > 0 ? job->n : 0, 0, NO_ELEMENT, 0, 0};
    if (blas1_mpi_begin(job, sizeof best.index))
        blas1_mpi_note(job, blas1_iamax_ex(job->handle, job->n, job->x, job->vector_type, job->incx,
                                           &best.index));
    if (!job->status && best.index > 0)
        measure_element(job, &best);
    if (blas1_mpi_has_communicator(job)) {
        best.failure_marks = blas1_mpi_failure_mark(job);
        pthread_once(&once, create_type_and_op);
        const int code = MPI_Allreduce(MPI_IN_PLACE, &best, 1, candidate_type, merging, job->comm);
        blas1_mpi_agree(job, code, best.failure_marks);
    }
    return blas1_mpi_end(job, &best.index, sizeof best.index);
}
