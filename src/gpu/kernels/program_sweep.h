/* A GPU thread's part in a sweep: the lane machine. */
#ifndef BLAS1_GPU_PROGRAM_SWEEP_H
#define BLAS1_GPU_PROGRAM_SWEEP_H

#include "gpu/kernels/program_lanes.h"

INLINE lane_real sum_of_products(const lanes *x, const lanes *y, lane_real factor) {
    lane_real sums[2] = {0, 0};
    FOR_LANES(i)
        sums[i % 2] = real_of_lane(lane_result(OP_FMA, lane_of_real(real_of_lane(x->v[i]) * factor),
                                               lane_of_real(real_of_lane(y->v[i]) * factor),
                                               lane_of_real(sums[i % 2])));
    return sums[0] + sums[1];
}

/* A few terms are added in the lanes' own type, and again with care if that left its range. */
INLINE subtotal add_terms(const lane_thread *t, int op, subtotal so_far, lanes x, lanes y) {
    if (!is_full(t))
        FOR_LANES(i) {
            x.v[i] = has_element(t, i) ? x.v[i] : 0;
            y.v[i] = has_element(t, i) ? y.v[i] : 0;
        }
    if (op != OP_DOT)
        FOR_LANES(i)
            y.v[i] = op == OP_NORM ? x.v[i] : lane_of_real(1);
    const lane_real quick = sum_of_products(&x, &y, 1);
    const bool stands =
        op == OP_NORM ? squares_are_plain(quick)
                      : IS_WIDE || real_of_lane(lane_result(OP_ABS, lane_of_real(quick), 0, 0)) <=
                                       0x1.fffffep127F;
    double sum = quick;
    if (IS_WIDE && op == OP_NORM) {
        const int scale = scale_for_squares(quick);
        if (!stands)
            sum = sum_of_products(&x, &x, (lane_real)squares_factor(scale));
        return merge_squares(so_far, make_subtotal(double_bits(sum), (word)scale));
    }
    if (IS_WIDE)
        return merge_sums(so_far, make_subtotal(double_bits(sum), 0));
    if (!stands) {
        sum = 0;
        FOR_LANES(i)
            sum += bits_double(word_of_lane(false, x.v[i])) * real_of_lane(y.v[i]);
    }
    return make_subtotal(double_bits(bits_double(so_far.high) + sum), 0);
}

INLINE subtotal add_integers(const lane_thread *t, subtotal so_far, const lanes *x) {
    FOR_LANES(i)
        so_far.high += has_element(t, i) ? word_of_lane(true, x->v[i]) : 0;
    return so_far;
}

/* The first lane always has an element. */
INLINE subtotal add_extreme(const lane_thread *t, int op, subtotal so_far, const lanes *x,
                            const lanes *at) {
    signed_lane best = extreme_key(op, x->v[0]);
    lane first = at->v[0];
    FOR_LANES(i) {
        const signed_lane key = extreme_key(op, x->v[i]);
        const bool wins = has_element(t, i) &&
                          (key > best || (op >= OP_ARGMAX && key == best && at->v[i] < first));
        best = wins ? key : best;
        first = wins ? at->v[i] : first;
    }
    return merge_extremes(so_far, subtotal_of_key(op, best, first));
}

INLINE void accumulate(const lane_thread *t, step in, const lanes *x, const lanes *y) {
    slot *own = own_slot(t, t->accumulators_at, in.d);
    slot s = *own;
    s.accumulated = in.op <= OP_NORM      ? add_terms(t, in.op, s.accumulated, *x, *y)
                    : in.op == OP_ISUM    ? add_integers(t, s.accumulated, x)
                    : in.op == OP_MAXIMUM ? add_extreme(t, OP_MAXIMUM, s.accumulated, x, y)
                                          : add_extreme(t, in.op, s.accumulated, x, y);
    *own = s;
}

#if !IS_WIDE
#define LIBRARY_CASE(name)                                                                         \
    case OP_##name:                                                                                \
        return narrow_result(OP_##name, a, b, 0);

OUT_OF_LINE lane call_library(int op, lane a, lane b) {
    switch (op) {
        LIBRARY_OPCODES(LIBRARY_CASE)
    default:
        return a;
    }
}
#endif

INLINE void compute_out_of_line(const lane_thread *t, step in, lanes *x, const lanes *y,
                                const lanes *w) {
#if IS_WIDE
    const lanes fourth = fetch(t, in.fourth);
    FOR_LANES(i)
        x->v[i] = compute_any(in.op, in.flags, x->v[i], y->v[i], w->v[i], fourth.v[i]);
#else
    (void)t, (void)w;
    if (in.op == OP_EXP)
        FOR_LANES(i)
            x->v[i] = narrow_result(OP_EXP, x->v[i], 0, 0);
    else
        FOR_LANES(i)
            x->v[i] = call_library(in.op, x->v[i], y->v[i]);
#endif
}

#define LIGHT_CASE(name)                                                                           \
    case OP_##name:                                                                                \
        FOR_LANES(i)                                                                               \
            x.v[i] = lane_result(OP_##name, x.v[i], y.v[i], w.v[i]);                               \
        break;

INLINE void run_body(const lane_thread *t, uint32_t next, uint32_t end) {
    lanes x = {{0}};
    while (next < end) {
        const step in = read_step(t->pool + next++);
        if (UNLIKELY(in.op == OP_SKIP)) {
            next += is_true(t, in.a) ? 0 : in.d;
            continue;
        }
        lanes y = x;
        lanes w = x;
        if (in.flags & FETCHES_C)
            w = fetch(t, in.c);
        if (in.flags & FETCHES_B)
            y = fetch(t, in.b);
        if (!(in.flags & A_IS_RUNNING))
            x = fetch(t, in.a);
        switch (in.op) {
            LIGHT_OPCODES(LIGHT_CASE)
        case OP_STORE:
            store(t, in, x);
            continue;
        case OP_GATHER:
            gather(t, in, &x);
            break;
        default:
            if (is_pure_opcode(in.op)) {
                compute_out_of_line(t, in, &x, &y, &w);
                break;
            }
            if (is_reduction_opcode(in.op))
                accumulate(t, in, &x, &y);
            else
                use_indices(t, in, &x, &y, &w);
            continue;
        }
        if (IS_WIDE && (in.flags & ROUNDS_TO_FLOAT))
            FOR_LANES(i)
                x.v[i] = lane_result(OP_ROUND_F32, x.v[i], 0, 0);
        if (!(in.flags & IS_TRANSIENT))
            put(t, in.z, &x);
    }
}

/* A row is cut into units of one slot each. The thread takes units `first` and `first + apart`, and
 * then moves on by `stride`. The sweep's steps are in the pool from `steps_at` on. */
INLINE void run_sweep(lane_thread *t, const program_sweep *sweep, uint32_t steps_at, int64_t first,
                      uint32_t apart, uint32_t stride) {
    const uint32_t body_at = steps_at + (uint32_t)range_length(sweep->loads);
    const uint32_t end = body_at + (uint32_t)range_length(sweep->body);
    const bool converts_loads = sweep->converts_loads;
    const int64_t length = t->pass->inner > 0 ? extents_of(t->image, t->pass)[0] : 0;
    const int64_t units_in_run = (length + SLOT_LANES - 1) / SLOT_LANES;
    const bool has_runs = t->pass->inner_rank > 1 && length > 0;
    const int64_t units = has_runs ? t->pass->inner / length * units_in_run : units_in_run;
    NO_UNROLL
    for (; first < units; first += stride) {
        FOR_SLOTS(half) {
            const int64_t unit = first + (half ? apart : 0);
            t->runs[half] = 0;
            t->columns[half] = unit * SLOT_LANES;
            if (has_runs && unit < units) {
                t->runs[half] = unit / units_in_run;
                t->columns[half] = (unit - t->runs[half] * units_in_run) * SLOT_LANES;
            }
            t->counts[half] = unit < units ? (int)min64(SLOT_LANES, length - t->columns[half]) : 0;
        }
        NO_UNROLL
        for (uint32_t i = steps_at; i < body_at; i++)
            start_load(t, read_step(t->pool + i));
        await_copies();
        NO_UNROLL
        for (uint32_t i = steps_at; converts_loads && i < body_at; i++)
            finish_load(t, read_step(t->pool + i));
        run_body(t, body_at, end);
    }
}

#endif
