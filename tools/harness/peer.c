#include "harness/peer.h"

#include <stdio.h>
#include <string.h>

#include "harness/peer_cblas.h"
#include "harness/peer_gpu.h"
#include "harness/routines.h"

bool bind_peer(const peer *p, const routine *r, peer_call *call) {
    char name[32];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(r->name, "_"), r->name);
    call->peer = p;
    if (takes_ratio(r))
        return false;
    if (p->kind != PEER_CBLAS)
        return bind_gpu_blas(p, r, name, call);
    /* CBLAS has no mixed routines, but a typed one may do the same work. */
    for (int i = 0; is_mixed(r) && i < routine_count; i++) {
        const routine *typed = &routines[i];
        const bool is_real_dot =
            is_operation(r, "dotc") && is_operation(typed, "dot") && strchr("sd", r->types[0]);
        if (!is_mixed(typed) && typed->form == PLAIN &&
            (typed->operation == r->operation || is_real_dot) &&
            routine_vector_type(typed) == routine_vector_type(r) &&
            routine_result_type(typed) == routine_result_type(r))
            return bind_cblas(p, typed, typed->name, call);
    }
    return !is_mixed(r) && bind_cblas(p, r, name, call);
}
