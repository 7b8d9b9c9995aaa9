mpirun = find_program('mpirun', required: false)
if mpi.found() and mpirun.found() and is_plain_build
  test_mpi = executable('test_mpi', 'test_mpi.c', include_directories: '..', dependencies: [support_dep, blas1_mpi_dep],
                        override_options: c23)
  # Open MPI otherwise refuses to run as root, or with more ranks than cores.
  mpi_variables = common_variables + {
    'OMPI_ALLOW_RUN_AS_ROOT': '1', 'OMPI_ALLOW_RUN_AS_ROOT_CONFIRM': '1',
    'OMPI_MCA_rmaps_base_oversubscribe': '1', 'PRTE_MCA_rmaps_default_mapping_policy': ':oversubscribe',
    'OMPI_MCA_mpi_yield_when_idle': '1', 'BLAS1_NUM_THREADS': '1',
  }
  foreach ranks : ['1', '2', '3']
    test('reductions on @0@ ranks'.format(ranks), mpirun, args: ['-n', ranks, test_mpi],
         env: mpi_variables, suite: 'mpi', is_parallel: false, timeout: 300)
    test('CG on @0@ ranks'.format(ranks), mpirun, args: ['-n', ranks, cg_mpi, '50'],
         env: mpi_variables, suite: 'mpi', is_parallel: false, timeout: 300)
  endforeach
  foreach setup, variables : setups
    if setup == 'hip-wave64-forward'
      test('reductions on 2 ranks and the stand-in', mpirun, args: ['-n', '2', test_mpi],
           env: mpi_variables + variables, depends: libraries, suite: 'mpi', is_parallel: false, timeout: 300)
    endif
  endforeach
else
  test('MPI', find_program('sh'), suite: 'mpi',
       args: ['-c', 'echo "skipped: it needs MPI with mpirun, and a native build without sanitizers"; exit 77'])
endif
