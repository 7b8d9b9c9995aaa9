/* The table of routines, and for each a function that unpacks `arguments` into a call of it. */
#include "harness/routines.h"

/* clang-format off */

/* The pieces of an argument list that depend on the form. */
#define VECTOR_PLAIN(i)   a->vectors[i], a->incs[i]
#define VECTOR_BATCHED(i) a->vectors[i], a->incs[i]
#define VECTOR_STRIDED(i) a->vectors[i], a->incs[i], a->strides[i]
#define TYPED_PLAIN(i, type)   a->vectors[i], a->type, a->incs[i]
#define TYPED_BATCHED(i, type) a->vectors[i], a->type, a->incs[i]
#define TYPED_STRIDED(i, type) a->vectors[i], a->type, a->incs[i], a->strides[i]
#define EACH_PLAIN(i)   a->scalars[i]
#define EACH_BATCHED(i) a->scalars[i]
#define EACH_STRIDED(i) a->scalars[i], a->scalar_strides[i]
#define TYPED_EACH_PLAIN(i, type)   a->scalars[i], a->type
#define TYPED_EACH_BATCHED(i, type) a->scalars[i], a->type
#define TYPED_EACH_STRIDED(i, type) a->scalars[i], a->type, a->scalar_strides[i]
#define COUNT_PLAIN
#define COUNT_BATCHED , a->count
#define COUNT_STRIDED , a->count
#define V(f, i) VECTOR_##f(i)
#define XY(f) V(f, 0), V(f, 1)
#define TYPED_X(f) TYPED_##f(0, x_type)
#define TYPED_XY(f) TYPED_X(f), TYPED_##f(1, y_type)
#define ALPHA a->scalars[0]
#define BETA a->scalars[1]
#define ALPHA_RATIO &a->ratios[0]
#define BETA_RATIO &a->ratios[1]

/* The argument lists, after the handle. */
#define AS_AXPY(f)      a->n, ALPHA, XY(f) COUNT_##f
#define AS_SCAL(f)      a->n, ALPHA, V(f, 0) COUNT_##f
#define AS_COPY(f)      a->n, XY(f) COUNT_##f
#define AS_ROT(f)       a->n, XY(f), ALPHA, BETA COUNT_##f
#define AS_ROTM(f)      a->n, XY(f), EACH_##f(0) COUNT_##f
#define AS_AXPBY(f)     a->n, ALPHA, V(f, 0), BETA, V(f, 1) COUNT_##f
#define AS_WAXPBY(f)    a->n, ALPHA, V(f, 0), BETA, V(f, 1), V(f, 2)
#define AS_MUL(f)       a->n, XY(f), V(f, 2)
#define AS_DIV_OR(f)    a->n, ALPHA, XY(f), V(f, 2)
#define AS_SUM_OF_3(f)  a->n, XY(f), V(f, 2), a->result
#define AS_CG(f)        a->n, ALPHA, BETA, XY(f), V(f, 2)
#define AS_MAXPY(f)     a->n, a->count, ALPHA, V(f, 0), V(PLAIN, 1)
#define AS_ASUM(f)      a->n, V(f, 0) COUNT_##f, a->result
#define AS_DOT(f)       a->n, XY(f) COUNT_##f, a->result
#define AS_SDSDOT(f)    a->n, ALPHA, XY(f), a->result
#define AS_AXPY_DOT(f)  a->n, ALPHA, XY(f), V(f, 2), a->result
#define AS_DOT2(f)      a->n, XY(f), V(f, 2), V(f, 3), a->result
#define AS_MDOT(f)      a->n, a->count, V(PLAIN, 0), V(f, 1), a->result
#define AS_ROTG(f)      EACH_##f(0), EACH_##f(1), EACH_##f(2), EACH_##f(3) COUNT_##f
#define AS_ROTMG(f)     EACH_##f(0), EACH_##f(1), EACH_##f(2), EACH_##f(3), EACH_##f(4) COUNT_##f
#define AS_AXPY_RATIO(f)     a->n, ALPHA_RATIO, XY(f)
#define AS_SCAL_RATIO(f)     a->n, ALPHA_RATIO, V(f, 0)
#define AS_AXPBY_RATIO(f)    a->n, ALPHA_RATIO, V(f, 0), BETA_RATIO, V(f, 1)
#define AS_CG_RATIO(f)       a->n, ALPHA_RATIO, BETA_RATIO, XY(f), V(f, 2)
#define AS_AXPY_DOT_RATIO(f) a->n, ALPHA_RATIO, XY(f), V(f, 2), a->result
#define AS_MAXPY_RATIO(f)    a->n, a->count, ALPHA_RATIO, V(f, 0), V(PLAIN, 1)
#define AS_AXPY_EX(f)   a->n, ALPHA, a->other_type, TYPED_XY(f) COUNT_##f, a->execution_type
#define AS_SCAL_EX(f)   a->n, ALPHA, a->other_type, TYPED_X(f) COUNT_##f, a->execution_type
#define AS_ROT_EX(f)    a->n, TYPED_XY(f), ALPHA, BETA, a->other_type COUNT_##f, a->execution_type
#define AS_ROTM_EX(f)   a->n, TYPED_XY(f), TYPED_EACH_##f(0, other_type) COUNT_##f, a->execution_type
#define AS_ROTG_EX(f)   EACH_##f(0), EACH_##f(1), a->x_type, EACH_##f(2), EACH_##f(3), a->other_type COUNT_##f, a->execution_type
#define AS_ROTMG_EX(f)  TYPED_EACH_##f(0, x_type), TYPED_EACH_##f(1, y_type), TYPED_EACH_##f(2, x_type), \
    TYPED_EACH_##f(3, x_type), TYPED_EACH_##f(4, other_type) COUNT_##f, a->execution_type
#define AS_DOT_EX(f)    a->n, TYPED_XY(f) COUNT_##f, a->result, a->other_type, a->execution_type
#define AS_ASUM_EX(f)   a->n, TYPED_X(f) COUNT_##f, a->result, a->other_type, a->execution_type
#define AS_IAMAX_EX(f)  a->n, TYPED_X(f) COUNT_##f, a->result
#define AS_COPY_EX(f)   a->n, TYPED_XY(f) COUNT_##f

/* X(name, family, argument list, form, types) for each routine. */
#define ONE(X, name, family, list, types) X(name, family, list, PLAIN, types)
#define THREE(X, name, family, list, types)       \
    X(name, family, list, PLAIN, types)           \
    X(name##_batched, family, list, BATCHED, types) \
    X(name##_strided_batched, family, list, STRIDED, types)
#define MANY(X, name, family, list, types)        \
    X(name, family, list, BATCHED, types) X(name##_strided, family, list, STRIDED, types)
#define MANY_RATIO(X, name, family, list, types)  \
    X(name##_ratio, family, list, BATCHED, types) X(name##_strided_ratio, family, list, STRIDED, types)
#define MIXED(X, name, family, list, types)       \
    X(name##_ex, family, list, PLAIN, types)      \
    X(name##_batched_ex, family, list, BATCHED, types) \
    X(name##_strided_batched_ex, family, list, STRIDED, types)

#define SD(X, forms, stem, family, list) forms(X, s##stem, family, list, s) forms(X, d##stem, family, list, d)
#define CZ(X, forms, stem, family, list) forms(X, c##stem, family, list, c) forms(X, z##stem, family, list, z)
#define SDCZ(X, forms, stem, family, list) SD(X, forms, stem, family, list) CZ(X, forms, stem, family, list)
#define REAL_RATIOS(X, forms, stem, family, list) forms(X, cs##stem, family, list, scc) forms(X, zd##stem, family, list, dzz)
#define NORMS(X, forms, stem, family, list) SD(X, forms, stem, family, list) \
    forms(X, sc##stem, family, list, css) forms(X, dz##stem, family, list, zdd)
#define INDICES(X, stem, family)                                                  \
    THREE(X, is##stem, family, AS_ASUM, s) THREE(X, id##stem, family, AS_ASUM, d) \
    THREE(X, ic##stem, family, AS_ASUM, c) THREE(X, iz##stem, family, AS_ASUM, z)

#define EX2(X, name, family, list, t0, t1) MIXED(X, name, family, list, t0) MIXED(X, name, family, list, t1)
#define EX4(X, name, family, list, t0, t1, t2, t3) EX2(X, name, family, list, t0, t1) EX2(X, name, family, list, t2, t3)
#define EX_SCALING(X, name, family, list) EX4(X, name, family, list, sss, ddd, ccc, zzz) \
    EX4(X, name, family, list, hhs, shs, bbs, sbs) MIXED(X, name, family, list, hhh)
#define EX_DOTS(X, name, family) EX4(X, name, family, AS_DOT_EX, sss, ddd, ccc, zzz) \
    EX4(X, name, family, AS_DOT_EX, hhs, hss, bbs, bss) EX2(X, name, family, AS_DOT_EX, hhh, sdd)
#define EX_NORMS(X, name, family) EX4(X, name, family, AS_ASUM_EX, sss, ddd, css, zdd) \
    EX4(X, name, family, AS_ASUM_EX, hhs, hss, bbs, bss)
#define EX_ANY(X, name, family, list) EX4(X, name, family, list, s, d, c, z) EX2(X, name, family, list, h, b)

#define EVERY_ROUTINE(X)                                                                    \
    NORMS(X, THREE, asum, ASUM, AS_ASUM) NORMS(X, THREE, nrm2, NRM2, AS_ASUM)               \
    INDICES(X, amax, IAMAX) INDICES(X, amin, IAMIN)                                         \
    SD(X, THREE, dot, DOT, AS_DOT) CZ(X, THREE, dotu, DOT, AS_DOT) CZ(X, THREE, dotc, DOTC, AS_DOT) \
    THREE(X, hdot, DOT, AS_DOT, hhs) THREE(X, bfdot, DOT, AS_DOT, bbs)                      \
    ONE(X, dsdot, DOT, AS_DOT, sdd) ONE(X, sdsdot, SDSDOT, AS_SDSDOT, ssd)                  \
    SDCZ(X, THREE, axpy, AXPY, AS_AXPY) THREE(X, haxpy, AXPY, AS_AXPY, hhs)                 \
    SDCZ(X, THREE, scal, SCAL, AS_SCAL)                                                     \
    THREE(X, csscal, SCAL, AS_SCAL, scc) THREE(X, zdscal, SCAL, AS_SCAL, dzz)               \
    SDCZ(X, THREE, copy, COPY, AS_COPY) SDCZ(X, THREE, swap, SWAP, AS_COPY)                 \
    SDCZ(X, THREE, rot, ROT, AS_ROT)                                                        \
    THREE(X, csrot, ROT, AS_ROT, csc) THREE(X, zdrot, ROT, AS_ROT, zdz)                     \
    SD(X, THREE, rotm, ROTM, AS_ROTM)                                                       \
    SDCZ(X, THREE, rotg, ROTG, AS_ROTG) SD(X, THREE, rotmg, ROTMG, AS_ROTMG)                \
    SDCZ(X, THREE, fill, FILL, AS_SCAL) SDCZ(X, THREE, axpby, AXPBY, AS_AXPBY)              \
    SDCZ(X, ONE, waxpby, WAXPBY, AS_WAXPBY) SDCZ(X, ONE, rscl, RSCL, AS_SCAL)               \
    SDCZ(X, ONE, mul, MUL, AS_MUL) SDCZ(X, ONE, div, DIV, AS_MUL)                           \
    SDCZ(X, ONE, sum, SUM, AS_ASUM) NORMS(X, ONE, sumsq, SUMSQ, AS_ASUM)                    \
    NORMS(X, ONE, wsumsq, WSUMSQ, AS_DOT)                                                   \
    NORMS(X, ONE, amax, AMAX, AS_ASUM) NORMS(X, ONE, amin, AMIN, AS_ASUM)                   \
    SD(X, ONE, max, MAX, AS_ASUM) SD(X, ONE, min, MIN, AS_ASUM)                             \
    SD(X, MANY, mdot, MDOT, AS_MDOT) CZ(X, MANY, mdotc, MDOT, AS_MDOT)                      \
    SDCZ(X, MANY, maxpy, MAXPY, AS_MAXPY) SDCZ(X, MANY_RATIO, maxpy, MAXPY, AS_MAXPY_RATIO) \
    SD(X, ONE, axpy_dot, AXPY_DOT, AS_AXPY_DOT) CZ(X, ONE, axpy_dotc, AXPY_DOT, AS_AXPY_DOT) \
    SD(X, ONE, dot2, DOT2, AS_DOT2) CZ(X, ONE, dotc2, DOT2, AS_DOT2)                        \
    SDCZ(X, ONE, cg_update, CG_UPDATE, AS_CG) SDCZ(X, ONE, cg_update_ratio, CG_UPDATE, AS_CG_RATIO) \
    SDCZ(X, ONE, axpy_ratio, AXPY, AS_AXPY_RATIO) SDCZ(X, ONE, scal_ratio, SCAL, AS_SCAL_RATIO) \
    SDCZ(X, ONE, axpby_ratio, AXPBY, AS_AXPBY_RATIO)                                        \
    SD(X, ONE, axpy_dot_ratio, AXPY_DOT, AS_AXPY_DOT_RATIO)                                 \
    CZ(X, ONE, axpy_dotc_ratio, AXPY_DOT, AS_AXPY_DOT_RATIO)                                \
    REAL_RATIOS(X, ONE, axpy_ratio, AXPY, AS_AXPY_RATIO) REAL_RATIOS(X, ONE, scal_ratio, SCAL, AS_SCAL_RATIO) \
    REAL_RATIOS(X, ONE, axpby_ratio, AXPBY, AS_AXPBY_RATIO) REAL_RATIOS(X, ONE, cg_update_ratio, CG_UPDATE, AS_CG_RATIO) \
    REAL_RATIOS(X, ONE, axpy_dotc_ratio, AXPY_DOT, AS_AXPY_DOT_RATIO)                       \
    REAL_RATIOS(X, MANY_RATIO, maxpy, MAXPY, AS_MAXPY_RATIO)                                \
    ONE(X, dabs, ABS, AS_COPY, d) ONE(X, dreaches, REACHES, AS_AXPY, d)                     \
    ONE(X, ddiv_or, DIV_OR, AS_DIV_OR, d) ONE(X, dinvert, INVERT, AS_DOT, d)                \
    ONE(X, dviolations, VIOLATIONS, AS_SUM_OF_3, d) ONE(X, dwsumsq_if, WSUMSQ_IF, AS_SUM_OF_3, d) \
    EX_SCALING(X, axpy, AXPY, AS_AXPY_EX)                                                   \
    EX_SCALING(X, scal, SCAL, AS_SCAL_EX) EX2(X, scal, SCAL, AS_SCAL_EX, scc, dzz)          \
    EX_DOTS(X, dot, DOT) EX_DOTS(X, dotc, DOTC) EX_NORMS(X, nrm2, NRM2) EX_NORMS(X, asum, ASUM) \
    EX4(X, rot, ROT, AS_ROT_EX, sss, ddd, ccc, zzz) EX4(X, rot, ROT, AS_ROT_EX, hhs, bbs, csc, zdz) \
    EX4(X, rotm, ROTM, AS_ROTM_EX, sss, ddd, hhs, bbs) EX2(X, rotm, ROTM, AS_ROTM_EX, hss, bss) \
    EX4(X, rotg, ROTG, AS_ROTG_EX, sss, ddd, ccc, zzz) EX2(X, rotg, ROTG, AS_ROTG_EX, hhs, bbs) \
    EX4(X, rotmg, ROTMG, AS_ROTMG_EX, sss, ddd, hhs, bbs)                                   \
    EX_ANY(X, iamax, IAMAX, AS_IAMAX_EX) EX_ANY(X, iamin, IAMIN, AS_IAMAX_EX)               \
    EX_ANY(X, copy, COPY, AS_COPY_EX) EX_ANY(X, swap, SWAP, AS_COPY_EX)

/* clang-format on */

#define DEFINE_INVOKER(name, family, list, form, types)                                            \
    static blas1_status invoke_##name##_##types(const arguments *a) {                              \
        return blas1_##name(a->handle, list(form));                                                \
    }
EVERY_ROUTINE(DEFINE_INVOKER)

#define ENTRY(name, family, list, form, types)                                                     \
    {#name, family, form, #types, invoke_##name##_##types},
const routine routines[] = {EVERY_ROUTINE(ENTRY)};
const int routine_count = COUNT_OF(routines);
