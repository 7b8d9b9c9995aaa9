# The examples that run on the N_Vector, by folder. Between them they use the dense, band, diagonal and Krylov
# solvers, the band preconditioner, constraints, root finding and Anderson acceleration.
sundials_examples = {
  'arkode/C_serial': ['ark_brusselator1D', 'ark_heat1D', 'ark_robertson_constraints', 'ark_twowaycouple_mri'],
  'cvode/serial': ['cvAdvDiff_bnd', 'cvDirectDemo_ls', 'cvDiurnal_kry_bp', 'cvRoberts_dns'],
  'ida/serial': ['idaHeat2D_bnd', 'idaHeat2D_kry', 'idaRoberts_dns', 'idaSlCrank_dns'],
  'kinsol/serial': ['kinFerTron_dns', 'kinFoodWeb_kry', 'kinLaplace_picard_bnd', 'kinRoberts_fp'],
}
skipping = ['-c', 'echo "skipped: $0"; exit 77']
shell = find_program('sh')
if sundials_installations.length() == 0
  test('N_Vector', shell, args: [skipping, 'SUNDIALS was not found, or is disabled'], suite: 'sundials')
  subdir_done()
endif

# Debian's package has SUNDIALS's examples and vector suite, and conda-forge's has neither.
# compat.h lets the one copy serve every version.
examples_folder = ''
foreach installation : sundials_installations + [{'root': '/usr'}]
  folder = installation['root'] / 'share/doc/libsundials-dev/examples'
  if examples_folder == '' and fs.is_file(folder / 'nvector/serial/test_nvector.c')
    examples_folder = folder
  endif
endforeach
no_examples = 'SUNDIALS\'s own files are not under any of the prefixes; Debian\'s libsundials-dev has them'
suite_args = ['-isystem', examples_folder / 'nvector/serial']
foreign_args = ['-w', '-include', meson.current_source_dir() / 'compat.h']
foreign_options = {'c_std': 'gnu99', 'optimization': '0', 'werror': false}

vector_libraries = []
foreach installation : sundials_installations
  vector_libraries += vector_libraries.length() == 0 ? libblas1_sundials : shared_library(
    'blas1_sundials_@0@'.format(vector_libraries.length()), sundials_sources,
    dependencies: [blas1_dep, installation['headers'], libm],
    gnu_symbol_visibility: 'hidden',
    override_options: {'b_lundef': false},
  )
endforeach

foreach i : range(sundials_installations.length())
  installation = sundials_installations[i]
  headers = installation['headers']
  solvers = installation['solvers']
  label = 'SUNDIALS @0@, '.format(installation['version'])
  if 'cvode' not in solvers
    test(label + 'N_Vector', shell, args: [skipping, 'libsundials_cvode was not found'], suite: 'sundials')
    continue
  endif
  linking = {
    'include_directories': '..',
    'dependencies': [support_dep, blas1_dep, headers, solvers['cvode']],
    'override_options': c23,
  }

  on_each_backend = {}
  foreach name : ['operations', 'solvers']
    on_each_backend += {name: executable('test_@0@_@1@'.format(name, i), 'test_@0@.c'.format(name),
                                         link_with: vector_libraries[i], kwargs: linking)}
  endforeach
  if examples_folder == ''
    test(label + 'its vector suite and examples', shell, args: [skipping, no_examples], suite: 'sundials')
  else
    suite = static_library('suite_@0@'.format(i), examples_folder / 'nvector/serial/test_nvector.c',
                           c_args: [foreign_args, suite_args], dependencies: headers, override_options: foreign_options)
    on_each_backend += {'its vector suite': executable('test_suite_@0@'.format(i), 'test_suite.c', c_args: suite_args,
                                                       link_with: [suite, vector_libraries[i]], kwargs: linking)}
  endif
  foreach name, program : on_each_backend
    foreach setup, variables : setups
      test('@0@@1@ on @2@'.format(label, name, setup), program, env: common_variables + variables,
           depends: libraries, suite: 'sundials', timeout: 600)
    endforeach
  endforeach

  foreach j : range(sundials_installations.length())
    other = sundials_installations[j]['version']
    if other != installation['version']
      test(label + 'a library for @0@ refuses'.format(other),
           executable('test_mismatch_@0@_@1@'.format(i, j), 'test_mismatch.c', link_with: vector_libraries[j], kwargs: linking),
           env: {'BLAS1_BACKEND': 'host'}, suite: 'sundials')
    endif
  endforeach

  if examples_folder == ''
    continue
  endif
  runner = static_library('run_example_@0@'.format(i), 'run_example.c',
                          dependencies: [blas1_dep, headers], override_options: c23)
  foreach folder, names : sundials_examples
    solver = folder.split('/')[0]
    foreach name : names
      if solver not in solvers
        test(label + name, shell, args: [skipping, 'libsundials_@0@ was not found'.format(solver)], suite: 'sundials')
        continue
      endif
      example = executable('@0@_@1@'.format(name, i), examples_folder / folder / name + '.c',
        c_args: [foreign_args, '-Dmain=example_main', '-DN_VNew_Serial=example_new_vector', '-DN_VDestroy=example_destroy_vector'],
        link_with: [runner, vector_libraries[i]],
        dependencies: [blas1_dep, headers, solvers[solver]],
        override_options: foreign_options,
      )
      # Some write their results to the working folder.
      test(label + name, example, env: common_variables, workdir: meson.current_build_dir(), suite: 'sundials')
    endforeach
  endforeach
endforeach
