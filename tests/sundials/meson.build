if not sundials_libraries.found()
  subdir_done()
endif
suite_folder = (sundials_root == '' ? '/usr' : sundials_root) / 'share/doc/libsundials-dev/examples/nvector/serial'
if not fs.is_file(suite_folder / 'test_nvector.c')
  message('SUNDIALS\'s vector tests are not in', suite_folder, 'so the N_Vector is not tested')
  subdir_done()
endif

suite_args = ['-isystem', suite_folder]
test_sundials = executable('test_sundials', 'test_sundials.c',
  c_args: suite_args,
  include_directories: '..',
  link_with: static_library('sundials_suite', suite_folder / 'test_nvector.c',
                            c_args: ['-w', suite_args], dependencies: sundials),
  dependencies: [support_dep, blas1_sundials_dep, sundials_libraries],
)
foreach setup, variables : setups
  test('N_Vector on ' + setup, test_sundials, env: common_variables + variables, depends: libraries,
       suite: 'sundials', timeout: 600)
endforeach
