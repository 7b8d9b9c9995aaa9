/* A program that is compiled and bound to its arguments, as a backend gets it: one block of memory
 * with no pointer into itself, so that a GPU can take a copy.
 *
 * A run is a prologue and then passes. A pass splits its axes into rows and inner positions, and
 * takes each row through one or more sweeps over the inner positions. Values have three levels:
 *
 * - A uniform value is the same for the whole run. It has one of the first scalar registers.
 * - A row value has one of the scalar registers that follow, of which each row has its own.
 * - Other values exist only in a sweep's lanes.
 *
 * A pass without reductions along an axis has one row, one sweep and no row values. */
#ifndef BLAS1_OPS_PROGRAM_IMAGE_H
#define BLAS1_OPS_PROGRAM_IMAGE_H

#include "ops/program/instructions.h"

typedef uint64_t word;

enum { MAX_PARAMETERS = 32, MAX_INSTRUCTIONS = 16000, TABLE_NAME_SIZE = 48 };

/* Instructions first to end - 1. */
typedef struct code_range {
    uint16_t first, end;
} code_range;

/* A parameter's real or imaginary parts, or a position. A position is addressed like an array of
 * bytes that starts at 0, and its value is its address. */
typedef struct program_operand {
    uintptr_t data;
    uint8_t type; /* a real or integer blas1_type */
    uint8_t is_position;
    uint8_t is_complex; /* a scatter's imaginary part follows its real one */
    uint8_t table;      /* of a parameter that is indexed */
} program_operand;

typedef struct program_table {
    int64_t length, step; /* the step is in bytes */
    char name[TABLE_NAME_SIZE];
} program_table;

/* Its lane registers are numbered from 0: first the imports, then `registers` of its own, then one
 * that all transient values share. */
typedef struct program_sweep {
    code_range imports; /* lane register z takes the scalar register a, in every lane */
    code_range loads;
    code_range body;
    code_range accumulators; /* each one's subtotal goes to the scalar registers z and z + 1 */
    code_range after;        /* scalar code, for each row */
    uint16_t registers, converts_loads;
} program_sweep;

typedef struct program_pass {
    int64_t rows, inner; /* how many; either may be 0 */
    /* The extents of the inner axes and then of the outer ones, the fastest of each first. After
     * them come the same axes' strides in bytes, for each strided operand in turn. */
    uint32_t axes_at;
    uint8_t inner_rank, outer_rank;
    uint8_t rows_are_closer; /* neighbouring rows lie closer than neighbouring inner positions */
    uint8_t scatters;
    uint16_t guard; /* a register that is false if there is nothing to do, or none */
    uint16_t first_sweep, end_sweep;
    uint16_t row_registers;
    uint16_t element_bytes, costly_steps; /* moved and taken for each element, to judge its time */
    code_range row_loads, row_prologue;
    /* Reductions over all rows. Row code builds each one's subtotal in the first row registers, two
     * for each. They end in the uniform registers z and z + 1. */
    code_range totals;
    code_range epilogue; /* scalar code, run once */
} program_pass;

typedef struct program_image {
    uint32_t bytes;
    uint32_t operands_at, tables_at, passes_at, sweeps_at, code_at;
    uint32_t immediates_at; /* the values of the first uniform registers */
    uint16_t immediates, uniforms;
    uint16_t strided_operands, tables, passes;
    uint16_t max_lane_registers, max_row_registers, max_accumulators; /* of any sweep or pass */
    uint16_t is_wide;
    code_range loads, prologue; /* scalar code, which stores nothing if there is a pass */
    code_range results;         /* the host wants each one's register a */
} program_image;

/* What the core hands to a backend. */
struct blas1_program_job {
    const program_image *image;
    word *results;
};

#define IMAGE_PART(type, image, offset)                                                            \
    ((const type *)(const void *)((const char *)(image) + (offset)))

INLINE const instruction *code_of(const program_image *image) {
    return IMAGE_PART(instruction, image, image->code_at);
}

INLINE const program_operand *operands_of(const program_image *image) {
    return IMAGE_PART(program_operand, image, image->operands_at);
}

INLINE const program_table *tables_of(const program_image *image) {
    return IMAGE_PART(program_table, image, image->tables_at);
}

INLINE const program_pass *passes_of(const program_image *image) {
    return IMAGE_PART(program_pass, image, image->passes_at);
}

INLINE const program_sweep *sweeps_of(const program_image *image) {
    return IMAGE_PART(program_sweep, image, image->sweeps_at);
}

INLINE const word *immediates_of(const program_image *image) {
    return IMAGE_PART(word, image, image->immediates_at);
}

INLINE const int64_t *extents_of(const program_image *image, const program_pass *pass) {
    return IMAGE_PART(int64_t, image, pass->axes_at);
}

INLINE const int64_t *strides_of(const program_image *image, const program_pass *pass,
                                 int operand) {
    return extents_of(image, pass) +
           (ptrdiff_t)((operand + 1) * (pass->inner_rank + pass->outer_rank));
}

INLINE int range_length(code_range range) {
    return range.end - range.first;
}

/* The offset of an element, given its number among those of `rank` axes. */
INLINE int64_t offset_along(const int64_t *extents, const int64_t *strides, int rank,
                            int64_t position) {
    int64_t offset = 0;
    NO_UNROLL
    for (int i = 0; i + 1 < rank; i++) {
        const bool is_short = (uint64_t)(position | extents[i]) >> 32 == 0;
        const int64_t rest =
            is_short ? (int64_t)((uint32_t)position / (uint32_t)extents[i]) : position / extents[i];
        offset += (position - rest * extents[i]) * strides[i];
        position = rest;
    }
    return rank > 0 ? offset + position * strides[rank - 1] : 0;
}

/* The address of an operand's first element in a row. */
INLINE uintptr_t row_address(const program_image *image, const program_pass *pass, int operand,
                             int64_t row) {
    return operands_of(image)[operand].data +
           (uintptr_t)offset_along(extents_of(image, pass) + pass->inner_rank,
                                   strides_of(image, pass, operand) + pass->inner_rank,
                                   pass->outer_rank, row);
}

/* Whether lanes hold elements of this type just as memory does. */
INLINE bool is_lane_type(bool is_wide, int type) {
    return is_wide ? type == BLAS1_TYPE_F64 || type == BLAS1_TYPE_I64 || type == BLAS1_TYPE_U64
                   : type == BLAS1_TYPE_F32 || type == BLAS1_TYPE_I32;
}

#define BAD_INDEX_MESSAGE "an index into %s is out of range"

#endif
