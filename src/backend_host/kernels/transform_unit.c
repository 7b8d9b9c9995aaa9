/* A transform of dense elements, in one work type. The build compiles this once for each work type
 * and instruction set, and gives the function's name in BLAS1_SYMBOL. The compiler vectorises
 * it. */
#include "backend_host/kernels/lanes.h"
#include "backend_host/patch.h"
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
#else
#define HOT_TYPES WORK_OWN_TYPES
#endif

/* Steps are in bytes. */
typedef struct rows {
    const char *x;
    char *z;
    int64_t x_step, z_step;
    int width, height;
    int64_t x_across; /* in elements */
    int64_t z_next;
} rows;

INLINE uint64_t hot_element(blas1_op op, blas1_type type, const operands *o, const char *x,
                            int64_t i) {
    const work v = bits_to_work(type, load_bits(x, type_size(type), i));
    return work_to_bits(is_comparison(op) ? BLAS1_TYPE_BOOL : type, transform_step(op, v, o));
}

/* Returns how many elements it did. */
INLINE int compare_in_blocks(blas1_op op, blas1_type type, const operands *o, const char *x,
                             char *z, int n) {
    int done = 0;
#if defined(PACKED_FLAGS)
    for (; type_size(type) >= 4 && done + PACKED_FLAGS <= n; done += PACKED_FLAGS) {
        uint32_t narrow[PACKED_FLAGS];
        uint64_t wide[PACKED_FLAGS];
        for (int i = 0; i < PACKED_FLAGS; i++) {
            const bool holds = hot_element(op, type, o, x + (int64_t)done * type_size(type), i);
            if (type_size(type) == 4)
                narrow[i] = holds ? UINT32_MAX : 0;
            else
                wide[i] = holds ? UINT64_MAX : 0;
        }
        pack_flags(type_size(type), type_size(type) == 4 ? (void *)narrow : wide, z + done);
    }
#endif
    (void)op, (void)type, (void)o, (void)x, (void)z, (void)n;
    return done;
}

INLINE void run_hot_op(blas1_op op, blas1_type type, const blas1_transform *t, work s, rows r) {
    const int z_size = is_comparison(op) ? 1 : type_size(type);
    /* An integer s has x's type, and a compiler that knows it narrows the arithmetic. */
    operands o = make_operands(op, type, type, 0, NULL);
    o.s = WORK == WORK_i ? bits_to_work(type, load_bits(t->s, type_size(type), 0)) : s;
    NO_UNROLL
    for (; r.height > 0; r.height--, r.x += r.x_step, r.z += r.z_step) {
        NO_UNROLL
        for (int byte = r.z_next ? r.width * z_size : 0; byte > 0; byte -= 64)
            PREFETCH(r.z + r.z_next + byte - 1);
        if (type_size(type) >= 4 && r.x_across != 1) {
            ELEMENTWISE
            for (int i = 0; i < r.width; i++)
                store_bits(r.z, z_size, i, hot_element(op, type, &o, r.x, i * r.x_across));
            continue;
        }
        const int done = is_comparison(op) ? compare_in_blocks(op, type, &o, r.x, r.z, r.width) : 0;
        ELEMENTWISE
        for (int i = done; i < r.width; i++)
            store_bits(r.z, z_size, i, hot_element(op, type, &o, r.x, i));
    }
}

#define HOT_OP_CASE(name)                                                                          \
    case BLAS1_OP_##name:                                                                          \
        run_hot_op(BLAS1_OP_##name, type, t, s, *r);                                               \
        return true;

INLINE bool run_hot_type(blas1_type type, const blas1_transform *t, work s, const rows *r) {
    switch (t->op) {
        WORK_HOT_OPS(HOT_OP_CASE)
    default:
        return false;
    }
}

#define HOT_TYPE_CASE(name)                                                                        \
    case BLAS1_TYPE_##name:                                                                        \
        return run_hot_type(BLAS1_TYPE_##name, t, s, r);

NOINLINE bool run_hot(const blas1_transform *t, const rows *r) {
    const work s = bits_to_work(t->s_type, load_bits(t->s, type_size(t->s_type), 0));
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

/* The buffers stay small, for threads with small stacks. */
enum { BUFFERED = 4096 / sizeof(work) };

#if WORK != WORK_i
/* One loop that vectorises, and then if need be another for the hard cases. `to` may be `from`. */
INLINE void apply_with_hard_cases(blas1_op op, const operands *o, const work *from, work *to,
                                  work *restrict hard, int n) {
    work_bits any = 0;
    ELEMENTWISE
    for (int i = 0; i < n; i++) {
        bool is_hard = false;
        const work x = from[i]; /* NOLINT(clang-analyzer-core.uninitialized.Assign) */
        to[i] = quick_step(op, x, o, &is_hard);
        hard[i] = select_work(is_hard, x, (work)bits_double(NAN_BITS));
        any |= is_hard;
    }
    for (int i = 0; any && i < n; i++)
        if (!isnan(hard[i]))
            to[i] = careful_step(op, hard[i], o->s);
}
#endif

INLINE void apply_op(blas1_op op, operands o, const work *from, work *to, work *scratch, int n) {
#if WORK != WORK_i
    if (has_hard_cases(op)) {
        apply_with_hard_cases(op, &o, from, to, scratch, n);
        return;
    }
#endif
    (void)scratch;
    ELEMENTWISE
    for (int i = 0; i < n; i++) /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage) */
        to[i] = transform_step(op, from[i], &o);
}

INLINE void narrow_type(blas1_type type, const work *buffer, void *z, int n) {
    for (int i = 0; i < n; i++) /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage) */
        store_bits(z, type_size(type), i, work_to_bits(type, buffer[i]));
}

#define CASE(label, statement)                                                                     \
    case label:                                                                                    \
        statement;                                                                                 \
        break;
#define WIDEN_CASE(name) CASE(BLAS1_TYPE_##name, widen_type(BLAS1_TYPE_##name, x, buffer, n))
#define APPLY_CASE(name) CASE(BLAS1_OP_##name, apply_op(BLAS1_OP_##name, *o, from, to, scratch, n))
#define NARROW_CASE(name) CASE(BLAS1_TYPE_##name, narrow_type(BLAS1_TYPE_##name, buffer, z, n))

NOINLINE void widen(blas1_type type, const void *restrict x, work *restrict buffer, int n) {
    switch (type) {
        WORK_TYPES(WIDEN_CASE)
    default:
        break;
    }
}

NOINLINE void apply(blas1_op op, const operands *o, const work *from, work *to, int n) {
    work scratch[BUFFERED];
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

#if WORK == WORK_d
/* Does the elements one at a time if double would lose a bit that matters in any of them. */
NOINLINE bool run_mixed(const blas1_transform *t, const operands *o, const double *rounded,
                        const void *x, void *z, int n) {
    const mixed_range range = find_mixed_range(t->op, o);
    uint64_t any = 0;
    if (range.low > range.high)
        return false;
    for (int i = 0; i < n; i++) /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage) */
        any |= is_in_mixed_range(range, rounded[i]);
    for (int i = 0; any && i < n; i++)
        store_bits(z, type_size(t->z_type), i,
                   mixed_step(t->op, load_bits(x, type_size(t->x_type), i), o, t->z_type));
    return any;
}
#endif

NOINLINE void run_buffered(const blas1_transform *t, const operands *o, const void *x, void *z,
                           int n) {
    work buffer[BUFFERED];
    /* A function's vector and scalar forms round differently. With whole vectors only, an element's
     * result does not depend on its place. */
    const int widest = 64;
    const int padded = is_heavy_op(t->op) ? (n + widest - 1) / widest * widest : n;
    const bool reads_x = is_work(t->x_type) && padded == n;
    const bool writes_z = is_work(t->z_type) && padded == n;
    if (!reads_x)
        widen(t->x_type, x, buffer, n);
#if WORK == WORK_d
    if (needs_all_64_bits(t->op, t->x_type, t->s_type, t->z_type) &&
        run_mixed(t, o, reads_x ? x : buffer, x, z, n))
        return;
#endif
    for (int i = n; i < padded; i++)
        buffer[i] = buffer[0]; /* NOLINT(clang-analyzer-core.uninitialized.Assign) */
    apply(t->op, o, reads_x ? x : buffer, writes_z ? z : buffer, padded);
    if (!writes_z)
        narrow(t->z_type, buffer, z, n);
}

dense_transform BLAS1_SYMBOL;

void BLAS1_SYMBOL(const blas1_transform *t, patch x, patch z, int width, int height) {
    const int x_size = type_size(t->x_type);
    const int z_size = type_size(t->z_type);
    const rows r = {x.first, z.first, x.down * x_size, z.down * z_size,
                    width,   height,  x.across,        height > 1 ? z.next : 0};
    if (is_hot_transform(t) && run_hot(t, &r))
        return;
    const operands o = make_operands(t->op, t->x_type, t->s_type,
                                     load_bits(t->s, type_size(t->s_type), 0), t->params);
    for (int row = 0; row < height; row++)
        for (int64_t done = 0; done < width; done += BUFFERED)
            run_buffered(t, &o, r.x + row * r.x_step + done * x_size,
                         r.z + row * r.z_step + done * z_size, (int)min64(BUFFERED, width - done));
}
