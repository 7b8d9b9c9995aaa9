/* What the core makes of the vtable and context that a plug-in hands it. */
#include <stddef.h>

#include "blas1/backend.h"
#include "support/support.h"

static blas1_call last_call;
static double last_alpha;
static bool is_in_use;
static int64_t fast_path_limit = 1024;
static int destroyed;

static blas1_status record(blas1_context *, const blas1_call *call) {
    last_call = *call;
    if (call->kernel == BLAS1_KERNEL_AXPY)
        last_alpha = *(const double *)call->scalars[0].data;
    return BLAS1_SUCCESS;
}

static blas1_handle open_plugin(const blas1_backend_vtable *vtable) {
    blas1_backend id = BLAS1_BACKEND_AUTO;
    blas1_handle opened = nullptr;
    OK(blas1_register_backend(vtable, &id));
    OK(blas1_create(&opened, id));
    return opened;
}

static int in_use() {
    return is_in_use;
}

TEST(auto_takes_a_plugin_only_while_its_runtime_is_in_use) {
    blas1_backend id = BLAS1_BACKEND_AUTO;
    OK(blas1_register_backend(
        &(blas1_backend_vtable){
            .version = BLAS1_BACKEND_VERSION, .name = "busy", .in_use = in_use, .run = record},
        &id));
    unsetenv("BLAS1_BACKEND");
    for (int round = 0; round < 2; round++) {
        blas1_handle chosen = nullptr;
        blas1_backend got = BLAS1_BACKEND_AUTO;
        is_in_use = round == 0;
        OK(blas1_create(&chosen, BLAS1_BACKEND_AUTO));
        OK(blas1_get_backend(chosen, &got));
        assert_int_equal(got == id, is_in_use);
        OK(blas1_destroy(chosen));
    }
    setenv("BLAS1_BACKEND", "host", 1);
}

/* Whatever follows so short a vtable in memory must not be taken for a slot. */
TEST(a_plugin_of_the_first_version_still_runs) {
    blas1_backend_vtable vtable = {.version = 1, .name = "first", .run = record};
    const size_t size = offsetof(blas1_backend_vtable, transform) + sizeof vtable.transform;
    memset((char *)&vtable + size, 0xff, sizeof vtable - size);
    blas1_handle old = open_plugin(&vtable);
    double x[] = {6, 4};
    double y = 0;
    OK(blas1_set_vector_async(old, 1, sizeof y, x, 1, &y, 1));
    assert_true(y == 6);
    OK(blas1_daxpy_ratio(old, 1, &(blas1_ratio){x, x + 1, 1}, x, 1, &y, 1));
    assert_string_equal(blas1_kernel_name(last_call.kernel), "axpy");
    assert_true(last_alpha == -1.5 && !last_call.modifiers[0].denominator);
    assert_string_equal(blas1_kernel_name(BLAS1_KERNEL_LAST), "an unknown kernel");
    OK(blas1_destroy(old));
}

static blas1_status fast_scal(int64_t, void *x, void *, void *, void *, void *) {
    *(double *)x = 42;
    return BLAS1_SUCCESS;
}

static blas1_status create_with_one_fast_kernel(blas1_context *context) {
    static const blas1_lane_kernel kernels[BLAS1_KERNEL_COUNT] = {[BLAS1_KERNEL_SCAL] = fast_scal};
    context->lane.limit = fast_path_limit;
    context->lane.kernels[BLAS1_PRECISION_D] = kernels;
    return BLAS1_SUCCESS;
}

static void count_destruction(blas1_context *) {
    destroyed++;
}

TEST(a_fast_path_may_have_gaps_but_not_a_bad_limit) {
    blas1_handle sparse = open_plugin(&(blas1_backend_vtable){.version = BLAS1_BACKEND_VERSION,
                                                              .name = "sparse",
                                                              .create = create_with_one_fast_kernel,
                                                              .destroy = count_destruction,
                                                              .run = record});
    double x[4] = {};
    float singles[2] = {};
    OK(blas1_dscal(sparse, 1, x + 1, x, 1));
    assert_true(x[0] == 42);
    OK(blas1_dcopy(sparse, 1, x, 1, x + 1, 1));
    assert_int_equal(last_call.kernel, BLAS1_KERNEL_COPY);
    OK(blas1_dscal(sparse, 2, x + 1, x, 2));
    assert_int_equal(last_call.kernel, BLAS1_KERNEL_SCAL);
    OK(blas1_sscal(sparse, 1, singles + 1, singles, 1));
    assert_int_equal(last_call.precision, BLAS1_PRECISION_S);

    blas1_backend id = BLAS1_BACKEND_AUTO;
    OK(blas1_get_backend(sparse, &id));
    OK(blas1_destroy(sparse));
    fast_path_limit = 1 << 24;
    REFUSED_WITHOUT_HANDLE(blas1_create(&sparse, id), INVALID_VALUE,
                           "the sparse backend set lane.limit to 16777216");
    assert_int_equal(destroyed, 2);
}

static blas1_status count_badly(blas1_context *, int *count) {
    *count = -1;
    return BLAS1_SUCCESS;
}

TEST(a_negative_count_of_devices_is_refused) {
    blas1_backend id = BLAS1_BACKEND_AUTO;
    int count = 7;
    OK(blas1_register_backend(&(blas1_backend_vtable){.version = BLAS1_BACKEND_VERSION,
                                                      .name = "odd",
                                                      .count_devices = count_badly,
                                                      .run = record},
                              &id));
    REFUSED_WITHOUT_HANDLE(blas1_get_device_count(id, &count), DEVICE, "counts -1 devices");
    assert_int_equal(count, 7);
}

static blas1_status fail_silently(blas1_context *, const blas1_call *) {
    return BLAS1_ERROR_DEVICE;
}

TEST(a_failure_without_a_reason_does_not_take_an_earlier_one) {
    blas1_handle silent = open_plugin(&(blas1_backend_vtable){
        .version = BLAS1_BACKEND_VERSION, .name = "silent", .run = fail_silently});
    double x[2] = {};
    assert_int_equal(blas1_dcopy(silent, 1, x, 1, nullptr, 1), BLAS1_ERROR_INVALID_POINTER);
    assert_int_equal(blas1_dcopy(silent, 1, x, 1, x + 1, 1), BLAS1_ERROR_DEVICE);
    assert_string_equal(blas1_last_error(silent), "blas1_dcopy: the backend gave no reason");
    OK(blas1_destroy(silent));
}

RUN_TESTS(CASE(a_failure_without_a_reason_does_not_take_an_earlier_one),
          CASE(auto_takes_a_plugin_only_while_its_runtime_is_in_use),
          CASE(a_plugin_of_the_first_version_still_runs),
          CASE(a_fast_path_may_have_gaps_but_not_a_bad_limit),
          CASE(a_negative_count_of_devices_is_refused))
