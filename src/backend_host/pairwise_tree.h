/* Merging partials as they come, so that they end up added as a balanced binary tree. That bounds
 * the rounding error, and gives the same bits however the work was split at the tree's forks. */
#ifndef BLAS1_HOST_PAIRWISE_TREE_H
#define BLAS1_HOST_PAIRWISE_TREE_H

#include "ops/accumulator.h"

enum { MAX_TREE_DEPTH = 64 };

typedef struct pairwise_tree {
    accumulator accumulator;
    int width;       /* partials in each leaf, which are merged side by side */
    partial *levels; /* the finished branches, largest first */
    uint64_t leaves;
    int depth;
} pairwise_tree;

/* How many levels a tree of up to this many leaves needs. */
INLINE int tree_depth(int64_t leaves) {
    int depth = 1;
    while (leaves > 1) {
        leaves /= 2;
        depth++;
    }
    return depth;
}

/* `levels` has room for `width` partials at each level. */
INLINE pairwise_tree start_tree(accumulator a, int width, partial *levels) {
    const pairwise_tree tree = {a, width, levels, 0, 0};
    return tree;
}

/* The caller fills this, then calls grow_tree. */
INLINE partial *next_leaf(const pairwise_tree *tree) {
    return tree->levels + (ptrdiff_t)tree->depth * tree->width;
}

/* Merges the newest level into the one before it. */
INLINE void join_branches(pairwise_tree *tree) {
    partial *newest = next_leaf(tree);
    for (int i = 0; i < tree->width; i++)
        merge_partials(tree->accumulator, &newest[i - tree->width], &newest[i]);
    tree->depth--;
}

/* The new leaf stands for `leaves` of them: a power of two that divides the count so far. */
INLINE void grow_tree(pairwise_tree *tree, uint64_t leaves) {
    for (uint64_t carry = leaves; tree->leaves & carry; carry *= 2)
        join_branches(tree);
    tree->leaves += leaves;
    tree->depth++;
}

/* Returns the root. There must be a leaf. */
INLINE const partial *finish_tree(pairwise_tree *tree) {
    for (tree->depth--; tree->depth > 0;)
        join_branches(tree);
    return tree->levels;
}

#endif
