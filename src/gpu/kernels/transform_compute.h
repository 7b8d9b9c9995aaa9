/* Applying a transform's op to a thread's elements. Types and the op are chosen at run time, by
 * switches that every thread takes the same way. */
#ifndef BLAS1_GPU_TRANSFORM_COMPUTE_H
#define BLAS1_GPU_TRANSFORM_COMPUTE_H

#include "gpu/kernels/transform_elements.h"

INLINE uint64_t launch_s_bits(const gpu_transform_launch *launch) {
    return launch->on_host ? launch->s_bits
                           : load_bits(launch->s_pointer, type_size((blas1_type)launch->s_type), 0);
}

/* All that an op without params needs. */
INLINE operands plain_operands(const gpu_transform_launch *launch) {
    return make_operands(BLAS1_OP_ADD, (blas1_type)launch->x_type, (blas1_type)launch->s_type,
                         launch_s_bits(launch), NULL);
}

INLINE operands all_operands(const gpu_transform_launch *launch) {
    const blas1_op op = (blas1_op)launch->op;
    /* NEAR's default tolerance is put in here, so that the array needs no pointer that may be null.
     */
    double params[4] = {DEFAULT_TOLERANCE, 0, 0, 0};
    if (launch->has_params) {
        UNROLL
        for (int i = 0; i < 4; i++)
            if (i < parameter_count(op))
                params[i] = launch->on_host ? launch->params[i] : launch->params_pointer[i];
    }
    return make_operands(op, (blas1_type)launch->x_type, (blas1_type)launch->s_type,
                         launch_s_bits(launch), params);
}

#define FOR_ALL(label, statement)                                                                  \
    case label:                                                                                    \
        EACH_ELEMENT(j) statement;                                                                 \
        break;
#define WIDEN_CASE(name) FOR_ALL(BLAS1_TYPE_##name, v[j] = bits_to_work(BLAS1_TYPE_##name, raw[j]))
#define NARROW_CASE(name)                                                                          \
    FOR_ALL(BLAS1_TYPE_##name, raw[j] = (raw_bits)work_to_bits(BLAS1_TYPE_##name, v[j]))
#define HOT_CASE(name) FOR_ALL(BLAS1_OP_##name, v[j] = transform_step(BLAS1_OP_##name, v[j], &o))
#define STEP_CASE(name)                                                                            \
    case BLAS1_OP_##name:                                                                          \
        return transform_step(BLAS1_OP_##name, x, o);

INLINE work light_step(blas1_op op, work x, const operands *o) {
    switch (op) {
        WORK_LIGHT_OPS(STEP_CASE)
    default:
        return x;
    }
}

INLINE work any_step(blas1_op op, work x, const operands *o) {
    switch (op) {
        WORK_HEAVY_OPS(STEP_CASE)
    default:
        return light_step(op, x, o);
    }
}

/* One copy of each formula, with the elements going round through it in registers. */
INLINE void apply_in_turn(transform_form form, const gpu_transform_launch *launch, work *v) {
    const blas1_op op = (blas1_op)launch->op;
    const operands o = all_operands(launch);
    NO_UNROLL
    for (int turn = 0; turn < THREAD_ELEMENTS; turn++) {
        const work result = is_general(form) ? any_step(op, v[0], &o) : light_step(op, v[0], &o);
        EACH_ELEMENT(j)
        v[j] = j + 1 < THREAD_ELEMENTS ? v[(j + 1) % THREAD_ELEMENTS] : result;
    }
}

#if defined(BLAS1_IN_WORDS)

#define WORD_CASE(name) FOR_ALL(BLAS1_OP_##name, raw[j] = word_step(BLAS1_OP_##name, raw[j], &o))

INLINE uint32_t word_step(blas1_op op, uint32_t x, const operands *o) {
    return has_hot_kernel(op, o->x_type)
               ? (uint32_t)transform_step(op, bits_to_work(o->x_type, x), o)
               : x;
}

INLINE void apply_to_words(blas1_op op, blas1_type type, uint32_t s, raw_bits *raw) {
    const operands o = make_operands(BLAS1_OP_ADD, type, type, s, NULL);
    switch (op) {
        WORK_HOT_OPS(WORD_CASE)
    default:
        break;
    }
}

/* From x's bits to z's. An I32 holds every narrower integer, and z takes the result's low bits. */
INLINE void compute(transform_form form, const gpu_transform_launch *launch, raw_bits *raw) {
    const uint32_t s = (uint32_t)plain_operands(launch).s;
    (void)form;
    switch ((blas1_type)launch->x_type) {
        FOR_ALL(BLAS1_TYPE_I8, raw[j] = (uint32_t)bits_to_work(BLAS1_TYPE_I8, raw[j]))
        FOR_ALL(BLAS1_TYPE_I16, raw[j] = (uint32_t)bits_to_work(BLAS1_TYPE_I16, raw[j]))
    default:
        break;
    }
    if (launch->x_type == BLAS1_TYPE_U32)
        apply_to_words((blas1_op)launch->op, BLAS1_TYPE_U32, s, raw);
    else
        apply_to_words((blas1_op)launch->op, BLAS1_TYPE_I32, s, raw);
}

#else

#if WORK == WORK_d
/* Does the thread's elements if double would lose a bit that matters in any of them. */
INLINE bool compute_mixed(const gpu_transform_launch *launch, const work *rounded, raw_bits *raw) {
    const blas1_op op = (blas1_op)launch->op;
    const operands plain = plain_operands(launch);
    const mixed_range range = find_mixed_range(op, &plain);
    bool any = false;
    EACH_ELEMENT(j)
    any |= is_in_mixed_range(range, rounded[j]);
    if (!any)
        return false;
    const operands o = all_operands(launch);
    NO_UNROLL
    for (int turn = 0; turn < THREAD_ELEMENTS; turn++) {
        const raw_bits result = mixed_step(op, raw[0], &o, (blas1_type)launch->z_type);
        EACH_ELEMENT(j)
        raw[j] = j + 1 < THREAD_ELEMENTS ? raw[(j + 1) % THREAD_ELEMENTS] : result;
    }
    return true;
}
#endif

/* From x's bits to z's. */
INLINE void compute(transform_form form, const gpu_transform_launch *launch, raw_bits *raw) {
    const operands o = plain_operands(launch);
    work v[THREAD_ELEMENTS] = {0};
    switch ((blas1_type)launch->x_type) {
        WORK_TYPES(WIDEN_CASE)
    default:
        break;
    }
#if WORK == WORK_d
    if (is_general(form) && launch->needs_all_64_bits && compute_mixed(launch, v, raw))
        return;
#endif
    switch (is_general(form) ? BLAS1_OP_POW : (blas1_op)launch->op) {
        WORK_HOT_OPS(HOT_CASE)
    default:
        apply_in_turn(form, launch, v);
    }
    switch ((blas1_type)launch->z_type) {
        WORK_TYPES(NARROW_CASE)
    default:
        break;
    }
}

#endif

#endif
