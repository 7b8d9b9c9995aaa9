/* Walking a transform's axes. Each step takes a patch of two axes, packs it into a buffer unless it
 * is already dense, and hands it to the dense kernel. */
#include "backend_host/host.h"
#include "backend_host/odometer.h"

enum { DENSE_RUN = 16 * TRANSFORM_PIECE, BUFFER_BYTES = TRANSFORM_PIECE * sizeof(uint64_t) };
/* A transpose goes in tiles, whose rows are too short for the hardware to prefetch. */
enum { TILE_ROWS = 64, FOLLOWED_ROW_BYTES = 1024 };
/* For cores that interleave patches. */
enum { PATCH_WAYS = 2, WAY_PATCH_BYTES = 1024 };

typedef struct transform_job {
    const blas1_transform *t;
    dense_transform *kernel;
    patch_copier *copy;
    bool exceeds_cache;  /* a transpose that outgrows the caches */
    int ways;            /* 1 or PATCH_WAYS */
    bool reads_in_place; /* whatever the stride along x's rows */
    int long_row;        /* shorter rows are packed into one, since each costs the kernel a start */
    blas1_axis columns, rows; /* the patch's two axes; z is fastest along a row */
    int width, height;        /* of a whole patch */
    int rank;
    blas1_axis
        steps[2 * BLAS1_MAX_RANK + 1]; /* from patch to patch: across, down, then the other axes */
} transform_job;

static bool is_packed(patch p, int width, int height) {
    return p.across == 1 && (height == 1 || p.down == width);
}

static bool copies_x(const transform_job *job, patch x, int width, int height) {
    return width >= job->long_row ? x.across != 1 && !job->reads_in_place
                                  : !is_packed(x, width, height);
}

static bool copies_z(const transform_job *job, patch z, int width, int height) {
    return width >= job->long_row ? z.across != 1 : !is_packed(z, width, height);
}

/* The bytes of buffer that x takes, in whole cache lines. z's part follows. */
static int64_t x_buffer_bytes(const transform_job *job, patch x, int width, int height) {
    const int64_t bytes = (int64_t)width * height * type_size(job->t->x_type);
    return copies_x(job, x, width, height) ? divide_up(bytes, CACHE_LINE) * CACHE_LINE : 0;
}

NOINLINE void run_through_buffer(const transform_job *job, patch x, patch z, int width,
                                 int height) {
    const blas1_transform *t = job->t;
    uint64_t x_buffer[BUFFER_BYTES / sizeof(uint64_t)];
    void *z_buffer = (char *)x_buffer + x_buffer_bytes(job, x, width, height);
    const patch dense_x = copies_x(job, x, width, height) ? (patch){x_buffer, 1, width, 0} : x;
    const patch dense_z = copies_z(job, z, width, height) ? (patch){z_buffer, 1, width, 0} : z;
    if (dense_x.first == x_buffer)
        job->copy(type_size(t->x_type), dense_x, x, &x, width, height);
    if (is_packed(dense_x, width, height) && is_packed(dense_z, width, height))
        job->kernel(t, dense_x, dense_z, width * height, 1);
    else
        job->kernel(t, dense_x, dense_z, width, height);
    if (dense_z.first != z.first)
        job->copy(type_size(t->z_type), z, dense_z, &z, width, height);
}

static patch part_of(patch p, blas1_type type, int column, int row) {
    p.first = (char *)p.first + (column * p.across + row * p.down) * type_size(type);
    return p;
}

/* x and z share one buffer, for threads with small stacks. A patch that overfills it is halved. */
/* NOLINTNEXTLINE(misc-no-recursion): twice at most */
static void run_patch(const transform_job *job, patch x, patch z, int width, int height) {
    const blas1_transform *t = job->t;
    const int64_t z_bytes =
        copies_z(job, z, width, height) ? (int64_t)width * height * type_size(t->z_type) : 0;
    if (x_buffer_bytes(job, x, width, height) + z_bytes <= BUFFER_BYTES) {
        run_through_buffer(job, x, z, width, height);
        return;
    }
    const int column = width > height ? width / 2 : 0;
    const int row = column ? 0 : height / 2;
    run_patch(job, x, z, column ? column : width, row ? row : height);
    run_patch(job, part_of(x, t->x_type, column, row), part_of(z, t->z_type, column, row),
              width - column, height - row);
}

/* For close-packed rows that run forwards. Were it not inlined, GCC would drop its calls as idle.
 */
INLINE void prefetch_patch(const transform_job *job, const char *first, int64_t across,
                           int64_t down) {
    const int64_t row = (job->width - 1) * across + 1;
    const bool is_one_run = down <= row + CACHE_LINE;
    const int64_t run = is_one_run ? row + (job->height - 1) * down : row;
    for (int i = 0; i < (is_one_run ? 1 : job->height); i++)
        for (int64_t byte = 0; byte < run; byte += CACHE_LINE)
            PREFETCH(first + i * down + byte);
}

/* Does the odometer's patch, and moves it on to the next. */
static void take_patch(const transform_job *job, odometer *at) {
    const blas1_transform *t = job->t;
    const int x_size = type_size(t->x_type);
    const int z_size = type_size(t->z_type);
    const int width = (int)min64(job->width, job->columns.extent - at->digits[0] * job->width);
    const int height = (int)min64(job->height, job->rows.extent - at->digits[1] * job->height);
    patch x = {(char *)t->x + at->x * x_size, job->columns.x_stride, job->rows.x_stride, 0};
    patch z = {(char *)t->z + at->z * z_size, job->columns.z_stride, job->rows.z_stride, 0};
    move_odometer(at, 1);
    const char *next_x = (const char *)t->x + at->x * x_size;
    const char *next_z = (const char *)t->z + at->z * z_size;
    if (job->ways > 1) {
        prefetch_patch(job, next_z, z.across * z_size, z.down * z_size);
        prefetch_patch(job, next_x, x.across * x_size, x.down * x_size);
    } else if (job->exceeds_cache) {
        x.next = next_x - (char *)x.first;
        z.next = job->width * z_size <= FOLLOWED_ROW_BYTES ? next_z - (char *)z.first : 0;
    }
    run_patch(job, x, z, width, height);
}

static void run_patches(const void *shared, int64_t first, int64_t end) {
    const transform_job *job = shared;
    const int64_t apart = divide_up(end - first, job->ways);
    odometer at[PATCH_WAYS];
    for (int way = 0; way < job->ways; way++)
        start_odometer(&at[way], job->steps, job->rank, first + way * apart);
    for (int64_t i = first; i < first + apart; i++)
        for (int way = 0; way < job->ways && i + way * apart < end; way++)
            take_patch(job, &at[way]);
}

/* Moves n elements between an array, from where its odometer stands, and a buffer. */
static void move_elements(const transform_job *job, odometer *at, bool is_x, const void *array,
                          int size, void *buffer, int n) {
    for (int done = 0; done < n;) {
        const int run = (int)min64(n - done, at->axes[0].extent - at->digits[0]);
        const patch in_array = {(char *)array + (at->x + at->z) * size,
                                at->axes[0].x_stride + at->axes[0].z_stride, 0, 0};
        const patch in_buffer = {(char *)buffer + (int64_t)done * size, 1, 0, 0};
        job->copy(size, is_x ? in_buffer : in_array, is_x ? in_array : in_buffer, &in_array, run,
                  1);
        move_odometer(at, run);
        done += run;
    }
}

enum { UNPAIRED_PIECE = TRANSFORM_PIECE / 2 };

/* When x and z have no axes in common, each is walked on its own. */
static void run_unpaired(const void *shared, int64_t first, int64_t end) {
    const transform_job *job = shared;
    const blas1_transform *t = job->t;
    uint64_t x_buffer[UNPAIRED_PIECE];
    uint64_t z_buffer[UNPAIRED_PIECE];
    odometer x;
    odometer z;
    start_odometer(&x, t->axes, t->z_first, first * UNPAIRED_PIECE);
    start_odometer(&z, t->axes + t->z_first, t->rank - t->z_first, first * UNPAIRED_PIECE);
    for (int64_t piece = first; piece < end; piece++) {
        const int n = (int)min64(UNPAIRED_PIECE, t->count - piece * UNPAIRED_PIECE);
        move_elements(job, &x, true, t->x, type_size(t->x_type), x_buffer, n);
        job->kernel(t, (patch){x_buffer, 1, 0, 0}, (patch){z_buffer, 1, 0, 0}, n, 1);
        move_elements(job, &z, false, t->z, type_size(t->z_type), z_buffer, n);
    }
}

static blas1_axis in_steps_of(blas1_axis axis, int length) {
    const int64_t steps = (axis.extent - 1) / length + 1;
    return steps == 1 ? (blas1_axis){1, 0, 0}
                      : (blas1_axis){steps, axis.x_stride * length, axis.z_stride * length};
}

static bool is_close_packed(int64_t across, int64_t down, blas1_type type) {
    return across > 0 && across <= CACHE_LINE / 2 / type_size(type) && down >= 0;
}

/* Returns how many patches there are. */
static int64_t plan_patches(const cpu_tuning *tuning, double bytes, const schedule *c,
                            transform_job *job) {
    const blas1_transform *t = job->t;
    const int fastest = fastest_axis_of_x(t);
    const int row_axis = fastest ? fastest : 1;
    job->columns = t->axes[0];
    job->rows = t->rank > 1 ? t->axes[row_axis] : (blas1_axis){1, 0, 0};
    job->exceeds_cache = fastest && comes_from_memory(tuning, bytes);
    const bool interleaves =
        tuning->interleaves_patches && comes_from_memory(tuning, bytes) &&
        has_bandwidth_to_spare(c) && !is_heavy_op(t->op) &&
        is_close_packed(job->columns.x_stride, job->rows.x_stride, t->x_type) &&
        is_close_packed(job->columns.z_stride, job->rows.z_stride, t->z_type);
    job->ways = interleaves ? PATCH_WAYS : 1;
    job->long_row = is_hot_transform(t) ? 64 / type_size(t->x_type) : 128;
    /* A few doubles that lie together are as quickly picked apart as turned. */
    job->reads_in_place =
        reads_any_row(t) && (!fastest || (type_size(t->x_type) == 8 && job->rows.extent <= 4));
    const bool needs_no_buffer = job->columns.x_stride == 1 && job->columns.z_stride == 1 &&
                                 job->columns.extent >= job->long_row;
    const int64_t widest = max64(type_size(t->x_type), type_size(t->z_type));
    const int64_t tile_bytes = fastest && tuning->has_small_tiles ? BUFFER_BYTES / 2 : BUFFER_BYTES;
    const int64_t tile_rows =
        tuning->has_small_tiles ? max64(16, CACHE_LINE / type_size(t->x_type)) : TILE_ROWS;
    const int64_t room = interleaves       ? WAY_PATCH_BYTES / widest
                         : needs_no_buffer ? DENSE_RUN
                                           : tile_bytes / widest;
    job->width =
        (int)min64(room / (fastest ? min64(tile_rows, job->rows.extent) : 1), job->columns.extent);
    job->height = (int)min64(room / job->width, job->rows.extent);
    job->steps[0] = in_steps_of(job->columns, job->width);
    job->steps[1] = in_steps_of(job->rows, job->height);
    job->rank = 2;
    int64_t patches = job->steps[0].extent * job->steps[1].extent;
    for (int i = 1; i < t->rank; i++)
        if (i != row_axis) {
            job->steps[job->rank++] = t->axes[i];
            patches *= t->axes[i].extent;
        }
    return patches;
}

blas1_status blas1_host_transform(blas1_context *context, const blas1_transform *transform) {
    host_state *state = context->state;
    /* s and the params may lie in z. */
    const uint64_t s_bits = load_bits(transform->s, type_size(transform->s_type), 0);
    uint64_t s = 0;
    double params[4] = {0, 0, 0, 0};
    blas1_transform t;
    memcpy(&t, transform,
           offsetof(blas1_transform, axes) + sizeof(blas1_axis) * (size_t)transform->rank);
    store_bits(&s, type_size(t.s_type), 0, s_bits);
    t.s = &s;
    if (t.params)
        t.params = memcpy(params, t.params, sizeof(double) * (size_t)parameter_count(t.op));

    transform_job job;
    job.t = &t;
    job.kernel = state->isa->transforms[work_index(&t)];
    job.copy = state->isa->copy_patch;
    const int touched = type_size(t.x_type) + type_size(t.z_type);
    const double bytes = touched * (double)t.count;
    const int effort = is_heavy_op(t.op) ? 128 : touched + 2 * type_size(t.z_type);
    schedule c =
        blas1_choose_schedule(&state->scheduler, context->threads, effort * (double)t.count);
    blas1_alternate_direction(&state->tuning, &c, bytes);
    if (t.z_first)
        blas1_run_job(&c, run_unpaired, &job, (t.count - 1) / UNPAIRED_PIECE + 1);
    else
        blas1_run_job(&c, run_patches, &job, plan_patches(&state->tuning, bytes, &c, &job));
    blas1_log_schedule(context, &c, NULL);
    return BLAS1_SUCCESS;
}
