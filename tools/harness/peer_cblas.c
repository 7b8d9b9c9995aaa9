#include "harness/peer_cblas.h"

#include <stdio.h>

#include "harness/routines.h"
#include "harness/values.h"

#define N (int)a->n
#define X a->vectors[0], (int)a->incs[0]
#define Y a->vectors[1], (int)a->incs[1]
#define VECTOR void *, int
#define SCALAR(type, i) *(type *)a->scalars[i]

#define PROCEDURE(name, parameters, ...)                                                           \
    static int name(const peer_call *call, const arguments *a) {                                   \
        ((void(*) parameters)call->function)(__VA_ARGS__);                                         \
        return 0;                                                                                  \
    }
#define FUNCTION(name, type, parameters, ...)                                                      \
    static int name(const peer_call *call, const arguments *a) {                                   \
        *(type *)a->result = ((type(*) parameters)call->function)(__VA_ARGS__);                    \
        return 0;                                                                                  \
    }

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types */
#define FOR_REAL_TYPE(type)                                                                        \
    PROCEDURE(axpy_##type, (int, type, VECTOR, VECTOR), N, SCALAR(type, 0), X, Y)                  \
    PROCEDURE(axpby_##type, (int, type, VECTOR, type, VECTOR), N, SCALAR(type, 0), X,              \
              SCALAR(type, 1), Y)                                                                  \
    PROCEDURE(scal_##type, (int, type, VECTOR), N, SCALAR(type, 0), X)                             \
    PROCEDURE(rot_##type, (int, VECTOR, VECTOR, type, type), N, X, Y, SCALAR(type, 0),             \
              SCALAR(type, 1))                                                                     \
    PROCEDURE(rotmg_##type, (void *, void *, void *, type, void *), a->scalars[0], a->scalars[1],  \
              a->scalars[2], SCALAR(type, 3), a->scalars[4])                                       \
    FUNCTION(norm_##type, type, (int, VECTOR), N, X)                                               \
    FUNCTION(dot_##type, type, (int, VECTOR, VECTOR), N, X, Y)
FOR_REAL_TYPE(float)
FOR_REAL_TYPE(double)
PROCEDURE(axpy_complex, (int, void *, VECTOR, VECTOR), N, a->scalars[0], X, Y)
PROCEDURE(axpby_complex, (int, void *, VECTOR, void *, VECTOR), N, a->scalars[0], X, a->scalars[1],
          Y)
PROCEDURE(scal_complex, (int, void *, VECTOR), N, a->scalars[0], X)
PROCEDURE(dot_complex, (int, VECTOR, VECTOR, void *), N, X, Y, a->result)
PROCEDURE(move, (int, VECTOR, VECTOR), N, X, Y)
PROCEDURE(rotm, (int, VECTOR, VECTOR, void *), N, X, Y, a->scalars[0])
PROCEDURE(rotg, (void *, void *, void *, void *), a->scalars[0], a->scalars[1], a->scalars[2],
          a->scalars[3])
FUNCTION(sdsdot, float, (int, float, VECTOR, VECTOR), N, SCALAR(float, 0), X, Y)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Some libraries return an int and some a size_t, so only the low half counts. */
static int search(const peer_call *call, const arguments *a) {
    *(int64_t *)a->result = ((unsigned (*)(int, VECTOR))call->function)(N, X) + INT64_C(1);
    return 0;
}

bool bind_cblas(const peer *p, const routine *r, const char *name, peer_call *call) {
    /* By the type of the scalar or result: float, double, complex. */
    static const struct {
        const char *operation;
        peer_invoker invokers[3];
    } table[] = {
        {"axpy", {axpy_float, axpy_double, axpy_complex}},
        {"axpby", {axpby_float, axpby_double, axpby_complex}},
        {"scal", {scal_float, scal_double, scal_complex}},
        {"copy", {move, move, move}},
        {"swap", {move, move, move}},
        {"rot", {rot_float, rot_double}},
        {"rotm", {rotm, rotm}},
        {"rotg", {rotg, rotg, rotg}},
        {"rotmg", {rotmg_float, rotmg_double}},
        {"asum", {norm_float, norm_double}},
        {"nrm2", {norm_float, norm_double}},
        {"sum", {norm_float, norm_double}},
        {"amax", {norm_float, norm_double}},
        {"amin", {norm_float, norm_double}},
        {"dot", {dot_float, dot_double, dot_complex}},
        {"dotc", {nullptr, nullptr, dot_complex}},
        {"sdsdot", {sdsdot}},
        {"iamax", {search, search, search}},
        {"iamin", {search, search, search}},
    };
    const blas1_type type = routine_scalar_type(r, 1);
    const bool is_complex_dot =
        is_complex(type) && (is_operation(r, "dot") || is_operation(r, "dotc"));
    char symbol[48];
    snprintf(symbol, sizeof symbol, "cblas_%s%s", name, is_complex_dot ? "_sub" : "");
    call->function = peer_function(p, symbol);
    call->invoke = nullptr;
    for (int i = 0; i < COUNT_OF(table); i++)
        if (is_operation(r, table[i].operation))
            call->invoke = table[i].invokers[is_complex(type) ? 2 : type == BLAS1_TYPE_F64];
    return call->function && call->invoke;
}
