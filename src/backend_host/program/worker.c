#include "backend_host/program/worker.h"

#include "backend_host/program/scalars.h"
#include "ops/program/subtotal.h"

enum {
    /* A register's share of a block. A program's few registers then fit in the first cache. */
    BLOCK_BYTES = 2048,
    /* Across rows that lie together, a tile spans a page or more, which the hardware prefetches. */
    LONG_TILE = 1024,
    SHORT_TILE = 128,
    MAX_REGISTERS_OF_LONG_TILES = 128,
    /* Along shorter rows than this, starting each row costs more than picking elements apart. */
    SHORT_ROW = 48,
    TRANSPOSED_WIDTH = 32,
    LINE = 64
};

static cut cut_up(int64_t count, int64_t least_per_piece, int64_t max_pieces) {
    if (count <= least_per_piece)
        return (cut){count, least_per_piece, 1};
    const int64_t per_piece = max64(least_per_piece, divide_up(count, max_pieces));
    return (cut){count, per_piece, divide_up(count, per_piece)};
}

static int longest_tile(const program_image *image) {
    const int registers = image->uniforms + image->max_row_registers + image->max_lane_registers;
    return image->max_row_registers == 0              ? 1
           : registers <= MAX_REGISTERS_OF_LONG_TILES ? LONG_TILE
                                                      : SHORT_TILE;
}

/* Whether some operand moves less along the second axis than along the first. */
static bool has_transpose(const pass_layout *layout) {
    bool found = false;
    for (int i = 0; i < layout->image->strided_operands; i++) {
        const int64_t *strides = strides_of(layout->image, layout->pass, i) + layout->first_axis;
        found |= !operands_of(layout->image)[i].is_position && strides[1] != 0 &&
                 magnitude64(strides[1]) < LINE && magnitude64(strides[0]) > LINE;
    }
    return found;
}

/* Returns how many blocks there are. */
static int64_t choose_blocks(pass_layout *layout, int room, int64_t elements) {
    const int64_t *extents = extents_of(layout->image, layout->pass) + layout->first_axis;
    if (elements == 0)
        return 0;
    const bool transposes = layout->rank > 1 && has_transpose(layout);
    layout->width = (int)min64(extents[0], transposes ? TRANSPOSED_WIDTH : room);
    layout->height = 1;
    layout->blocks_across = extents[0] <= layout->width ? 1 : divide_up(extents[0], layout->width);
    if (layout->rank == 1)
        return layout->blocks_across;
    layout->height = (int)min64(extents[1], room / layout->width);
    layout->blocks_down = divide_up(extents[1], layout->height);
    return elements / (extents[0] * extents[1]) * layout->blocks_across * layout->blocks_down;
}

void blas1_lay_out_pass(const program_image *image, const program_pass *pass,
                        lane_machine *const *machines, pass_layout *layout) {
    layout->image = image;
    layout->pass = pass;
    layout->machine = machines[image->is_wide];
    layout->row_machine = machines[1];
    layout->goes_across = pass->rows >= CHUNK && (pass->rows_are_closer || pass->inner < SHORT_ROW);
    layout->first_axis = layout->goes_across ? pass->inner_rank : 0;
    layout->rank = layout->goes_across ? pass->outer_rank : pass->inner_rank;
    if (layout->goes_across) {
        layout->lanes = pass->rows_are_closer ? longest_tile(image) : SHORT_TILE;
        layout->tiles = cut_up(choose_blocks(layout, layout->lanes, pass->rows), 1, 256);
        layout->steps = cut_up(pass->inner, 256, 32);
    } else {
        layout->lanes = 1;
        layout->tiles = cut_up(pass->rows, 1, 256);
        layout->steps = cut_up(
            choose_blocks(layout, BLOCK_BYTES / (image->is_wide ? 8 : 4), pass->inner), 16, 256);
    }
}

static void *take(char *memory, size_t *used, size_t bytes) {
    char *taken = memory ? memory + *used : NULL;
    *used += (bytes + LINE - 1) / LINE * LINE;
    return taken;
}

size_t blas1_place_worker(const program_image *image, char *memory, worker *w) {
    const size_t lanes = (size_t)longest_tile(image);
    const size_t scalars = (size_t)image->uniforms + image->max_row_registers;
    const size_t subtotals = 2 * sizeof(word) * image->max_accumulators * lanes;
    /* The extra line keeps registers out of each other's cache sets. */
    const size_t pitch = (size_t)max64(BLOCK_BYTES, (int64_t)(sizeof(word) * lanes)) + LINE;
    size_t used = 0;
    w->scalars = take(memory, &used, sizeof(word) * scalars);
    w->origins = take(memory, &used, sizeof(uintptr_t) * image->strided_operands);
    w->subtotals = take(memory, &used, subtotals);
    w->piece_subtotals = take(memory, &used, subtotals);
    w->bad_table = NO_BAD_TABLE;
    w->sweep.image = image;
    w->sweep.pitch = (intptr_t)pitch;
    w->sweep.totals = NULL;
    w->sweep.bad_table = &w->bad_table;
    w->sweep.views = take(memory, &used, sizeof(operand_view) * image->strided_operands);
    w->sweep.registers = take(memory, &used, sizeof(lane_register) * image->max_lane_registers);
    w->sweep.buffers = take(memory, &used, pitch * image->max_lane_registers);
    if (lanes > 1) {
        w->rows = w->sweep;
        w->rows.totals = w->scalars;
        w->rows.registers = take(memory, &used, sizeof(lane_register) * scalars);
        w->rows.buffers = take(memory, &used, pitch * scalars);
    }
    return used;
}

static char *buffer_of(const lane_block *block, int index) {
    return block->buffers + index * block->pitch;
}

static void set_to_scalar(const lane_block *block, int index, word value, bool is_wide) {
    const word two_lanes = is_wide ? value : (uint32_t)value * UINT64_C(0x100000001);
    word *chunk = (word *)(void *)buffer_of(block, index);
    for (int i = 0; i < CHUNK; i++)
        chunk[i] = two_lanes;
    block->registers[index] = (lane_register){(char *)chunk, 0};
}

void blas1_start_rows(const pass_layout *layout, worker *w) {
    const int uniforms = layout->image->uniforms;
    for (int i = 0; layout->goes_across && i < uniforms + layout->pass->row_registers; i++)
        if (i < uniforms)
            set_to_scalar(&w->rows, i, w->scalars[i], true);
        else
            w->rows.registers[i] = (lane_register){buffer_of(&w->rows, i), CHUNK * sizeof(word)};
}

/* Sets the block's size, and points its views at it. With null origins, the other axes are at 0. */
static void aim_at_block(const pass_layout *layout, const uintptr_t *origins, int64_t number,
                         lane_block *block) {
    const program_image *image = layout->image;
    const int64_t *extents = extents_of(image, layout->pass) + layout->first_axis;
    const bool is_flat = layout->rank == 1;
    const int64_t band = is_flat ? 0 : number / layout->blocks_across;
    const int64_t rest = is_flat ? 0 : band / layout->blocks_down;
    const int64_t column = (number - band * layout->blocks_across) * layout->width;
    const int64_t row = is_flat ? 0 : (band - rest * layout->blocks_down) * layout->height;
    block->width = (int)min64(layout->width, extents[0] - column);
    block->height = is_flat ? 1 : (int)min64(layout->height, extents[1] - row);
    for (int i = 0; i < image->strided_operands; i++) {
        const int64_t *strides = strides_of(image, layout->pass, i) + layout->first_axis;
        int64_t offset = column * strides[0];
        if (!is_flat)
            offset +=
                row * strides[1] + offset_along(extents + 2, strides + 2, layout->rank - 2, rest);
        block->views[i] =
            (operand_view){(origins ? origins[i] : operands_of(image)[i].data) + (uintptr_t)offset,
                           strides[0], is_flat ? 0 : strides[1]};
    }
}

void blas1_start_tile(const pass_layout *layout, worker *w, int64_t tile) {
    const program_image *image = layout->image;
    const program_pass *pass = layout->pass;
    if (layout->goes_across) {
        aim_at_block(layout, NULL, tile, &w->rows);
        layout->row_machine(&w->rows, (code_range){pass->row_loads.first, pass->row_prologue.end});
    } else if (pass->row_loads.first != pass->row_prologue.end) {
        blas1_host_run_scalars(image, pass, tile, w->scalars, pass->row_loads, pass->row_prologue,
                               &w->bad_table);
    }
    for (int i = 0; i < image->strided_operands; i++)
        w->origins[i] =
            layout->goes_across ? w->rows.views[i].at : row_address(image, pass, i, tile);
}

static void import_rows(const lane_block *block, int index, lane_register rows) {
    const word *words = (const word *)(const void *)rows.at;
    char *packed = buffer_of(block, index);
    if (block->image->is_wide) {
        block->registers[index] = rows;
        return;
    }
    for (size_t i = 0; i < (size_t)divide_up((int64_t)block->width * block->height, CHUNK) * CHUNK;
         i++) {
        const uint32_t narrow = (uint32_t)words[i];
        memcpy(packed + sizeof narrow * i, &narrow, sizeof narrow);
    }
    block->registers[index] = (lane_register){packed, CHUNK * sizeof(uint32_t)};
}

void blas1_join_sweep(const pass_layout *layout, const program_sweep *sweep, const worker *owner,
                      worker *w) {
    const program_image *image = layout->image;
    if (w != owner)
        memcpy(w->origins, owner->origins, sizeof(uintptr_t) * image->strided_operands);
    if (layout->goes_across) {
        w->sweep.width = owner->rows.width;
        w->sweep.height = owner->rows.height;
        for (int i = 0; i < image->strided_operands; i++) {
            const int64_t *strides = strides_of(image, layout->pass, i) + layout->first_axis;
            w->sweep.views[i] = (operand_view){0, strides[0], layout->rank > 1 ? strides[1] : 0};
        }
    }
    w->sweep.subtotal_lanes = layout->lanes;
    for (int i = sweep->imports.first; i < sweep->imports.end; i++) {
        const instruction in = code_of(image)[i];
        if (layout->goes_across && in.a >= image->uniforms)
            import_rows(&w->sweep, in.z, owner->rows.registers[in.a]);
        else
            set_to_scalar(&w->sweep, in.z, owner->scalars[in.a], image->is_wide);
    }
}

void blas1_run_piece(const pass_layout *layout, const program_sweep *sweep, worker *w,
                     int64_t piece, word *subtotals) {
    const program_image *image = layout->image;
    const program_pass *pass = layout->pass;
    const int64_t first = piece * layout->steps.per_piece;
    const int64_t end = min64(first + layout->steps.per_piece, layout->steps.count);
    if (range_length(sweep->accumulators) > 0)
        memset(subtotals, 0, sizeof(word) * subtotal_words_of(layout, sweep->accumulators));
    w->sweep.subtotals = subtotals;
    for (int64_t step = first; step < end; step++) {
        if (!layout->goes_across)
            aim_at_block(layout, w->origins, step, &w->sweep);
        for (int i = 0; layout->goes_across && i < image->strided_operands; i++)
            w->sweep.views[i].at =
                w->origins[i] + (uintptr_t)offset_along(extents_of(image, pass),
                                                        strides_of(image, pass, i),
                                                        pass->inner_rank, step);
        layout->machine(&w->sweep, (code_range){sweep->loads.first, sweep->body.end});
    }
}

void blas1_merge_piece(const program_image *image, code_range reductions, int lanes, word *into,
                       const word *piece) {
    for (int i = reductions.first; i < reductions.end; i++, into += lanes, piece += lanes)
        for (int lane = 0; lane < lanes; lane++, into++, piece++) {
            const subtotal p =
                merge_subtotals(code_of(image)[i].op, make_subtotal(into[0], into[lanes]),
                                make_subtotal(piece[0], piece[lanes]));
            into[0] = p.high;
            into[lanes] = p.low;
        }
}

void blas1_finish_sweep(const pass_layout *layout, const program_sweep *sweep, worker *w,
                        int64_t tile) {
    const word *next = w->subtotals;
    for (int i = sweep->accumulators.first; i < sweep->accumulators.end; i++)
        for (int half = 0; half < 2; half++, next += layout->lanes) {
            const int z = code_of(layout->image)[i].z + half;
            if (layout->goes_across)
                memcpy(buffer_of(&w->rows, z), next, sizeof(word) * (size_t)layout->lanes);
            else
                w->scalars[z] = *next;
        }
    if (range_length(sweep->after) == 0)
        return;
    if (layout->goes_across) {
        aim_at_block(layout, NULL, tile, &w->rows);
        layout->row_machine(&w->rows, sweep->after);
    } else {
        blas1_host_run_scalars(layout->image, layout->pass, tile, w->scalars, (code_range){0, 0},
                               sweep->after, &w->bad_table);
    }
}
