/* The host lane machine's loads, stores and gathers. */
#ifndef BLAS1_HOST_PROGRAM_MEMORY_H
#define BLAS1_HOST_PROGRAM_MEMORY_H

#include "backend_host/kernels/program_chunks.h"

#if HAVE_GNU_C && defined(__F16C__) && !IS_WIDE
#include <immintrin.h>
#define CONVERTS_HALVES 1
#else
#define CONVERTS_HALVES 0
#endif

/* Types that need the same code are listed once. */
#if IS_WIDE
#define LOADED_TYPES(X) X(F16) X(BF16) X(F32) X(I8) X(I16) X(I32) X(U8) X(U16) X(U32) X(BOOL)
#define LANE_BITS_TYPE BLAS1_TYPE_U64
#else
#define LOADED_TYPES(X) X(F16) X(BF16) X(I8) X(I16) X(U8) X(U16) X(BOOL)
#define LANE_BITS_TYPE BLAS1_TYPE_I32
#endif

INLINE bool is_dense(const lane_block *block, const operand_view *view, int size) {
    return view->across == size &&
           (block->height == 1 || view->down == (int64_t)block->width * size);
}

/* Whether lanes can be the operand's own memory. Row code keeps its values for later. */
INLINE bool is_used_in_place(const lane_block *block, int operand) {
    const program_operand *o = &operands_of(block->image)[operand];
    return is_lane_type(IS_WIDE, o->type) && !o->is_position && !block->totals &&
           element_count(block) % CHUNK == 0 &&
           is_dense(block, &block->views[operand], sizeof(lane));
}

INLINE lane read_lane(blas1_type type, uintptr_t address, int64_t i) {
    return lane_of_element(type, (lane)load_bits((const void *)address, type_size(type), i));
}

INLINE void load_dense_chunk(blas1_type type, any_lane *to, uintptr_t from) {
#if CONVERTS_HALVES
    if (type == BLAS1_TYPE_F16) {
        for (int64_t i = 0; i < CHUNK; i += 8)
            _mm256_storeu_ps((void *)(to + i),
                             _mm256_cvtph_ps(_mm_loadu_si128((const void *)(from + 2 * i))));
        return;
    }
#endif
    FOR_LANES(i)
        to[i] = read_lane(type, from, i);
}

INLINE void store_dense_chunk(blas1_type type, uintptr_t to, const any_lane *from) {
#if CONVERTS_HALVES
    if (type == BLAS1_TYPE_F16) {
        for (int64_t i = 0; i < CHUNK; i += 8)
            _mm_storeu_si128((void *)(to + 2 * i),
                             _mm256_cvtps_ph(_mm256_loadu_ps((const void *)(from + i)),
                                             _MM_FROUND_TO_NEAREST_INT));
        return;
    }
#endif
    FOR_LANES(i)
        store_bits((void *)to, type_size(type), i, element_of_lane(type, from[i]));
}

/* Moves the block's elements between an array and lanes, one way or the other. */
INLINE void move_lanes(blas1_type type, bool loads, const lane_block *block, operand_view view,
                       any_lane *lanes) {
    const int size = type_size(type);
    const bool is_one_run = is_dense(block, &view, size);
    const int width = is_one_run ? element_count(block) : block->width;
    NO_UNROLL
    for (int row = is_one_run ? 1 : block->height; row > 0;
         row--, view.at += (uintptr_t)view.down) {
        uintptr_t at = view.at;
        int left = width;
        NO_UNROLL
        for (; view.across == size && left >= CHUNK; left -= CHUNK, lanes += CHUNK) {
            if (loads)
                load_dense_chunk(type, lanes, at);
            else
                store_dense_chunk(type, at, lanes);
            at += (uintptr_t)(CHUNK * size);
        }
        NO_UNROLL
        for (; loads && view.across == 0 && left >= CHUNK; left -= CHUNK, lanes += CHUNK) {
            const lane repeated = read_lane(type, at, 0);
            FOR_LANES(i)
                lanes[i] = repeated;
        }
        NO_UNROLL
        for (; left > 0; left--, lanes++, at += (uintptr_t)view.across)
            if (loads)
                *lanes = read_lane(type, at, 0);
            else
                store_bits((void *)at, size, 0, element_of_lane(type, *lanes));
    }
}

INLINE void load_positions(const lane_block *block, operand_view view, any_lane *lanes) {
    NO_UNROLL
    for (int row = 0; row < block->height; row++, lanes += block->width)
        NO_UNROLL
    for (int i = 0; i < block->width; i++)
        lanes[i] = (lane)view.at + (lane)row * (lane)view.down + (lane)i * (lane)view.across;
}

#define MOVE_CASE(name)                                                                            \
    case BLAS1_TYPE_##name:                                                                        \
        move_lanes(BLAS1_TYPE_##name, loads, block, view, lanes);                                  \
        break;

INLINE void move_any_type(bool loads, const lane_block *block, int operand, any_lane *lanes) {
    const operand_view view = block->views[operand];
    switch (operands_of(block->image)[operand].type) {
        LOADED_TYPES(MOVE_CASE)
    default:
        move_lanes(LANE_BITS_TYPE, loads, block, view, lanes);
    }
}

NOINLINE void load_lanes(const lane_block *block, int operand, any_lane *lanes) {
    if (operands_of(block->image)[operand].is_position)
        load_positions(block, block->views[operand], lanes);
    else
        move_any_type(true, block, operand, lanes);
    const int count = element_count(block);
    const lane first = lanes[0];
    any_lane *last_chunk = lanes + (count & -CHUNK);
    if (count % CHUNK != 0)
        FOR_LANES(i)
            last_chunk[i] = i < count % CHUNK ? last_chunk[i] : first;
}

/* A register that has one chunk for all still has a whole buffer to spread it over. */
NOINLINE void store_lanes(const lane_block *block, int operand, lane_register from) {
    for (int i = CHUNK; from.step == 0 && i < element_count(block); i += CHUNK)
        memcpy(lanes_of(from) + i, from.at, CHUNK_BYTES);
    move_any_type(false, block, operand, lanes_of(from));
}

INLINE void gather_type(blas1_type type, uintptr_t data, program_table const *table, any_lane *to,
                        lane_register indices, int count) {
    const uint64_t length = (uint64_t)table->length;
    const uint64_t step = (uint64_t)table->step;
    NO_UNROLL
    for (int i = 0; i < count; i++) {
        const word index = word_of_lane(true, lane_at(indices, i));
        to[i] = index < length ? read_lane(type, data + (uintptr_t)(index * step), 0) : 0;
    }
}

NOINLINE void gather_lanes(const lane_block *block, instruction in, any_lane *to) {
    const program_operand *operand = &operands_of(block->image)[in.d];
    const program_table *table = &tables_of(block->image)[operand->table];
    const int count = CHUNK * chunks_for(element_count(block));
    if (is_lane_type(IS_WIDE, operand->type))
        gather_type(LANE_BITS_TYPE, operand->data, table, to, block->registers[in.a], count);
    else
        gather_type((blas1_type)operand->type, operand->data, table, to, block->registers[in.a],
                    count);
}

#endif
