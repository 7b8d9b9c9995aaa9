install_headers('blas1.h')
install_headers(
  'blas1/backend.h',
  'blas1/cblas.h',
  'blas1/diagnostics.h',
  'blas1/dlpack.h',
  'blas1/handle.h',
  'blas1/memory.h',
  'blas1/mixed.h',
  'blas1/program.h',
  'blas1/reductions.h',
  'blas1/rotations.h',
  'blas1/solver.h',
  'blas1/transform.h',
  'blas1/types.h',
  'blas1/updates.h',
  subdir: 'blas1',
)
