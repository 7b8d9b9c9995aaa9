/* Reductions over ranks. Every rank makes the same whole vectors, works on its own part, and
 * compares with the plain routine on the whole. A failed check ends all ranks, so that none is left
 * waiting. */
#include "blas1/mpi.h"
#include "support/support.h"

enum { N = 23, MANY = 1100, VERY_MANY = 5000 };

static int rank, ranks;
static int64_t first, n; /* this rank's part */

#define REQUIRE(condition) ((condition) ? (void)0 : give_up(__LINE__, #condition))
#define WORLD h, MPI_COMM_WORLD

[[noreturn]] static void give_up(int line, const char *condition) {
    fprintf(stderr, "rank %d, line %d: %s (%s)\n", rank, line, condition, blas1_last_error(h));
    exit(1); /* mpirun then ends the other ranks */
}

/* With an `idle` rank, that one has no elements. */
static void share_out(int idle) {
    const int workers = idle < 0 || ranks == 1 ? ranks : ranks - 1;
    const int place = workers < ranks && rank > idle ? rank - 1 : rank;
    first = N * place / workers;
    n = workers < ranks && rank == idle ? 0 : N * (place + 1) / workers - first;
}

static char *in_backend(const double *parts, int count, blas1_type type) {
    void *typed = scratch((size_t)count * sizeof(double));
    for (int i = 0; i < count; i++)
        put_value(typed, real_type(type), i, (value){parts[i], 0});
    return to_device(typed, (size_t)count * sizeof(double));
}

/* Small integers make both exact; nrm2 may differ by its last roundings. */
static void compare(const void *got, const void *wanted, blas1_type type, int count) {
    for (int i = 0; i < count; i++) {
        const value a = get_value(got, type, i);
        const value b = get_value(wanted, type, i);
        double extremes[2] = {(double)a.re, -(double)a.re};
        REQUIRE(a.im == b.im &&
                (a.re == b.re || (isnan(a.re) && isnan(b.re)) ||
                 (type != BLAS1_TYPE_I64 &&
                  fabsl(a.re - b.re) <= 2 * (epsilon_of(type) * fabsl(b.re) + tiniest_of(type)))));
        MPI_Allreduce(MPI_IN_PLACE, extremes, 2, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
        REQUIRE(isnan(a.re) || extremes[0] == -extremes[1]);
    }
}

#define SAME(spread, whole, type, count)                                                           \
    (REQUIRE((spread) == BLAS1_SUCCESS && (whole) == BLAS1_SUCCESS),                               \
     compare(got, wanted, type, count))

#define CHECK_NORMS(type, asum, nrm2, iamax)                                                       \
    SAME(blas1_mpi_##asum(WORLD, n, own, 1, got), blas1_##asum(h, N, x, 1, wanted),                \
         real_type(type), 1),                                                                      \
        SAME(blas1_mpi_##nrm2(WORLD, n, own, 1, got), blas1_##nrm2(h, N, x, 1, wanted),            \
             real_type(type), 1),                                                                  \
        SAME(blas1_mpi_##iamax(WORLD, n, own, 1, got), blas1_##iamax(h, N, x, 1, wanted),          \
             BLAS1_TYPE_I64, 1)

static void check_norms(const double *parts, blas1_type type) {
    void *got = scratch(16);
    void *wanted = scratch(16);
    const void *x = in_backend(parts, 2 * N, type);
    const void *own = n ? (const char *)x + first * size_of(type) : nullptr;
    if (type == BLAS1_TYPE_F32)
        CHECK_NORMS(type, sasum, snrm2, isamax);
    else if (type == BLAS1_TYPE_F64)
        CHECK_NORMS(type, dasum, dnrm2, idamax);
    else if (type == BLAS1_TYPE_C32)
        CHECK_NORMS(type, scasum, scnrm2, icamax);
    else
        CHECK_NORMS(type, dzasum, dznrm2, izamax);
}

static void check_norms_of_odd_data(blas1_type type) {
    const double big = (double)largest_of(type);
    const double scales[] = {1, ldexp(1, ilogb(big) - 9), (double)tiniest_of(type) * 0x1p30, 0};
    const double planted[][2] = {
        {9, -9}, {NAN, NAN}, {INFINITY, NAN}, {-INFINITY, INFINITY}, {0.75 * big, big}};
    double parts[2 * N];
    for (int round = 0; round < COUNT_OF(scales) + COUNT_OF(planted); round++) {
        for (int i = 0; i < 2 * N; i++)
            parts[i] = (i * 5 % 7 - 3) * (round < COUNT_OF(scales) ? scales[round] : 1);
        for (int i = 0; round >= COUNT_OF(scales) && i < 2; i++) {
            const int at = (9 + 11 * i) * (is_complex(type) ? 2 : 1);
            parts[at] = parts[at + is_complex(type)] = planted[round - COUNT_OF(scales)][i];
        }
        check_norms(parts, type);
    }
}

#define CHECK_DOT(dot)                                                                             \
    SAME(blas1_mpi_##dot(WORLD, n, own, 1, own_y, 1, got), blas1_##dot(h, N, x, 1, y, 1, wanted),  \
         type, 1)
#define CHECK_MDOT(mdot)                                                                           \
    SAME(blas1_mpi_##mdot(WORLD, n, 2, own, 1, pointers, 1, got),                                  \
         blas1_##mdot##_strided(h, N, 2, x, 1, x, 1, N, wanted), type, 2),                         \
        SAME(blas1_mpi_##mdot##_strided(WORLD, n, MANY, own, 1, own_y, 1, 1, got),                 \
             blas1_##mdot##_strided(h, N, MANY, x, 1, y, 1, 1, wanted), type, MANY)

static void check_dots(blas1_type type) {
    enum { PARTS = 2 * (2 * N + MANY) };
    double parts[PARTS];
    for (int i = 0; i < PARTS; i++)
        parts[i] = i * i % 11 - 5;
    void *got = scratch((size_t)16 * MANY);
    void *wanted = scratch((size_t)16 * MANY);
    const void *x = in_backend(parts, PARTS, type);
    const void *y = (const char *)x + (int64_t)N * size_of(type);
    const void *own = (const char *)x + first * size_of(type);
    const void *own_y = (const char *)y + first * size_of(type);
    const void *pointers = to_device((const void *[]){own, own_y}, 2 * sizeof(void *));
    if (type == BLAS1_TYPE_F32)
        CHECK_DOT(sdot), CHECK_MDOT(smdot);
    else if (type == BLAS1_TYPE_F64)
        CHECK_DOT(ddot), CHECK_MDOT(dmdot);
    else if (type == BLAS1_TYPE_C32)
        CHECK_DOT(cdotu), CHECK_DOT(cdotc), CHECK_MDOT(cmdotc);
    else
        CHECK_DOT(zdotu), CHECK_DOT(zdotc), CHECK_MDOT(zmdotc);
}

static void check_failures(int culprit) {
    const bool is_culprit = rank == culprit;
    double *x = to_device((double[]){1, 2, 0}, 3 * sizeof(double));
    double results[MANY] = {-1};
    int64_t where = -1;
    blas1_pointer_mode mode = BLAS1_POINTER_MODE_HOST;
    REQUIRE(blas1_mpi_ddot(WORLD, 2, x, 1, is_culprit ? nullptr : x, 1, results) ==
            BLAS1_ERROR_INVALID_POINTER);
    REQUIRE(strstr(blas1_last_error(h),
                   is_culprit ? "blas1_mpi_ddot: y is null" : "failed on 1 other rank"));
    REQUIRE(blas1_mpi_dnrm2(is_culprit ? nullptr : h, MPI_COMM_WORLD, 2, x, 1, results) ==
            BLAS1_ERROR_INVALID_HANDLE);
    REQUIRE(blas1_mpi_dasum(WORLD, 2, x, 1, is_culprit ? nullptr : results) ==
            BLAS1_ERROR_INVALID_POINTER);
    REQUIRE(blas1_mpi_idamax(WORLD, 2, x, is_culprit ? INT64_MAX : 1, &where) ==
            BLAS1_ERROR_INVALID_SIZE);
    REQUIRE(blas1_mpi_dmdot_strided(WORLD, 2, MANY, is_culprit ? nullptr : x, 1, x, 1, 0,
                                    results) == BLAS1_ERROR_INVALID_POINTER);
    REQUIRE(blas1_mpi_dmdot(WORLD, 2, 0, nullptr, 1, nullptr, 1, nullptr) == BLAS1_SUCCESS);
    REQUIRE(results[0] == -1 && where == -1);

    REQUIRE(!blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
    REQUIRE(blas1_mpi_dasum(WORLD, 2, x, 1, is_culprit ? nullptr : x + 2) ==
            BLAS1_ERROR_INVALID_POINTER);
    REQUIRE(!blas1_mpi_dasum(WORLD, 2, x, 1, x + 2) && !blas1_get_pointer_mode(h, &mode) &&
            mode == BLAS1_POINTER_MODE_DEVICE);
    REQUIRE(!blas1_get_vector(h, 1, sizeof(double), x + 2, 1, results, 1) &&
            results[0] == 3 * ranks);
    REQUIRE(!blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_HOST));
    REQUIRE(!blas1_mpi_idamax(WORLD, 0, nullptr, 1, &where) && where == 0);
}

/* Every family of routines refuses `comm`, says why, and leaves its result alone. */
static void check_refusal(MPI_Comm comm, const char *words) {
    const double *x = to_device((double[]){1, 2}, 2 * sizeof(double));
    double result = -1;
    int64_t index = -1;
    for (int i = 0; i < 5; i++) {
        blas1_set_error(h, BLAS1_ERROR_DEVICE, "an earlier", "failure");
        const blas1_status status =
            i == 0   ? blas1_mpi_ddot(h, comm, 2, x, 1, x, 1, &result)
            : i == 1 ? blas1_mpi_dasum(h, comm, 2, x, 1, &result)
            : i == 2 ? blas1_mpi_dnrm2(h, comm, 2, x, 1, &result)
            : i == 3 ? blas1_mpi_idamax(h, comm, 2, x, 1, &index)
                     : blas1_mpi_dmdot_strided(h, comm, 2, 1, x, 1, x, 1, 0, &result);
        REQUIRE(status == BLAS1_ERROR_INVALID_VALUE && strstr(blas1_last_error(h), words));
    }
    REQUIRE(result == -1 && index == -1);
}

static void check_communicators(void) {
    MPI_Comm group = MPI_COMM_NULL;
    MPI_Comm between = MPI_COMM_NULL;
    double sum = 0;
    check_refusal(MPI_COMM_NULL, "comm is MPI_COMM_NULL");
    check_refusal((MPI_Comm)0, "comm is MPI_COMM_NULL");
    MPI_Comm_split(MPI_COMM_WORLD, rank > 0, rank, &group);
    REQUIRE(!blas1_mpi_dasum(h, group, 1, to_device(&(double){1}, sizeof(double)), 1, &sum));
    REQUIRE(sum == (rank > 0 ? ranks - 1 : 1));
    if (ranks > 1) {
        MPI_Intercomm_create(group, 0, MPI_COMM_WORLD, rank > 0 ? 0 : 1, 0, &between);
        check_refusal(between, "comm is an intercommunicator");
        MPI_Comm_free(&between);
    }
    MPI_Comm_free(&group);
}

static void expect_disagreement(blas1_status status) {
    REQUIRE(status == BLAS1_ERROR_INVALID_VALUE && strstr(blas1_last_error(h), "ranks disagree"));
}

static void check_disagreements(void) {
    /* k on rank 0, and how much each next rank adds. With three ranks, the second has the mean. */
    static const int64_t cases[][2] = {{0, 1},     {-5, 9},   {1, 1},   {64, 1},
                                       {70, MANY}, {4094, 1}, {4200, 1}};
    const void *x = to_device((double[]){1, 2}, 2 * sizeof(double));
    double *results = scratch(sizeof(double) * 2 * VERY_MANY);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const int64_t k = cases[i][0] + (rank < 2 ? rank : 2) * cases[i][1];
        expect_disagreement(blas1_mpi_dmdot_strided(WORLD, 2, k, x, 1, x, 1, 0, results));
    }
    expect_disagreement(
        rank ? blas1_mpi_dmdot_strided(WORLD, 1, 2, x, 1, x, 1, 0, results)
             : blas1_mpi_zmdotc_strided(WORLD, 1, 2, x, 1, x, 1, 0, (void *)results));
    expect_disagreement(rank ? blas1_mpi_ddot(WORLD, 1, x, 1, x, 1, results)
                             : blas1_mpi_zdotu(WORLD, 1, x, 1, x, 1, (void *)results));
    expect_disagreement(rank ? blas1_mpi_dasum(WORLD, 1, x, 1, results)
                             : blas1_mpi_dnrm2(WORLD, 1, x, 1, results));
    REQUIRE(results[0] == 0);

    /* The communicator is still in step. */
    REQUIRE(!blas1_mpi_dmdot_strided(WORLD, 2, VERY_MANY, x, 1, x, 1, 0, results));
    REQUIRE(results[0] == 5 * ranks && results[VERY_MANY - 1] == 5 * ranks);
}

static bool has_cleaned_up;

/* Another library's clean-up, which MPI_Finalize runs after libblas1_mpi's. */
static int clean_up([[maybe_unused]] MPI_Comm comm, [[maybe_unused]] int key,
                    [[maybe_unused]] void *value, [[maybe_unused]] void *state) {
    int64_t index = 0;
    const double *x = to_device(&(double){rank}, sizeof(double));
    REQUIRE(!blas1_mpi_idamax(WORLD, 1, x, 1, &index) && index == ranks);
    has_cleaned_up = true;
    return MPI_SUCCESS;
}

int main(int argc, char **argv) {
    int key = 0;
    REQUIRE(!blas1_create(&h, BLAS1_BACKEND_AUTO));
    check_refusal(MPI_COMM_WORLD, "before MPI_Init");
    MPI_Init(&argc, &argv);
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, clean_up, &key, nullptr);
    MPI_Comm_set_attr(MPI_COMM_SELF, key, nullptr);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    for (int idle = -1; idle < ranks && idle < 3; idle++) {
        share_out(idle);
        for (blas1_type type = BLAS1_TYPE_F32; type <= BLAS1_TYPE_C64; type++) {
            check_norms_of_odd_data(type);
            check_dots(type);
        }
        check_failures(idle < 0 ? ranks - 1 : idle);
    }
    check_communicators();
    if (ranks > 1)
        check_disagreements();
    REQUIRE(MPI_Finalize() == MPI_SUCCESS && has_cleaned_up);
    check_refusal(MPI_COMM_WORLD, "after MPI_Finalize");
    return finish_tests(0);
}
