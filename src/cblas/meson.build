# The shared library carries its own copy of the host backend: it loads nothing else, and a call
# reaches its kernel in one jump. The static one leaves that to libblas1.a.
cblas_sources = files('cblas.c', 'fortran.c', 'shared_handle.c')
cblas_export_list = meson.current_source_dir() / 'cblas.map'

static_cblas = static_library('blas1_cblas', cblas_sources,
  include_directories: source_include,
  c_args: source_args + thread_args + branch_args + cc.get_supported_arguments('-fno-semantic-interposition'),
  dependencies: threads,
  gnu_symbol_visibility: 'hidden',
  pic: true,
  install: true,
)
shared_cblas = shared_library('blas1_cblas',
  objects: static_cblas.extract_all_objects(recursive: false),
  link_with: libblas1.get_static_lib(),
  dependencies: library_dependencies,
  link_args: library_link_args + cc.get_supported_link_arguments('-Wl,--version-script=' + cblas_export_list),
  link_depends: cblas_export_list,
  version: meson.project_version(),
  soversion: soversion,
  install: true,
)

if has_threads
  cblas_shim = shared_module('blis_shim_blas1', shim_source, include_directories: source_include)
endif

pkgconfig.generate(
  name: 'blas1-cblas',
  description: 'CBLAS and Fortran Level 1 on libblas1\'s host backend',
  libraries: ['-L${libdir}', '-lblas1_cblas'],
  requires_private: 'blas1',
)
blas1_cblas_dep = declare_dependency(include_directories: public_include, link_with: shared_cblas)
meson.override_dependency('blas1-cblas', blas1_cblas_dep)
