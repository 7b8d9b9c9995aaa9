/* Loops over the chunks of a lane machine's registers, which the compiler vectorises. */
#ifndef BLAS1_HOST_PROGRAM_CHUNKS_H
#define BLAS1_HOST_PROGRAM_CHUNKS_H

#include "backend_host/program/lane_block.h"
#include "ops/program/lane.h"

typedef lane ANY_TYPE any_lane;

enum { CHUNK_BYTES = CHUNK * sizeof(lane) };

/* A result may be exactly one of its inputs. Were GCC to unroll a chunk's loop first, it would no
 * longer vectorise it. */
#if HAVE_GNU_C && defined(__clang__)
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#elif HAVE_GNU_C
#define INDEPENDENT _Pragma("GCC ivdep") _Pragma("GCC unroll 8")
#else
#define INDEPENDENT
#endif

#if HAVE_GNU_C && !defined(__clang__)
#define AS_ONE_VECTOR _Pragma("GCC unroll 2") /* the same, for a loop of 4 */
#else
#define AS_ONE_VECTOR
#endif

#define FOR_LANES(i) INDEPENDENT for (int i = 0; i < CHUNK; i++)

INLINE int element_count(const lane_block *block) {
    return block->width * block->height;
}

INLINE int chunks_for(int elements) {
    return (int)((unsigned)(elements + CHUNK - 1) / CHUNK);
}

INLINE any_lane *lanes_of(lane_register r) {
    return (any_lane *)(void *)r.at;
}

/* Moves on to the next chunk. */
INLINE any_lane *take_chunk(lane_register *r) {
    any_lane *lanes = lanes_of(*r);
    r->at += r->step;
    return lanes;
}

INLINE lane lane_at(lane_register r, int i) {
    return lanes_of(r)[r.step ? i : 0];
}

/* An input that the instruction lacks reads as its first. */
INLINE lane_register input_of(const lane_block *block, instruction in, int index) {
    return block->registers[index == NO_REGISTER ? in.a : index];
}

INLINE lane_register own_buffer(const lane_block *block, int index) {
    const lane_register r = {block->buffers + index * block->pitch, CHUNK_BYTES};
    return r;
}

#endif
