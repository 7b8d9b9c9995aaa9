program_tests = {}
foreach name : ['programs', 'program_text']
  program_tests += {name: executable('test_' + name, 'test_@0@.c'.format(name),
                                     include_directories: include_directories('..'), dependencies: support_dep,
                                     override_options: c23)}
endforeach

# .ci/fuzz_programs.sh links this with libFuzzer. Building it here keeps it compiling everywhere.
static_library('fuzz_programs', 'fuzz_programs.c', include_directories: public_include, override_options: c23)

foreach setup, variables : setups
  is_emulated = 'STANDIN_ORDER' in variables
  common = {
    'env': common_variables + variables + {'PYTHONDONTWRITEBYTECODE': '1'},
    'depends': libraries,
    'suite': is_emulated ? 'standin' : setup,
    'timeout': 1200,
  }
  foreach name, program : program_tests
    test('@0@ on @1@'.format(name, setup), program, kwargs: common)
  endforeach
  if is_plain_build
    test('random programs on ' + setup, find_program('test_random.py'),
         args: [shared_blas1, is_emulated ? '100' : '400'], kwargs: common)
    test('program recipes on ' + setup, find_program('test_recipes.py'),
         args: [shared_blas1, files('../../docs/recipes.md')], kwargs: common)
  endif
endforeach

if not meson.is_cross_build()
  quick = ['--backend', 'host', '--peer', 'none', '--ceiling', '10', '--sample', '0.01', '--n', '100']
  test('bench with a program', bench, suite: 'baseline',
       args: quick + ['--program', 'f(y, z, x, a) { y += a * x[z > 1 ? 0 : 1] }', '--args', 'F32:3xn:1x-3,@0,i8:2,F64=0.5'])
  test('bench with the solvers\' programs', bench, suite: 'baseline',
       args: quick + ['--routine', 'program-cg,program-bicgstab,program-minres'])
endif
