/* Finding or compiling the plan for a run's arguments, and filling in its image. */
#include "program/binding.h"

#include <inttypes.h>

#include "platform/text.h"
#include "program/words.h"

/* A caller that cycles through more signatures than this compiles them again. */
enum { MAX_PLANS = 64 };

blas1_status blas1_start_binding(blas1_context *context, const char *text, binding *b) {
    memset(b, 0, sizeof *b);
    const blas1_status status = blas1_parse_program(context, text, &b->syntax);
    if (status)
        return status;
    b->arguments = malloc(sizeof *b->arguments * ((size_t)b->syntax.parameter_count + 1));
    return b->arguments ? BLAS1_SUCCESS : out_of_memory(context);
}

static void free_plans(plan *p) {
    while (p) {
        plan *next = p->next;
        blas1_free_plan(p);
        p = next;
    }
}

void blas1_free_binding(binding *b) {
    free_plans(b->plans);
    free(b->arguments);
    blas1_free_syntax(&b->syntax);
}

static blas1_status choose_plan(blas1_context *context, binding *b, const signature *wanted) {
    const size_t size = offsetof(signature, arguments) +
                        sizeof(argument_signature) * (size_t)b->syntax.parameter_count;
    plan **link = &b->plans;
    for (int i = 1; *link && memcmp(&(*link)->signature, wanted, size) != 0; i++) {
        if (i == MAX_PLANS) {
            free_plans(*link);
            *link = NULL;
        } else {
            link = &(*link)->next;
        }
    }
    const blas1_status status =
        *link ? BLAS1_SUCCESS : blas1_compile_program(context, &b->syntax, wanted, link);
    plan *chosen = *link;
    if (!chosen)
        return status;
    *link = chosen->next;
    chosen->next = b->plans;
    b->plans = chosen;
    return BLAS1_SUCCESS;
}

static blas1_status broadcast(blas1_context *context, binding *b) {
    const shapes *found = &b->plans->shapes;
    uint8_t owners[BLAS1_MAX_RANK] = {0};
    for (int axis = 0; axis < found->rank; axis++)
        b->extents[axis] = 1;
    for (int i = 0; i < b->syntax.parameter_count; i++) {
        const int64_t *own = b->arguments[i].extents;
        uint32_t placed = found->parameters[i].placed;
        for (int axis = 0; placed; axis++, placed >>= 1) {
            const int64_t extent = placed & 1 ? *own++ : 1;
            if (extent == 1)
                continue;
            if (b->extents[axis] != 1 && b->extents[axis] != extent)
                return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE,
                                  "the shapes do not broadcast: along axis %d, '%.*s' has %" PRId64
                                  " elements, but '%.*s' has %" PRId64,
                                  axis, NAME_OF(b->syntax.variables[i]), extent,
                                  NAME_OF(b->syntax.variables[owners[axis]]), b->extents[axis]);
            b->extents[axis] = extent;
            owners[axis] = (uint8_t)i;
        }
    }
    return BLAS1_SUCCESS;
}

/* Empty axes count as 1, since a reduction may remove them. Returns -1 from 2^62 on. */
static int64_t broadcast_count(const binding *b) {
    int64_t count = 1;
    for (int axis = 0; axis < b->plans->shapes.rank; axis++) {
        const int64_t extent = max64(b->extents[axis], 1);
        if ((count | extent) >> 31 != 0 && count > (INT64_MAX >> 1) / extent)
            return -1;
        count *= extent;
    }
    return count;
}

static void bind_operands(const binding *b) {
    const plan *p = b->plans;
    program_operand *operands = (program_operand *)operands_of(p->image);
    int tables = 0;
    for (int i = 0; i < p->operand_count; i++) {
        const operand_source *source = &p->operands[i];
        const bound_argument *a = &b->arguments[source->parameter];
        if (source->kind == OPERAND_POSITION) {
            operands[i] = (program_operand){.type = BLAS1_TYPE_I64, .is_position = true};
            continue;
        }
        const blas1_type type = part_type(a->type);
        operands[i] =
            (program_operand){(uintptr_t)a->data + (uintptr_t)(source->part * type_size(type)),
                              (uint8_t)type, false, type != a->type, (uint8_t)tables};
        if (source->kind != OPERAND_TABLE)
            continue;
        const variable *name = &b->syntax.variables[source->parameter];
        program_table *table = (program_table *)&tables_of(p->image)[tables++];
        table->length = a->count;
        table->step = a->count > 1 ? a->strides[0] * type_size(a->type) : 0;
        if (!table->name[0])
            blas1_format(table->name, sizeof table->name, "'%.*s' of %.*s",
                         (int)min64(name->length, 32), name->name, NAME_OF(b->syntax.name));
    }
}

static blas1_status find_plan(blas1_context *context, binding *b, signature *wanted) {
    for (;; wanted->has_long_positions = true) {
        blas1_status status = choose_plan(context, b, wanted);
        if (!status)
            status = broadcast(context, b);
        if (status)
            return status;
        const int64_t count = broadcast_count(b);
        if (count < 0)
            return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE,
                              "the broadcast shape has 2^62 elements or more");
        if (wanted->has_long_positions || count >> SHORT_POSITION_BITS == 0)
            return BLAS1_SUCCESS;
    }
}

blas1_status blas1_bind(blas1_context *context, binding *b, int count, const blas1_arg *args) {
    signature wanted;
    if (count != b->syntax.parameter_count)
        return blas1_fail(context, BLAS1_ERROR_INVALID_SIZE,
                          "count is %d, but the program has %d parameters", count,
                          b->syntax.parameter_count);
    if (count > 0 && !args)
        return blas1_fail(context, BLAS1_ERROR_INVALID_POINTER, "args is null");
    if (b->is_bound && blas1_has_same_arguments(b, args))
        return BLAS1_SUCCESS;
    b->is_bound = false;
    blas1_status status = blas1_describe_arguments(context, b, args, &wanted);
    if (!status)
        status = find_plan(context, b, &wanted);
    if (status)
        return status;
    bind_operands(b);
    for (int i = 0; i < b->plans->image->passes; i++)
        blas1_bind_axes(b, i);
    b->is_bound = true;
    return BLAS1_SUCCESS;
}

static void *part_address(const binding *b, int parameter, int part) {
    const bound_argument *a = &b->arguments[parameter];
    return a->data + (ptrdiff_t)part * type_size(part_type(a->type));
}

static word immediate_at(const word *immediates, int index) {
    return index == NO_REGISTER ? 0 : immediates[index];
}

void blas1_read_host_scalars(const binding *b) {
    const plan *p = b->plans;
    word *immediates = (word *)immediates_of(p->image);
    for (int i = 0; i < p->host_code_length; i++) {
        const instruction in = p->host_code[i];
        if (in.op == NODE_HOST_SCALAR)
            immediates[in.z] =
                blas1_read_word(part_type(b->arguments[in.d].type), part_address(b, in.d, in.c));
        else if (in.op == NODE_EXTENT || in.op == NODE_SIZE)
            immediates[in.z] =
                (word)count_along(in.op == NODE_SIZE ? b->arguments[in.d].extents : b->extents,
                                  in.a | (uint32_t)in.b << 16);
        else if (in.op == OP_SKIP)
            i += immediates[in.a] ? 0 : in.d;
        else
            immediates[in.z] = blas1_compute_word(
                in.op, in.flags, immediates[in.a], immediate_at(immediates, in.b),
                immediate_at(immediates, in.c), immediate_at(immediates, in.d));
    }
}

void blas1_write_host_scalars(const binding *b, const word *results) {
    for (int i = 0; i < b->plans->result_count; i++) {
        const host_result *r = &b->plans->results[i];
        blas1_write_word(part_type(b->arguments[r->parameter].type),
                         part_address(b, r->parameter, r->part), results[i]);
    }
}
