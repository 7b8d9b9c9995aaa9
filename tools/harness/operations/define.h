/* How an operation is defined for the tests and the benchmark. In one file of this folder:
 *
 * 1. Write `static void NAME_oracle(const oracle *o)`, in the arithmetic of oracle.h.
 * 2. List its public routines in a macro, with the row macros below.
 * 3. Write OPERATION(NAME, that macro, its traits), with the traits of operation.h.
 * 4. Add &NAME_operation to the list at the end of the file. */
#ifndef HARNESS_OPERATIONS_DEFINE_H
#define HARNESS_OPERATIONS_DEFINE_H

#include "harness/operations/groups.h"
#include "harness/oracle.h"

#define DEFINE_INVOKER(name, list, form, types)                                                    \
    static blas1_status invoke_##name##_##types(const arguments *a) {                              \
        return blas1_##name(a->handle, list(form));                                                \
    }
#define ROUTINE_ROW(name, list, form, types)                                                       \
    {#name, form, #types, invoke_##name##_##types, nullptr},

#define OPERATION(stem, ROUTINES, ...)                                                             \
    ROUTINES(DEFINE_INVOKER)                                                                       \
    static const routine stem##_routines[] = {ROUTINES(ROUTINE_ROW)};                              \
    static const operation stem##_operation = {.name = #stem,                                      \
                                               .oracle = stem##_oracle,                            \
                                               .routines = stem##_routines,                        \
                                               .routine_count = COUNT_OF(stem##_routines),         \
                                               __VA_ARGS__}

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

/* The argument lists, after the handle, that several operations share. f is the form. */
#define AS_AXPY(f)      a->n, ALPHA, XY(f) COUNT_##f
#define AS_SCAL(f)      a->n, ALPHA, V(f, 0) COUNT_##f
#define AS_COPY(f)      a->n, XY(f) COUNT_##f
#define AS_MUL(f)       a->n, XY(f), V(f, 2)
#define AS_SUM_OF_3(f)  a->n, XY(f), V(f, 2), a->result
#define AS_ASUM(f)      a->n, V(f, 0) COUNT_##f, a->result
#define AS_DOT(f)       a->n, XY(f) COUNT_##f, a->result
#define AS_DOT_EX(f)    a->n, TYPED_XY(f) COUNT_##f, a->result, a->other_type, a->execution_type
#define AS_ASUM_EX(f)   a->n, TYPED_X(f) COUNT_##f, a->result, a->other_type, a->execution_type
#define AS_IAMAX_EX(f)  a->n, TYPED_X(f) COUNT_##f, a->result
#define AS_COPY_EX(f)   a->n, TYPED_XY(f) COUNT_##f

/* Rows. Each calls X(name, argument list, form, types) for some routines: ONE for the plain form,
 * THREE for plain, batched and strided batched, MANY for forms like mdot's, MIXED for _ex forms. */
#define ONE(X, name, list, types) X(name, list, PLAIN, types)
#define THREE(X, name, list, types) \
    X(name, list, PLAIN, types) \
    X(name##_batched, list, BATCHED, types) \
    X(name##_strided_batched, list, STRIDED, types)
#define MANY(X, name, list, types) \
    X(name, list, BATCHED, types) X(name##_strided, list, STRIDED, types)
#define MANY_RATIO(X, name, list, types) \
    X(name##_ratio, list, BATCHED, types) X(name##_strided_ratio, list, STRIDED, types)
#define MIXED(X, name, list, types) \
    X(name##_ex, list, PLAIN, types) \
    X(name##_batched_ex, list, BATCHED, types) \
    X(name##_strided_batched_ex, list, STRIDED, types)

/* The same for each type, with its prefix. NORMS have a real result, and REAL_RATIOS a real ratio. */
#define SD(X, forms, stem, list) forms(X, s##stem, list, s) forms(X, d##stem, list, d)
#define CZ(X, forms, stem, list) forms(X, c##stem, list, c) forms(X, z##stem, list, z)
#define SDCZ(X, forms, stem, list) SD(X, forms, stem, list) CZ(X, forms, stem, list)
#define REAL_RATIOS(X, forms, stem, list) forms(X, cs##stem, list, scc) forms(X, zd##stem, list, dzz)
#define NORMS(X, forms, stem, list) SD(X, forms, stem, list) \
    forms(X, sc##stem, list, css) forms(X, dz##stem, list, zdd)
#define INDICES(X, stem) \
    THREE(X, is##stem, AS_ASUM, s) THREE(X, id##stem, AS_ASUM, d) \
    THREE(X, ic##stem, AS_ASUM, c) THREE(X, iz##stem, AS_ASUM, z)

/* _ex forms in two or four combinations of types, or in each of the six types. */
#define EX2(X, name, list, t0, t1) MIXED(X, name, list, t0) MIXED(X, name, list, t1)
#define EX4(X, name, list, t0, t1, t2, t3) EX2(X, name, list, t0, t1) EX2(X, name, list, t2, t3)
#define EX_ANY(X, name, list) EX4(X, name, list, s, d, c, z) EX2(X, name, list, h, b)

/* clang-format on */

#endif
