/* The lane code of one sweep: choosing its work, ordering its stores, and allocating registers. */
#include "program/generator.h"

typedef enum item_kind { ITEM_IMPORT, ITEM_LOAD, ITEM_WORK, ITEM_STORE, ITEM_DONE } item_kind;

/* An instruction whose inputs are other items. */
typedef struct item {
    item_kind kind;
    instruction in;
    int inputs[GUARD_INPUT + 1];
    int parameter; /* that it loads or stores, or NONE */
    int uses, running_uses;
    int lane_register;
} item;

typedef struct sweep_builder {
    generator *generator;
    item *items;
    int count;
    int *order, length; /* of the body */
    int imports, accumulators;
    uint32_t stored;
    int unmet_reads[MAX_PARAMETERS]; /* uses of each parameter's loads that are not yet in order */
} sweep_builder;

static int add_item(sweep_builder *b, item_kind kind, instruction in) {
    b->items[b->count] = (item){kind, in, {NONE, NONE, NONE, NONE, NONE}, NONE, 0, 0, NONE};
    return b->count++;
}

static void set_input(sweep_builder *b, int user, int which, int input) {
    b->items[user].inputs[which] = input;
    if (input != NONE)
        b->items[input].uses++;
}

/* A lane value's item is already there. A scalar's is made on first use. */
static int item_of(sweep_builder *b, int index) {
    generator *g = b->generator;
    if (index == NONE)
        return NONE;
    const node *n = &g->graph->nodes[index];
    placement *place = &g->placements[index];
    if (lives_in_lanes(g, n))
        return place->item;
    const int scalar = n->is_float && !g->is_wide ? place->narrowed : place->value;
    for (int i = 0; i < b->count; i++)
        if (b->items[i].kind == ITEM_IMPORT && b->items[i].in.a == scalar)
            return i;
    const int import = add_item(b, ITEM_IMPORT, new_instruction(OP_MOVE, b->imports, scalar, NONE));
    b->items[import].lane_register = b->imports++;
    return import;
}

static int add_load(sweep_builder *b, const node *n, int guard) {
    instruction in = new_instruction(OP_LOAD, NONE, NONE, NONE);
    in.d = (uint16_t)blas1_operand_of(b->generator, n, n->part);
    for (int i = 0; i < b->count; i++)
        if (b->items[i].kind == ITEM_LOAD && b->items[i].in.d == in.d &&
            b->items[i].inputs[GUARD_INPUT] == guard)
            return i;
    const int load = add_item(b, ITEM_LOAD, in);
    b->items[load].parameter = n->op == NODE_POSITION ? NONE : n->parameter;
    set_input(b, load, GUARD_INPUT, guard);
    return load;
}

/* A machine may read a load's lanes straight from memory. So one that is stored as it is, as in a
 * swap, is first copied out of the way of the store to its own array. */
static void add_store(sweep_builder *b, const node *n, int part, int value, int guard) {
    const item *source = &b->items[value];
    if (source->kind == ITEM_LOAD && source->parameter != NONE &&
        has_bit(b->stored, source->parameter)) {
        const int copy = add_item(b, ITEM_WORK, new_instruction(OP_MOVE, NONE, NONE, NONE));
        set_input(b, copy, 0, value);
        set_input(b, copy, GUARD_INPUT, guard);
        value = copy;
    }
    const int store = add_item(b, ITEM_STORE, new_instruction(OP_STORE, NONE, NONE, NONE));
    b->items[store].in.d = (uint16_t)blas1_operand_of(b->generator, n, part);
    b->items[store].parameter = n->parameter;
    set_input(b, store, 0, value);
    set_input(b, store, GUARD_INPUT, guard);
}

static int add_node_items(sweep_builder *b, int index) {
    generator *g = b->generator;
    const node *n = &g->graph->nodes[index];
    int inputs[GUARD_INPUT + 1];
    for (int i = 0; i <= GUARD_INPUT; i++)
        inputs[i] = item_of(b, blas1_input_of(g, n, i));
    if (is_load(g, n))
        return add_load(b, n, inputs[GUARD_INPUT]);
    for (int part = 0; n->op == OP_STORE && part < 2 && inputs[part] != NONE; part++)
        add_store(b, n, part, inputs[part], inputs[GUARD_INPUT]);
    if (n->op == OP_STORE)
        return NONE;
    instruction in =
        new_instruction(g->is_wide ? opcode_in_64_bits(n->op, n->flags) : n->op, NONE, NONE, NONE);
    in.flags = g->is_wide ? n->flags : 0;
    if (is_reduction_opcode(n->op)) {
        in.z = (uint16_t)g->placements[index].subtotal;
        in.d = (uint16_t)b->accumulators++;
    } else if (!is_pure_opcode(n->op)) {
        in.d = (uint16_t)blas1_operand_of(g, n, n->part);
    }
    const int added = add_item(b, ITEM_WORK, in);
    for (int i = 0; i <= GUARD_INPUT; i++)
        set_input(b, added, i, inputs[i]);
    return added;
}

/* Marks the nodes of the sweep, and returns how many there are. */
static int mark_sweep(sweep_builder *b, int stage, bool is_last) {
    generator *g = b->generator;
    int marked = 0;
    for (int i = g->graph->count - 1; i >= 0; i--) {
        const node *n = &g->graph->nodes[i];
        placement *place = &g->placements[i];
        if (place->pass != g->pass || !works_in_lanes(g, n))
            continue;
        if (is_root_of_pass(g, i) ? is_last
                                  : is_reduction_opcode(n->op) && place->stage == stage + 1)
            place->sweep = g->sweep_count;
        if (place->sweep != g->sweep_count)
            continue;
        marked++;
        b->stored |= n->op == OP_STORE ? UINT32_C(1) << n->parameter : 0;
        for (int j = 0; j < GUARD_INPUT; j++) {
            const int input = blas1_input_of(g, n, j);
            if (input != NONE && lives_in_lanes(g, &g->graph->nodes[input]))
                g->placements[input].sweep = g->sweep_count;
        }
    }
    return marked;
}

/* Most of a solver's arithmetic is y + a * x, which then takes one instruction. */
static void fuse_product(sweep_builder *b, item *sum) {
    if ((sum->in.op != OP_ADD && sum->in.op != OP_SUBTRACT) || sum->in.flags)
        return;
    for (int side = 1; side >= (sum->in.op == OP_ADD ? 0 : 1); side--) {
        item *product = &b->items[sum->inputs[side]];
        if (product->in.op != OP_MULTIPLY || product->in.flags || product->uses != 1 ||
            product->inputs[GUARD_INPUT] != sum->inputs[GUARD_INPUT])
            continue;
        sum->in.op = sum->in.op == OP_ADD ? OP_ADD_PRODUCT : OP_SUBTRACT_PRODUCT;
        sum->inputs[0] = sum->inputs[1 - side];
        sum->inputs[1] = product->inputs[0];
        sum->inputs[2] = product->inputs[1];
        product->kind = ITEM_DONE;
        return;
    }
}

static void count_reads(sweep_builder *b, const item *user, int change) {
    for (int i = 0; i < GUARD_INPUT; i++) {
        const item *input = user->inputs[i] == NONE ? NULL : &b->items[user->inputs[i]];
        if (input && input->kind == ITEM_LOAD && input->parameter != NONE)
            b->unmet_reads[input->parameter] += change;
    }
}

/* A store follows its value as soon as its array's old elements have had their last use. */
static void order_body(sweep_builder *b) {
    int stores[2 * MAX_PARAMETERS];
    int waiting = 0;
    for (int i = 0; i < b->count; i++) {
        if (b->items[i].kind == ITEM_WORK)
            count_reads(b, &b->items[i], 1);
        if (b->items[i].kind == ITEM_STORE)
            stores[waiting++] = i;
    }
    for (int i = 0; i < b->count; i++) {
        if (b->items[i].kind == ITEM_WORK) {
            b->order[b->length++] = i;
            count_reads(b, &b->items[i], -1);
        }
        for (int j = waiting - 1; j >= 0; j--) {
            const item *store = &b->items[stores[j]];
            if (store->inputs[0] <= i && b->unmet_reads[store->parameter] == 0) {
                b->order[b->length++] = stores[j];
                stores[j] = stores[--waiting];
            }
        }
    }
}

static bool has_result(int op) {
    return is_pure_opcode(op) || op == OP_GATHER;
}

static void find_running_values(sweep_builder *b) {
    int running = NONE;
    int guard = NONE;
    for (int i = 0; i < b->length; i++) {
        item *it = &b->items[b->order[i]];
        const bool commutes =
            it->in.op == OP_ADD || it->in.op == OP_MULTIPLY || it->in.op == OP_DOT;
        running = it->inputs[GUARD_INPUT] == guard ? running : NONE;
        guard = it->inputs[GUARD_INPUT];
        if (commutes && it->inputs[1] == running) {
            it->inputs[1] = it->inputs[0];
            it->inputs[0] = running;
        }
        for (int j = 0; j < 3 && running != NONE; j++)
            if (it->inputs[j] == running) {
                it->in.flags |= (uint8_t)(A_IS_RUNNING << j);
                b->items[running].running_uses++;
            }
        running = has_result(it->in.op) ? b->order[i] : it->inputs[0];
    }
}

/* Returns how many registers there are, besides the imports and the one for transient values.
 * `free_registers` has room for them all. */
static int allocate_registers(sweep_builder *b, int *free_registers) {
    int used = 0;
    int free_count = 0;
    for (item *it = b->items; it < b->items + b->count; it++) {
        if (it->kind == ITEM_LOAD)
            it->lane_register = b->imports + used++;
        if (it->kind == ITEM_WORK && has_result(it->in.op) && it->running_uses == it->uses)
            it->in.flags |= IS_TRANSIENT;
    }
    for (int i = 0; i < b->length; i++) {
        item *it = &b->items[b->order[i]];
        for (int j = 0; j < GUARD_INPUT; j++) {
            item *input = it->inputs[j] == NONE ? NULL : &b->items[it->inputs[j]];
            if (input && --input->uses == 0 && input->lane_register >= b->imports)
                free_registers[free_count++] = input->lane_register;
        }
        if (has_result(it->in.op) && !(it->in.flags & IS_TRANSIENT))
            it->lane_register = free_count ? free_registers[--free_count] : b->imports + used++;
    }
    for (item *it = b->items; it < b->items + b->count; it++)
        if (it->in.flags & IS_TRANSIENT)
            it->lane_register = b->imports + used;
    return used;
}

static int register_of(const sweep_builder *b, int index) {
    return index == NONE ? NONE : b->items[index].lane_register;
}

static code_range emit_body(const sweep_builder *b) {
    const int first = b->generator->length;
    for (int i = 0; i < b->length; i++) {
        const item *it = &b->items[b->order[i]];
        instruction in = it->in;
        in.z = (uint16_t)it->lane_register;
        in.a = (uint16_t)register_of(b, it->inputs[0]);
        in.b = (uint16_t)register_of(b, it->inputs[1]);
        in.c = (uint16_t)register_of(b, it->inputs[2]);
        if (has_fourth_register(in.op))
            in.d = (uint16_t)register_of(b, it->inputs[3]);
        blas1_emit(b->generator, in, register_of(b, it->inputs[GUARD_INPUT]));
    }
    return blas1_end_range(b->generator, first);
}

/* The imports, the loads, or as ITEM_WORK the accumulators. */
static code_range emit_list(const sweep_builder *b, item_kind kind) {
    const int first = b->generator->length;
    for (const item *it = b->items; it < b->items + b->count; it++) {
        instruction in = it->in;
        if (it->kind != kind || (kind == ITEM_WORK && !is_reduction_opcode(in.op)))
            continue;
        if (kind == ITEM_LOAD) {
            in.z = (uint16_t)it->lane_register;
            in.a = (uint16_t)register_of(b, it->inputs[GUARD_INPUT]);
        }
        blas1_emit(b->generator, in, NONE);
    }
    return blas1_end_range(b->generator, first);
}

static bool converts_loads(const sweep_builder *b) {
    const plan *p = b->generator->plan;
    bool converts = false;
    for (const item *it = b->items; it < b->items + b->count; it++)
        converts |=
            it->kind == ITEM_LOAD && it->parameter != NONE &&
            !is_lane_type(b->generator->is_wide,
                          part_type((blas1_type)p->signature.arguments[it->parameter].type));
    return converts;
}

static program_sweep build_sweep(sweep_builder *b, int *free_registers) {
    generator *g = b->generator;
    program_sweep sweep = {0};
    for (int i = 0; i < g->graph->count; i++)
        if (g->placements[i].sweep == g->sweep_count)
            g->placements[i].item = add_node_items(b, i);
    for (int i = 0; i < b->count; i++)
        fuse_product(b, &b->items[i]);
    order_body(b);
    find_running_values(b);
    sweep.registers = (uint16_t)allocate_registers(b, free_registers);
    sweep.converts_loads = converts_loads(b);
    sweep.imports = emit_list(b, ITEM_IMPORT);
    sweep.loads = emit_list(b, ITEM_LOAD);
    sweep.body = emit_body(b);
    sweep.accumulators = emit_list(b, ITEM_WORK);
    return sweep;
}

void blas1_generate_sweep(generator *g, int stage, bool is_last) {
    sweep_builder b = {.generator = g};
    /* A complex store has the most items: three imports, two copies and two stores. */
    const size_t room = 7 * (size_t)mark_sweep(&b, stage, is_last) + 1;
    b.items = malloc(room * sizeof *b.items);
    b.order = malloc(2 * room * sizeof *b.order);
    if (b.items && b.order && MAKE_ROOM(g->sweeps, g->sweep_count)) {
        g->sweeps[g->sweep_count] = build_sweep(&b, b.order + room);
        g->sweep_count++;
    } else {
        g->graph->status = out_of_memory(g->graph->context);
    }
    free(b.items);
    free(b.order);
}
