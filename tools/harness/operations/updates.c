/* Linear updates and copies of vectors. */
#include "harness/operations/define.h"

static void axpy_oracle(const oracle *o) {
    if (is_zero(o->alpha.c.v))
        return;
    for (int64_t i = 0; i < o->n; i++)
        store(o, 1, i, add_term(o, load(o, 1, i), o->alpha, load(o, 0, i)));
}

/* clang-format off */
#define AS_AXPY_RATIO(f) a->n, ALPHA_RATIO, XY(f)
#define AS_AXPY_EX(f) a->n, ALPHA, a->other_type, TYPED_XY(f) COUNT_##f, a->execution_type
#define AXPY_ROUTINES(X) \
    SDCZ(X, THREE, axpy, AS_AXPY) THREE(X, haxpy, AS_AXPY, hhs) \
    SDCZ(X, ONE, axpy_ratio, AS_AXPY_RATIO) \
    REAL_RATIOS(X, ONE, axpy_ratio, AS_AXPY_RATIO) \
    EX4(X, axpy, AS_AXPY_EX, sss, ddd, ccc, zzz) \
    EX4(X, axpy, AS_AXPY_EX, hhs, shs, bbs, sbs) MIXED(X, axpy, AS_AXPY_EX, hhh)
/* clang-format on */
OPERATION(axpy, AXPY_ROUTINES, .vectors = {"x", "y"}, .scalars = {"alpha"}, .reads = FIRST | SECOND,
          .writes = SECOND, .scalar_layout = SCALARS_BY_SETTING, .lists_alpha_first = true,
          .in_place_odds = 8);

static void scal_oracle(const oracle *o) {
    for (int64_t i = 0; i < o->n; i++)
        store(o, 0, i, add_term(o, exactly(0), o->alpha, load(o, 0, i)));
}

/* clang-format off */
#define AS_SCAL_RATIO(f) a->n, ALPHA_RATIO, V(f, 0)
#define AS_SCAL_EX(f) a->n, ALPHA, a->other_type, TYPED_X(f) COUNT_##f, a->execution_type
#define SCAL_ROUTINES(X) \
    SDCZ(X, THREE, scal, AS_SCAL) \
    THREE(X, csscal, AS_SCAL, scc) THREE(X, zdscal, AS_SCAL, dzz) \
    SDCZ(X, ONE, scal_ratio, AS_SCAL_RATIO) \
    REAL_RATIOS(X, ONE, scal_ratio, AS_SCAL_RATIO) \
    EX4(X, scal, AS_SCAL_EX, sss, ddd, ccc, zzz) \
    EX4(X, scal, AS_SCAL_EX, hhs, shs, bbs, sbs) MIXED(X, scal, AS_SCAL_EX, hhh) \
    EX2(X, scal, AS_SCAL_EX, scc, dzz)
/* clang-format on */
OPERATION(scal, SCAL_ROUTINES, .vectors = {"x"}, .scalars = {"alpha"}, .reads = FIRST,
          .writes = FIRST, .scalar_layout = SCALARS_BY_SETTING, .skips_nonpositive_increment = true,
          .lists_alpha_first = true, .keeps_ratio_real = true);

static void copy_oracle(const oracle *o) {
    for (int64_t i = 0; i < o->n; i++)
        store_exact(o, 1, i, load(o, 0, i));
}

/* clang-format off */
#define COPY_ROUTINES(X) \
    SDCZ(X, THREE, copy, AS_COPY) EX_ANY(X, copy, AS_COPY_EX)
/* clang-format on */
OPERATION(copy, COPY_ROUTINES, .vectors = {"x", "y"}, .reads = FIRST, .writes = SECOND,
          .in_place_odds = 8, .copes_with_extremes = true);

static void swap_oracle(const oracle *o) {
    for (int64_t i = 0; i < o->n; i++) {
        const cell x = load(o, 0, i);
        store_exact(o, 0, i, load(o, 1, i));
        store_exact(o, 1, i, x);
    }
}

/* clang-format off */
#define SWAP_ROUTINES(X) \
    SDCZ(X, THREE, swap, AS_COPY) EX_ANY(X, swap, AS_COPY_EX)
/* clang-format on */
OPERATION(swap, SWAP_ROUTINES, .vectors = {"x", "y"}, .reads = FIRST | SECOND,
          .writes = FIRST | SECOND, .in_place_odds = 8, .copes_with_extremes = true);

static void fill_oracle(const oracle *o) {
    for (int64_t i = 0; i < o->n; i++)
        store_exact(o, 0, i, o->alpha.c);
}

/* clang-format off */
#define FILL_ROUTINES(X) \
    SDCZ(X, THREE, fill, AS_SCAL)
/* clang-format on */
OPERATION(fill, FILL_ROUTINES, .vectors = {"x"}, .scalars = {"alpha"}, .writes = FIRST,
          .scalar_layout = SCALARS_BY_SETTING);

static void axpby_oracle(const oracle *o) {
    for (int64_t i = 0; i < o->n; i++) {
        const cell scaled_y = add_unless_zero(o, exactly(0), o->beta, load(o, 1, i));
        store(o, 1, i, add_unless_zero(o, scaled_y, o->alpha, load(o, 0, i)));
    }
}

/* clang-format off */
#define AS_AXPBY(f) a->n, ALPHA, V(f, 0), BETA, V(f, 1) COUNT_##f
#define AS_AXPBY_RATIO(f) a->n, ALPHA_RATIO, V(f, 0), BETA_RATIO, V(f, 1)
#define AXPBY_ROUTINES(X) \
    SDCZ(X, THREE, axpby, AS_AXPBY) \
    SDCZ(X, ONE, axpby_ratio, AS_AXPBY_RATIO) \
    REAL_RATIOS(X, ONE, axpby_ratio, AS_AXPBY_RATIO)
/* clang-format on */
OPERATION(axpby, AXPBY_ROUTINES, .vectors = {"x", "y"}, .scalars = {"alpha", "beta"},
          .reads = FIRST | SECOND, .writes = SECOND, .scalar_layout = SCALARS_BY_SETTING,
          .in_place_odds = 8);

static void waxpby_oracle(const oracle *o) {
    for (int64_t i = 0; i < o->n; i++) {
        const cell scaled_y = add_unless_zero(o, exactly(0), o->beta, load(o, 1, i));
        store(o, 2, i, add_unless_zero(o, scaled_y, o->alpha, load(o, 0, i)));
    }
}

/* clang-format off */
#define AS_WAXPBY(f) a->n, ALPHA, V(f, 0), BETA, V(f, 1), V(f, 2)
#define WAXPBY_ROUTINES(X) \
    SDCZ(X, ONE, waxpby, AS_WAXPBY)
/* clang-format on */
OPERATION(waxpby, WAXPBY_ROUTINES, .vectors = {"x", "y", "w"}, .scalars = {"alpha", "beta"},
          .reads = FIRST | SECOND, .writes = THIRD, .in_place_odds = 8);

/* Each x is an item, and y is common to them all. */
static void maxpy_oracle(const oracle *o) {
    axpy_oracle(o);
}

/* clang-format off */
#define AS_MAXPY(f) a->n, a->count, ALPHA, V(f, 0), V(PLAIN, 1)
#define AS_MAXPY_RATIO(f) a->n, a->count, ALPHA_RATIO, V(f, 0), V(PLAIN, 1)
#define MAXPY_ROUTINES(X) \
    SDCZ(X, MANY, maxpy, AS_MAXPY) \
    SDCZ(X, MANY_RATIO, maxpy, AS_MAXPY_RATIO) \
    REAL_RATIOS(X, MANY_RATIO, maxpy, AS_MAXPY_RATIO)
/* clang-format on */
OPERATION(maxpy, MAXPY_ROUTINES, .vectors = {"x", "y"}, .scalars = {"alpha"},
          .reads = FIRST | SECOND, .writes = SECOND, .common_vectors = SECOND,
          .scalar_layout = SCALARS_IN_PACKED_ARRAY);

const operation *const update_operations[] = {&axpy_operation,   &scal_operation,  &copy_operation,
                                              &swap_operation,   &fill_operation,  &axpby_operation,
                                              &waxpby_operation, &maxpy_operation, nullptr};
