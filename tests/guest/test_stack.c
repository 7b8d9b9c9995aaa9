/* Everything can be called from a thread with a 48 KiB stack. The harness needs more than that, so
 * only the calls themselves go to such a thread. */
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include "blas1/cblas.h"
#include "support/support.h"

constexpr size_t stack_bytes = 48 << 10;

static void skip_if_sanitized() {
    if (setting("BLAS1_TEST_SANITIZED", 0))
        skip_because("a sanitizer enlarges the frames");
}

/* Some systems allow no stack this small, so the test paints a larger one and sees what is used. */
static void on_small_stack(const char *what, void *(*function)(void *), void *argument) {
    constexpr size_t room = 256 << 10;
    constexpr char paint = 0x5a;
    [[gnu::aligned(4096)]] static char stack[room];
    pthread_attr_t attributes;
    pthread_t thread;
    memset(stack, paint, room);
    pthread_attr_init(&attributes);
    assert_int_equal(pthread_attr_setstack(&attributes, stack, room), 0);
    assert_int_equal(pthread_create(&thread, &attributes, function, argument), 0);
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
    size_t unused = 0;
    while (stack[unused] == paint)
        unused++;
    CHECK(room - unused <= stack_bytes, "%s used %zu bytes of stack", what, room - unused);
    static size_t most;
    if (room - unused > most && setting("BLAS1_TEST_VERBOSE", 0))
        print_message("%s: %zu bytes\n", what, most = room - unused);
}

static void watch_calls(bool on) {
    OK(blas1_set_log_file(h, "/dev/null"));
    OK(blas1_set_log(h, on ? BLAS1_LOG_TRACE | BLAS1_LOG_BENCH | BLAS1_LOG_PROFILE : 0));
    OK(blas1_set_check_numerics(h, on));
    OK(blas1_set_num_threads(h, 3));
}

static blas1_status status;

static void *invoke(void *shared) {
    const trial *t = shared;
    status = t->problem.routine->invoke(&t->arguments);
    return nullptr;
}

static void call_routine(const routine *r, int64_t n, int64_t count, int64_t inc) {
    problem p = simple_problem(r, n, count);
    trial t;
    p.data = DATA_INTEGERS;
    for (int i = 0; i < MAX_VECTORS; i++)
        p.incs[i] = inc;
    start_trial(&t, &p);
    expect_of_trial(&t, load_trial(&t));
    on_small_stack(r->name, invoke, &t);
    expect_of_trial(&t, status == BLAS1_SUCCESS || status == BLAS1_ERROR_NUMERICS);
    close_trial(&t);
}

TEST(every_routine) {
    skip_if_sanitized();
    watch_calls(true);
    EACH_ROUTINE(r)
    call_routine(r, 100, 3, 1 + (r - routines) % 2);
}

TEST(long_calls) {
    skip_if_sanitized();
    static const char *const names[] = {"zdotc",      "dznrm2",         "izamax",
                                        "zaxpy_dotc", "zmaxpy_strided", "dmdot_strided"};
    for (int i = 0; i < 2 * COUNT_OF(names); i++) {
        const routine *r = find_routine(names[i / 2], nullptr);
        watch_calls(i % 2);
        call_routine(r, is_emulated() ? 9000 : 140'000, is_operation(r, "mdot") ? 13 : 2, 1);
    }
}

typedef struct transform_call {
    blas1_op op;
    blas1_tensor x, z;
} transform_call;

static void *transform(void *shared) {
    static const double params[4] = {};
    const transform_call *c = shared;
    status = blas1_scalar_transform(h, c->op, &c->x, params, c->x.type, params, &c->z);
    return nullptr;
}

TEST(every_transform) {
    skip_if_sanitized();
    static const blas1_type types[] = {BLAS1_TYPE_F16, BLAS1_TYPE_F64, BLAS1_TYPE_I64};
    static const int64_t shapes[][2] = {{60, 70}, {70, 60}};
    void *x = to_device(nullptr, 1 << 17);
    void *z = to_device(nullptr, 1 << 17);
    watch_calls(true);
    for (int op = 0; op < 300; op++)
        for (int i = 0; blas1_op_name((blas1_op)op) && i < (is_emulated() ? 1 : 6); i++) {
            transform_call c = {
                (blas1_op)op,
                {x, types[op >= 200 ? 2 : i % 3], 2, shapes[0], (int64_t[]){2, 121}},
                {z, types[op >= 200 ? 2 : 1], 2, shapes[i / 3], (int64_t[]){150, 2}}};
            on_small_stack(blas1_op_name(c.op), transform, &c);
            CHECK(!status || status == BLAS1_ERROR_NUMERICS, "%s", blas1_last_error(h));
        }
}

static void *use_handle_and_drop_in(void *sum) {
    static const double x[200'000] = {3, 4};
    blas1_handle own = nullptr;
    status = blas1_create(&own, backend);
    if (!status)
        status = blas1_destroy(own);
    *(double *)sum = cblas_dnrm2(COUNT_OF(x), x, 1);
    return nullptr;
}

TEST(a_new_handle_and_the_drop_in) {
    skip_if_sanitized();
    double sum = 0;
    on_small_stack("a handle and the drop-in", use_handle_and_drop_in, &sum);
    assert_true(status == BLAS1_SUCCESS && sum == 5);
}

RUN_TESTS(CASE(a_new_handle_and_the_drop_in), CASE(every_routine), CASE(long_calls),
          CASE(every_transform))
