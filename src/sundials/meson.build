sundials_option = get_option('sundials').disable_auto_if(meson.is_cross_build())
sundials_root = get_option('sundials_root')
sundials_args = sundials_root == '' ? [] : ['-isystem', sundials_root / 'include']
sundials_folders = sundials_root == '' ? [] : [
  sundials_root / 'lib', sundials_root / 'lib/@0@-linux-gnu'.format(host_machine.cpu_family()),
]

sundials = dependency('', required: false)
sundials_libraries = sundials
sundials_major = ''
if sundials_option.allowed() and cc.has_header('sundials/sundials_config.h', args: sundials_args)
  sundials_major = cc.get_define('SUNDIALS_VERSION_MAJOR', prefix: '#include <sundials/sundials_config.h>',
                                 args: sundials_args)
endif
if sundials_option.require(sundials_major == '6', error_message: 'SUNDIALS 6 was not found').allowed()
  sundials = declare_dependency(compile_args: sundials_args)
  # Every SUNDIALS package has the three generic N_Vector functions that this calls, so they come from
  # whichever the program links, and no second copy is brought in.
  libblas1_sundials = both_libraries('blas1_sundials', 'nvector.c', 'operations.c',
    dependencies: [blas1_dep, sundials, libm],
    gnu_symbol_visibility: 'hidden',
    override_options: 'b_lundef=false',
    version: meson.project_version(),
    soversion: soversion,
    install: true,
    install_rpath: '$ORIGIN',
  )
  install_headers('../../include/blas1/sundials.h', subdir: 'blas1')
  pkgconfig.generate(
    name: 'blas1-sundials',
    description: 'An N_Vector for SUNDIALS on libblas1',
    libraries: ['-L${libdir}', '-lblas1_sundials'],
    requires: 'blas1',
  )
  blas1_sundials_dep = declare_dependency(link_with: libblas1_sundials, dependencies: [blas1_dep, sundials])
  meson.override_dependency('blas1-sundials', blas1_sundials_dep)

  # For the tests and the benchmark. The archives work from a package that was unpacked but not installed.
  cvode = cc.find_library('sundials_cvode', dirs: sundials_folders, static: true, required: false)
  if cvode.found()
    sundials_libraries = declare_dependency(dependencies: [cvode, libm])
  endif
endif
