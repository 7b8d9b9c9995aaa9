/* A backend of one's own: axpy and dot in double, on host memory. The core has already checked the
 * arguments, and has turned every form of call into a batch whose negative increments are resolved.
 */
#include <blas1/backend.h>

static double *element(const blas1_operand *vector, int64_t item, int64_t i) {
    return (double *)blas1_item_address(vector, item) + i * vector->inc;
}

static void axpy(const blas1_call *call, int64_t item) {
    const double alpha = *element(&call->scalars[0], item, 0);
    for (int64_t i = 0; i < call->n && alpha != 0; i++)
        *element(&call->vectors[1], item, i) += alpha * *element(&call->vectors[0], item, i);
}

/* Pairwise summation, since the error must not grow in proportion to n. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static double dot(const blas1_call *call, int64_t item, int64_t first, int64_t n) {
    if (n == 1)
        return *element(&call->vectors[0], item, first) * *element(&call->vectors[1], item, first);
    return dot(call, item, first, n / 2) + dot(call, item, first + n / 2, n - n / 2);
}

static blas1_status run(blas1_context *context, const blas1_call *call) {
    const int has_ratio = call->modifiers[0].denominator || call->modifiers[0].negate;
    if (call->precision != BLAS1_PRECISION_D || has_ratio ||
        (call->kernel != BLAS1_KERNEL_AXPY && call->kernel != BLAS1_KERNEL_DOT))
        return blas1_fail(context, BLAS1_ERROR_UNSUPPORTED, "this backend has only daxpy and ddot");
    for (int64_t item = 0; item < call->count; item++)
        if (call->kernel == BLAS1_KERNEL_AXPY)
            axpy(call, item);
        else
            *element(&call->result, item, 0) = dot(call, item, 0, call->n);
    return BLAS1_SUCCESS;
}

/* A program calls this, then blas1_create with *backend. The test suite looks for it by this name.
 */
blas1_status register_backend(blas1_backend *backend) {
    static const blas1_backend_vtable vtable = {
        .version = BLAS1_BACKEND_VERSION, .name = "custom", .run = run};
    return blas1_register_backend(&vtable, backend);
}
