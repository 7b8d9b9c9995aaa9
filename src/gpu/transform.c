/* Choosing a transform's kernel, and laying out its axes for it. */
#include "gpu/state.h"
#include "ops/transform/layout.h"

static bool is_hot(const blas1_transform *t) {
    return is_hot_transform(t) && has_hot_kernel(t->op, t->x_type);
}

static bool is_mixed(const blas1_transform *t) {
    return t->work_type == BLAS1_TYPE_F64 &&
           needs_all_64_bits(t->op, t->x_type, t->s_type, t->z_type);
}

static bool needs_general_kernel(const blas1_transform *t) {
    return is_heavy_op(t->op) || is_mixed(t);
}

static int module_of(const blas1_transform *t, transform_form form) {
    const bool is_light =
        form == TRANSFORM_WIDE || form == TRANSFORM_NARROW || form == TRANSFORM_TILED;
    const bool fits_words = type_is_integer(t->x_type) && type_size(t->x_type) <= 4;
    return is_light && fits_words && is_hot(t) ? IN_WORDS : work_index(t);
}

static int64_t block_elements(const blas1_transform *t, transform_form form) {
    return INT64_C(1) << TILE_LOG2_OF(module_of(t, form));
}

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
                   small_inverse((uint32_t)min64(extent, LONG_AXIS)), restarts};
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

typedef struct tile_shape {
    int64_t width, height;
    uint32_t width_log2;
} tile_shape;

static tile_shape shape_tiles(const blas1_transform *t, int row_axis, transform_form form) {
    const int64_t columns = t->axes[0].extent;
    tile_shape tile = {2, block_elements(t, form) / 2, 1};
    while (tile.width < columns &&
           (tile.height > 1 << USUAL_HEIGHT_LOG2 || t->axes[row_axis].extent <= tile.height / 2))
        tile = (tile_shape){2 * tile.width, tile.height / 2, tile.width_log2 + 1};
    return tile;
}

/* The bytes between the ends of `length` positions of an axis, in whichever array has more. */
static double reach_along(const blas1_transform *t, int axis, int64_t length) {
    const blas1_axis a = in_bytes(t, t->axes[axis]);
    return (double)(min64(length, a.extent) - 1) *
           larger(fabs((double)a.x_stride), fabs((double)a.z_stride));
}

static bool tile_offsets_fit(const blas1_transform *t, int row_axis) {
    const tile_shape tile = shape_tiles(t, row_axis, TRANSFORM_TILED);
    return reach_along(t, 0, tile.width) + reach_along(t, row_axis, tile.height) < INT32_MAX;
}

/* A block that crosses the end of an axis goes back by all of it, and forward along the next. */
static bool unit_offsets_fit(const blas1_transform *t) {
    const int64_t most_in_block = (int64_t)HOT_UNITS * BLOCK * WIDE_BYTES;
    double reach = 0;
    int64_t crossed = most_in_block;
    for (int i = 0; i < t->rank; i++) {
        crossed = i == t->z_first ? most_in_block : crossed;
        const bool is_outermost = i + 1 == t->rank || i + 1 == t->z_first;
        reach += reach_along(t, i, is_outermost ? crossed + 1 : INT64_MAX);
        crossed = crossed / t->axes[i].extent + 1;
    }
    return reach < INT32_MAX;
}

/* Narrow tiles, and the tiles of small elements, would lose more to an overlap than they gain. */
static uint32_t tile_overlap(const blas1_transform *t, tile_shape tile) {
    const int size = type_size(t->z_type);
    uint64_t misfits = (uintptr_t)t->z;
    for (int i = 1; i < t->rank; i++)
        misfits |= (uint64_t)in_bytes(t, t->axes[i]).z_stride;
    const bool pays = tile.height == 1 << USUAL_HEIGHT_LOG2 && size >= 4 &&
                      t->axes[0].z_stride == 1 && t->axes[0].extent >= 256;
    return pays && misfits % SECTOR_BYTES ? (uint32_t)(SECTOR_BYTES / size) : 0;
}

/* Returns how many tiles there are. */
static int64_t lay_out_tiles(const blas1_transform *t, int row_axis, transform_form form,
                             gpu_transform_launch *launch) {
    const tile_shape tile = shape_tiles(t, row_axis, form);
    uint64_t whole[2] = {0, 0};
    launch->columns = in_bytes(t, t->axes[0]);
    launch->rows = in_bytes(t, t->axes[row_axis]);
    launch->width_log2 = tile.width_log2;
    launch->overlap = form == TRANSFORM_TILED ? tile_overlap(t, tile) : 0;
    launch->rank = 0;
    add_axis(launch, launch->columns, tile.width - launch->overlap, true, whole);
    add_axis(launch, launch->rows, tile.height, false, whole);
    int64_t tiles = launch->axes[0].extent * launch->axes[1].extent;
    for (int i = 1; i < t->rank; i++)
        if (i != row_axis) {
            add_axis(launch, in_bytes(t, t->axes[i]), 1, false, whole);
            tiles *= t->axes[i].extent;
        }
    return tiles;
}

/* Whether every unit of `pack` elements is side by side and aligned, in both arrays. */
static bool can_pack(const blas1_transform *t, int pack) {
    uint64_t misfits = (uintptr_t)t->x / (unsigned)type_size(t->x_type) |
                       (uintptr_t)t->z / (unsigned)type_size(t->z_type);
    for (int i = 1; i < t->rank; i++)
        misfits |= (uint64_t)(t->axes[0].extent | t->axes[i].x_stride | t->axes[i].z_stride);
    /* One long run leaves its last few elements to a second launch, which a short one is not worth.
     */
    if (t->count < 1 << 20)
        misfits |= (uint64_t)t->axes[0].extent;
    return t->z_first == 0 && t->axes[0].x_stride == 1 && t->axes[0].z_stride == 1 &&
           misfits % (unsigned)pack == 0;
}

static blas1_status launch_range(gpu_state *s, const blas1_transform *t, transform_form form,
                                 int64_t first, int64_t end, gpu_transform_launch *launch) {
    const int module = module_of(t, form);
    const int64_t tile = block_elements(t, form);
    const struct {
        const char *name, *form;
        int64_t per_block;
    } kernels[TRANSFORM_FORM_COUNT] = {
        [TRANSFORM_HOT] = {"hot", "wide", (int64_t)HOT_UNITS * BLOCK},
        [TRANSFORM_WIDE] = {"light", "wide", tile / TRANSFORM_PACK},
        [TRANSFORM_NARROW] = {"light", "narrow", tile},
        [TRANSFORM_TILED] = {"light", "tiled", 1},
        [TRANSFORM_GENERAL] = {"general", "narrow", tile},
        [TRANSFORM_GENERAL_TILED] = {"general", "tiled", 1},
    };
    const int64_t per_block = kernels[form].per_block;
    blas1_status status = BLAS1_SUCCESS;
    for (launch->first = first; launch->first < end && !status; launch->first = launch->end) {
        launch->end = launch->first + min64(end - launch->first, MAX_BLOCKS * per_block);
        status = blas1_gpu_launch(s, &s->transforms[module][form], BLAS1_PRECISION_COUNT + module,
                                  kernels[form].name, kernels[form].form,
                                  divide_up(launch->end - launch->first, per_block), launch);
    }
    return status;
}

static blas1_status launch_tiles(gpu_state *s, const blas1_transform *t, int row_axis,
                                 gpu_transform_launch *launch) {
    const transform_form form = !needs_general_kernel(t) && tile_offsets_fit(t, row_axis)
                                    ? TRANSFORM_TILED
                                    : TRANSFORM_GENERAL_TILED;
    return launch_range(s, t, form, 0, lay_out_tiles(t, row_axis, form, launch), launch);
}

static blas1_status launch_rows(gpu_state *s, const blas1_transform *t,
                                gpu_transform_launch *launch) {
    const bool is_light = !needs_general_kernel(t) && unit_offsets_fit(t);
    const int hot_pack = WIDE_BYTES / type_size(t->x_type);
    const bool goes_hot = is_hot(t) && can_pack(t, hot_pack);
    const int pack = goes_hot ? hot_pack : TRANSFORM_PACK;
    int64_t done = 0;
    if (is_light && can_pack(t, pack)) {
        lay_out_units(t, pack, launch);
        const blas1_status status = launch_range(s, t, goes_hot ? TRANSFORM_HOT : TRANSFORM_WIDE, 0,
                                                 t->count / pack, launch);
        done = t->count - t->count % pack;
        if (status || done == t->count)
            return status;
    }
    lay_out_units(t, 1, launch);
    return launch_range(s, t, is_light ? TRANSFORM_NARROW : TRANSFORM_GENERAL, done, t->count,
                        launch);
}

static blas1_status launch_transform(gpu_state *s, const blas1_transform *t,
                                     gpu_transform_launch *launch) {
    const int row_axis = fastest_axis_of_x(t);
    /* A small transpose is within a block's reach without tiles, and would leave most of one empty.
     */
    if (row_axis &&
        t->axes[0].extent * t->axes[row_axis].extent >= block_elements(t, TRANSFORM_TILED) / 4)
        return launch_tiles(s, t, row_axis, launch);
    return launch_rows(s, t, launch);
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
    launch.needs_all_64_bits = is_mixed(transform);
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
