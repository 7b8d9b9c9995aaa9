/* Copying vectors to and from the backend's memory: asynchronously, and onto themselves. */
#include "support/vendor.h"

typedef blas1_status copy_function(blas1_handle, int64_t n, int64_t element_size, const void *x,
                                   int64_t incx, void *y, int64_t incy);

/* Host memory that the backend can also use as its own. */
static int *shared_ints(int count) {
    const size_t bytes = sizeof(int) * (size_t)count;
    return on_gpu() ? memset(allocate_pinned(bytes), 0, bytes) : scratch(bytes);
}

static void free_shared(int *ints) {
    if (on_gpu())
        free_pinned(ints);
}

/* More elements than a runtime takes in one strided copy. */
TEST(asynchronous_copies_take_any_increments) {
    constexpr int n = 40000;
    constexpr int max_inc = 3;
    int *source = shared_ints(max_inc * n);
    int *target = shared_ints(max_inc * n);
    int *y = to_device(nullptr, sizeof(int) * max_inc * n);
    for (int i = 0; i < max_inc * n; i++)
        source[i] = i + 1;
    for (int incx = 1; incx <= max_inc; incx++)
        for (int incy = 1; incy <= max_inc; incy++) {
            memset(target, 0, sizeof(int) * max_inc * n);
            OK(blas1_set_vector_async(h, n, sizeof(int), source, incx, y, incy));
            OK(blas1_get_vector_async(h, n, sizeof(int), y, incy, target, incx));
            OK(blas1_synchronize(h));
            for (int i = 0; i < max_inc * n; i++)
                assert_int_equal(target[i], i % incx == 0 && i < incx * n ? i + 1 : 0);
        }
    free_shared(source);
    free_shared(target);
}

TEST(asynchronous_copies_check_their_arguments) {
    int number = 7;
    void *y = to_device(nullptr, sizeof number);
    assert_int_equal(blas1_set_vector_async(nullptr, 1, 4, &number, 1, y, 1),
                     BLAS1_ERROR_INVALID_HANDLE);
    OK(blas1_get_vector_async(h, 0, 4, nullptr, 1, nullptr, 1));
    REFUSED(blas1_set_vector_async(h, 1, 4, nullptr, 1, y, 1), INVALID_POINTER,
            "blas1_set_vector_async: x is null");
    REFUSED(blas1_get_vector_async(h, 1, 4, y, 1, &number, 0), INVALID_SIZE, "incy is 0");
    REFUSED(blas1_get_vector_async(h, 1, 0, y, 1, &number, 1), INVALID_SIZE, "element_size is 0");
    OK(blas1_synchronize(h));
    assert_int_equal(number, 7);
}

TEST(asynchronous_copies_do_not_wait) {
    void *stream = new_stream();
    int *ints = shared_ints(8);
    int *y = to_device(nullptr, 8 * sizeof(int));
    ints[0] = 5;
    ints[2] = 6;
    OK(blas1_set_stream(h, stream));
    close_gate(stream);
    OK(blas1_set_vector_async(h, 2, sizeof(int), ints, 2, y, 1));
    OK(blas1_get_vector_async(h, 2, sizeof(int), y, 1, ints + 4, 1));
    const int early = ints[4];
    open_gate();
    wait_for_stream(stream);
    assert_true(early == 0 && ints[4] == 5 && ints[5] == 6);
    destroy_stream(stream);
    free_shared(ints);
}

TEST(asynchronous_copies_replay_in_a_graph) {
    need_graphs();
    void *stream = new_stream();
    float *numbers = (float *)shared_ints(8);
    float *y = to_device(nullptr, 8 * sizeof(float));
    OK(blas1_set_stream(h, stream));
    begin_capture(stream);
    OK(blas1_set_vector_async(h, 2, sizeof(float), numbers, 1, y, 3));
    OK(blas1_sscal(h, 2, &(float){10}, y, 3));
    OK(blas1_get_vector_async(h, 2, sizeof(float), y, 3, numbers + 4, 2));
    void *graph = end_capture(stream);
    for (int replay = 1; replay <= 2; replay++) {
        numbers[0] = (float)replay;
        numbers[1] = (float)-replay;
        launch_graph(graph, stream);
        wait_for_stream(stream);
        assert_true(numbers[4] == 10 * numbers[0] && numbers[6] == 10 * numbers[1]);
    }
    destroy_graph(graph);
    destroy_stream(stream);
    free_shared((int *)numbers);
}

constexpr int N = 5;
constexpr int ROOM = 32;
constexpr int X_START = 8;

static void check_overlap(copy_function *copy, int *a, int incx, int y_start, int incy) {
    int expected[ROOM];
    bool overlaps = false;
    for (int i = 0; i < ROOM; i++)
        a[i] = expected[i] = i;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            overlaps |= X_START + i * incx == y_start + j * incy;
    const bool is_refused = on_gpu() && overlaps && !(y_start == X_START && incx == incy);
    for (int i = 0; i < N && !is_refused; i++)
        expected[y_start + i * incy] = expected[X_START + i * incx];
    if (is_refused)
        REFUSED(copy(h, N, sizeof(int), a + X_START, incx, a + y_start, incy), INVALID_POINTER,
                "overlaps x");
    else
        OK(copy(h, N, sizeof(int), a + X_START, incx, a + y_start, incy));
    OK(blas1_synchronize(h));
    assert_memory_equal(a, expected, sizeof expected);
}

TEST(overlapping_vectors_give_the_loops_result_or_are_refused) {
    copy_function *const copies[] = {blas1_set_vector, blas1_get_vector, blas1_set_vector_async,
                                     blas1_get_vector_async};
    int *a = shared_ints(ROOM);
    for (int c = 0; c < COUNT_OF(copies); c++)
        for (int incx = 1; incx <= 3; incx++)
            for (int incy = 1; incy <= 3; incy++)
                for (int y_start = 0; y_start <= 2 * X_START; y_start++)
                    check_overlap(copies[c], a, incx, y_start, incy);
    free_shared(a);
}

RUN_TESTS(CASE(asynchronous_copies_take_any_increments),
          CASE(asynchronous_copies_check_their_arguments), CASE(asynchronous_copies_do_not_wait),
          CASE(asynchronous_copies_replay_in_a_graph),
          CASE(overlapping_vectors_give_the_loops_result_or_are_refused))
