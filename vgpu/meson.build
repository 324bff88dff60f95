# The virtual GPU: a libhsa-runtime64.so.1 that interprets the code objects that it is given.
subdir('isa')

# What runs for every wave or access, and so repays more optimisation.
vgpu_hot = static_library(
  'vgpu-hot',
  files(
    'checks/wait_counts.cpp',
    'dispatch/group.cpp',
    'dispatch/scheduler.cpp',
    'isa/code.cpp',
    'isa/memory/lane_exchange.cpp',
    'isa/memory/movers.cpp',
    'isa/memory/scalar_memory.cpp',
    'isa/memory/transfers.cpp',
    'isa/memory/transposed_loads.cpp',
    'isa/memory/window.cpp',
    'isa/wave.cpp',
  ),
  cpp_args: unchecked_args + unity_args,
  dependencies: [isa_dep, rocm_include_dep],
  override_options: ['optimization=3', 'unity=on', 'unity_size=100'],
  pic: true,
  gnu_symbol_visibility: 'hidden',
)

vgpu_core = static_library(
  'vgpu-core',
  files(
    'checks/address_space.cpp',
    'checks/pages.cpp',
    'dispatch/dispatch.cpp',
    'dispatch/location.cpp',
    'events.cpp',
    'isa/effects.cpp',
    'isa/memory/addressing.cpp',
    'isa/memory/atomic_operations.cpp',
    'isa/memory/atomics.cpp',
    'isa/memory/buffer.cpp',
    'isa/memory/data_share.cpp',
    'isa/memory/vector_memory.cpp',
    'settings.cpp',
  ),
  dependencies: [isa_dep, rocm_include_dep, json_dep],
  override_options: ['unity=on', 'unity_size=100'],
  pic: true,
  gnu_symbol_visibility: 'hidden',
)

vgpu_images = static_library(
  'vgpu-images',
  files(
    'isa/image/access.cpp',
    'isa/image/descriptors.cpp',
    'isa/image/footprint.cpp',
    'isa/image/operands.cpp',
    'isa/image/sampling.cpp',
    'isa/memory/data_format.cpp',
    'isa/memory/formats.cpp',
  ),
  dependencies: isa_dep,
  override_options: ['unity=on', 'unity_size=100'],
  pic: true,
  gnu_symbol_visibility: 'hidden',
)

vgpu_weak_memory = static_library(
  'vgpu-weak-memory',
  files(
    'memory/block.cpp',
    'memory/cache.cpp',
    'memory/device.cpp',
    'memory/fragment.cpp',
    'memory/launch.cpp',
    'memory/pauses.cpp',
    'memory/saboteur.cpp',
    'memory/weak_observer.cpp',
  ),
  dependencies: isa_dep,
  override_options: ['optimization=2', 'unity=on', 'unity_size=100'],
  pic: true,
  gnu_symbol_visibility: 'hidden',
)

# Everything below the HSA calls.
vgpu_core_dep = declare_dependency(
  link_with: [vgpu_core, vgpu_hot, vgpu_images, vgpu_weak_memory],
  dependencies: isa_dep,
)

core_libraries = [vgpu_core, vgpu_hot, vgpu_images, vgpu_weak_memory, isa_decoder, isa_semantics]
alias_target('virtual-gpu-core', core_libraries)
lent_libraries = []
foreach library : lender == '' ? [] : core_libraries
  lent_libraries += library.full_path().replace(meson.project_build_root(), lender)
endforeach
lent_core_dep = declare_dependency(
  link_args: ['-Wl,--start-group', lent_libraries, '-Wl,--end-group'],
  dependencies: isa_headers_dep,
)

# These define calls in their own terms, so they must not share a unit with the HSA headers' AMD part.
vgpu_undeclared_calls = static_library(
  'vgpu-undeclared-calls',
  files('hsa/lacking.cpp', 'hsa/newer_calls.cpp', 'hsa/sharing.cpp', 'hsa/virtual_memory.cpp'),
  dependencies: [isa_headers_dep, rocm_include_dep],
  override_options: ['unity=on'],
  pic: true,
)

vgpu_exports = meson.current_source_dir() / 'hsa/exports.map'

vgpu_lib = shared_library(
  'hsa-runtime64',
  files(
    'hsa/agents.cpp',
    'hsa/code_object.cpp',
    'hsa/copies.cpp',
    'hsa/executable.cpp',
    'hsa/images.cpp',
    'hsa/managed.cpp',
    'hsa/memory_files.cpp',
    'hsa/pointers.cpp',
    'hsa/pools.cpp',
    'hsa/queues.cpp',
    'hsa/signals.cpp',
    'hsa/system.cpp',
    'hsa/topology.cpp',
    'hsa/visible_devices.cpp',
    'hsa/watcher.cpp',
  ),
  cpp_args: ['-fno-semantic-interposition', '-DVGPU_GENERIC_TARGETS=' + has_generic_targets.to_string()],
  dependencies: [lender == '' ? vgpu_core_dep : lent_core_dep, rocm_include_dep, dependency('libelf')],
  link_whole: vgpu_undeclared_calls,
  override_options: ['unity=on', 'unity_size=100'],
  # Its threads never end, so it must stay loaded.
  link_args: ['-Wl,--version-script=' + vgpu_exports, '-Wl,-z,nodelete'],
  link_depends: [vgpu_exports, lent_libraries],
  soversion: 1,
  install: true,
  install_dir: tools_dir / 'vgpu',
)

vgpu_search_order = shared_module(
  'hipspec-search-order',
  'hsa/search_order.cpp',
  cpp_args: '-fno-stack-protector',
  link_args: '-nostdlib',
  override_options: ['b_sanitize=none', 'b_coverage=false'],
  install: true,
  install_dir: tools_dir / 'vgpu',
)

subdir('scan')
