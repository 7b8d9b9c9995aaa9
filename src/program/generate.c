/* From a scheduled graph to scalar code, and the whole compiler's driver. */
#include "program/generator.h"
#include "program/words.h"

/* When uniform code runs. Segment AFTER_FIRST_PASS + i is the epilogue of pass i. */
enum { ON_HOST, IN_PROLOGUE, AFTER_FIRST_PASS };

static const node *node_at(const generator *g, int index) {
    return &g->graph->nodes[index];
}

/* Whether the pass computes the node, rather than taking it from a uniform register. */
static bool is_in_pass(const generator *g, int index) {
    return g->placements[index].pass == g->pass;
}

/* Marks the nodes that the pass computes, and gives each its stage. Returns its number of sweeps.
 */
static int mark_pass(generator *g) {
    int sweeps = 1;
    for (int i = 0; i < g->graph->count; i++)
        g->placements[i].pass = is_root_of_pass(g, i) ? g->pass : NONE;
    for (int i = g->graph->count - 1; i >= 0; i--)
        for (int j = 0; j <= GUARD_INPUT && is_in_pass(g, i); j++) {
            const int input = blas1_input_of(g, node_at(g, i), j);
            if (input == NONE)
                continue;
            if (node_at(g, input)->varies)
                g->placements[input].pass = g->pass;
            else
                g->placements[input].is_live = true;
            g->placements[input].is_imported |=
                works_in_lanes(g, node_at(g, i)) && !lives_in_lanes(g, node_at(g, input));
        }
    for (int i = 0; i < g->graph->count; i++) {
        const node *n = node_at(g, i);
        int stage = 0;
        for (int j = 0; j < GUARD_INPUT && is_in_pass(g, i); j++) {
            const int input = blas1_input_of(g, n, j);
            if (input != NONE && node_at(g, input)->varies)
                stage = (int)max64(stage, g->placements[input].stage);
        }
        if (!is_in_pass(g, i))
            continue;
        sweeps = (int)max64(sweeps, stage + works_in_lanes(g, n));
        if (n->varies)
            g->placements[i].stage = stage + is_reduction_opcode(n->op);
    }
    return sweeps;
}

static bool needs_wide_lanes(const generator *g, const node *n) {
    const blas1_type type = part_type((blas1_type)g->plan->signature.arguments[n->parameter].type);
    bool needs =
        is_effect(n)
            ? n->op != OP_CHECK_INDEX && (type_size(type) == 8 || type == BLAS1_TYPE_U32)
            : is_rare_opcode(n->op) || (!is_reduction_opcode(n->op) && !fits_narrow_lane(n));
    for (int i = 0; i < GUARD_INPUT; i++) {
        const int input = blas1_input_of(g, n, i);
        needs |= input != NONE && !fits_narrow_lane(node_at(g, input));
    }
    return needs;
}

static void weigh_lane_node(generator *g, const node *n) {
    program_pass *pass = &g->passes[g->pass];
    const blas1_type type = (blas1_type)g->plan->signature.arguments[n->parameter].type;
    g->is_wide |= needs_wide_lanes(g, n);
    if (n->op == NODE_VERSION || n->op == OP_STORE)
        pass->element_bytes += (uint16_t)type_size(n->op == OP_STORE ? type : part_type(type));
    pass->costly_steps += n->op == OP_GATHER || (is_pure_opcode(n->op) && !is_light_opcode(n->op));
}

/* It also numbers the strided operands, which have to come first. */
static void survey_pass(generator *g) {
    pass_summary *summary = &g->plan->passes[g->pass];
    summary->axes = current_pass(g)->axes;
    summary->inner = current_pass(g)->inner;
    mark_pass(g);
    if (current_pass(g)->guard != NONE)
        g->placements[current_pass(g)->guard].is_live = true;
    for (int i = 0; i < g->graph->count; i++) {
        const node *n = node_at(g, i);
        const uint32_t bit = UINT32_C(1) << n->parameter;
        if (!is_in_pass(g, i))
            continue;
        if (works_in_lanes(g, n))
            weigh_lane_node(g, n);
        g->placements[i].is_live |= is_total(n);
        if (is_load(g, n) || n->op == OP_STORE)
            summary->uses[blas1_operand_of(g, n, n->part)] = true;
        if (n->op == OP_STORE && n->operands[1] != NONE)
            summary->uses[blas1_operand_of(g, n, 1)] = true;
        summary->reads |= n->op == NODE_VERSION ? bit : 0;
        summary->writes |= n->op == OP_STORE ? bit : 0;
        summary->gathers |= n->op == OP_GATHER ? bit : 0;
        summary->scatters |= n->op == OP_SCATTER || n->op == OP_SCATTER_ADD ? bit : 0;
        summary->reductions += is_reduction_opcode(n->op);
        g->plan->reads |= (n->op == NODE_VERSION && n->detail == 0) || n->op == OP_GATHER ? bit : 0;
    }
}

/* A uniform node may be a version that only stands for its operand. */
static int uniform_node(const generator *g, int index) {
    const node user = new_node(OP_MOVE, index, NONE);
    return blas1_input_of(g, &user, 0);
}

static void mark_uniform_code(generator *g) {
    for (int i = 0; i < g->graph->result_count; i++)
        g->placements[uniform_node(g, g->graph->results[i].node)].is_live = true;
    for (int i = g->graph->count - 1; i >= 0; i--) {
        const node *n = node_at(g, i);
        g->placements[i].is_live |= is_effect(n) && n->varies == 0;
        for (int j = is_total(n) ? GUARD_INPUT : 0; j <= GUARD_INPUT && g->placements[i].is_live;
             j++)
            if (blas1_input_of(g, n, j) != NONE)
                g->placements[blas1_input_of(g, n, j)].is_live = true;
    }
    for (int i = 0; i < g->graph->count; i++) {
        const node *n = node_at(g, i);
        if (!g->placements[i].is_live)
            continue;
        /* Every block of a GPU runs the prologue, so effects wait for an epilogue. */
        int segment = is_total(n)    ? AFTER_FIRST_PASS + g->schedule->pass_of[i]
                      : is_effect(n) ? (g->schedule->count > 0 ? AFTER_FIRST_PASS : IN_PROLOGUE)
                      : n->op == NODE_VERSION || n->op == OP_GATHER ? IN_PROLOGUE
                                                                    : ON_HOST;
        for (int j = 0; j <= GUARD_INPUT && !is_total(n); j++)
            if (blas1_input_of(g, n, j) != NONE)
                segment = (int)max64(segment, g->placements[blas1_input_of(g, n, j)].stage);
        g->placements[i].stage = segment;
        if (n->op == NODE_VERSION || n->op == NODE_HOST_SCALAR || n->op == OP_GATHER)
            g->plan->reads |= UINT32_C(1) << n->parameter;
    }
}

static bool is_narrowed(const generator *g, int index) {
    return g->placements[index].is_imported && node_at(g, index)->is_float && !g->is_wide;
}

/* Gives a node its scalar registers from `next` on, and returns the first that is left. */
static int give_registers(generator *g, int index, int next) {
    placement *place = &g->placements[index];
    place->value = is_effect(node_at(g, index)) ? NONE : next++;
    place->narrowed = is_narrowed(g, index) ? next++ : NONE;
    place->subtotal = next;
    return next + (is_reduction_opcode(node_at(g, index)->op) ? 2 : 0);
}

static int give_uniform_registers(generator *g, bool on_host, int next) {
    for (int i = 0; i < g->graph->count; i++)
        if (g->placements[i].is_live && (g->placements[i].stage == ON_HOST) == on_host)
            next = give_registers(g, i, next);
    return next;
}

static int input_register(const generator *g, const node *n, int which) {
    const int input = blas1_input_of(g, n, which);
    return input == NONE ? NONE : g->placements[input].value;
}

static instruction scalar_instruction(generator *g, int index) {
    const node *n = node_at(g, index);
    const placement *place = &g->placements[index];
    if (is_reduction_opcode(n->op))
        return new_instruction(n->finish, place->value, place->subtotal, place->subtotal + 1);
    instruction in = new_instruction(opcode_in_64_bits(n->op, n->flags), place->value,
                                     input_register(g, n, 0), input_register(g, n, 1));
    in.flags = n->flags;
    in.c = (uint16_t)input_register(g, n, 2);
    if (n->op > NODE_CONSTANT)
        return (instruction){
            n->op,   0,           in.z, (uint16_t)n->detail, (uint16_t)(n->detail >> 16),
            n->part, n->parameter};
    in.d = (uint16_t)(is_pure_opcode(n->op) ? input_register(g, n, 3)
                                            : blas1_operand_of(g, n, n->part));
    return in;
}

/* A load is in a list of its own, and a constant is in the image from the start. */
static void emit_scalar_node(generator *g, int index) {
    const node *n = node_at(g, index);
    const int guard = input_register(g, n, GUARD_INPUT);
    if (n->op == NODE_CONSTANT)
        return;
    if (!is_load(g, n)) {
        instruction in = scalar_instruction(g, index);
        blas1_emit(g, in, guard);
        if (n->op == OP_STORE && n->operands[1] != NONE) {
            in.a = in.b;
            in.d = (uint16_t)blas1_operand_of(g, n, 1);
            blas1_emit(g, in, guard);
        }
    }
    const placement *place = &g->placements[index];
    if (is_narrowed(g, index))
        blas1_emit(g, new_instruction(OP_NARROW, place->narrowed, place->value, NONE), guard);
}

static bool is_row_node(const generator *g, int index) {
    const node *n = node_at(g, index);
    return is_in_pass(g, index) && n->varies && !lives_in_lanes(g, n);
}

static code_range emit_scalar_loads(generator *g) {
    const int first = g->length;
    for (int i = 0; i < g->graph->count; i++) {
        const node *n = node_at(g, i);
        if (!(g->pass == NONE ? g->placements[i].is_live : is_row_node(g, i)) || !is_load(g, n))
            continue;
        instruction in = new_instruction(OP_LOAD, g->placements[i].value,
                                         input_register(g, n, GUARD_INPUT), NONE);
        in.d = (uint16_t)blas1_operand_of(g, n, n->part);
        blas1_emit(g, in, NONE);
    }
    return blas1_end_range(g, first);
}

static code_range emit_uniform_code(generator *g, int segment) {
    const int first = g->length;
    g->pass = NONE;
    for (int i = 0; i < g->graph->count; i++)
        if (g->placements[i].is_live && g->placements[i].stage == segment)
            emit_scalar_node(g, i);
    return blas1_end_range(g, first);
}

/* Effects and totals wait for the last stage, which on a GPU only one block runs for each row. */
static code_range emit_row_code(generator *g, int stage, bool is_last, int first_row_register) {
    const int first = g->length;
    int next_total = first_row_register;
    for (int i = 0; i < g->graph->count; i++) {
        const node *n = node_at(g, i);
        if (is_row_node(g, i) && (is_effect(n) ? is_last : g->placements[i].stage == stage))
            emit_scalar_node(g, i);
        if (!is_last || !is_in_pass(g, i) || !is_total(n))
            continue;
        const int subtotal = g->placements[i].subtotal;
        instruction in = works_in_lanes(g, n)
                             ? new_instruction(OP_MERGE, next_total, subtotal, subtotal + 1)
                             : new_instruction(n->op, next_total, input_register(g, n, 0),
                                               input_register(g, n, 1));
        in.d = n->op;
        blas1_emit(g, in, input_register(g, n, GUARD_INPUT));
        next_total += 2;
    }
    return blas1_end_range(g, first);
}

/* While the pass is generated, a total's `subtotal` is that of one row. */
static void give_row_registers(generator *g, program_pass *pass, int uniforms) {
    const int first = g->length;
    for (int i = 0; i < g->graph->count; i++)
        if (is_in_pass(g, i) && is_total(node_at(g, i)))
            blas1_emit(g, new_instruction(node_at(g, i)->op, g->placements[i].subtotal, NONE, NONE),
                       NONE);
    pass->totals = blas1_end_range(g, first);
    int next = uniforms + 2 * range_length(pass->totals);
    for (int i = 0; i < g->graph->count; i++) {
        if (is_row_node(g, i))
            next = give_registers(g, i, next);
        if (is_in_pass(g, i) && is_total(node_at(g, i))) {
            g->placements[i].subtotal = next;
            next += 2;
        }
    }
    pass->row_registers = (uint16_t)(next - uniforms);
}

static void generate_pass(generator *g, int number, int uniforms) {
    program_pass *pass = &g->passes[number];
    g->pass = number;
    const int sweeps = mark_pass(g);
    const bool has_rows = current_pass(g)->inner != current_pass(g)->axes;
    const int guard = current_pass(g)->guard;
    pass->guard = (uint16_t)(guard == NONE ? NONE : g->placements[guard].value);
    pass->scatters = g->plan->passes[number].scatters != 0;
    if (has_rows) {
        give_row_registers(g, pass, uniforms);
        pass->row_loads = emit_scalar_loads(g);
        pass->row_prologue = emit_row_code(g, 0, false, uniforms);
    }
    pass->first_sweep = (uint16_t)g->sweep_count;
    for (int i = 0; i < sweeps && !g->graph->status; i++) {
        blas1_generate_sweep(g, i, i == sweeps - 1);
        if (has_rows && !g->graph->status)
            g->sweeps[g->sweep_count - 1].after =
                emit_row_code(g, i + 1, i == sweeps - 1, uniforms);
    }
    pass->end_sweep = (uint16_t)g->sweep_count;
    for (int i = 0, next = pass->totals.first; next < pass->totals.end; i++)
        if (is_in_pass(g, i) && is_total(node_at(g, i)))
            g->placements[i].subtotal = g->code[next++].z;
    pass->epilogue = emit_uniform_code(g, AFTER_FIRST_PASS + number);
}

/* Reserves room in the image, at a multiple of 8. */
static uint32_t reserve(program_image *header, size_t bytes) {
    const uint32_t at = header->bytes;
    header->bytes += (uint32_t)(bytes + 7) / 8 * 8;
    return at;
}

static void copy_into(program_image *image, uint32_t at, const void *from, size_t bytes) {
    if (bytes > 0)
        memcpy((char *)image + at, from, bytes);
}

static void fill_constants(const generator *g, word *immediates) {
    for (int i = 0; i < g->graph->count; i++) {
        const placement *place = &g->placements[i];
        if (!place->is_live || node_at(g, i)->op != NODE_CONSTANT)
            continue;
        immediates[place->value] = node_at(g, i)->detail;
        if (is_narrowed(g, i))
            immediates[place->narrowed] =
                blas1_compute_word(OP_NARROW, 0, node_at(g, i)->detail, 0, 0, 0);
    }
}

static void raise_to(uint16_t *maximum, int value) {
    *maximum = (uint16_t)max64(*maximum, value);
}

/* The binder fills in the operands, the tables and the axes. */
static void assemble(generator *g, program_image header) {
    plan *p = g->plan;
    const size_t passes_size = sizeof(program_pass) * header.passes;
    const size_t sweeps_size = sizeof(program_sweep) * (size_t)g->sweep_count;
    const size_t code_size = sizeof(instruction) * (size_t)g->length;
    for (int i = 0; i < p->operand_count; i++)
        header.tables += p->operands[i].kind == OPERAND_TABLE;
    for (int i = 0; i < header.passes; i++)
        raise_to(&header.max_row_registers, g->passes[i].row_registers);
    for (int i = 0; i < g->sweep_count; i++) {
        const program_sweep *sweep = &g->sweeps[i];
        raise_to(&header.max_lane_registers, range_length(sweep->imports) + sweep->registers + 1);
        raise_to(&header.max_accumulators, range_length(sweep->accumulators));
    }
    reserve(&header, sizeof header);
    header.operands_at = reserve(&header, sizeof(program_operand) * (size_t)p->operand_count);
    header.tables_at = reserve(&header, sizeof(program_table) * header.tables);
    header.passes_at = reserve(&header, passes_size);
    header.sweeps_at = reserve(&header, sweeps_size);
    header.code_at = reserve(&header, code_size);
    header.immediates_at = reserve(&header, sizeof(word) * header.immediates);
    for (int i = 0; i < header.passes; i++)
        g->passes[i].axes_at = reserve(&header, sizeof(int64_t) * (header.strided_operands + 1U) *
                                                    (size_t)count_bits(p->passes[i].axes));
    p->image = calloc(1, header.bytes);
    if (!p->image) {
        g->graph->status = out_of_memory(g->graph->context);
        return;
    }
    *p->image = header;
    copy_into(p->image, header.passes_at, g->passes, passes_size);
    copy_into(p->image, header.sweeps_at, g->sweeps, sweeps_size);
    copy_into(p->image, header.code_at, g->code, code_size);
    fill_constants(g, (word *)immediates_of(p->image));
}

static void generate(generator *g) {
    plan *p = g->plan;
    program_image header = {.passes = (uint16_t)g->schedule->count};
    for (int i = 0; i < g->graph->count; i++)
        g->placements[i].sweep = NONE;
    for (g->pass = 0; g->pass < header.passes; g->pass++)
        survey_pass(g);
    g->pass = NONE;
    mark_uniform_code(g);
    header.is_wide = g->is_wide;
    header.strided_operands = (uint16_t)p->operand_count;
    header.immediates = (uint16_t)give_uniform_registers(g, true, 0);
    header.uniforms = (uint16_t)give_uniform_registers(g, false, header.immediates);

    p->host_code_length = emit_uniform_code(g, ON_HOST).end;
    p->host_code = g->code;
    g->code = NULL;
    g->length = 0;

    header.loads = emit_scalar_loads(g);
    header.prologue = emit_uniform_code(g, IN_PROLOGUE);
    for (int i = 0; i < header.passes; i++)
        generate_pass(g, i, header.uniforms);
    const int first = g->length;
    for (p->result_count = 0; p->result_count < g->graph->result_count; p->result_count++) {
        const host_result result = g->graph->results[p->result_count];
        p->results[p->result_count] = result;
        blas1_emit(
            g,
            new_instruction(OP_MOVE, NONE, g->placements[uniform_node(g, result.node)].value, NONE),
            NONE);
    }
    header.results = blas1_end_range(g, first);
    if (!g->graph->status)
        assemble(g, header);
}

static blas1_status generate_plan(graph *source, const schedule *order, plan *p) {
    generator g = {.graph = source,
                   .schedule = order,
                   .plan = p,
                   .placements = calloc((size_t)source->count, sizeof(placement)),
                   .is_wide = source->in_double,
                   .open_skip = NONE,
                   .passes = calloc((size_t)order->count + 1, sizeof(program_pass))};
    p->in_double = source->in_double;
    p->passes = calloc((size_t)order->count + 1, sizeof *p->passes);
    if (g.placements && g.passes && p->passes)
        generate(&g);
    else
        source->status = out_of_memory(source->context);
    free(g.placements);
    free(g.passes);
    free(g.sweeps);
    free(g.code);
    return source->status;
}

/* Storing only each output's last value moves the fewest bytes. Where that has no schedule, every
 * assignment is stored, as the statements say. */
static blas1_status compile(blas1_context *context, const syntax *s, plan *p) {
    blas1_status status = blas1_find_shapes(context, s, &p->signature, &p->shapes);
    for (int stores_eagerly = 0; !status && !p->image; stores_eagerly++) {
        graph g;
        schedule order = {0};
        status = blas1_build_graph(context, s, &p->signature, &p->shapes, stores_eagerly, &g);
        if (!status) {
            status = blas1_schedule(s, &p->shapes, &g, &order);
            if (!status)
                status = generate_plan(&g, &order, p);
            else if (status == BLAS1_ERROR_INVALID_VALUE && !stores_eagerly)
                status = BLAS1_SUCCESS;
        }
        free_schedule(&order);
        free(g.nodes);
    }
    return status;
}

blas1_status blas1_compile_program(blas1_context *context, const syntax *s,
                                   const signature *arguments, plan **compiled) {
    plan *p = calloc(1, sizeof *p);
    if (!p)
        return out_of_memory(context);
    p->signature = *arguments;
    const blas1_status status = compile(context, s, p);
    if (status)
        blas1_free_plan(p);
    else
        *compiled = p;
    return status;
}

void blas1_free_plan(plan *p) {
    free(p->image);
    free(p->passes);
    free(p->host_code);
    free(p);
}
