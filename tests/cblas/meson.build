test('CBLAS and Fortran symbols',
  executable('test_cblas', 'test_cblas.c', include_directories: '..', dependencies: [support_dep, blas1_cblas_dep],
             override_options: c23),
  env: common_variables + {'BLAS1_BACKEND': 'host'}, suite: 'cblas', timeout: 1200)

if is_plain_build
  preloaded = find_program('preloaded.sh')
  test('Netlib\'s testers', preloaded, args: [shared_cblas, 'netlib'], suite: 'cblas')
  test('bad variables', preloaded, args: [shared_cblas, 'variables'], suite: 'cblas')
  foreach type : ['s', 'd', 'c', 'z']
    test('LAPACK\'s linear equations in ' + type, preloaded,
         args: [shared_cblas, 'xlintst' + type, type + 'test.in'], suite: 'lapack', timeout: 900)
  endforeach
endif
