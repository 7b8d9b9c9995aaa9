/* The operations of each file in this folder. Each list ends with a null. */
#ifndef HARNESS_OPERATIONS_GROUPS_H
#define HARNESS_OPERATIONS_GROUPS_H

#include "harness/operation.h"

extern const operation *const norm_operations[];
extern const operation *const extreme_operations[];
extern const operation *const dot_operations[];
extern const operation *const update_operations[];
extern const operation *const rotation_operations[];
extern const operation *const elementwise_operations[];
extern const operation *const fused_operations[];
extern const operation *const sundials_operations[];

#endif
