examples_include = include_directories('.')
examples = {}
foreach name : ['batch_cg', 'cg', 'gmres', 'krylov']
  examples += {name: executable(name, name + '.c', dependencies: [blas1_dep, libm], kwargs: not_installed)}
endforeach
if mpi.found()
  cg_mpi = executable('cg_mpi', 'cg_mpi.c', dependencies: [blas1_mpi_dep, libm], kwargs: not_installed)
endif
custom_backend = shared_module('custom_backend', 'custom_backend.c', dependencies: blas1_dep, kwargs: not_installed)
