tools_include = include_directories('.')

harness_dep = declare_dependency(
  include_directories: tools_include,
  dependencies: [blas1_dep, libm, libdl],
  link_with: static_library('harness',
    'harness/data.c',
    'harness/draw.c',
    'harness/judge.c',
    'harness/operands.c',
    'harness/operation.c',
    'harness/operations/dots.c',
    'harness/operations/elementwise.c',
    'harness/operations/extremes.c',
    'harness/operations/fused.c',
    'harness/operations/norms.c',
    'harness/operations/rotations.c',
    'harness/operations/sundials.c',
    'harness/operations/updates.c',
    'harness/oracle.c',
    'harness/peer.c',
    'harness/peer_cblas.c',
    'harness/peer_gpu.c',
    'harness/peer_library.c',
    'harness/problem.c',
    'harness/routines.c',
    'harness/stopwatch.c',
    'harness/transform_oracle.c',
    'harness/transform_problem.c',
    'harness/transform_trial.c',
    'harness/trial.c',
    'harness/values.c',
    include_directories: tools_include,
    dependencies: [blas1_dep, libm, libdl],
    override_options: c23,
  ),
)

bench = executable('blas1-bench',
  'bench/arena.c',
  'bench/cell.c',
  'bench/limits.c',
  'bench/main.c',
  'bench/options.c',
  'bench/program_solvers.c',
  'bench/programs.c',
  'bench/report.c',
  'bench/solvers.c',
  'bench/timing.c',
  'bench/transforms.c',
  dependencies: harness_dep,
  override_options: c23,
  install: true,
  install_rpath: '$ORIGIN/../' + get_option('libdir'),
)

# These are not installed, so a build without the tests makes them only when asked by name.
not_installed = {'build_by_default': tests_option.allowed(), 'override_options': c23}

if has_vectors and not meson.is_cross_build()
  shared_module('bare', 'bare_cblas.c', c_args: cc.get_supported_arguments('-march=native'),
                include_directories: public_include, dependencies: openmp, kwargs: not_installed)
endif
if mpi.found()
  executable('bench-mpi', 'bench_mpi.c', dependencies: [harness_dep, blas1_mpi_dep], kwargs: not_installed)
endif
if sundials_libraries.found()
  executable('bench-sundials', 'bench_sundials.c', dependencies: [harness_dep, blas1_sundials_dep, sundials_libraries],
             kwargs: not_installed)
endif
