host_sources = files('backend.c', 'cpu.c', 'multi.c', 'run.c', 'threads.c')

host_isas = {'baseline': []}
if has_vectors and host_machine.cpu_family() == 'x86_64'
  avx2_args = ['-mavx2', '-mfma', '-mf16c', '-mbmi', '-mbmi2']
  avx512_args = avx2_args + ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl']
  foreach isa, args : {'avx2': avx2_args, 'avx512': avx512_args}
    if cc.has_multi_arguments(args)
      host_isas += {isa: args}
    endif
  endforeach
elif has_vectors and host_machine.cpu_family() == 'aarch64' and host_machine.endian() == 'little'
  host_isas += {'neon': []}
endif
foreach isa : ['neon', 'avx2', 'avx512']
  config.set10('BLAS1_HAVE_' + isa.to_upper(), isa in host_isas)
endforeach

# A short call is a few dozen instructions, so where they fall among cache lines shows.
kernel_args = source_args + cc.get_supported_arguments('-falign-functions=64', '-falign-loops=32')

host_objects = []
foreach isa, args : host_isas
  foreach precision : precisions
    name = 'blas1_@0@_@1@'.format(isa, precision)
    unit = static_library(name, 'kernels/unit.c',
      c_args: kernel_args + args + [
        '-DBLAS1_ISA_' + isa.to_upper(),
        '-DBLAS1_UNIT=' + precision,
        '-DBLAS1_UNIT_NAME=' + name,
      ],
      include_directories: source_include,
      gnu_symbol_visibility: 'hidden',
      pic: true,
    )
    host_objects += unit.extract_all_objects(recursive: false)
  endforeach
endforeach
