cmake_folder = get_option('libdir') / 'cmake/blas1'

up_to_prefix = []
foreach _ : get_option('libdir').split('/')
  up_to_prefix += '..'
endforeach

configure_file(
  input: 'blas1Config.cmake.in',
  output: 'blas1Config.cmake',
  configuration: {'LIBDIR_TO_INCLUDEDIR': join_paths(up_to_prefix) / get_option('includedir')},
  format: 'cmake@',
  install_dir: cmake_folder,
)
configure_file(
  input: 'blas1ConfigVersion.cmake.in',
  output: 'blas1ConfigVersion.cmake',
  configuration: {'VERSION': meson.project_version(), 'SOVERSION': soversion},
  format: 'cmake@',
  install_dir: cmake_folder,
)
