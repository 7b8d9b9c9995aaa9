/* What a caller of the library does through CUDA or HIP itself. */
#ifndef TESTS_VENDOR_H
#define TESTS_VENDOR_H

#include "support/support.h"

/* A function of the runtime that the backend uses, by its CUDA and its HIP name. May be null. */
void (*vendor_function(const char *cuda_name, const char *hip_name))(void);
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a parameter list */
#define VENDOR(cuda_name, hip_name, parameters)                                                    \
    ((int(*) parameters)vendor_function(cuda_name, hip_name))
/* Makes device 0's primary context current, as CUDA's runtime would. */
void use_vendor(void);

bool reaches_pageable_memory(void);

void *new_stream(void);
void wait_for_stream(void *stream);
void destroy_stream(void *stream);

/* Until open_gate, the stream's later work does not start. The CPU stand-in needs no gate for that,
 * since it runs nothing that is not waited for. */
void close_gate(void *stream);
void open_gate(void);

/* Whether the runtime can capture the library's kernels. */
bool captures_kernels(void);
/* Skips the test if it cannot. */
void need_graphs(void);
void begin_capture(void *stream);
/* Returns an instantiated graph. */
void *end_capture(void *stream);
void launch_graph(void *graph, void *stream);
void destroy_graph(void *graph);

void *allocate_pinned(size_t bytes);
void free_pinned(void *memory);

/* One of the CPU stand-in's hooks. Skips the test anywhere else. */
void (*standin_hook(const char *name))(void);

#endif
