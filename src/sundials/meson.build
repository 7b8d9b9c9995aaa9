sundials_option = get_option('sundials').disable_auto_if(meson.is_cross_build())
sundials_sources = files('abi.c', 'elementwise.c', 'linear.c', 'nvector.c', 'reductions.c')

# The SUNDIALS under sundials_root, for which the library is installed, then those that only the tests use.
sundials_installations = []
foreach root : sundials_option.allowed() ? [get_option('sundials_root')] + get_option('sundials_test_roots') : []
  args = root == '' ? [] : ['-isystem', root / 'include']
  config = {}
  if cc.has_header('sundials/sundials_config.h', args: args)
    foreach name : ['VERSION_MAJOR', 'VERSION_MINOR', 'DOUBLE_PRECISION', 'MPI_ENABLED']
      config += {name: cc.get_define('SUNDIALS_' + name, prefix: '#include <sundials/sundials_config.h>', args: args)}
    endforeach
  endif
  is_usable = config.get('VERSION_MAJOR', '') in ['6', '7'] and config['DOUBLE_PRECISION'] == '1'
  problem = 'SUNDIALS 6 or 7 in double precision was not found' + (root == '' ? '' : ' under ' + root)

  # SUNDIALS 7's headers include MPI's if it was built with MPI.
  mpi_headers = []
  if is_usable and config['VERSION_MAJOR'] == '7' and config['MPI_ENABLED'] == '1'
    mpi_headers = dependency('mpi', language: 'c', include_type: 'system', required: false)
    is_usable = mpi_headers.found()
    problem = 'this SUNDIALS needs MPI\'s headers, which were not found'
    mpi_headers = mpi_headers.partial_dependency(compile_args: true, includes: true)
  endif

  assert(is_usable or sundials_installations.length() == 0, problem)
  if not sundials_option.require(is_usable, error_message: problem).allowed()
    break
  endif

  # The solvers, for the tests and the benchmark. Archives work from a package that is only unpacked.
  folders = root == '' ? [] : [root / 'lib', root / 'lib64', root / 'lib/@0@-linux-gnu'.format(host_machine.cpu_family())]
  solvers = {}
  foreach name : ['arkode', 'cvode', 'ida', 'kinsol']
    parts = []
    foreach part : config['VERSION_MAJOR'] == '6' ? [name] : [name, 'core']
      found = cc.find_library('sundials_' + part, dirs: folders, static: config['VERSION_MAJOR'] == '6', required: false)
      parts += found.found() ? found : cc.find_library('sundials_' + part, dirs: folders, required: false)
    endforeach
    if parts[0].found() and parts[-1].found()
      solvers += {name: declare_dependency(dependencies: [parts, libm])}
    endif
  endforeach

  sundials_installations += {
    'root': root == '' ? '/usr' : root,
    'version': config['VERSION_MAJOR'] + '.' + config['VERSION_MINOR'],
    'args': args,
    'headers': declare_dependency(compile_args: args, dependencies: mpi_headers),
    'solvers': solvers,
  }
endforeach

sundials = dependency('', required: false)
sundials_libraries = sundials
sundials_args = []
if sundials_installations.length() > 0
  sundials = sundials_installations[0]['headers']
  sundials_args = sundials_installations[0]['args']
  sundials_libraries = sundials_installations[0]['solvers'].get('cvode', sundials_libraries)
  # The four SUNDIALS functions that this calls come from whichever SUNDIALS the program links,
  # so that no second copy is brought in.
  libblas1_sundials = both_libraries('blas1_sundials', sundials_sources,
    dependencies: [blas1_dep, sundials, libm],
    gnu_symbol_visibility: 'hidden',
    override_options: {'b_lundef': false},
    version: meson.project_version(),
    soversion: soversion,
    install: true,
    install_rpath: '$ORIGIN',
  )
  install_headers('../../include/blas1/sundials.h', subdir: 'blas1')
  pkgconfig.generate(
    name: 'blas1-sundials',
    description: 'An N_Vector for SUNDIALS @0@ on libblas1'.format(sundials_installations[0]['version']),
    libraries: ['-L${libdir}', '-lblas1_sundials'],
    requires: 'blas1',
  )
  blas1_sundials_dep = declare_dependency(link_with: libblas1_sundials, dependencies: [blas1_dep, sundials])
  meson.override_dependency('blas1-sundials', blas1_sundials_dep)
endif
