/* A transform of dense elements, in one work type. The build compiles this once for each work type
 * and instruction set, and gives the function's name in BLAS1_UNIT_NAME. The compiler vectorises
 * it. */
#include "backend_host/unit.h"
#include "ops/transform/formulas.h"

/* z may be exactly x, which a compiler's own test for overlap need not allow for. */
#if HAVE_GNU_C && !defined(__clang__)
#define ELEMENTWISE _Pragma("GCC ivdep") _Pragma("GCC unroll 2")
#else
#define ELEMENTWISE
#endif

/* The commonest ops on one type go from x to z in one pass. */
#if WORK == WORK_s
#define HOT_TYPES(X) X(F32)
#elif WORK == WORK_d
#define HOT_TYPES(X) X(F64)
#else
#define HOT_TYPES INTEGER_TYPES
#endif

INLINE void run_hot_op(blas1_op op, blas1_type type, uint64_t s_bits, const void *x, void *z,
                       int n) {
    const blas1_type z_type = is_comparison(op) ? BLAS1_TYPE_BOOL : type;
    const operands o = make_operands(op, type, type, s_bits, NULL);
    ELEMENTWISE
    for (int i = 0; i < n; i++) {
        const work v = bits_to_work(type, load_bits(x, type_size(type), i));
        store_bits(z, type_size(z_type), i, work_to_bits(z_type, transform_step(op, v, &o)));
    }
}

#define HOT_OP_CASE(name)                                                                          \
    case BLAS1_OP_##name:                                                                          \
        run_hot_op(BLAS1_OP_##name, type, s_bits, x, z, n);                                        \
        return true;

INLINE bool run_hot_type(blas1_type type, const blas1_transform *t, const void *x, void *z, int n) {
    const uint64_t s_bits = load_bits(t->s, type_size(type), 0);
    switch (t->op) {
        WORK_HOT_OPS(HOT_OP_CASE)
    default:
        return false;
    }
}

#define HOT_TYPE_CASE(name)                                                                        \
    case BLAS1_TYPE_##name:                                                                        \
        return run_hot_type(BLAS1_TYPE_##name, t, x, z, n);

NOINLINE bool run_hot(const blas1_transform *t, const void *x, void *z, int n) {
    if (t->s_type != t->x_type || t->z_type != (is_comparison(t->op) ? BLAS1_TYPE_BOOL : t->x_type))
        return false;
    switch (t->x_type) {
        HOT_TYPES(HOT_TYPE_CASE)
    default:
        return false;
    }
}

/* All the others go through a buffer, in three passes. */
INLINE void widen_type(blas1_type type, const void *x, work *buffer, int n) {
    for (int i = 0; i < n; i++)
        buffer[i] = bits_to_work(type, load_bits(x, type_size(type), i));
}

INLINE void apply_op(blas1_op op, operands o, const work *from, work *to, int n) {
    ELEMENTWISE
    for (int i = 0; i < n; i++) /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage) */
        to[i] = transform_step(op, from[i], &o);
}

INLINE void narrow_type(blas1_type type, const work *buffer, void *z, int n) {
    for (int i = 0; i < n; i++)
        store_bits(z, type_size(type), i, work_to_bits(type, buffer[i]));
}

#define CASE(label, statement)                                                                     \
    case label:                                                                                    \
        statement;                                                                                 \
        break;
#define WIDEN_CASE(name) CASE(BLAS1_TYPE_##name, widen_type(BLAS1_TYPE_##name, x, buffer, n))
#define APPLY_CASE(name) CASE(BLAS1_OP_##name, apply_op(BLAS1_OP_##name, *o, from, to, n))
#define NARROW_CASE(name) CASE(BLAS1_TYPE_##name, narrow_type(BLAS1_TYPE_##name, buffer, z, n))

NOINLINE void widen(blas1_type type, const void *restrict x, work *restrict buffer, int n) {
    switch (type) {
        WORK_TYPES(WIDEN_CASE)
    default:
        break;
    }
}

NOINLINE void apply(blas1_op op, const operands *o, const work *from, work *to, int n) {
    switch (op) {
        WORK_LIGHT_OPS(APPLY_CASE)
        WORK_HEAVY_OPS(APPLY_CASE)
    default:
        break;
    }
}

NOINLINE void narrow(blas1_type type, const work *restrict buffer, void *restrict z, int n) {
    switch (type) {
        WORK_TYPES(NARROW_CASE)
    default:
        break;
    }
}

static bool is_work(blas1_type type) {
    return WORK == WORK_i ? type_size(type) == 8
                          : type == (WORK == WORK_s ? BLAS1_TYPE_F32 : BLAS1_TYPE_F64);
}

NOINLINE void run_buffered(const blas1_transform *t, const void *x, void *z, int n) {
    const operands o = make_operands(t->op, t->x_type, t->s_type,
                                     load_bits(t->s, type_size(t->s_type), 0), t->params);
    work buffer[TRANSFORM_PIECE];
    /* A function's vector and scalar forms round differently. With whole vectors only, an element's
     * result does not depend on its place. */
    const int widest = 64;
    const int padded = is_heavy_op(t->op) ? (n + widest - 1) / widest * widest : n;
    const bool reads_x = is_work(t->x_type) && padded == n;
    const bool writes_z = is_work(t->z_type) && padded == n;
    if (!reads_x)
        widen(t->x_type, x, buffer, n);
    for (int i = n; i < padded; i++)
        buffer[i] = buffer[0]; /* NOLINT(clang-analyzer-core.uninitialized.Assign) */
    apply(t->op, &o, reads_x ? x : buffer, writes_z ? z : buffer, padded);
    if (!writes_z)
        narrow(t->z_type, buffer, z, n);
}

dense_transform BLAS1_UNIT_NAME;

void BLAS1_UNIT_NAME(const blas1_transform *t, const void *x, void *z, int n) {
    if (run_hot(t, x, z, n))
        return;
    for (int64_t done = 0; done < n; done += TRANSFORM_PIECE)
        run_buffered(t, (const char *)x + done * type_size(t->x_type),
                     (char *)z + done * type_size(t->z_type),
                     (int)min64(TRANSFORM_PIECE, n - done));
}
