/* On the host: no byte outside a vector is touched, and no needless exception is raised. */
#include <fenv.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include "support/support.h"

constexpr int ROOM = 256 << 10;

/* ROOM bytes between two inaccessible pages. */
static char *fenced_room(void) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *all = mmap(nullptr, ROOM + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_true(all != MAP_FAILED && mprotect(all + page, ROOM, PROT_READ | PROT_WRITE) == 0);
    return all + page;
}

/* `ends` has a bit for each vector that is at the end of its room. */
static void run_against_fence(const routine *r, int64_t n, int64_t inc, unsigned ends,
                              char *const *rooms) {
    problem p = simple_problem(r, n, 2);
    trial t;
    for (int i = 0; i < MAX_VECTORS; i++)
        p.incs[i] = inc;
    start_trial(&t, &p);
    expect_of_trial(&t, load_trial(&t));
    arguments a = t.arguments;
    size_t bytes[MAX_VECTORS] = {};
    for (int i = 0; i < vector_count(r); i++) {
        bytes[i] = (size_t)(t.vectors[i].items * item_extent(n, inc) * size_of(t.vectors[i].type));
        a.vectors[i] = memcpy(rooms[i] + (ends >> i & 1 ? ROOM - bytes[i] : 0),
                              t.arguments.vectors[i], bytes[i]);
    }
    OK(r->invoke(&a));
    for (int i = 0; i < vector_count(r); i++)
        memcpy(t.arguments.vectors[i], a.vectors[i], bytes[i]);
    expect_of_trial(&t, fetch_trial(&t) && judge_trial(&t));
    close_trial(&t);
}

TEST(vectors_may_end_or_begin_at_an_inaccessible_page) {
    static const int64_t lengths[] = {1,  2,  3,  5,   7,   9,   15,  17,  31,
                                      33, 63, 65, 127, 129, 131, 257, 1021};
    static char *rooms[MAX_VECTORS];
    for (int i = 0; i < MAX_VECTORS; i++)
        rooms[i] = fenced_room();
    EACH_ROUTINE(r)
    for (int i = 0; r->form != BATCHED && vector_count(r) && i < COUNT_OF(lengths); i++)
        for (int variant = 0; variant < 4; variant++)
            run_against_fence(r, lengths[i],
                              variant < 2 ? 1
                              : i % 2     ? 2
                                          : -3,
                              variant % 2 ? ~0U : 0, rooms);
    /* At opposite ends, two vectors are misaligned against each other. */
    EACH_ROUTINE(r)
    for (unsigned ends = 1; r->form == PLAIN && vector_count(r) == 2 && ends <= 2; ends++)
        run_against_fence(r, 1025, 1, ends, rooms);
}

/* x has `lines` lines of `length` elements, `pitch` apart, and z is their transpose. */
static void transpose_against_fence(blas1_type type, int64_t lines, int64_t length, int64_t pitch,
                                    bool at_end, char *const *rooms) {
    const int64_t size = size_of(type);
    const int64_t span = (lines - 1) * pitch + length;
    const uint64_t zero = 0;
    char *x = rooms[0] + (at_end ? ROOM - span * size : 0);
    char *z = rooms[1] + (at_end ? ROOM - lines * length * size : 0);
    const int64_t shape[] = {length, lines};
    for (int64_t i = 0; i < span * size; i++)
        x[i] = (char)(i * 7 + i / 251);
    OK(blas1_scalar_transform(h, BLAS1_OP_ADD,
                              &(blas1_tensor){x, type, 2, shape, (int64_t[]){1, pitch}}, &zero,
                              type, nullptr, &(blas1_tensor){z, type, 2, shape, nullptr}));
    for (int64_t i = 0; i < lines * length; i++)
        assert_memory_equal(z + i * size, x + (i % lines * pitch + i / lines) * size, size);
}

TEST(a_transpose_may_end_or_begin_at_an_inaccessible_page) {
    static const blas1_type types[] = {BLAS1_TYPE_U8, BLAS1_TYPE_U16, BLAS1_TYPE_U32,
                                       BLAS1_TYPE_U64};
    static char *rooms[2];
    rooms[0] = fenced_room();
    rooms[1] = fenced_room();
    for (int i = 0; i < COUNT_OF(types); i++)
        for (int64_t lines = 2; lines < 200; lines += 1 + lines / 8)
            for (int64_t length = 2; length < 36; length += 1 + length / 6)
                for (int variant = 0; variant < 4; variant++)
                    transpose_against_fence(types[i], lines, length, length + variant / 2,
                                            variant % 2, rooms);
}

typedef struct neighbour {
    volatile uint16_t *gaps[2];
    int stop, lost_updates;
} neighbour;

/* Keeps incrementing counters that lie between the elements. A kernel that stores to such a gap,
 * even the value that it read, sooner or later undoes an increment. */
static void *count_in_gaps(void *shared) {
    neighbour *n = shared;
    for (uint16_t count = 0; !__atomic_load_n(&n->stop, __ATOMIC_RELAXED); count++)
        for (int i = 0; i < 2; i++) {
            n->lost_updates += *n->gaps[i] != count;
            *n->gaps[i] = (uint16_t)(count + 1);
        }
    return nullptr;
}

TEST(another_thread_may_own_the_gaps) {
    EACH_ROUTINE(r)
    for (int inc = 1; r->form == PLAIN && r->operation->writes && !takes_ratio(r) && inc <= 2;
         inc++) {
        problem p = simple_problem(r, 67, 1);
        trial t;
        pthread_t thread;
        for (int i = 0; i < MAX_VECTORS; i++) {
            p.incs[i] = inc;
            p.offsets[i] = 2;
        }
        start_trial(&t, &p);
        expect_of_trial(&t, load_trial(&t));
        /* Between the elements, or else just before the first; and just after the last. */
        const int written = r->operation->writes & 2 ? 1 : r->operation->writes & 4 ? 2 : 0;
        const int64_t words = size_of(t.vectors[written].type) / 2;
        uint16_t *first = t.arguments.vectors[written];
        neighbour n = {
            {inc == 1 ? first - 1 : first + 5 * words, first + item_extent(p.n, inc) * words},
            0,
            0};
        *n.gaps[0] = *n.gaps[1] = 0;
        assert_int_equal(pthread_create(&thread, nullptr, count_in_gaps, &n), 0);
        while (__atomic_load_n(n.gaps[1], __ATOMIC_RELAXED) == 0 && inc == 2)
            r->invoke(&t.arguments);
        for (int i = 0; i < 3000; i++)
            r->invoke(&t.arguments);
        __atomic_store_n(&n.stop, 1, __ATOMIC_RELAXED);
        pthread_join(thread, nullptr);
        CHECK(n.lost_updates == 0, "%s wrote outside its elements", r->name);
        close_trial(&t);
    }
}

/* A trap fires exactly when its flag would be raised, and flags can be read on every processor. */
static void expect_no_exception(const problem *p, int forbidden) {
    trial t;
    start_trial(&t, p);
    expect_of_trial(&t, load_trial(&t));
    feclearexcept(FE_ALL_EXCEPT);
    OK(p->routine->invoke(&t.arguments));
    int raised = fetestexcept(forbidden);
    expect_of_trial(&t, fetch_trial(&t));
    for (int64_t item = 0; t.result.name && item < p->count; item++)
        if (isinf(output_of(&t.result, item, 0).re))
            raised &= ~FE_OVERFLOW;
    snprintf(t.complaint, sizeof t.complaint, "it raised exceptions %#x", (unsigned)raised);
    expect_of_trial(&t, raised == 0);
    close_trial(&t);
}

TEST(finite_input_raises_no_exception) {
    OK(blas1_set_num_threads(h, 1));
    EACH_ROUTINE(r)
    for (uint64_t seed = 0; seed < 12; seed++) {
        const bool is_norm = is_operation(r, "nrm2") || is_operation(r, "iamax") ||
                             is_operation(r, "iamin") || is_operation(r, "amax") ||
                             is_operation(r, "amin") || is_operation(r, "max") ||
                             is_operation(r, "min");
        problem p = draw_problem(r, seed * 1000 + (uint64_t)(r - routines), 3000);
        p.data = is_norm && seed % 3 ? DATA_EXTREME : seed % 2 ? DATA_UNIFORM : DATA_INTEGERS;
        expect_no_exception(&p, FE_INVALID | FE_DIVBYZERO |
                                    (is_norm || p.data == DATA_UNIFORM ? FE_OVERFLOW : 0));
    }
}

TEST(nrm2_of_huge_values_survives_real_traps) {
    const double x[] = {1e300, -1e300, 1e300, 1e300};
    const float y[] = {1e30F, -1e30F, 1e30F, 1e30F};
    double twice = 0;
    float single = 0;
    if (feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW) < 0)
        skip_because("this processor cannot trap");
    blas1_dnrm2(h, 4, x, 1, &twice);
    blas1_snrm2(h, 4, y, 1, &single);
    fedisableexcept(FE_ALL_EXCEPT);
    assert_true(twice == 2e300 && single == 2e30F);
}

TEST(copying_toward_lower_addresses_works) {
    constexpr int N = 300000;
    double *x = scratch(sizeof(double) * (2 * N + 64));
    OK(blas1_set_num_threads(h, 4));
    for (int64_t n = 3; n <= N; n *= 10)
        for (int variant = 0; variant < 9; variant++) {
            const int64_t inc = (int64_t[]){1, 2, -1}[variant % 3];
            const int64_t shift = (int64_t[]){1, 6, 40}[variant / 3];
            for (int64_t i = 0; i < 2 * n + 64; i++)
                x[i] = (double)i;
            OK(blas1_dcopy(h, n, x + shift, inc, x, inc));
            for (int64_t i = 0; i < n; i++)
                assert_true(x[i * llabs(inc)] == (double)(i * llabs(inc) + shift));
        }
}

/* At this size, the host interleaves sections of vectors that do not overlap. */
TEST(copying_toward_lower_addresses_works_beyond_the_caches) {
    constexpr int N = 1200000;
    double *x = scratch(sizeof(double) * (N + 1));
    OK(blas1_set_num_threads(h, 1));
    for (int is_batched = 0; is_batched < 2; is_batched++) {
        for (int64_t i = 0; i <= N; i++)
            x[i] = (double)i;
        OK(is_batched ? blas1_dcopy_batched(h, N, (const double *[]){x + 1}, 1, &x, 1, 1)
                      : blas1_dcopy(h, N, x + 1, 1, x, 1));
        for (int64_t i = 0; i < N; i++)
            assert_true(x[i] == (double)(i + 1));
    }
}

/* As in Netlib, where Fortran codes use it to open a gap in an array. */
TEST(copying_backward_toward_higher_addresses_works) {
    constexpr int N = 300000;
    double *x = scratch(sizeof(double) * (N + 3));
    for (int64_t n = 3; n <= N; n *= 10) {
        for (int64_t i = 0; i < n; i++)
            x[i] = (double)i;
        OK(blas1_dcopy(h, n, x, -1, x + 2, -1));
        for (int64_t i = 0; i < n; i++)
            assert_true(x[i + 2] == (double)i);
    }
}

/* Each variant runs twice, since successive large calls alternate in direction. */
TEST(a_strided_batch_may_copy_each_item_onto_the_one_before) {
    constexpr int ROWS = 600;
    constexpr int PITCH = 1024;
    float *a = scratch(sizeof(float) * (ROWS + 1) * PITCH);
    for (int variant = 0; variant < 8; variant++) {
        const int n = variant / 4 ? 1000 : 100;
        OK(blas1_set_num_threads(h, variant / 2 % 2 ? 1 : 4));
        for (int i = 0; i < (ROWS + 1) * PITCH; i++)
            a[i] = (float)i;
        OK(blas1_scopy_strided_batched(h, n, a + PITCH, 1, PITCH, a, 1, PITCH, ROWS));
        for (int i = 0; i < ROWS * PITCH; i++)
            assert_true(a[i] == (float)(i % PITCH < n ? i + PITCH : i));
    }
}

TEST(a_scalar_may_be_an_element_of_the_vector_that_is_written) {
    constexpr int N = 120000;
    double *x = scratch(sizeof(double) * N);
    for (int variant = 0; variant < 24; variant++) {
        const int64_t length = (int64_t[]){N, N / 4, 6}[variant / 8];
        OK(blas1_set_num_threads(h, variant / 2 % 2 ? 1 : 4));
        for (int i = 0; i < N; i++)
            x[i] = 2;
        const double *alpha = variant / 4 % 2 ? x : x + N - 2;
        OK(blas1_dscal_strided_batched(h, length - 1, alpha, x, 1, length, N / length));
        for (int i = 0; i < N; i++)
            assert_true(x[i] == (i % length < length - 1 ? 4 : 2));
    }
}

/* Outputs larger than the last cache are written with non-temporal stores. */
TEST(vectors_larger_than_the_cache) {
    constexpr int N = 9000001;
    float *x = scratch(sizeof(float) * (N + 2));
    float *y = scratch(sizeof(float) * (N + 4));
    const float three = 3;
    float sum = 0;
    int64_t where = 0;
    OK(blas1_sfill(h, N, &three, x + 1, 1));
    x[N - 5] = -4;
    OK(blas1_scopy(h, N, x + 1, 1, y + 3, 1));
    OK(blas1_saxpy(h, N, &three, x + 1, 1, y + 3, 1));
    OK(blas1_isamax(h, N, y + 3, 1, &where));
    OK(blas1_sasum(h, N, y + 3, 1, &sum));
    for (int64_t i = 0; i < N; i++)
        CHECK(y[i + 3] == (i == N - 6 ? -16 : 12), "element %d", (int)i);
    assert_true(x[0] == 0 && x[N + 1] == 0 && y[2] == 0 && y[N + 3] == 0);
    assert_true(where == N - 5 && sum == (float)(12.0 * N + 4));
}

RUN_TESTS(CASE(vectors_may_end_or_begin_at_an_inaccessible_page),
          CASE(a_transpose_may_end_or_begin_at_an_inaccessible_page),
          CASE(another_thread_may_own_the_gaps), CASE(finite_input_raises_no_exception),
          CASE(nrm2_of_huge_values_survives_real_traps), CASE(copying_toward_lower_addresses_works),
          CASE(copying_toward_lower_addresses_works_beyond_the_caches),
          CASE(copying_backward_toward_higher_addresses_works),
          CASE(a_strided_batch_may_copy_each_item_onto_the_one_before),
          CASE(a_scalar_may_be_an_element_of_the_vector_that_is_written),
          CASE(vectors_larger_than_the_cache))
