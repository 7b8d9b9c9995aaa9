/* Times each MPI reduction beside the local routine followed by a bare allreduce. Run it with
 * mpirun. */
#include <stdio.h>
#include <stdlib.h>

#include "blas1/mpi.h"
#include "harness/routines.h"
#include "harness/stopwatch.h"
#include "harness/values.h"

static constexpr int VECTORS = 8;
static constexpr int LONGEST = 100000;
static const char *const names[] = {"ddot", "dmdot", "dasum", "dnrm2", "idamax"};

static blas1_status call_spread(int which, blas1_handle h, int64_t n, const double *x, void *out) {
    MPI_Comm all = MPI_COMM_WORLD;
    return which == 0   ? blas1_mpi_ddot(h, all, n, x, 1, x + n, 1, out)
           : which == 1 ? blas1_mpi_dmdot_strided(h, all, n, VECTORS, x, 1, x + n, 1, n, out)
           : which == 2 ? blas1_mpi_dasum(h, all, n, x, 1, out)
           : which == 3 ? blas1_mpi_dnrm2(h, all, n, x, 1, out)
                        : blas1_mpi_idamax(h, all, n, x, 1, out);
}

static blas1_status call_bare(int which, blas1_handle h, int64_t n, const double *x, void *out) {
    const blas1_status status = which == 0 ? blas1_ddot(h, n, x, 1, x + n, 1, out)
                                : which == 1
                                    ? blas1_dmdot_strided(h, n, VECTORS, x, 1, x + n, 1, n, out)
                                : which == 2 ? blas1_dasum(h, n, x, 1, out)
                                : which == 3 ? blas1_dnrm2(h, n, x, 1, out)
                                             : blas1_idamax(h, n, x, 1, out);
    MPI_Allreduce(MPI_IN_PLACE, out, which == 1 ? VECTORS : 1,
                  which == 4 ? MPI_INT64_T : MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    return status;
}

static void require(blas1_handle h, blas1_status status) {
    if (status) {
        fprintf(stderr, "%s\n", blas1_last_error(h));
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
}

static double sample(int which, bool bare, blas1_handle h, int64_t n, const double *x) {
    const int repeats = n < LONGEST ? 2000 : 100;
    double out[VECTORS];
    MPI_Barrier(MPI_COMM_WORLD);
    const double start = wall_seconds();
    for (int i = 0; i < repeats; i++)
        require(h, (bare ? call_bare : call_spread)(which, h, n, x, out));
    return (wall_seconds() - start) / repeats;
}

int main(int argc, char **argv) {
    static double numbers[(VECTORS + 1) * LONGEST];
    blas1_handle h = nullptr;
    void *x = nullptr;
    int rank = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    uint64_t random = (uint64_t)rank;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = random_unit(&random);
    require(nullptr, blas1_create(&h, BLAS1_BACKEND_AUTO));
    require(h, blas1_set_num_threads(h, 1));
    require(h, blas1_malloc(h, &x, sizeof numbers));
    require(h, blas1_set_vector(h, COUNT_OF(numbers), sizeof(double), numbers, 1, x, 1));
    if (rank == 0)
        puts("routine,n_per_rank,us,local_plus_allreduce_us,ratio");
    for (int which = 0; which < COUNT_OF(names); which++)
        for (int64_t n = 1000; n <= LONGEST; n *= 10) {
            double samples[2][SAMPLES];
            for (int i = 0; i < 2 * SAMPLES; i++)
                samples[i % 2][i / 2] = sample(which, i % 2, h, n, x);
            const double ours = median_sample(samples[0]);
            const double bare = median_sample(samples[1]);
            if (rank == 0)
                printf("%s,%d,%.3f,%.3f,%.3f\n", names[which], (int)n, 1e6 * ours, 1e6 * bare,
                       ours / bare);
        }
    blas1_free(h, x);
    blas1_destroy(h);
    return MPI_Finalize();
}
