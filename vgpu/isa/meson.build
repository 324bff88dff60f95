# The decoder and every instruction that touches no memory. Headers are included as "isa/wave.h".
# ../meson.build has the rest.
isa_include = include_directories('..')
# Meson turns on the library's bounds checks, which keep lane loops from vectorising.
unchecked_args = ['-U_GLIBCXX_ASSERTIONS']
isa_dl_dep = meson.get_compiler('cpp').find_library('dl', required: false)

# The table of architectures in C++, for target.h and target.cpp.
feature_constants = {}
enumerators = []
foreach feature : architecture_features
  constant = 'k'
  foreach word : feature.split('_')
    constant += word[0].to_upper() + word.substring(1)
  endforeach
  feature_constants += {feature: constant}
  enumerators += constant
endforeach
target_rows = []
foreach row : architecture_table
  features = []
  foreach feature : row['features']
    features += feature_constants[feature]
  endforeach
  generic = row['generic'] != '-' ? row['generic'].split(':') : ['', '0']
  members = [
    '{"@0@", @1@}'.format(row['name'], row['elf']),
    '{"@0@", @1@}'.format(generic[0], generic[1]),
    row['gen'],
    row['lds'] + ' << 10',
    row['granule'],
    row['waves'],
    'set_of({' + ', '.join(features) + '})',
  ]
  target_rows += '{' + ', '.join(members) + '}'
endforeach
configure_file(
  input: 'architectures.h.in',
  output: 'architectures.h',
  configuration: {
    'features': ', '.join(enumerators),
    'targets': ', '.join(target_rows),
    'default': default_architectures[0],
  },
)

# From bytes to an action. Most of each file's build time is headers, so they share one unit.
isa_decoder = static_library(
  'vgpu-decoder',
  files(
    'action.cpp',
    'disassembler.cpp',
    'host_vectors.cpp',
    'instruction.cpp',
    'matrix/elements.cpp',
    'matrix/instructions.cpp',
    'matrix/layout.cpp',
    'matrix/wide_waves.cpp',
    'operand_type.cpp',
    'parser.cpp',
    'scalar/operands.cpp',
    'table.cpp',
    'target.cpp',
    'text.cpp',
    'vector/binding.cpp',
    'vector/dpp.cpp',
    'vector/draft.cpp',
    'vector/selection.cpp',
  ),
  override_options: ['optimization=2', 'unity=on', 'unity_size=100'],
  include_directories: isa_include,
  pic: true,
  gnu_symbol_visibility: 'inlineshidden',
)

isa_semantics = static_library(
  'vgpu-semantics',
  files(
    'floats.cpp',
    'matrix/product.cpp',
    'matrix/sums.cpp',
    'scalar/arithmetic.cpp',
    'scalar/control.cpp',
    'scalar/definitions.cpp',
    'scalar/system.cpp',
    'vector/approximate.cpp',
    'vector/bitwise.cpp',
    'vector/comparison.cpp',
    'vector/conversion.cpp',
    'vector/cross_lane.cpp',
    'vector/division.cpp',
    'vector/dot.cpp',
    'vector/float.cpp',
    'vector/integer.cpp',
    'vector/scaled_conversion.cpp',
    'vector/step.cpp',
    'vector/widening.cpp',
  ),
  # The host must not fuse what the GPU rounds twice. The other flags let lane loops vectorise, and
  # change no result.
  cpp_args: unchecked_args
  + ['-ffp-contract=off', '-ftree-vectorize', '-fno-math-errno', '-fno-trapping-math'],
  override_options: ['optimization=2'],
  include_directories: isa_include,
  pic: true,
  gnu_symbol_visibility: 'inlineshidden',
)

isa_headers_dep = declare_dependency(include_directories: isa_include, dependencies: [isa_dl_dep, threads_dep])
isa_dep = declare_dependency(link_with: [isa_decoder, isa_semantics], dependencies: isa_headers_dep)
