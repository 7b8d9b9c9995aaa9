#include "harness/operands.h"

int list_operands(trial *t, operand **list) {
    operand *all[MAX_TRIAL_OPERANDS] = {&t->result, &t->denominators[0], &t->denominators[1]};
    int count = 0;
    for (int i = 0; i < MAX_VECTORS; i++)
        all[3 + i] = &t->vectors[i];
    for (int i = 0; i < MAX_SCALARS; i++)
        all[3 + MAX_VECTORS + i] = &t->scalars[i];
    for (int i = 0; i < MAX_TRIAL_OPERANDS; i++)
        if (all[i]->name && !all[i]->same_as)
            list[count++] = all[i];
    return count;
}
