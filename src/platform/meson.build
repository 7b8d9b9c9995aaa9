# Every call to the operating system. Nothing here includes the rest of src/.
platform_sources = files('library.c', 'log_file.c', 'machine.c', 'text.c', 'variables.c')
