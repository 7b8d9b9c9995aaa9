/* What the tests of the N_Vector share. */
#ifndef TESTS_SUNDIALS_CONTEXT_H
#define TESTS_SUNDIALS_CONTEXT_H

#include <nvector/nvector_serial.h>

#include "blas1/sundials.h"
#include "compat.h"
#include "support/support.h"

/* One context serves the whole program. */
static inline SUNContext context(void) {
    static SUNContext shared;
    CHECK(shared || !SUNContext_Create(nullptr, &shared), "cannot create a SUNContext");
    return shared;
}

static inline N_Vector new_vector(sunindextype length) {
    N_Vector v = blas1_nvector_new(h, length, context());
    CHECK(v, "%s", blas1_last_error(h));
    return v;
}

#endif
