if meson.is_cross_build()
  subdir_done()
endif

test('blas1-bench\'s options', find_program('check_options.py'), args: bench, suite: 'bench', timeout: 600)

if is_plain_build
  test('blas1-bench under a German locale', find_program('check_locale.sh'), suite: 'bench', timeout: 300,
       args: [bench, shared_module('sets_locale', 'sets_locale.c', override_options: c23)])
endif
