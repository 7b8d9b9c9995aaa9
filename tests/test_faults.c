/* On GPUs: runtime calls that fail, and a kernel that faults. */
#include "support/vendor.h"

constexpr int N = 20000;
constexpr int ITEMS = 4;

/* Uses a handle so that it makes every kind of runtime call. Stops at the first failure. */
static blas1_status live(blas1_handle *handle, void *stream, double *x, double *sum) {
    const double alphas[ITEMS] = {1, 1, 1, 1};
    void *memory = nullptr;
    blas1_status status =
        *handle ? blas1_set_stream(*handle, nullptr) : blas1_create(handle, backend);
    status = status ? status : blas1_set_pointer_mode(*handle, BLAS1_POINTER_MODE_HOST);
    status = status ? status : blas1_malloc(*handle, &memory, 64);
    status = status ? status : blas1_set_vector(*handle, 2, 8, alphas, 2, memory, 3);
    status = status ? status : blas1_dfill(*handle, N, alphas, x, 1);
    status = status ? status : blas1_set_batch_scalar_stride(*handle, 1);
    status = status ? status : blas1_dscal_strided_batched(*handle, 8, alphas, x, 1, 8, ITEMS);
    status = status ? status : blas1_set_pointer_mode(*handle, BLAS1_POINTER_MODE_DEVICE);
    status = status ? status : blas1_dnrm2(*handle, N, x, 1, x + N);
    status = status ? status : blas1_set_stream(*handle, stream);
    status = status ? status : blas1_set_pointer_mode(*handle, BLAS1_POINTER_MODE_HOST);
    status = status ? status : blas1_dasum(*handle, N, x, 1, sum);
    status = status ? status : blas1_synchronize(*handle);
    if (memory)
        VENDOR("", "hipFree", (void *))(memory);
    return status;
}

TEST(every_runtime_call_may_fail) {
    long (*fail_call)(long) = (long (*)(long))standin_hook("standin_fail_call");
    long (*live_objects)(void) = (long (*)(void))standin_hook("standin_live_objects");
    void *stream = new_stream();
    double *x = to_device(nullptr, sizeof(double) * (N + 1));
    blas1_handle first = nullptr;
    int refusals = 0;
    /* This leaves the spare workspace that each of the handles below takes and gives back. */
    OK(live(&first, stream, x, &(double){0}));
    OK(blas1_destroy(first));
    const long objects = live_objects();
    for (long call = 1, unspent = 0; unspent == 0; call++) {
        blas1_handle handle = nullptr;
        double sum = -1;
        fail_call(call);
        const blas1_status status = live(&handle, stream, x, &sum);
        unspent = fail_call(0);
        refusals += status != BLAS1_SUCCESS;
        CHECK(status ? strstr(blas1_last_error(handle), "hipErrorOutOfMemory") != nullptr
                     : sum == N,
              "failing call %ld gave %s, a sum of %g, and \"%s\"", call,
              blas1_status_string(status), sum, blas1_last_error(handle));
        sum = -1;
        CHECK(live(&handle, stream, x, &sum) == BLAS1_SUCCESS && sum == N,
              "after failing call %ld: %s", call, blas1_last_error(handle));
        OK(blas1_destroy(handle));
        CHECK(live_objects() == objects, "failing call %ld leaked", call);
    }
    assert_true(refusals > 25);
    destroy_stream(stream);
}

TEST(every_runtime_call_of_a_devices_first_handle_may_fail) {
    auto fail_call = (long (*)(long))standin_hook("standin_fail_call");
    auto live_objects = (long (*)(void))standin_hook("standin_live_objects");
    /* The device's record, once it exists, keeps one allocation. */
    const long objects = live_objects() + 1;
    blas1_handle handle = nullptr;
    long call = 1;
    for (; fail_call(call), blas1_create_on_device(&handle, backend, 1); call++) {
        assert_non_null(strstr(blas1_last_error(nullptr), "hipErrorOutOfMemory"));
        CHECK(live_objects() <= objects, "failing call %ld leaked", call);
    }
    assert_true(fail_call(0) > 0 && call > 6);
    OK(blas1_destroy(handle));
}

TEST(no_call_allocates) {
    long (*allocations)(void) = (long (*)(void))standin_hook("standin_allocations");
    EACH_ROUTINE(r) {
        const problem p = draw_problem(r, (uint64_t)(r - routines), 10000);
        trial t;
        start_trial(&t, &p);
        const long before = allocations();
        expect_of_trial(&t, run_trial(&t) && allocations() == before);
        close_trial(&t);
    }
}

TEST(a_kernel_that_never_ran_gives_no_stale_result) {
    auto lose_launch = standin_hook("standin_lose_launch");
    const double *x = to_device((double[]){1, -2}, 2 * sizeof(double));
    double result = -1;
    OK(blas1_dasum(h, 2, x, 1, &result));
    result = -1;
    lose_launch();
    REFUSED(blas1_dasum(h, 1, x, 1, &result), DEVICE, "blas1_dasum");
    assert_true(result == -1);
    OK(blas1_dasum(h, 1, x, 1, &result));
    assert_true(result == 1);
}

/* This comes last, since the fault ruins the context. */
TEST(a_fault_earlier_on_the_stream_is_reported) {
    if (backend == BLAS1_BACKEND_HIP && !getenv("STANDIN_CHIP"))
        skip_because("ROCm may end the process on a fault");
    const double *x = to_device(nullptr, sizeof(double) * N);
    const double two = 2;
    double result = -1;
    blas1_handle careless = nullptr;
    OK(blas1_dasum(h, N, x, 1, &result));
    OK(blas1_create(&careless, backend));
    OK(blas1_set_check_pointers(careless, 0));
    OK(blas1_dscal(careless, 4, &two, (double *)(uintptr_t)4096, 1));
    result = -1;
    REFUSED(blas1_dasum(h, N, x, 1, &result), DEVICE, "blas1_dasum");
    REFUSED(blas1_dasum(h, 4, x, 1, &result), DEVICE, "blas1_dasum");
    REFUSED(blas1_synchronize(h), DEVICE, "blas1_synchronize");
    assert_true(result == -1);
    OK(blas1_destroy(careless));
}

RUN_TESTS(CASE(every_runtime_call_may_fail),
          CASE(every_runtime_call_of_a_devices_first_handle_may_fail), CASE(no_call_allocates),
          CASE(a_kernel_that_never_ran_gives_no_stale_result),
          CASE(a_fault_earlier_on_the_stream_is_reported))
