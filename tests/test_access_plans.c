/* The host's access plans for data that outgrows its caches. They depend on the processor, so
 * these tests reach into a handle, and give it each kind of tuning with a small cache. */
#include "backend_host/host.h"
#include "core/handle.h"
#include "harness/transform_trial.h"
#include "support/support.h"

constexpr int CACHE_BYTES = 4 << 20;
constexpr int PAST_HALF = 2200 << 10;
constexpr int PAST_ALL = 4400 << 10;

static const cpu_tuning kinds[] = {
    {.streams = 1, .uncached_streams = 1, .keeps_direction = true},
    {.streams = 4, .uncached_streams = 1},
    {.streams = MAX_INTERLEAVE,
     .uncached_streams = MAX_INTERLEAVE,
     .memory_ahead = 512,
     .interleaves_patches = true,
     .has_small_tiles = true},
    {.streams = 1, .uncached_streams = 1, .lone_ahead = 2048, .cache_ahead = 1024},
};
constexpr int KINDS = COUNT_OF(kinds);

static void pose_as(int kind, int64_t cache_bytes) {
    only_on_host();
    cpu_tuning *tuning = &((host_state *)h->context.state)->tuning;
    *tuning = kinds[kind];
    tuning->near_bytes = cache_bytes / 4;
    /* Prefetching from the last cache is chosen only if that cache holds the data. */
    tuning->cache_bytes = tuning->cache_ahead ? INT64_MAX : cache_bytes;
    OK(blas1_set_num_threads(h, 1));
}

static problem sized_problem(const char *name, int64_t bytes) {
    const routine *r = find_routine(name, nullptr);
    CHECK(r, "no routine %s", name);
    problem p = simple_problem(r, 1, 11);
    const int64_t vectors =
        is_operation(r, "mdot") || is_operation(r, "maxpy") ? p.count : vector_count(r);
    p.n = bytes / size_of(routine_vector_type(r)) / vectors + 77;
    p.offsets[0] = 2;
    p.offsets[1] = 6;
    return p;
}

TEST(every_sweep_is_right_under_every_access_plan) {
    static const char *const names[] = {"zscal",  "zaxpy",      "zcopy",          "zfill",
                                        "zdrot",  "zwaxpby",    "dzasum",         "cdotc",
                                        "izamax", "zaxpy_dotc", "zmaxpy_strided", "dmdot_strided"};
    for (int i = 0; i < KINDS * COUNT_OF(names); i++) {
        const char *name = names[i / KINDS];
        /* Outputs that are not read get non-temporal stores, once they outgrow the caches. */
        const operation *traits = find_routine(name, nullptr)->operation;
        problem p = sized_problem(name, traits->writes & ~traits->reads ? PAST_ALL : PAST_HALF);
        p.data = is_operation(p.routine, "iamax") ? DATA_UNIFORM : DATA_INTEGERS;
        pose_as(i % KINDS, CACHE_BYTES);
        check_problem(&p);
    }
}

TEST(no_access_plan_changes_a_bit_of_a_reduction) {
    constexpr int LENGTH = 4500007;
    constexpr int WHOLE_BLOCKS = 1 << 20;
    float *x = scratch(sizeof(float) * (LENGTH + 2));
    uint64_t random = 1;
    for (int i = 0; i < LENGTH + 2; i++)
        x[i] = (float)random_between(&random, -99999, 99999) / 77777;
    for (int64_t n = WHOLE_BLOCKS; n <= LENGTH; n += LENGTH - WHOLE_BLOCKS) {
        float sums[2 * KINDS][4];
        for (int run = 0; run < 2 * KINDS; run++) {
            int64_t where = 0;
            pose_as(run % KINDS, CACHE_BYTES);
            OK(blas1_set_num_threads(h, 1 + run / KINDS));
            x[n / 3] = x[n / 2 + 5] = 1e30F; /* a tie, and blocks that nrm2 sums again */
            OK(blas1_snrm2(h, n, x + 1, 1, &sums[run][0]));
            OK(blas1_isamax(h, n, x + 1, 1, &where));
            assert_int_equal(where, n / 3);
            x[n / 3] = x[n / 2 + 5] = 1;
            OK(blas1_sasum(h, n, x + 1, 1, &sums[run][1]));
            OK(blas1_ssum(h, n, x + 1, 1, &sums[run][2]));
            OK(blas1_sdot(h, n, x + 1, 1, x + 2, 1, &sums[run][3]));
            assert_memory_equal(sums[run], sums[0], sizeof sums[0]);
        }
        assert_true(fabsf(sums[0][0] / 1.4142136e30F - 1) < 1e-6F);
    }
}

TEST(transforms_are_right_under_every_access_plan) {
    static const struct {
        int64_t shape[3], strides[3];
    } views[] = {
        {{1, 1, 50021}, {0, 0, 1}},      /* contiguous */
        {{2, 61, 403}, {25000, 409, 1}}, /* sliced */
        {{3, 5501, 3}, {22009, 4, 1}},   /* short rows */
        {{5, 3, 3301}, {9903, 1, 3}},    /* three channels, transposed */
        {{2, 131, 197}, {25807, 1, 131}} /* transposed */
    };
    for (int i = 0; i < 2 * KINDS * COUNT_OF(views); i++) {
        const bool is_mixed = i / KINDS % 2;
        const int view = i / KINDS / 2;
        char complaint[COMPLAINT_SIZE];
        transform_problem p = {.op = is_mixed ? BLAS1_OP_REVERSE_SUBTRACT : BLAS1_OP_MULTIPLY,
                               .x = {.type = BLAS1_TYPE_F64, .rank = 3, .offset = 1},
                               .s_type = BLAS1_TYPE_F64,
                               .seed = (uint64_t)i};
        memcpy(p.x.shape, views[view].shape, sizeof views->shape);
        memcpy(p.x.strides, views[view].strides, sizeof views->strides);
        p.z = p.x;
        p.z.type = is_mixed ? BLAS1_TYPE_F32 : BLAS1_TYPE_F64;
        pack_layout(&p.z, nullptr);
        pose_as(i % KINDS, 64 << 10);
        CHECK(run_transform_trial(h, &p, complaint), "case %d: %s", i, complaint);
    }
}

RUN_TESTS(CASE(every_sweep_is_right_under_every_access_plan),
          CASE(no_access_plan_changes_a_bit_of_a_reduction),
          CASE(transforms_are_right_under_every_access_plan))
