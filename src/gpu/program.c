/* Turning a program's run into launches. The image travels in their arguments, so they need nothing
 * of the program once they are queued, and can be captured. */
#include <stdlib.h>
#include <string.h>

#include "gpu/program_plan.h"
#include "gpu/state.h"
#include "platform/lock.h"

enum { RESIDENT_BLOCKS = 3, BAD_INDEX_BYTES = MAX_TABLES * TABLE_NAME_SIZE };

/* Pinned memory in which kernels report bad indices. Freeing it would wait for the whole device, so
 * it passes from handle to handle, unless a graph may still write to it. */
struct index_report {
    struct index_report *next;
    const gpu_device *device;
    void *names;
    bool is_taken, is_captured;
};

static platform_mutex lock = MUTEX_INIT;
static struct index_report *reports;

static blas1_status claim_index_report(gpu_state *s) {
    bool captures = false;
    int code = 0;
    lock_mutex(&lock);
    for (struct index_report *r = reports; r && !s->index_report; r = r->next)
        if (r->device == s->device && !r->is_taken)
            s->index_report = r;
    if (!s->index_report) {
        struct index_report *r = calloc(1, sizeof *r);
        const int mode = gpu_relax(s->api);
        code = r ? s->api->allocate_pinned(&r->names, BAD_INDEX_BYTES, s->runtime->pinned_flags)
                 : GPU_OUT_OF_MEMORY;
        gpu_unrelax(s->api, mode);
        if (code) {
            free(r);
        } else {
            r->next = reports;
            r->device = s->device;
            s->index_report = reports = r;
        }
    }
    if (!code && !s->index_report->is_taken) {
        s->index_report->is_taken = true;
        memset(s->index_report->names, 0, BAD_INDEX_BYTES);
    }
    unlock_mutex(&lock);
    if (code)
        return gpu_check(s, code, "allocating the record of bad indices");
    const blas1_status status = blas1_gpu_stream_captures(s, s->context->stream, &captures);
    s->index_report->is_captured |= captures;
    return status;
}

void blas1_gpu_return_index_report(gpu_state *s, bool is_idle) {
    if (!s->index_report || !is_idle || s->index_report->is_captured)
        return;
    lock_mutex(&lock);
    s->index_report->is_taken = false;
    unlock_mutex(&lock);
}

blas1_status blas1_gpu_take_index_error(blas1_context *context) {
    const gpu_state *s = context->state;
    char *names = s->index_report ? s->index_report->names : NULL;
    for (int i = 0; names && i < BAD_INDEX_BYTES; i += TABLE_NAME_SIZE)
        if (names[i]) {
            blas1_fail(context, BLAS1_ERROR_INDEX, BAD_INDEX_MESSAGE, names + i);
            memset(names, 0, BAD_INDEX_BYTES);
            return BLAS1_ERROR_INDEX;
        }
    return BLAS1_SUCCESS;
}

static blas1_status launch_kernel(gpu_state *s, const program_image *image, bool uploads,
                                  int64_t blocks, void *argument) {
    return blas1_gpu_launch(s, &s->programs[image->is_wide][uploads],
                            FIRST_PROGRAM_MODULE + image->is_wide, "program",
                            uploads ? "upload" : "run", blocks, argument);
}

static int64_t words_of(const program_image *image) {
    return (int64_t)(image->bytes / sizeof(word));
}

static blas1_status upload(gpu_state *s, const program_image *image, word *to) {
    blas1_status status = BLAS1_SUCCESS;
    gpu_upload_launch piece;
    for (int64_t done = 0; done < words_of(image) && !status; done += INLINE_IMAGE_WORDS) {
        piece.to = to + done;
        piece.count = (uint64_t)min64(INLINE_IMAGE_WORDS, words_of(image) - done);
        memcpy(piece.words, (const char *)image + sizeof(word) * (size_t)done,
               sizeof(word) * piece.count);
        status = launch_kernel(s, image, true, 1, &piece);
    }
    return status;
}

/* Two racing stores of a complex element leave one of the two only if each is a single access. */
static blas1_status check_scatters(gpu_state *s, const program_image *image) {
    for (const instruction *in = code_of(image); in < code_of(image) + image->results.end; in++) {
        const program_operand *operand = in->op == OP_SCATTER ? &operands_of(image)[in->d] : NULL;
        if (operand && operand->is_complex &&
            operand->data % (uintptr_t)(2 * type_size((blas1_type)operand->type)) != 0)
            return blas1_fail(
                s->context, BLAS1_ERROR_UNSUPPORTED,
                "on a GPU, a scatter with = needs the complex %s to be aligned to its "
                "whole elements",
                tables_of(image)[operand->table].name);
    }
    return BLAS1_SUCCESS;
}

/* Everything is planned before anything is launched, so that a refusal changes no output. Leaves
 * the last plan in the launch. */
static blas1_status survey(gpu_state *s, const program_image *image,
                           const program_resources *resources, gpu_program_launch *l,
                           bool *needs_scratch) {
    int next = 0;
    do {
        if (resources->scratch_words < 0 || !blas1_gpu_plan_program(image, next, resources, l))
            return blas1_fail(s->context, BLAS1_ERROR_INVALID_SIZE,
                              "the program's code and values pass the limit of a GPU's %d KiB of "
                              "shared memory or %d KiB of scratch",
                              POOL_BYTES >> 10, (int)(PARTIAL_WORDS * sizeof(word) >> 10));
        next = l->end_pass;
    } while (next < image->passes);
    const program_pass *last = &passes_of(image)[l->first_pass];
    *needs_scratch = l->inline_words == 0 || l->first_pass > 0 ||
                     (l->parts * l->tile_blocks > 1 && pass_needs_ending(image, last, true)) ||
                     (l->parts > 1 && last->row_registers > 0);
    return BLAS1_SUCCESS;
}

static blas1_status launch_passes(gpu_state *s, const program_image *image,
                                  const program_resources *resources, gpu_program_launch *l) {
    const bool is_planned = l->first_pass == 0;
    blas1_status status = BLAS1_SUCCESS;
    int next = 0;
    do {
        if (!is_planned)
            blas1_gpu_plan_program(image, next, resources, l);
        const program_pass *pass = &passes_of(image)[next];
        const int launches = l->parts > 1 ? pass->end_sweep - pass->first_sweep : 1;
        if (l->block_totals && image->passes > 0) {
            l->saved_rows =
                l->block_totals + (int64_t)l->tile_blocks * 2 * range_length(pass->totals);
            l->part_subtotals =
                l->saved_rows + (launches > 1 ? pass->rows * pass->row_registers : 0);
        }
        for (int i = 0; i < launches && !status; i++) {
            l->sweep = (uint16_t)i;
            l->is_first = next == 0 && i == 0;
            l->is_last = l->end_pass == image->passes && i == launches - 1;
            status = launch_kernel(s, image, false, (int64_t)l->parts * l->tile_blocks, l);
        }
        next = l->end_pass;
    } while (next < image->passes && !status);
    return status;
}

/* The scratch holds the uniform registers, then a large image, and then what a pass needs. */
static blas1_status claim_scratch(gpu_state *s, const program_image *image, gpu_program_launch *l) {
    gpu_launch claimed;
    const blas1_status status = blas1_gpu_claim_scratch(s, &claimed);
    if (status)
        return status;
    l->tickets = claimed.tickets;
    l->saved_uniforms = claimed.partials;
    l->block_totals = l->saved_uniforms + image->uniforms;
    if (l->inline_words > 0)
        return BLAS1_SUCCESS;
    word *copy = l->block_totals;
    l->large_image = copy;
    l->block_totals += words_of(image);
    return upload(s, image, copy);
}

static blas1_status run_program(gpu_state *s, const struct blas1_program_job *job) {
    const program_image *image = job->image;
    const int results = range_length(image->results);
    const bool is_inline = words_of(image) <= INLINE_IMAGE_WORDS;
    const program_resources resources = {
        (int64_t)RESIDENT_BLOCKS * s->device->properties.multiprocessors,
        PARTIAL_WORDS - image->uniforms - (is_inline ? 0 : words_of(image)), MAX_TICKETS};
    bool needs_scratch = false;
    gpu_program_launch l;
    memset(&l, 0, offsetof(gpu_program_launch, image));
    l.inline_words = is_inline ? (uint32_t)words_of(image) : 0;
    memcpy(l.image, image, sizeof(word) * l.inline_words);

    blas1_status status = survey(s, image, &resources, &l, &needs_scratch);
    if (!status && results > 0)
        status = blas1_gpu_refuse_capture(s, "a program that assigns a host scalar");
    if (!status && image->tables > 0)
        status = check_scatters(s, image);
    if (!status && image->tables > 0)
        status = claim_index_report(s);
    if (!status && (needs_scratch || results > 0))
        status = needs_scratch ? claim_scratch(s, image, &l) : blas1_gpu_claim_workspace(s);
    if (status)
        return status;
    l.bad_indices = image->tables > 0 ? s->index_report->names : NULL;
    l.mailbox = s->workspace.mailbox;
    l.tag = results > 0 ? blas1_gpu_next_tag(s) : 0;
    status = launch_passes(s, image, &resources, &l);
    if (status || results == 0)
        return status;
    status = blas1_gpu_collect(s, job->results, BLAS1_TYPE_F64, results);
    if (!status && image->tables > 0)
        status = blas1_gpu_wait(s);
    return status || image->tables == 0 ? status : blas1_gpu_take_index_error(s->context);
}

blas1_status blas1_gpu_run_program(blas1_context *context, const struct blas1_program_job *job) {
    gpu_state *s = context->state;
    int previous;
    blas1_status status = gpu_enter(s, &previous);
    if (!status)
        status = run_program(s, job);
    gpu_leave(s, previous);
    return status;
}
