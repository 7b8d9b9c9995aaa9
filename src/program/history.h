/* Which assignments to a variable can reach a read of it, across the branches of `if`s. */
#ifndef BLAS1_PROGRAM_HISTORY_H
#define BLAS1_PROGRAM_HISTORY_H

#include "program/syntax.h"

/* One assignment, linked to the last one before it that it does not always overwrite. */
typedef struct history_entry {
    int branch, earlier;
} history_entry;

/* `latest` is the variable's last entry so far, or NONE. */
history_entry blas1_extend_history(const syntax *s, const history_entry *entries, int latest,
                                   int in_branch);

typedef struct reaching {
    int count;
    bool is_certain;           /* one of them has run, whichever way the conditions went */
    int entries[MAX_BRANCHES]; /* the latest first */
} reaching;

void blas1_find_reaching(const syntax *s, const history_entry *entries, int latest, int in_branch,
                         reaching *found);

#endif
