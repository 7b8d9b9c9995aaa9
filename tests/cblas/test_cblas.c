/* The drop-in library: every symbol against the oracle, from many threads, and its Fortran twin. */
#include <complex.h>
#include <dirent.h>
#include <pthread.h>

#include "blas1/cblas.h"
#include "harness/peer.h"
#include "support/support.h"

static peer drop_in;

static int count_threads(void) {
    int entries = 0;
    DIR *tasks = opendir("/proc/self/task");
    CHECK(tasks, "cannot list this process's threads");
    while (readdir(tasks))
        entries++;
    closedir(tasks);
    return entries - 2;
}

TEST(a_first_short_call_starts_no_thread) {
    const int before = count_threads();
    assert_true(cblas_sdot(2, (float[]){1, 2, 3}, 2, (float[]){4, 5}, 1) == 19);
    assert_int_equal(count_threads(), before);
    assert_null(open_peer(&drop_in, "libblas1_cblas.so.0"));
}

/* Runs one seeded problem of each routine through its CBLAS symbol. Returns how many, or -1. */
static int run_every_symbol(blas1_handle handle, uint64_t seed, char *complaint) {
    int symbols = 0;
    EACH_ROUTINE(r) {
        problem p = draw_problem(r, seed * 1000 + (uint64_t)(r - routines), seed % 8 ? 500 : 50000);
        peer_call call;
        trial t;
        if (r->form != PLAIN || is_mixed(r) || !bind_peer(&drop_in, r, &call) ||
            (is_operation(r, "sum") && is_complex(routine_vector_type(r))))
            continue;
        /* CBLAS returns index 0 for an empty vector too. The peer's call would add 1 to that, so
         * the vector must not be empty. */
        if (is_operation(r, "iamax") || is_operation(r, "iamin") || is_operation(r, "sum") ||
            is_operation(r, "amax") || is_operation(r, "amin")) {
            p.n += p.n == 0;
            p.incs[0] = p.incs[0] > 0 ? p.incs[0] : 1;
        }
        const bool passed = open_trial(&t, handle, &p) && load_trial(&t) &&
                            call.invoke(&call, &t.arguments) == 0 && fetch_trial(&t) &&
                            judge_trial(&t);
        snprintf(complaint, 512, "%s: %s", r->name, t.complaint);
        close_trial(&t);
        if (!passed)
            return -1;
        symbols++;
    }
    return symbols;
}

typedef struct worker {
    pthread_t thread;
    uint64_t seed;
    int symbols;
    char complaint[512];
} worker;

static void *work(void *shared) {
    worker *w = shared;
    blas1_handle handle = nullptr;
    w->symbols = blas1_create(&handle, BLAS1_BACKEND_HOST)
                     ? -1
                     : run_every_symbol(handle, w->seed, w->complaint);
    blas1_destroy(handle);
    return nullptr;
}

TEST(every_symbol_is_right_from_32_threads) {
    worker *workers = scratch(32 * sizeof(worker));
    for (int i = 0; i < 32; i++) {
        workers[i].seed = (uint64_t)i;
        assert_int_equal(pthread_create(&workers[i].thread, nullptr, work, &workers[i]), 0);
    }
    for (int i = 0; i < 32; i++)
        pthread_join(workers[i].thread, nullptr);
    /* All 72 but scabs1, dcabs1, scsum and dzsum, which are tested below. */
    for (int i = 0; i < 32; i++)
        CHECK(workers[i].symbols == 68, "%d symbols; %s", workers[i].symbols, workers[i].complaint);
}

TEST(bad_input_does_nothing) {
    double x[] = {1, -2, 3, 4};
    assert_true(cblas_idamax(0, x, 1) == 0 && cblas_idamax(3, x, -1) == 0 &&
                cblas_idamax(3, x, 1) == 2);
    assert_true(cblas_dasum(3, x, 0) == 0 && cblas_dnrm2(-1, x, 1) == 0 &&
                cblas_damax(3, x, -1) == 0);
    assert_true(cblas_ddot(3, nullptr, 1, x, 1) == 0 &&
                cblas_sdsdot(0, 5, nullptr, 1, nullptr, 1) == 5);
    cblas_dscal(3, 2, x, -1);
    cblas_daxpy(3, 0, nullptr, 1, x, 1);
    cblas_dcopy(3, x, 1, nullptr, 1);
    assert_true(cblas_dzsum(2, x, 1) == 6 && cblas_dcabs1(x) == 3);
    assert_true(cblas_scsum(1, (float[]){1, -3}, 1) == -2 && cblas_scabs1((float[]){1, -3}) == 4);
}

#define FORTRAN(type, name, parameters)                                                            \
    ((type(*) parameters)peer_function(&drop_in, name)) /* NOLINT(bugprone-macro-parentheses) */
#define ONE_VECTOR (const int *, const void *, const int *)
#define TWO_VECTORS (const int *, const void *, const int *, const void *, const int *)

/* A few cases are enough, since Netlib's testers also call the classic symbols. */
TEST(fortran_symbols_follow_gfortran) {
    const int one = 1;
    const int two = 2;
    const int none = 0;
    float singles[] = {2, 3, -1, 0.5F};
    double doubles[] = {2, 3, -1, 0.5};
    assert_true(FORTRAN(float, "sdot_", TWO_VECTORS)(&one, singles, &one, singles + 1, &one) == 6);
    assert_true(FORTRAN(float complex, "cdotc_", TWO_VECTORS)(&one, singles, &one, singles + 2,
                                                              &one) == -0.5F + 4 * I);
    assert_true(FORTRAN(int, "idamax_", ONE_VECTOR)(&none, doubles, &one) == 0);
    assert_true(FORTRAN(int, "idamax_", ONE_VECTOR)(&one, nullptr, &one) == 0);
    assert_true(FORTRAN(float complex, "cdotc_", TWO_VECTORS)(&one, nullptr, &one, singles, &one) ==
                0);
    for (int i = 0; i < 4; i++) {
        static const char *const names[][4] = {{"isamin_", "ssum_", "samax_", "samin_"},
                                               {"idamin_", "dsum_", "damax_", "damin_"},
                                               {"icamin_", "scsum_", "scamax_", "scamin_"},
                                               {"izamin_", "dzsum_", "dzamax_", "dzamin_"}};
        static const double wanted[][4] = {{1, 5, 3, 2}, {2, 4.5, 5, 1.5}};
        static const char *const axpbys[] = {"saxpby_", "daxpby_", "caxpby_", "zaxpby_"};
        const void *x = i % 2 ? (void *)doubles : singles;
        assert_true(FORTRAN(int, names[i][0], ONE_VECTOR)(&two, x, &one) == wanted[i / 2][0]);
        for (int j = 1; j < 4; j++)
            assert_true((i % 2 ? FORTRAN(double, names[i][j], ONE_VECTOR)(&two, x, &one)
                               : FORTRAN(float, names[i][j], ONE_VECTOR)(&two, x, &one)) ==
                        wanted[i / 2][j]);
        /* y = 0, so y becomes x times x. */
        union {
            float singles[2];
            double doubles[2];
        } y = {.doubles = {0, 0}};
        FORTRAN(void, axpbys[i],
                (const int *, const void *, const void *, const int *, const void *, void *,
                 const int *))
        (&one, x, x, &one, x, &y, &one);
        assert_true((i % 2 ? y.doubles[0] : y.singles[0]) == (i < 2 ? 4 : -5));
    }
}

RUN_TESTS(CASE(a_first_short_call_starts_no_thread), CASE(every_symbol_is_right_from_32_threads),
          CASE(bad_input_does_nothing), CASE(fortran_symbols_follow_gfortran))
