#include "program/history.h"

static bool is_within(const syntax *s, int inner, int outer) {
    return inner >= outer && inner < s->branches[outer].end;
}

history_entry blas1_extend_history(const syntax *s, const history_entry *entries, int latest,
                                   int in_branch) {
    while (latest != NONE && is_within(s, entries[latest].branch, in_branch))
        latest = entries[latest].earlier;
    return (history_entry){in_branch, latest};
}

/* Whether an assignment in `from` is overwritten by later ones, or never runs along with `reader`.
 */
static bool is_hidden(const syntax *s, const bool *is_covered, int from, int reader) {
    for (; !is_within(s, reader, from); from = s->branches[from].parent) {
        const int sibling = s->branches[from].sibling;
        if (is_covered[from] || (sibling != NONE && is_within(s, reader, sibling)))
            return true;
    }
    return false;
}

void blas1_find_reaching(const syntax *s, const history_entry *entries, int latest, int in_branch,
                         reaching *found) {
    bool is_covered[MAX_BRANCHES]; /* a later assignment is certain, once that branch is entered */
    memset(is_covered, 0, sizeof(bool) * (size_t)s->branch_count);
    found->count = 0;
    found->is_certain = false;
    for (int i = latest; i != NONE && !found->is_certain; i = entries[i].earlier) {
        int covered = entries[i].branch;
        if (is_hidden(s, is_covered, covered, in_branch))
            continue;
        found->entries[found->count++] = i;
        is_covered[covered] = true;
        while (s->branches[covered].sibling != NONE && is_covered[s->branches[covered].sibling]) {
            covered = s->branches[covered].parent;
            is_covered[covered] = true;
        }
        found->is_certain = is_within(s, in_branch, covered);
    }
}
