#include "harness/transform_problem.h"

#include <stdlib.h>
#include <string.h>

void pack_layout(array_layout *layout, const int *order) {
    int64_t stride = 1;
    for (int i = 0; i < layout->rank; i++) {
        const int axis = order ? order[i] : layout->rank - 1 - i;
        layout->strides[axis] = stride;
        stride *= layout->shape[axis];
    }
}

int64_t count_of_layout(const array_layout *layout) {
    int64_t count = 1;
    for (int i = 0; i < layout->rank; i++)
        count *= layout->shape[i];
    return count;
}

int64_t span_of_layout(const array_layout *layout, int64_t *before) {
    int64_t span = 1;
    *before = 0;
    for (int i = 0; i < layout->rank && count_of_layout(layout) > 0; i++) {
        const int64_t reach = (layout->shape[i] - 1) * layout->strides[i];
        span += llabs(reach);
        *before -= reach < 0 ? reach : 0;
    }
    return span;
}

typedef union any_integer {
    int8_t i8;
    int16_t i16;
    int32_t i32;
    int64_t i64;
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    uint64_t u64;
} any_integer;

void put_number(void *at, blas1_type type, long double number) {
    any_integer v;
    if (type <= BLAS1_TYPE_F64) {
        put_value(at, type, 0, (value){number, 0});
        return;
    }
    const uint64_t bits = number < 0 ? 0 - (uint64_t)-number : (uint64_t)number;
    if (size_of(type) == 1)
        v.u8 = (uint8_t)(type == BLAS1_TYPE_BOOL ? bits % 2 : bits);
    else if (size_of(type) == 2)
        v.u16 = (uint16_t)bits;
    else if (size_of(type) == 4)
        v.u32 = (uint32_t)bits;
    else
        v.u64 = bits;
    memcpy(at, &v, (size_t)size_of(type));
}

long double get_number(const void *at, blas1_type type) {
    any_integer v = {.u64 = 0};
    if (type <= BLAS1_TYPE_F64)
        return get_value(at, type, 0).re;
    memcpy(&v, at, (size_t)size_of(type));
    const long double numbers[] = {
        v.i8, v.i16, v.i32, (long double)v.i64, v.u8, v.u16, v.u32, (long double)v.u64, v.u8};
    return numbers[type - BLAS1_TYPE_I8];
}
