/* The kernel that runs programs, for one width of lane: how a block takes rows through a pass, and
 * how blocks meet. gpu/program_launch.h describes the scheme. */
#include "gpu/kernels/program_sweep.h"

/* Offsets within a block are small, and 32-bit products are quicker.
 * NOLINTBEGIN(bugprone-implicit-widening-of-multiplication-result) */

typedef struct block_thread {
    const gpu_program_launch *launch;
    slot *pool;
    const program_image *image;
    word *uniforms;
    uint32_t group, lane; /* a thread that is not needed has a group beyond the last */
} block_thread;

INLINE bool is_active(const block_thread *b) {
    return b->group < b->launch->groups;
}

INLINE word *row_registers_of(const block_thread *b, const program_pass *pass) {
    return (word *)(b->pool + b->launch->rows_at) +
           (is_active(b) ? b->group : 0) * pass->row_registers;
}

INLINE subtotal *accumulator_at(const block_thread *b, int index, uint32_t thread) {
    const gpu_program_launch *l = b->launch;
    return &b->pool[l->accumulators_at + index * l->lanes * l->groups + thread].accumulated;
}

OUT_OF_LINE subtotal merge_any(int op, subtotal a, subtotal b) {
    return merge_subtotals(op, a, b);
}

INLINE subtotal merge_two(int op, subtotal a, subtotal b) {
    return op <= OP_DOT ? merge_sums(a, b) : merge_any(op, a, b);
}

INLINE word shuffle_word(word value, uint32_t distance) {
    const word low = shuffle_xor((uint32_t)value, distance);
    return low | (word)shuffle_xor((uint32_t)(value >> 32), distance) << 32;
}

/* Among each `count` neighbouring threads, at most GROUP. */
INLINE void merge_by_shuffles(const block_thread *b, code_range reductions, bool takes_part,
                              uint32_t count) {
    NO_UNROLL
    for (int i = 0; i < range_length(reductions); i++) {
        const int op = code_of(b->image)[reductions.first + i].op;
        subtotal own = takes_part ? *accumulator_at(b, i, thread_index()) : make_subtotal(0, 0);
        NO_UNROLL
        for (uint32_t distance = count / 2; distance > 0; distance /= 2) {
            const word high = shuffle_word(own.high, distance);
            own = merge_two(op, own, make_subtotal(high, shuffle_word(own.low, distance)));
        }
        if (takes_part)
            *accumulator_at(b, i, thread_index()) = own;
    }
}

/* Merges the accumulators of `count` threads that are `apart` apart, into the first one's. `place`
 * is this thread's among them. The whole block calls it, with the same count. */
INLINE void merge_threads(const block_thread *b, code_range reductions, uint32_t place,
                          uint32_t count, uint32_t apart) {
    if (range_length(reductions) == 0 || count == 1)
        return;
    if (apart == 1 && (count % GROUP == 0 || GROUP % count == 0)) {
        const uint32_t within = count < GROUP ? count : (uint32_t)GROUP;
        merge_by_shuffles(b, reductions, place < count, within);
        count /= within;
        place = place % within == 0 ? place / within : count;
        apart = GROUP;
    }
    uint32_t distance = 1;
    while (2 * distance < count)
        distance *= 2;
    NO_UNROLL
    for (; count > 1; count = distance, distance /= 2) {
        block_barrier();
        NO_UNROLL
        for (int i = 0; place + distance < count && i < range_length(reductions); i++) {
            subtotal *own = accumulator_at(b, i, thread_index());
            *own = merge_two(code_of(b->image)[reductions.first + i].op, *own,
                             *accumulator_at(b, i, thread_index() + distance * apart));
        }
    }
}

INLINE void merge_lanes(const block_thread *b, code_range reductions) {
    const gpu_program_launch *l = b->launch;
    merge_threads(b, reductions, is_active(b) ? b->lane : l->lanes, l->lanes,
                  l->rows_are_closer ? l->groups : 1);
}

/* Whether this is the last of `blocks` blocks to get here. It then sees what the others stored. */
INLINE bool arrives_last(uint32_t *counter, uint32_t blocks) {
    SHARED bool is_last;
    block_barrier();
    if (thread_index() == 0) {
        is_last = take_ticket(counter) == blocks - 1;
        if (is_last)
            *GLOBAL(uint32_t, counter) = 0;
    }
    block_barrier();
    see_other_blocks();
    return is_last;
}

/* A record has two words for each reduction. */
INLINE void write_record(const block_thread *b, code_range reductions, word *records,
                         int64_t number) {
    word *record = records + number * 2 * range_length(reductions);
    NO_UNROLL
    for (int i = 0; i < range_length(reductions); i++) {
        *GLOBAL(word, record + 2 * i) = accumulator_at(b, i, thread_index())->high;
        *GLOBAL(word, record + 2 * i + 1) = accumulator_at(b, i, thread_index())->low;
    }
}

/* Makes this thread's accumulators those of each record from `first` on that is `apart` from the
 * last. */
INLINE void read_records(const block_thread *b, code_range reductions, const word *records,
                         int64_t first, int64_t end, uint32_t apart) {
    NO_UNROLL
    for (int i = 0; i < range_length(reductions); i++) {
        const int op = code_of(b->image)[reductions.first + i].op;
        subtotal p = make_subtotal(0, 0);
        NO_UNROLL
        for (int64_t number = first; number < end; number += apart) {
            const word *at = records + 2 * (number * range_length(reductions) + i);
            p = merge_two(op, p,
                          make_subtotal(load_from_other_block(at), load_from_other_block(at + 1)));
        }
        *accumulator_at(b, i, thread_index()) = p;
    }
}

INLINE void keep_results(const block_thread *b, const scalar_machine *m, code_range reductions) {
    NO_UNROLL
    for (int i = 0; i < range_length(reductions); i++) {
        word *pair = scalar_register(m, code_of(b->image)[reductions.first + i].z);
        pair[0] = accumulator_at(b, i, thread_index())->high;
        pair[1] = accumulator_at(b, i, thread_index())->low;
    }
}

INLINE void run_code(const scalar_machine *m, code_range range) {
    if (range_length(range) > 0)
        run_scalars(m->image, m->pass, m->row, m->uniforms, m->row_registers, m->bad_indices,
                    range);
}

/* Several threads share the loads, so that they are in flight together. Then the first runs the
 * code. The whole block calls it. */
INLINE void load_and_run(const scalar_machine *m, code_range loads, code_range code,
                         bool takes_part, uint32_t place, uint32_t count) {
    if (range_length(loads) > 0) {
        NO_UNROLL
        for (uint32_t i = loads.first + place; takes_part && i < loads.end; i += count)
            load_scalar(m, code_of(m->image)[i]);
        block_barrier();
    }
    if (takes_part && place == 0)
        run_code(m, code);
}

INLINE uint16_t first_slot(const gpu_program_launch *l, uint32_t imports, uint32_t index) {
    return (uint16_t)(index == NO_REGISTER ? NO_REGISTER
                      : index < imports
                          ? l->imports_at + index * l->groups
                          : l->registers_at + 2 * (index - imports) * l->lanes * l->groups);
}

INLINE step step_of(const gpu_program_launch *l, uint32_t imports, instruction in) {
    const bool fetches_b = in.b != NO_REGISTER && !(in.flags & B_IS_RUNNING);
    const bool fetches_c = in.c != NO_REGISTER && !(in.flags & C_IS_RUNNING);
    const step s = {in.op,
                    (uint8_t)(in.flags | (fetches_b ? FETCHES_B : 0) | (fetches_c ? FETCHES_C : 0)),
                    in.d,
                    first_slot(l, imports, in.a),
                    first_slot(l, imports, in.z),
                    first_slot(l, imports, in.b),
                    first_slot(l, imports, in.c),
                    first_slot(l, imports, has_fourth_register(in.op) ? in.d : imports),
                    0};
    return s;
}

INLINE void sweep_row(const block_thread *b, const scalar_machine *m, const program_sweep *sweep,
                      bool has_row) {
    const gpu_program_launch *l = b->launch;
    const uint32_t imports = (uint32_t)range_length(sweep->imports);
    lane_thread t;
    t.pool = b->pool;
    t.accesses = (const operand_access *)(b->pool + l->accesses_at);
    t.image = b->image;
    t.pass = m->pass;
    t.bad_indices = l->bad_indices;
    t.row = m->row;
    t.group = b->group;
    t.threads = l->lanes * l->groups;
    t.registers_at = l->registers_at;
    t.accumulators_at = l->accumulators_at;
    t.is_flat = m->pass->inner_rank == 1 && m->pass->outer_rank == 0;
    block_barrier();
    /* The last threads do this while the first do the imports. */
    NO_UNROLL
    for (uint32_t i = BLOCK - 1 - thread_index(); sweep->loads.first + i < sweep->body.end;
         i += BLOCK)
        write_step(b->pool + l->steps_at + i,
                   step_of(l, imports, code_of(b->image)[sweep->loads.first + i]));
    NO_UNROLL
    for (uint32_t i = b->lane; has_row && i < imports; i += l->lanes) {
        const lane value = (lane)register_value(m, code_of(b->image)[sweep->imports.first + i].a);
        FOR_SLOT_LANES(j)
            b->pool[l->imports_at + i * l->groups + b->group].lanes[j] = value;
    }
    NO_UNROLL
    for (int i = 0; is_active(b) && i < range_length(sweep->accumulators); i++)
        *accumulator_at(b, i, thread_index()) = make_subtotal(0, 0);
    block_barrier();
    if (has_row)
        run_sweep(&t, sweep, l->steps_at, block_index() % l->parts * 2 * l->lanes + b->lane,
                  l->lanes, l->parts * 2 * l->lanes);
    merge_lanes(b, sweep->accumulators);
}

/* Returns whether this block is the one that goes on with the tile. */
INLINE bool merge_parts(const block_thread *b, const scalar_machine *m, const program_sweep *sweep,
                        bool has_row) {
    const gpu_program_launch *l = b->launch;
    const int64_t first = m->row * l->parts;
    if (has_row && b->lane == 0)
        write_record(b, sweep->accumulators, l->part_subtotals, first + block_index() % l->parts);
    if (!arrives_last(l->tickets + 1 + block_index() / l->parts, l->parts))
        return false;
    if (has_row)
        read_records(b, sweep->accumulators, l->part_subtotals, first + b->lane, first + l->parts,
                     l->lanes);
    merge_lanes(b, sweep->accumulators);
    return true;
}

/* Takes the block's tiles through the launch's sweeps. Returns whether it has a part in ending the
 * pass. Under a false guard it goes through the same tickets, with no rows. */
INLINE bool run_tiles(const block_thread *b, const program_pass *pass, bool needs_ending) {
    const gpu_program_launch *l = b->launch;
    const bool is_split = l->parts > 1;
    const int first_sweep = pass->first_sweep + l->sweep;
    const int end_sweep = is_split ? first_sweep + 1 : pass->end_sweep;
    const bool is_wanted = pass->guard == NO_REGISTER || b->uniforms[pass->guard];
    scalar_machine m = {b->image, pass, 0, b->uniforms, row_registers_of(b, pass), l->bad_indices};
    int64_t first_row = (int64_t)(block_index() / l->parts) * l->groups;
    NO_UNROLL
    for (int i = 0; is_active(b) && b->lane == 0 && i < 2 * range_length(pass->totals); i++)
        m.row_registers[i] = 0;
    NO_UNROLL
    for (uint32_t i = (thread_index() + BLOCK / 2) % BLOCK; i < b->image->strided_operands;
         i += BLOCK)
        ((operand_access *)(b->pool + l->accesses_at))[i] = find_access(b->image, pass, (int)i);
    do {
        m.row = first_row + b->group;
        const bool has_row = is_wanted && is_active(b) && m.row < pass->rows;
        const bool leads = has_row && b->lane == 0;
        word *saved = l->saved_rows + (is_split ? m.row * pass->row_registers : 0);
        if (l->sweep == 0)
            load_and_run(&m, pass->row_loads, pass->row_prologue, has_row, b->lane, l->lanes);
        NO_UNROLL
        for (int i = 0; l->sweep > 0 && leads && i < pass->row_registers; i++)
            m.row_registers[i] = *GLOBAL(const word, saved + i);
        NO_UNROLL
        for (int i = first_sweep; i < end_sweep; i++) {
            const program_sweep *sweep = &sweeps_of(b->image)[i];
            sweep_row(b, &m, sweep, has_row);
            if (is_split && !(needs_ending || pass->row_registers > 0))
                return false;
            if (is_split && !merge_parts(b, &m, sweep, has_row))
                return false;
            if (leads) {
                keep_results(b, &m, sweep->accumulators);
                run_code(&m, sweep->after);
            }
        }
        NO_UNROLL
        for (int i = 0; end_sweep < pass->end_sweep && leads && i < pass->row_registers; i++)
            *GLOBAL(word, saved + i) = m.row_registers[i];
        block_barrier();
        first_row += (int64_t)l->tile_blocks * l->groups;
    } while (is_wanted && first_row < pass->rows);
    return needs_ending && end_sweep == pass->end_sweep;
}

/* Merges the totals of the groups, and then of the blocks. Returns whether this block has them. */
INLINE bool merge_totals(const block_thread *b, const program_pass *pass) {
    const gpu_program_launch *l = b->launch;
    const uint32_t threads = l->lanes * l->groups;
    const word *rows = (const word *)(b->pool + l->rows_at) + thread_index() * pass->row_registers;
    NO_UNROLL
    for (int i = 0; thread_index() < l->groups && i < range_length(pass->totals); i++)
        *accumulator_at(b, i, thread_index()) = make_subtotal(rows[2 * i], rows[2 * i + 1]);
    merge_threads(b, pass->totals, thread_index(), l->groups, 1);
    if (l->tile_blocks == 1)
        return true;
    if (thread_index() == 0)
        write_record(b, pass->totals, l->block_totals, block_index() / l->parts);
    if (!arrives_last(l->tickets, l->tile_blocks))
        return false;
    if (thread_index() < threads)
        read_records(b, pass->totals, l->block_totals, thread_index(), l->tile_blocks, threads);
    merge_threads(b, pass->totals, thread_index(), threads, 1);
    return true;
}

INLINE void save_uniforms(const block_thread *b) {
    NO_UNROLL
    for (uint32_t i = b->image->immediates + thread_index(); i < b->image->uniforms; i += BLOCK)
        *GLOBAL(word, b->launch->saved_uniforms + i) = b->uniforms[i];
}

/* Each result goes as two halves, below the launch's tag. */
INLINE void deliver_results(const block_thread *b) {
    const uint32_t i = thread_index();
    if (i >= 2U * (uint32_t)range_length(b->image->results))
        return;
    const word value = b->uniforms[code_of(b->image)[b->image->results.first + i / 2].a];
    store_for_host(b->launch->mailbox + i,
                   (word)b->launch->tag << 32 | (uint32_t)(value >> 32 * (i % 2)));
}

INLINE block_thread start_block(const gpu_program_launch *l, slot *pool) {
    const uint32_t thread = thread_index();
    /* A wave reads the argument one address at a time, so the waves share it out. */
    const uint32_t each = (l->inline_words + BLOCK / GROUP - 1) / (BLOCK / GROUP);
    const uint32_t own = thread / GROUP * each + thread % GROUP;
    if (thread % GROUP < each && own < l->inline_words)
        ((word *)pool)[own] = l->image[own];
    const bool is_needed = thread < l->lanes * l->groups;
    const block_thread b = {l,
                            pool,
                            l->large_image ? (const program_image *)l->large_image
                                           : (const program_image *)pool,
                            (word *)(pool + l->uniforms_at),
                            !is_needed           ? l->groups
                            : l->rows_are_closer ? thread % l->groups
                                                 : thread / l->lanes,
                            l->rows_are_closer ? thread / l->groups : thread % l->lanes};
    block_barrier();
    await_earlier_work();
    NO_UNROLL
    for (uint32_t i = thread; i < (l->is_first ? b.image->immediates : b.image->uniforms);
         i += BLOCK)
        b.uniforms[i] = i < b.image->immediates ? immediates_of(b.image)[i]
                                                : *GLOBAL(const word, l->saved_uniforms + i);
    return b;
}

INLINE void run_launch(const gpu_program_launch *l) {
    SHARED slot pool[POOL_BYTES / SLOT_BYTES];
    const block_thread b = start_block(l, pool);
    const scalar_machine m = {b.image, NULL, 0, b.uniforms, b.uniforms, l->bad_indices};
    if (l->is_first && range_length(b.image->loads) == 0)
        block_barrier();
    if (l->is_first)
        load_and_run(&m, b.image->loads, b.image->prologue, true, thread_index(), BLOCK);
    block_barrier();
    if (l->is_first && !l->is_last && block_index() == 0)
        save_uniforms(&b);
    NO_UNROLL
    for (int i = l->first_pass; i < l->end_pass; i++) {
        const program_pass *pass = &passes_of(b.image)[i];
        const bool is_alone = l->parts * l->tile_blocks == 1;
        const bool needs_ending =
            is_alone || pass_needs_ending(b.image, pass, i + 1 == b.image->passes);
        if (!run_tiles(&b, pass, needs_ending) || !merge_totals(&b, pass))
            return;
        if (thread_index() == 0) {
            keep_results(&b, &m, pass->totals);
            run_code(&m, pass->epilogue);
        }
        block_barrier();
    }
    if (l->is_last)
        deliver_results(&b);
    else
        save_uniforms(&b);
}

#if IS_WIDE
#define KERNEL_NAME(name) blas1_##name##_p64
#else
#define KERNEL_NAME(name) blas1_##name##_p32
#endif

LEAN_KERNEL(KERNEL_NAME(program_run), gpu_program_launch, 3) {
    run_launch(ARGUMENT(gpu_program_launch));
}

KERNEL(KERNEL_NAME(program_upload), gpu_upload_launch) {
    const gpu_upload_launch *l = ARGUMENT(gpu_upload_launch);
    await_earlier_work();
    if (thread_index() < l->count)
        *GLOBAL(word, l->to + thread_index()) = l->words[thread_index()];
}

/* NOLINTEND(bugprone-implicit-widening-of-multiplication-result) */
