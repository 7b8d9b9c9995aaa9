/* The host's lane machine. Each instruction is a loop over a block that stays in the first cache,
 * so one dispatch serves hundreds of elements. The build compiles this for each width of lane and
 * each instruction set, and gives the function's name in BLAS1_SYMBOL. */
#include "backend_host/kernels/program_memory.h"
#include "backend_host/kernels/program_reduce.h"
#include "backend_host/program/scalars.h"
#include "program/words.h"

INLINE void apply(int op, any_lane *z, lane_register a, lane_register b, lane_register c,
                  int chunks) {
    NO_UNROLL
    for (; chunks > 0; chunks--, z += CHUNK) {
        const any_lane *x = take_chunk(&a);
        const any_lane *y = take_chunk(&b);
        const any_lane *w = take_chunk(&c);
        FOR_LANES(i)
            z[i] = lane_result(op, x[i], y[i], w[i]);
    }
}

NOINLINE void apply_rare(const lane_block *block, instruction in, any_lane *z, int count) {
    const lane_register a = block->registers[in.a];
    const lane_register b = input_of(block, in, in.b);
    const lane_register c = input_of(block, in, in.c);
    const lane_register d = has_fourth_register(in.op) ? block->registers[in.d] : a;
    if (in.op == OP_FINISH_SUM) { /* short rows spend much of their time on this one */
        for (int i = 0; i < count; i++)
            z[i] =
                (lane)double_bits(sum_of_subtotal(make_subtotal(lanes_of(a)[i], lanes_of(b)[i])));
        return;
    }
    for (int i = 0; i < count; i++)
        z[i] = (lane)blas1_compute_word(in.op, in.flags, lane_at(a, i), lane_at(b, i),
                                        lane_at(c, i), lane_at(d, i));
}

#define APPLY_CASE(name)                                                                           \
    case OP_##name:                                                                                \
        apply(OP_##name, z, a, b, c, chunks);                                                      \
        break;

INLINE void compute(const lane_block *block, instruction in, lane_register result, int chunks) {
    const lane_register a = block->registers[in.a];
    const lane_register b = input_of(block, in, in.b);
    const lane_register c = input_of(block, in, in.c);
    any_lane *z = lanes_of(result);
    switch (in.op) {
        LIGHT_OPCODES(APPLY_CASE)
        LIBRARY_OPCODES(APPLY_CASE)
    case OP_GATHER:
        gather_lanes(block, in, z);
        break;
    default:
        if (IS_WIDE)
            apply_rare(block, in, z, CHUNK * chunks);
    }
    if (IS_WIDE && (in.flags & ROUNDS_TO_FLOAT))
        apply(OP_ROUND_F32, z, result, result, result, chunks);
    block->registers[in.z] = result;
}

INLINE bool has_bad_index(lane_register indices, lane_register chosen, word length, int chunks) {
    const lane limit = (lane)(IS_WIDE ? length : (word)min64((int64_t)length, INT64_C(1) << 31));
    lane is_bad = 0;
    NO_UNROLL
    for (; chunks > 0; chunks--) {
        const any_lane *index = take_chunk(&indices);
        const any_lane *counts = take_chunk(&chosen);
        FOR_LANES(i)
            is_bad |= (lane)(index[i] >= limit) & counts[i];
    }
    return is_bad;
}

/* Scatters, reports of bad indices, and row code's totals go one element at a time. */
NOINLINE void apply_effect(const lane_block *block, instruction in) {
    const lane_register a = block->registers[in.a];
    const lane_register b = input_of(block, in, in.b);
    const lane_register c = input_of(block, in, in.c);
    const int count = element_count(block);
    if (in.op <= OP_MERGE) {
        for (int i = 0; i < count; i++)
            blas1_host_add_to_total(block->totals + in.z, in, lane_at(a, i), lane_at(b, i));
        return;
    }
    const program_operand *operand = &operands_of(block->image)[in.d];
    const word length = (word)tables_of(block->image)[operand->table].length;
    const bool is_integer = in.op == OP_CHECK_INDEX || type_is_integer((blas1_type)operand->type);
    if (in.op == OP_CHECK_INDEX && !has_bad_index(a, b, length, chunks_for(count)))
        return;
    for (int i = 0; i < count; i++)
        blas1_host_access_table(block->image, block->bad_table, in,
                                word_of_lane(true, lane_at(a, i)),
                                word_of_lane(is_integer, lane_at(b, i)),
                                operand->is_complex ? word_of_lane(is_integer, lane_at(c, i)) : 0);
}

INLINE lane_register in_memory(const lane_block *block, int operand) {
    const lane_register r = {(char *)block->views[operand].at, CHUNK_BYTES};
    return r;
}

INLINE void load(const lane_block *block, instruction in) {
    const bool is_wanted = in.a == NO_REGISTER || lanes_of(block->registers[in.a])[0];
    const bool is_in_place = is_wanted && is_used_in_place(block, in.d);
    block->registers[in.z] = is_in_place ? in_memory(block, in.d) : own_buffer(block, in.z);
    if (is_wanted && !is_in_place)
        load_lanes(block, in.d, lanes_of(own_buffer(block, in.z)));
}

/* A later choice reads the skipped results, though it passes none of them on. */
INLINE void skip(const lane_block *block, const instruction *first, int count) {
    for (const instruction *in = first; in < first + count; in++)
        if (is_pure_opcode(in->op) || in->op == OP_GATHER)
            block->registers[in->z] = own_buffer(block, in->z);
}

lane_machine BLAS1_SYMBOL;

void BLAS1_SYMBOL(const lane_block *block, code_range range) {
    const instruction *next = code_of(block->image) + range.first;
    const instruction *end = code_of(block->image) + range.end;
    const int chunks = chunks_for(element_count(block));
    while (next < end) {
        const instruction in = *next++;
        if (is_pure_opcode(in.op) || in.op == OP_GATHER) {
            /* A result that is stored at once is written straight to its array. */
            const bool is_stored = next < end && next->op == OP_STORE && next->a == in.z &&
                                   is_used_in_place(block, next->d);
            compute(block, in, is_stored ? in_memory(block, next->d) : own_buffer(block, in.z),
                    chunks);
            next += is_stored;
        } else if (in.op == OP_LOAD) {
            load(block, in);
        } else if (in.op == OP_STORE) {
            store_lanes(block, in.d, block->registers[in.a]);
        } else if (in.op == OP_SKIP) {
            const int skipped = lanes_of(block->registers[in.a])[0] ? 0 : in.d;
            skip(block, next, skipped);
            next += skipped;
        } else if (is_reduction_opcode(in.op) && !block->totals) {
            reduce_lanes(block, in);
        } else {
            apply_effect(block, in);
        }
    }
}
