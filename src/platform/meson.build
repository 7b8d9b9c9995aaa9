# Every call to the operating system. Nothing here includes the rest of src/.
platform_sources = files(
  'cgroup.c',
  'library.c',
  'log_file.c',
  'machine.c',
  'openmp.c',
  'process.c',
  'text.c',
  'threads.c',
  'variables.c',
)
