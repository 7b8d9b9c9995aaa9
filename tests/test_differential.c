/* Every routine, on problems drawn from seeds, against the oracle. BLAS1_TEST_CASES sets how many
 * there are, and BLAS1_TEST_SEED where they start. */
#include "support/support.h"

static void run_drawn(int64_t cases, int64_t max_elements, uint64_t first_seed) {
    /* While one allocation lasts, a GPU's driver keeps the mapping that small ones come from. */
    to_device(nullptr, 1);
    for (int64_t i = 0; i < cases; i++) {
        const uint64_t seed = first_seed + (uint64_t)i;
        const problem p = draw_problem(&routines[i % routine_count], seed, max_elements);
        OK(blas1_set_num_threads(h, (int[]){1, 2, 3, 7, 8}[seed % 5]));
        check_problem(&p);
    }
}

static int64_t cases(void) {
    return setting("BLAS1_TEST_CASES", (int64_t)routine_count * (is_emulated() ? 6 : 40));
}

static uint64_t first_seed(void) {
    return (uint64_t)setting("BLAS1_TEST_SEED", 0) * 1000000000;
}

TEST(short_vectors) {
    run_drawn(cases(), 600, first_seed());
}

/* Long enough for several blocks, and on the host for several threads. */
TEST(long_vectors) {
    run_drawn(cases() / (is_emulated() ? 6 : 20), is_emulated() ? 40000 : 150000,
              first_seed() + 500000000);
}

RUN_TESTS(CASE(short_vectors), CASE(long_vectors))
