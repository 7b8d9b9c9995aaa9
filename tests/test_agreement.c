/* Runs that must agree: with themselves, across threads and alignments, with the host, and with
 * OpenBLAS. */
#include "harness/peer.h"
#include "support/support.h"

static void run_on(trial *t, blas1_handle handle, const problem *p) {
    expect_of_trial(t, open_trial(t, handle, p) && load_trial(t) &&
                           p->routine->invoke(&t->arguments) == BLAS1_SUCCESS && fetch_trial(t));
}

static void expect_same_bits(trial *first, blas1_handle handle, const problem *p) {
    trial second;
    run_on(&second, handle, p);
    expect_of_trial(&second, same_outputs(&second, first));
    close_trial(&second);
}

static bool is_typed_reduction(const routine *r) {
    return r->operation->results && (!is_mixed(r) || routine_vector_type(r) < BLAS1_TYPE_F32) &&
           (r->form == PLAIN || is_operation(r, "mdot"));
}

TEST(the_same_call_gives_the_same_bits) {
    EACH_ROUTINE(r) {
        if (!is_typed_reduction(r) || (is_emulated() && (r - routines) % 8))
            continue;
        const problem p = simple_problem(r, is_emulated() ? 20001 : 60001, 2);
        trial first;
        run_on(&first, h, &p);
        expect_same_bits(&first, h, &p);
        close_trial(&first);
    }
}

TEST(threads_and_alignment_change_no_bit) {
    static const int64_t lengths[] = {7, 65, 131, 1000, 4099, 8193, 155649};
    only_on_host();
    EACH_ROUTINE(r)
    for (int i = 0; is_typed_reduction(r) && i < 2 * COUNT_OF(lengths); i++) {
        problem p = simple_problem(r, lengths[i / 2], 2);
        trial first;
        for (int v = 0; v < MAX_VECTORS; v++)
            p.incs[v] = i % 2 && (r - routines) % 2 ? 3 : 1 + i % 2;
        OK(blas1_set_num_threads(h, 1));
        run_on(&first, h, &p);
        for (int variant = 1; variant < (p.n > 10000 ? 3 : 8); variant++) {
            blas1_handle fresh = nullptr; /* a used handle may have paused its threads */
            OK(blas1_create(&fresh, backend));
            /* Fewer than 7 threads would not be worth starting for floats. */
            OK(blas1_set_num_threads(fresh, 6 + variant));
            for (int v = 0; v < MAX_VECTORS; v++)
                p.offsets[v] = variant * (2 * v + 2) + variant / 6;
            expect_same_bits(&first, fresh, &p);
            OK(blas1_destroy(fresh));
        }
        close_trial(&first);
    }
}

TEST(a_harmonic_dot_is_the_same_everywhere) {
    constexpr int N = 1000000;
    constexpr int OFFSETS = 17;
    only_on_host();
    float *floats = scratch(sizeof(float) * (N + OFFSETS));
    double *doubles = scratch(sizeof(double) * (N + OFFSETS));
    float single[OFFSETS];
    double twice[OFFSETS];
    for (int offset = 0; offset < OFFSETS; offset++) {
        for (int i = 0; i < N; i++)
            floats[offset + i] = (float)(doubles[offset + i] = 1.0 / (i + 1));
        OK(blas1_set_num_threads(h, 1 + offset % 5));
        OK(blas1_sdot(h, N, floats + offset, 1, floats + offset, 1, &single[offset]));
        OK(blas1_ddot(h, N, doubles + offset, 1, doubles + offset, 1, &twice[offset]));
        assert_true(single[offset] == single[0] && twice[offset] == twice[0]);
    }
    assert_true(fabs(twice[0] - 1.6449330668487265) < 1e-13);
}

static void ignore_line(void *, const char *) {}

/* A handle that logs never takes the fast path. */
TEST(the_fast_path_and_the_general_path_give_the_same_bits) {
    blas1_handle general = nullptr;
    only_on_host();
    OK(blas1_create(&general, backend));
    OK(blas1_set_log_callback(general, ignore_line, nullptr));
    OK(blas1_set_log(general, BLAS1_LOG_TRACE));
    EACH_ROUTINE(r)
    for (int64_t n = 1; r->form == PLAIN && n < 30000; n = 3 * n + 1) {
        for (int variant = 0; variant < (n < 9000 ? 4 : 1); variant++) {
            problem p = simple_problem(r, n, 1);
            trial first;
            for (int v = 0; v < MAX_VECTORS; v++)
                p.incs[v] = (int64_t[]){1, 2, -1, v % 2 ? 1 : -3}[variant];
            run_on(&first, h, &p);
            expect_same_bits(&first, general, &p);
            close_trial(&first);
        }
    }
    OK(blas1_destroy(general));
}

/* On small integers every sum and product is exact, so the values must be equal. */
TEST(a_gpu_agrees_with_the_host) {
    blas1_handle host = nullptr;
    only_on_gpu();
    OK(blas1_create(&host, BLAS1_BACKEND_HOST));
    EACH_ROUTINE(r) {
        problem p = draw_problem(r, (uint64_t)(r - routines), 3000);
        trial ours;
        trial hosts;
        operand *list[MAX_TRIAL_OPERANDS];
        operand *host_list[MAX_TRIAL_OPERANDS];
        if (takes_ratio(r) || is_operation(r, "div") || is_operation(r, "rscl"))
            continue;
        p.data = DATA_INTEGERS;
        run_on(&ours, h, &p);
        run_on(&hosts, host, &p);
        list_operands(&hosts, host_list);
        for (int i = list_operands(&ours, list) - 1; i >= 0; i--)
            for (int64_t at = 0; at < list[i]->elements; at++) {
                const value a = get_value(list[i]->after, list[i]->type, at);
                const value b = get_value(host_list[i]->after, list[i]->type, at);
                expect_of_trial(&ours,
                                (a.re == b.re && a.im == b.im) || (isnan(a.re) && isnan(b.re)));
            }
        close_trial(&ours);
        close_trial(&hosts);
    }
    OK(blas1_destroy(host));
}

/* OpenBLAS's complex sum is a different function, its float-in-double dots round in float, and some
 * releases get complex rotg wrong, and scasum with their Cooper Lake kernels. */
static bool is_unreliable_in_openblas(const routine *r) {
    return is_operation(r, "sum") || is_operation(r, "sdsdot") || strcmp(r->types, "sdd") == 0 ||
           (is_operation(r, "asum") && routine_vector_type(r) == BLAS1_TYPE_C32) ||
           (is_operation(r, "rotg") && is_complex(routine_vector_type(r)));
}

/* Both pass the oracle's judgement on the same data, so they agree within twice its tolerance. Edge
 * cases are left out: OpenBLAS has rules of its own there. */
TEST(the_host_agrees_with_openblas) {
    peer openblas;
    int compared = 0;
    only_on_host();
    if (open_peer(&openblas, "libopenblas.so.0"))
        skip_because("libopenblas.so.0 is not installed");
    set_peer_threads(&openblas, 1);
    EACH_ROUTINE(r) {
        peer_call call;
        if (r->form != PLAIN || is_unreliable_in_openblas(r) || !bind_peer(&openblas, r, &call))
            continue;
        for (int i = 0; i < 12; i++, compared++) {
            problem p = simple_problem(r, 1 + 23 * i, 1);
            trial t;
            p.seed = (uint64_t)i;
            p.incs[0] = 1 + i % 2;
            p.incs[1] = i % 3 ? 1 : -2;
            start_trial(&t, &p);
            expect_of_trial(&t, load_trial(&t) && call.invoke(&call, &t.arguments) == 0 &&
                                    fetch_trial(&t) && judge_trial(&t));
            finish_trial(&t);
        }
    }
    assert_true(compared > 12 * 50);
}

RUN_TESTS(CASE(the_same_call_gives_the_same_bits), CASE(threads_and_alignment_change_no_bit),
          CASE(a_harmonic_dot_is_the_same_everywhere),
          CASE(the_fast_path_and_the_general_path_give_the_same_bits),
          CASE(a_gpu_agrees_with_the_host), CASE(the_host_agrees_with_openblas))
