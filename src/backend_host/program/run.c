/* A program's passes, and how threads share them: by whole tiles if there are enough, and otherwise
 * within each sweep. */
#include "backend_host/program/run.h"

#include <stdlib.h>

#include "backend_host/program/scalars.h"
#include "backend_host/program/worker.h"

enum { ALIGNMENT = 64, COSTLY_STEP_BYTES = 48, SMALL_PASS = 2048 };

typedef struct pass_run {
    pass_layout layout;
    worker *owner; /* the calling thread's, whose scalar registers last through the run */

    /* With a team, or to go backward, the pieces leave their subtotals in `records`. */
    schedule schedule;
    worker *workers;
    word *records;
    const program_sweep *sweep; /* that the team is on, or null if it takes whole tiles */
} pass_run;

/* Returns aligned memory, or null. It starts as zeros, so that no lane is ever undefined. */
static char *reserve(program_memory *memory, size_t bytes) {
    if (memory->size < bytes + ALIGNMENT) {
        free(memory->block);
        memory->block = calloc(1, bytes + ALIGNMENT);
        memory->size = memory->block ? bytes + ALIGNMENT : 0;
    }
    return memory->block ? (char *)memory->block + (0 - (uintptr_t)memory->block) % ALIGNMENT
                         : NULL;
}

static void share_out(pass_run *run, const program_sweep *sweep);

static void run_sweep(const pass_layout *layout, const program_sweep *sweep, worker *w) {
    blas1_join_sweep(layout, sweep, w, w);
    blas1_run_piece(layout, sweep, w, 0, w->subtotals);
    for (int64_t piece = 1; piece < layout->steps.pieces; piece++) {
        blas1_run_piece(layout, sweep, w, piece, w->piece_subtotals);
        blas1_merge_piece(layout->image, sweep->accumulators, layout->lanes, w->subtotals,
                          w->piece_subtotals);
    }
}

static void merge_records(const pass_run *run, code_range reductions, int lanes, int64_t pieces,
                          word *into) {
    const size_t words = (size_t)2 * (size_t)range_length(reductions) * (size_t)lanes;
    memcpy(into, run->records, sizeof(word) * words);
    for (int64_t piece = 1; piece < pieces; piece++)
        blas1_merge_piece(run->layout.image, reductions, lanes, into,
                          run->records + words * (size_t)piece);
}

static word *totals_of(const pass_layout *layout, const worker *w) {
    return w->scalars + layout->image->uniforms;
}

/* `team` is null unless threads share each sweep. The piece's totals stay in the worker. */
static void run_tiles(const pass_layout *layout, worker *w, int64_t piece, pass_run *team) {
    const program_pass *pass = layout->pass;
    const int64_t first = piece * layout->tiles.per_piece;
    const int64_t end = min64(first + layout->tiles.per_piece, layout->tiles.count);
    for (int i = 0; i < 2 * range_length(pass->totals); i++)
        totals_of(layout, w)[i] = 0;
    for (int64_t tile = first; tile < end; tile++) {
        blas1_start_tile(layout, w, tile);
        for (int i = pass->first_sweep; i < pass->end_sweep; i++) {
            const program_sweep *sweep = &sweeps_of(layout->image)[i];
            if (team) {
                share_out(team, sweep);
                merge_records(team, sweep->accumulators, layout->lanes, layout->steps.pieces,
                              w->subtotals);
            } else {
                run_sweep(layout, sweep, w);
            }
            blas1_finish_sweep(layout, sweep, w, tile);
        }
    }
}

typedef struct member {
    const pass_run *run;
    worker *worker;
} member;

static void run_pieces(const void *shared, int64_t first, int64_t end) {
    const member *m = shared;
    const pass_run *run = m->run;
    const pass_layout *layout = &run->layout;
    const size_t words = run->sweep ? subtotal_words_of(layout, run->sweep->accumulators)
                                    : (size_t)2 * (size_t)range_length(layout->pass->totals);
    for (int64_t piece = first; piece < end; piece++) {
        if (run->sweep)
            blas1_run_piece(layout, run->sweep, m->worker, piece, m->worker->subtotals);
        else
            run_tiles(layout, m->worker, piece, NULL);
        memcpy(run->records + words * (size_t)piece,
               run->sweep ? m->worker->subtotals : totals_of(layout, m->worker),
               sizeof(word) * words);
    }
}

/* The scheduler's pieces are the team's members, each of which has a worker of its own. */
static void run_members(const void *shared, int64_t first, int64_t end) {
    const pass_run *run = shared;
    const pass_layout *layout = &run->layout;
    for (int64_t i = first; i < end; i++) {
        const member m = {run, &run->workers[i]};
        const share all = {run_pieces, &m, 0,
                           run->sweep ? layout->steps.pieces : layout->tiles.pieces,
                           run->schedule.segments};
        const share own = part_of_share(all, run->schedule.team.threads, i);
        if (run->sweep) {
            blas1_join_sweep(layout, run->sweep, run->owner, m.worker);
        } else {
            memcpy(m.worker->scalars, run->owner->scalars, sizeof(word) * layout->image->uniforms);
            blas1_start_rows(layout, m.worker);
        }
        run_share(&own);
    }
}

static void share_out(pass_run *run, const program_sweep *sweep) {
    schedule members = run->schedule;
    members.segments = 1;
    run->sweep = sweep;
    blas1_run_job(&members, run_members, run, members.team.threads);
    for (int i = 0; i < members.team.threads; i++)
        run->owner->bad_table = (int)min64(run->owner->bad_table, run->workers[i].bad_table);
}

/* Without memory for a team, the pass runs on the calling thread. */
static bool form_team(blas1_context *context, program_host *host, pass_run *run) {
    const pass_layout *layout = &run->layout;
    const program_pass *pass = layout->pass;
    const int64_t elements = pass->rows * pass->inner;
    const int64_t pieces = max64(layout->tiles.pieces, layout->steps.pieces);
    if (elements < SMALL_PASS || pass->scatters || pieces == 1)
        return false;
    const int64_t counted = min64(elements, INT64_C(1) << 32); /* so that the doubles are exact */
    const int64_t effort = pass->element_bytes + (int64_t)COSTLY_STEP_BYTES * pass->costly_steps;
    run->schedule = blas1_choose_schedule(host->scheduler, (int)min64(context->threads, pieces),
                                          (double)(counted * effort));
    blas1_alternate_direction(host->tuning, &run->schedule,
                              (double)(counted * pass->element_bytes));
    const size_t threads = (size_t)run->schedule.team.threads;
    if (threads == 1 && run->schedule.segments == 1)
        return false;

    worker sample;
    const size_t each = blas1_place_worker(layout->image, NULL, &sample);
    const size_t records =
        sizeof(word) * 2 *
        (size_t)max64(layout->tiles.pieces * range_length(pass->totals),
                      layout->steps.pieces * layout->lanes * layout->image->max_accumulators);
    char *memory = reserve(&host->for_team, threads * (each + sizeof(worker)) + records);
    if (!memory)
        return false;
    run->records = (word *)(void *)(memory + threads * each);
    run->workers = (worker *)(void *)(memory + threads * each + records);
    for (size_t i = 0; i < threads; i++)
        blas1_place_worker(layout->image, memory + i * each, &run->workers[i]);
    return true;
}

static void clear_results(const program_image *image, code_range reductions, word *scalars) {
    for (int i = reductions.first; i < reductions.end; i++)
        scalars[code_of(image)[i].z] = scalars[code_of(image)[i].z + 1] = 0;
}

/* Adds a piece's totals to the uniform registers that they end in. */
static void add_totals(const pass_layout *layout, word *scalars, const word *piece) {
    const code_range totals = layout->pass->totals;
    for (uint16_t i = totals.first; i < totals.end; i++, piece += 2)
        blas1_merge_piece(layout->image, (code_range){i, (uint16_t)(i + 1)}, 1,
                          scalars + code_of(layout->image)[i].z, piece);
}

static void run_pass(blas1_context *context, program_host *host, const program_image *image,
                     const program_pass *pass, worker *owner) {
    pass_run run;
    const pass_layout *layout = &run.layout;
    blas1_lay_out_pass(image, pass, host->machines, &run.layout);
    run.owner = owner;
    const bool has_team = form_team(context, host, &run);
    const bool shares_tiles =
        has_team &&
        layout->tiles.pieces >= min64(layout->steps.pieces, (int64_t)4 * run.schedule.team.threads);
    clear_results(image, pass->totals, owner->scalars);
    if (shares_tiles)
        share_out(&run, NULL);
    else
        blas1_start_rows(layout, owner);
    for (int64_t piece = 0; piece < layout->tiles.pieces; piece++) {
        if (!shares_tiles)
            run_tiles(layout, owner, piece, has_team ? &run : NULL);
        add_totals(layout, owner->scalars,
                   shares_tiles ? run.records + 2 * piece * range_length(pass->totals)
                                : totals_of(layout, owner));
    }
    if (has_team)
        blas1_log_schedule(context, &run.schedule, NULL);
}

blas1_status blas1_host_run_program(blas1_context *context, program_host *host,
                                    const struct blas1_program_job *job) {
    const program_image *image = job->image;
    const code_range none = {0, 0};
    worker owner;
    char *memory = reserve(&host->own, blas1_place_worker(image, NULL, &owner));
    if (!memory)
        return blas1_fail(context, BLAS1_ERROR_OUT_OF_MEMORY,
                          "no memory for the program's registers");
    blas1_place_worker(image, memory, &owner);
    for (int i = 0; i < image->immediates; i++)
        owner.scalars[i] = immediates_of(image)[i];
    if (image->loads.first != image->prologue.end)
        blas1_host_run_scalars(image, NULL, 0, owner.scalars, image->loads, image->prologue,
                               &owner.bad_table);
    for (const program_pass *pass = passes_of(image); pass < passes_of(image) + image->passes;
         pass++) {
        if (pass->guard == NO_REGISTER || owner.scalars[pass->guard])
            run_pass(context, host, image, pass, &owner);
        if (range_length(pass->epilogue) > 0)
            blas1_host_run_scalars(image, NULL, 0, owner.scalars, none, pass->epilogue,
                                   &owner.bad_table);
    }
    for (int i = image->results.first; i < image->results.end; i++)
        job->results[i - image->results.first] = owner.scalars[code_of(image)[i].a];
    if (owner.bad_table == NO_BAD_TABLE)
        return BLAS1_SUCCESS;
    return blas1_fail(context, BLAS1_ERROR_INDEX, BAD_INDEX_MESSAGE,
                      tables_of(image)[owner.bad_table].name);
}
