if not is_plain_build
  subdir_done()
endif

callers = []
foreach _, program : executables + program_tests
  callers += program
endforeach
test('exports', find_program('check_exports.sh'), suite: 'package',
     args: [shared_blas1, meson.project_source_root() / 'include', callers])

foreach finder : ['pkg-config', 'cmake']
  test('install, and find with ' + finder, find_program('check_install.sh'), suite: 'package', timeout: 300,
       args: [meson.project_build_root(), get_option('prefix'), get_option('libdir'), finder])
endforeach

test('NumPy', find_program('check_numpy.py'), args: shared_blas1, suite: 'package', timeout: 300)

foreach name, module : {'PyTorch': 'torch', 'CuPy': 'cupy'}
  test(name, find_program('check_framework.py'), args: [shared_blas1, module], suite: 'package', timeout: 300)
endforeach

# The manual has code for MPI and SUNDIALS too.
manual_args = sundials_args
mpicc = find_program('mpicc', required: false)
foreach folder : mpicc.found() ? run_command(mpicc, '--showme:incdirs', check: false).stdout().split() : []
  manual_args += fs.is_dir(folder) ? ['-isystem', folder] : []
endforeach
test('the manual\'s code', find_program('check_docs.py'), depends: shared_blas1, suite: 'package', timeout: 300,
     args: [meson.project_source_root(), fs.parent(shared_blas1.full_path()), manual_args])
