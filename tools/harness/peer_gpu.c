#include "harness/peer_gpu.h"

#include <ctype.h>
#include <stdio.h>

#include "harness/routines.h"
#include "harness/values.h"

/* The vendor's number for a type. */
static int code(const peer_call *call, blas1_type type) {
    static const int cublas[] = {2, 14, 0, 1, 4, 5};
    static const int rocblas[] = {150, 168, 151, 152, 154, 155};
    return (call->peer->kind == PEER_CUBLAS ? cublas : rocblas)[type];
}

#define N (int)a->n
#define X a->vectors[0], (int)a->incs[0]
#define Y a->vectors[1], (int)a->incs[1]
#define TYPED_X a->vectors[0], code(call, a->x_type), (int)a->incs[0]
#define TYPED_Y a->vectors[1], code(call, a->y_type), (int)a->incs[1]
#define OTHER code(call, a->other_type)
#define EXECUTION code(call, a->execution_type)
#define S(i) a->scalars[i]
#define VECTOR void *, int
#define TYPED void *, int, int
#define WITH_HANDLE(...) (void *, __VA_ARGS__)

#define ROUTINE(name, parameters, ...)                                                             \
    static int name(const peer_call *call, const arguments *a) {                                   \
        return ((int(*) WITH_HANDLE parameters)call->function)(call->peer->handle, __VA_ARGS__);   \
    }

ROUTINE(axpy, (int, void *, VECTOR, VECTOR), N, S(0), X, Y)
ROUTINE(scal, (int, void *, VECTOR), N, S(0), X)
ROUTINE(move, (int, VECTOR, VECTOR), N, X, Y)
ROUTINE(rot, (int, VECTOR, VECTOR, void *, void *), N, X, Y, S(0), S(1))
ROUTINE(rotm, (int, VECTOR, VECTOR, void *), N, X, Y, S(0))
ROUTINE(rotg, (void *, void *, void *, void *), S(0), S(1), S(2), S(3))
ROUTINE(rotmg, (void *, void *, void *, void *, void *), S(0), S(1), S(2), S(3), S(4))
ROUTINE(norm, (int, VECTOR, void *), N, X, a->result)
ROUTINE(dot, (int, VECTOR, VECTOR, void *), N, X, Y, a->result)
ROUTINE(axpy_ex, (int, void *, int, TYPED, TYPED, int), N, S(0), OTHER, TYPED_X, TYPED_Y, EXECUTION)
ROUTINE(scal_ex, (int, void *, int, TYPED, int), N, S(0), OTHER, TYPED_X, EXECUTION)
ROUTINE(rot_ex, (int, TYPED, TYPED, void *, void *, int, int), N, TYPED_X, TYPED_Y, S(0), S(1),
        OTHER, EXECUTION)
ROUTINE(norm_ex, (int, TYPED, void *, int, int), N, TYPED_X, a->result, OTHER, EXECUTION)
ROUTINE(dot_ex, (int, TYPED, TYPED, void *, int, int), N, TYPED_X, TYPED_Y, a->result, OTHER,
        EXECUTION)

bool bind_gpu_blas(const peer *p, const routine *r, const char *name, peer_call *call) {
    /* The typed routine, then the mixed one. */
    static const struct {
        const char *operation;
        peer_invoker invokers[2];
    } table[] = {
        {"axpy", {axpy, axpy_ex}}, {"scal", {scal, scal_ex}}, {"copy", {move}},
        {"swap", {move}},          {"rot", {rot, rot_ex}},    {"rotm", {rotm}},
        {"rotg", {rotg}},          {"rotmg", {rotmg}},        {"asum", {norm}},
        {"nrm2", {norm, norm_ex}}, {"dot", {dot, dot_ex}},    {"dotc", {dot, dot_ex}},
        {"iamax", {norm}},         {"iamin", {norm}},
    };
    const bool mixed = is_mixed(r) || routine_vector_type(r) < BLAS1_TYPE_F32;
    const char *stem = mixed ? r->operation->name : name;
    char symbol[64];
    if (p->kind == PEER_CUBLAS)
        snprintf(symbol, sizeof symbol, "cublas%c%s%s", toupper(stem[0]), stem + 1,
                 mixed ? "Ex" : "_v2");
    else
        snprintf(symbol, sizeof symbol, "rocblas_%s%s", stem, mixed ? "_ex" : "");
    call->function = peer_function(p, symbol);
    call->invoke = nullptr;
    for (int i = 0; i < COUNT_OF(table); i++)
        if (is_operation(r, table[i].operation))
            call->invoke = table[i].invokers[mixed];
    return call->function && call->invoke;
}
