/* Sizes past 2^31 and 2^32, and the error bounds at 2^30. It needs 18 GiB of the backend's memory.
 */
#include <sys/mman.h>

#include "support/support.h"

#define POWER(exponent) (INT64_C(1) << (exponent))

static void *big_memory;
static size_t big_bytes;

static void release_big(void) {
    if (big_memory && on_gpu())
        blas1_free(h, big_memory);
    else if (big_memory)
        munmap(big_memory, big_bytes);
    big_memory = nullptr;
}

/* Zeros. On the host, pages that are never written cost nothing. */
static void *big_zeros(int64_t bytes) {
    const double zero = 0;
    release_big();
    big_bytes = (size_t)(bytes + 7) / 8 * 8;
    if (!on_gpu()) {
        big_memory = mmap(nullptr, big_bytes, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        assert_true(big_memory != MAP_FAILED);
        madvise(big_memory, big_bytes, MADV_HUGEPAGE);
    } else if (blas1_malloc(h, &big_memory, big_bytes)) {
        skip_because("the device has too little memory");
    } else {
        OK(blas1_dfill(h, (int64_t)big_bytes / 8, &zero, big_memory, 1));
    }
    return big_memory;
}

static void poke(float *at, float number) {
    OK(blas1_set_vector(h, 1, sizeof number, &number, 1, at, 1));
}

static float peek(const float *at) {
    float number = 0;
    from_device(&number, at, sizeof number);
    return number;
}

TEST(ones_add_up_exactly) {
    const float one = 1;
    float *x = big_zeros(4 * POWER(32));
    float result = 0;
    OK(blas1_sfill(h, POWER(32), &one, x, 1));
    OK(blas1_sdot(h, POWER(30), x, 1, x, 1, &result));
    assert_true(result == 0x1p30F);
    OK(blas1_sasum(h, POWER(32), x, 1, &result));
    assert_true(result == 0x1p32F);
    OK(blas1_snrm2(h, POWER(27), x, 1, &result));
    assert_true(fabsf(result - 11585.24F) < 0.005F);
    OK(blas1_snrm2(h, POWER(32), x, 1, &result));
    assert_true(result == 65536);
    OK(blas1_snrm2(h, POWER(32), x, 0, &result));
    assert_true(result == 65536);
}

TEST(lengths_and_indices_pass_2_to_the_32) {
    const int64_t n = POWER(32) + 77;
    const float two = 2;
    float *x = big_zeros(4 * n);
    int64_t where = 0;
    float result = 0;
    poke(x + POWER(31) + 5, 3);
    OK(blas1_isamax(h, n, x, 1, &where));
    assert_int_equal(where, POWER(31) + 6);
    poke(x + n - 2, -4);
    OK(blas1_isamax(h, n, x, 1, &where));
    assert_int_equal(where, n - 1);
    OK(blas1_snrm2(h, n, x, -1, &result));
    assert_true(result == 5);
    OK(blas1_sscal(h, n, &two, x, 1));
    assert_true(peek(x + POWER(31) + 5) == 6 && peek(x + n - 2) == -8);
}

TEST(increments_and_strides_pass_2_to_the_32) {
    const int64_t inc = POWER(31) + 3;
    const float two = 2;
    float *x = big_zeros(4 * (2 * inc + 2));
    float results[3];
    for (int i = 0; i < 3; i++)
        poke(x + i * inc, (float)i + 1);
    OK(blas1_saxpy(h, 3, &two, x, inc, x + 1, -inc));
    OK(blas1_get_vector(h, 3, sizeof(float), x + 1, inc, results, 1));
    assert_true(results[0] == 6 && results[1] == 4 && results[2] == 2);
    OK(blas1_sdot(h, 3, x, inc, x + 1, inc, results));
    assert_true(results[0] == 20);
    OK(blas1_sasum_strided_batched(h, 2, x + 2 * inc, 1, -inc, 3, results));
    assert_true(results[0] == 5 && results[1] == 6 && results[2] == 7);
}

/* All items have the same input, so only the 2-byte outputs take memory. */
TEST(a_batch_count_passes_2_to_the_32) {
    const int64_t count = POWER(32) + 9;
    const blas1_bfloat16 pair[] = {blas1_bfloat16_from_float(3), blas1_bfloat16_from_float(-4)};
    const blas1_type b = BLAS1_TYPE_BF16;
    blas1_bfloat16 *out = big_zeros(2 * (count + 1));
    const void *x = to_device(pair, sizeof pair);
    for (int copies = 0; copies < 2; copies++) {
        int64_t where[2] = {0, 0};
        blas1_bfloat16 ends[2];
        OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_DEVICE));
        OK(copies ? blas1_copy_strided_batched_ex(h, 1, x, b, 1, 0, out, b, 1, 1, count)
                  : blas1_asum_strided_batched_ex(h, 2, x, b, 1, 0, count, out, b, BLAS1_TYPE_F32));
        OK(blas1_set_pointer_mode(h, BLAS1_POINTER_MODE_HOST));
        OK(blas1_iamax_ex(h, count + 1, out, b, 1, &where[0]));
        OK(blas1_iamin_ex(h, count, out, b, 1, &where[1]));
        from_device(ends, out + count - 1, sizeof ends);
        assert_true(where[0] == 1 && where[1] == 1);
        assert_true(blas1_bfloat16_to_float(ends[0]) == (copies ? 3 : 7) && ends[1].bits == 0);
    }
}

typedef enum pattern { CONSTANT, RANDOM, CANCELLING } pattern;

/* x repeats a block whose length is odd, so the exact sums follow from the block's. */
static void check_bounds(blas1_type type, pattern kind) {
    constexpr int PERIOD = 65537;
    const int64_t n = POWER(30);
    const int size = size_of(type);
    char *x = big_zeros(n * size);
    void *block = scratch((size_t)PERIOD * size);
    long double sum = 0;
    long double sizes = 0;
    long double squares = 0;
    uint64_t random = 1;
    for (int i = 0; i < PERIOD; i++) {
        const long double drawn = kind == CONSTANT ? 0.1L : fabs(random_unit(&random));
        put_value(block, type, i, (value){kind == CANCELLING && i % 2 ? -drawn : drawn, 0});
    }
    for (int pass = 0; pass < 2; pass++) { /* the whole blocks, then the rest */
        for (int i = 0; i < (pass ? n % PERIOD : PERIOD); i++) {
            const long double term = get_value(block, type, i).re;
            sum += term;
            sizes += fabsl(term);
            squares += term * term;
        }
        const int64_t repeats = pass ? 1 : n / PERIOD;
        sum *= repeats, sizes *= repeats, squares *= repeats;
    }
    OK(blas1_set_vector(h, PERIOD, size, block, 1, x, 1));
    for (int64_t done = PERIOD; done < n; done *= 2)
        OK(blas1_copy_ex(h, done < n - done ? done : n - done, x, type, 1, x + done * size, type,
                         1));

    const long double bound = (size == 4 ? 128 : 1024) * epsilon_of(type) / 2;
    double results[4];
    OK(size == 4 ? blas1_ssum(h, n, (void *)x, 1, (void *)&results[0])
                 : blas1_dsum(h, n, (void *)x, 1, &results[0]));
    OK(blas1_asum_ex(h, n, x, type, 1, &results[1], type, type));
    OK(blas1_dot_ex(h, n, x, type, 1, x, type, 1, &results[2], type, type));
    OK(blas1_nrm2_ex(h, n, x, type, 1, &results[3], type, type));
    assert_true(fabsl(get_value(&results[0], type, 0).re - sum) <= bound * sizes);
    assert_true(fabsl(get_value(&results[1], type, 0).re - sizes) <= bound * sizes);
    assert_true(fabsl(get_value(&results[2], type, 0).re - squares) <= bound * squares);
    assert_true(fabsl(get_value(&results[3], type, 0).re - sqrtl(squares)) <=
                bound * sqrtl(squares));
}

TEST(error_does_not_grow_with_n) {
    for (pattern kind = CONSTANT; kind <= CANCELLING; kind++) {
        check_bounds(BLAS1_TYPE_F32, kind);
        check_bounds(BLAS1_TYPE_F64, kind);
    }
    release_big();
}

RUN_TESTS(CASE(ones_add_up_exactly), CASE(lengths_and_indices_pass_2_to_the_32),
          CASE(increments_and_strides_pass_2_to_the_32), CASE(a_batch_count_passes_2_to_the_32),
          CASE(error_does_not_grow_with_n))
