/* Lets sources written for SUNDIALS 6, among them its own examples, compile against 7. */
#ifndef TESTS_SUNDIALS_COMPAT_H
#define TESTS_SUNDIALS_COMPAT_H

#include <sundials/sundials_context.h>
#include <sundials/sundials_nvector.h>

#if SUNDIALS_VERSION_MAJOR >= 7
#include <sundials/sundials_types_deprecated.h>
#define SUNContext_Create(comm, context) SUNContext_Create(SUN_COMM_NULL, context)
#define N_VGetCommunicator(v) (N_VGetCommunicator(v) == SUN_COMM_NULL ? NULL : (void *)(v))
#endif

#endif
