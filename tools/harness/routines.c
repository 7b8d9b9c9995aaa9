#include "harness/routines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/operations/groups.h"

static const operation *const *const groups[] = {
    norm_operations,     extreme_operations,     dot_operations,   update_operations,
    rotation_operations, elementwise_operations, fused_operations, sundials_operations};

const routine *routines;
int routine_count;

[[gnu::constructor]] static void gather_routines(void) {
    routine *table = nullptr;
    for (int g = 0; g < COUNT_OF(groups); g++)
        for (const operation *const *op = groups[g]; *op; op++) {
            routine *grown =
                realloc(table, sizeof *table * (size_t)(routine_count + (*op)->routine_count));
            if (!grown)
                abort();
            table = grown;
            for (int i = 0; i < (*op)->routine_count; i++) {
                table[routine_count] = (*op)->routines[i];
                table[routine_count++].operation = *op;
            }
        }
    routines = table;
}

const routine *find_routine(const char *name, const char *types) {
    for (int i = 0; i < routine_count; i++)
        if (strcmp(routines[i].name, name) == 0 &&
            (!types || strcmp(routines[i].types, types) == 0))
            return &routines[i];
    return nullptr;
}

bool is_operation(const routine *r, const char *name) {
    for (int g = 0; g < COUNT_OF(groups); g++)
        for (const operation *const *op = groups[g]; *op; op++)
            if (strcmp((*op)->name, name) == 0)
                return r->operation == *op;
    fprintf(stderr, "no operation is named %s\n", name);
    abort();
}
