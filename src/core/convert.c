/* The public conversions of half and bfloat16. */
#include "ops/numbers.h"

blas1_half blas1_half_from_float(float value) {
    return (blas1_half){float_to_half(value)};
}

float blas1_half_to_float(blas1_half value) {
    return half_to_float(value.bits);
}

blas1_bfloat16 blas1_bfloat16_from_float(float value) {
    return (blas1_bfloat16){float_to_bfloat(value)};
}

float blas1_bfloat16_to_float(blas1_bfloat16 value) {
    return bfloat_to_float(value.bits);
}
