project('cmocka', 'c', version: '1.1.5', license: 'Apache-2.0',
        default_options: ['c_std=gnu99', 'warning_level=0', 'werror=false'])

# What cmocka's own build would find on any POSIX system.
cmocka_args = []
foreach feature : ['MALLOC_H', 'INTTYPES_H', 'SIGNAL_H', 'STRINGS_H', 'SIGLONGJMP', 'STRSIGNAL', 'GCC_THREAD_LOCAL_STORAGE']
  cmocka_args += '-DHAVE_' + feature
endforeach

cmocka_dep = declare_dependency(
  include_directories: include_directories('include', is_system: true),
  link_with: static_library('cmocka', 'src/cmocka.c', c_args: ['-w', cmocka_args], include_directories: 'include'),
)
