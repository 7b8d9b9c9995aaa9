/* Choosing a transform's kernel, and laying out its axes for it. */
#include "gpu/state.h"
#include "gpu/transform_launch.h"
#include "ops/transform/convert.h"
#include "ops/transform/layout.h"
#include "ops/transform/ops.h"

typedef enum transform_form { NARROW, WIDE, TILED } transform_form;

static blas1_axis in_bytes(const blas1_transform *t, blas1_axis axis) {
    return (blas1_axis){axis.extent, axis.x_stride * type_size(t->x_type),
                        axis.z_stride * type_size(t->z_type)};
}

/* Appends an axis whose positions are `length` elements apart. `whole` is the one before it, taken
 * to its end. Steps may wrap round, as the kernel's sums of them do. */
static void add_axis(gpu_transform_launch *launch, blas1_axis axis, int64_t length, bool restarts,
                     uint64_t *whole) {
    const int64_t extent = (axis.extent - 1) / length + 1;
    const uint64_t x_stride = (uint64_t)axis.x_stride * (uint64_t)length;
    const uint64_t z_stride = (uint64_t)axis.z_stride * (uint64_t)length;
    launch->axes[launch->rank++] =
        (gpu_axis){extent, (int64_t)(x_stride - (restarts ? 0 : whole[0])),
                   (int64_t)(z_stride - (restarts ? 0 : whole[1])),
                   (1U << 31) / (uint32_t)min64(extent, LONG_AXIS) + 1, restarts};
    whole[0] = x_stride * (uint64_t)extent;
    whole[1] = z_stride * (uint64_t)extent;
}

static void lay_out_units(const blas1_transform *t, int pack, gpu_transform_launch *launch) {
    uint64_t whole[2] = {0, 0};
    launch->rank = 0;
    for (int i = 0; i < t->rank; i++)
        add_axis(launch, in_bytes(t, t->axes[i]), i == 0 ? pack : 1, i == 0 || i == t->z_first,
                 whole);
}

/* Returns how many tiles there are. */
static int64_t lay_out_tiles(const blas1_transform *t, int row_axis, gpu_transform_launch *launch) {
    uint64_t whole[2] = {0, 0};
    launch->columns = in_bytes(t, t->axes[0]);
    launch->rows = in_bytes(t, t->axes[row_axis]);
    /* 64 by 32, unless an axis is shorter than that. */
    launch->width_log2 = 6;
    while (launch->width_log2 > 1 && launch->columns.extent <= 1 << (launch->width_log2 - 1))
        launch->width_log2--;
    while (launch->columns.extent > 1 << launch->width_log2 &&
           launch->rows.extent <= TILE >> (launch->width_log2 + 1))
        launch->width_log2++;
    launch->rank = 0;
    add_axis(launch, launch->columns, 1 << launch->width_log2, true, whole);
    add_axis(launch, launch->rows, TILE >> launch->width_log2, false, whole);
    int64_t tiles = launch->axes[0].extent * launch->axes[1].extent;
    for (int i = 1; i < t->rank; i++)
        if (i != row_axis) {
            add_axis(launch, in_bytes(t, t->axes[i]), 1, false, whole);
            tiles *= t->axes[i].extent;
        }
    return tiles;
}

/* Whether every unit of four elements is side by side and aligned, in both arrays. */
static bool can_go_wide(const blas1_transform *t) {
    uint64_t misfits = (uintptr_t)t->x / (unsigned)type_size(t->x_type) |
                       (uintptr_t)t->z / (unsigned)type_size(t->z_type);
    for (int i = 1; i < t->rank; i++)
        misfits |= (uint64_t)(t->axes[0].extent | t->axes[i].x_stride | t->axes[i].z_stride);
    /* One long run leaves its last few elements to a second launch, which a short one is not worth.
     */
    if (t->count < 1 << 20)
        misfits |= (uint64_t)t->axes[0].extent;
    return !is_heavy_op(t->op) && t->z_first == 0 && t->axes[0].x_stride == 1 &&
           t->axes[0].z_stride == 1 && misfits % TRANSFORM_PACK == 0;
}

static blas1_status launch_range(gpu_state *s, const blas1_transform *t, transform_form form,
                                 int64_t first, int64_t end, gpu_transform_launch *launch) {
    static const char *const forms[] = {"narrow", "wide", "tiled"};
    const int64_t per_block = form == TILED ? 1 : form == WIDE ? TILE / TRANSFORM_PACK : TILE;
    const bool is_heavy = is_heavy_op(t->op);
    blas1_status status = BLAS1_SUCCESS;
    for (launch->first = first; launch->first < end && !status; launch->first = launch->end) {
        launch->end = launch->first + min64(end - launch->first, MAX_BLOCKS * per_block);
        status = blas1_gpu_launch(s, &s->transforms[work_index(t)][is_heavy][form],
                                  BLAS1_PRECISION_COUNT + work_index(t),
                                  is_heavy ? "heavy" : "light", forms[form],
                                  divide_up(launch->end - launch->first, per_block), launch);
    }
    return status;
}

static blas1_status launch_transform(gpu_state *s, const blas1_transform *t,
                                     gpu_transform_launch *launch) {
    const int row_axis = fastest_axis_of_x(t);
    int64_t done = 0;
    /* A small transpose is within a block's reach without tiles, and would leave most of one empty.
     */
    if (row_axis && t->axes[0].extent * t->axes[row_axis].extent >= TILE / 4)
        return launch_range(s, t, TILED, 0, lay_out_tiles(t, row_axis, launch), launch);
    if (can_go_wide(t)) {
        lay_out_units(t, TRANSFORM_PACK, launch);
        const blas1_status status = launch_range(s, t, WIDE, 0, t->count / TRANSFORM_PACK, launch);
        done = t->count - t->count % TRANSFORM_PACK;
        if (status || done == t->count)
            return status;
    }
    lay_out_units(t, 1, launch);
    return launch_range(s, t, NARROW, done, t->count, launch);
}

blas1_status blas1_gpu_transform(blas1_context *context, const blas1_transform *transform) {
    gpu_state *s = context->state;
    gpu_transform_launch launch = {.x = transform->x,
                                   .z = transform->z,
                                   .op = transform->op,
                                   .x_type = transform->x_type,
                                   .s_type = transform->s_type,
                                   .z_type = transform->z_type,
                                   .on_host = transform->pointer_mode == BLAS1_POINTER_MODE_HOST,
                                   .has_params = transform->params != NULL,
                                   .s_pointer = transform->s,
                                   .params_pointer = transform->params};
    if (launch.on_host)
        launch.s_bits = load_bits(transform->s, type_size(transform->s_type), 0);
    if (launch.on_host && transform->params)
        memcpy(launch.params, transform->params,
               sizeof(double) * (size_t)parameter_count(transform->op));
    int previous;
    blas1_status status = gpu_enter(s, &previous);
    if (!status)
        status = launch_transform(s, transform, &launch);
    gpu_leave(s, previous);
    return status;
}
