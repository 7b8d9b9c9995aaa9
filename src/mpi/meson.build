mpi = dependency('mpi', language: 'c', include_type: 'system',
                 required: get_option('mpi').disable_auto_if(meson.is_cross_build()))
if mpi.found()
  libblas1_mpi = both_libraries('blas1_mpi', 'api.c', 'call.c', 'iamax.c', 'sums.c',
    include_directories: source_include,
    # MPI_Finalize calls back into iamax.c, so dlclose must leave the code in place.
    link_args: cc.get_supported_link_arguments('-Wl,-z,nodelete'),
    dependencies: [blas1_dep, mpi, libm, threads],
    gnu_symbol_visibility: 'hidden',
    version: meson.project_version(),
    soversion: soversion,
    install: true,
    install_rpath: '$ORIGIN',
  )
  install_headers('../../include/blas1/mpi.h', subdir: 'blas1')
  # MPI's own flags come from mpicc, which is how MPI programs are built.
  pkgconfig.generate(
    name: 'blas1-mpi',
    description: 'libblas1\'s reductions over an MPI communicator',
    libraries: ['-L${libdir}', '-lblas1_mpi'],
    requires: 'blas1',
  )
  blas1_mpi_dep = declare_dependency(link_with: libblas1_mpi, dependencies: [blas1_dep, mpi])
  meson.override_dependency('blas1-mpi', blas1_mpi_dep)
endif
