/* Conjugate gradients on a 2-D Poisson problem whose rows are spread over MPI ranks:
 * mpirun -n 4 cg_mpi 1000 */
#include <blas1/mpi.h>

#include "cg.h"

/* Sends the first and last rows to the neighbours, and takes theirs into the margins. */
static void exchange_rows(const poisson *a, double *v, double *buffer, int rank, int ranks) {
    for (int upward = 0; upward < 2; upward++) {
        const int to = upward ? rank + 1 : rank - 1;
        const int from = upward ? rank - 1 : rank + 1;
        const int has_source = from >= 0 && from < ranks;
        check(a->h, blas1_get_vector(a->h, a->width, sizeof(double),
                                     upward ? v + a->n - a->width : v, 1, buffer, 1));
        MPI_Sendrecv_replace(
            buffer, (int)a->width, MPI_DOUBLE, to >= 0 && to < ranks ? to : MPI_PROC_NULL, 0,
            has_source ? from : MPI_PROC_NULL, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        if (has_source)
            check(a->h, blas1_set_vector(a->h, a->width, sizeof(double), buffer, 1,
                                         upward ? v - a->width : v + a->n, 1));
    }
}

/* The iteration of cg.h, with each dot product taken over the ranks. */
static void iterate(const poisson *a, const cg *s, int turn) {
    blas1_handle h = a->h;
    double *rr = &s->scalars[turn];
    double *next_rr = &s->scalars[1 - turn];
    double *pq = &s->scalars[2];
    const blas1_ratio alpha = {rr, pq, 0};
    const blas1_ratio minus_alpha = {rr, pq, 1};
    const blas1_ratio beta = {next_rr, rr, 0};
    apply_laplacian(a, s->p, s->q);
    check(h, blas1_mpi_ddot(h, MPI_COMM_WORLD, a->n, s->p, 1, s->q, 1, pq));
    check(h, blas1_daxpy_ratio(h, a->n, &minus_alpha, s->q, 1, s->r, 1));
    check(h, blas1_mpi_ddot(h, MPI_COMM_WORLD, a->n, s->r, 1, s->r, 1, next_rr));
    check(h, blas1_dcg_update_ratio(h, a->n, &alpha, &beta, s->r, 1, s->p, 1, s->x, 1));
}

int main(int argc, char **argv) {
    int rank = 0;
    int ranks = 1;
    blas1_handle h = nullptr;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    const int64_t side = grid_side(argc, argv, 200);
    double *buffer = malloc(sizeof(double) * (size_t)(side + 2));
    if (!buffer || side < ranks) {
        fprintf(stderr, "%s\n", buffer ? "each rank needs a row" : "out of memory");
        MPI_Abort(MPI_COMM_WORLD, 2);
    }
    check(nullptr, blas1_create(&h, BLAS1_BACKEND_AUTO));
    const poisson a = new_poisson(h, side, side * (rank + 1) / ranks - side * rank / ranks);
    const cg s = new_cg(&a);
    check(h, blas1_mpi_ddot(h, MPI_COMM_WORLD, a.n, s.r, 1, s.r, 1, &s.scalars[0]));

    const double start = MPI_Wtime();
    int iterations = 0;
    for (; sqrt(read_number(h, &s.scalars[iterations % 2])) > 1e-8 * (double)side &&
           iterations < 10 * side;
         iterations++) {
        exchange_rows(&a, s.p, buffer, rank, ranks);
        iterate(&a, &s, iterations % 2);
    }
    const double seconds = MPI_Wtime() - start;

    exchange_rows(&a, s.x, buffer, rank, ranks);
    compute_residual(&a, s.x, s.r);
    check(h, blas1_mpi_dnrm2(h, MPI_COMM_WORLD, a.n, s.r, 1, s.scalars));
    const int outcome = rank == 0 ? report("CG", iterations, read_number(h, s.scalars), side) : 0;
    if (rank == 0)
        printf("%d ranks: %.1f us an iteration\n", ranks, 1e6 * seconds / iterations);
    free(buffer);
    free_cg(&a, &s);
    free_poisson(&a);
    blas1_destroy(h);
    MPI_Finalize();
    return outcome;
}
