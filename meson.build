project(
  'hipspec',
  'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['cpp_std=c++20', 'warning_level=2', 'optimization=1', 'debug=false'],
)

fs = import('fs')
cpp = meson.get_compiler('cpp')
# In a unity build, g++ takes each source for a header.
unity_args = cpp.get_supported_arguments('-Wno-subobject-linkage')
json_dep = dependency('nlohmann_json')
# Debian's doctest has no pkg-config file.
doctest_flags = []
if not cpp.has_header('doctest/doctest.h') or get_option('wrap_mode') == 'forcefallback'
  doctest_flags += '-I' + subproject('doctest').get_variable('include_dir')
endif
doctest_dep = declare_dependency(compile_args: doctest_flags)
threads_dep = dependency('threads')
tools_dir = get_option('libdir') / 'hipspec'

lender = get_option('lender')

subdir('setup')
subdir('runner/harness')
subdir('runner')
tools = [harness_lib, probe_exe] + (lender == '' ? [runner_exe] : [])
if has_vgpu
  subdir('vgpu')
  tools += [vgpu_lib, vgpu_search_order]
  alias_target('virtual-gpu', vgpu_lib, vgpu_search_order)
endif
alias_target('tools', tools)

# toolchain.json, which docs/interfaces.md describes.
harness_dir = meson.project_build_root() / 'runner/harness'
harness_flags = ['-std=c++17', hip_platform == 'nvidia' ? '-Xcompiler=-fPIC' : '-fPIC'] + doctest_flags
helpers = run_command('find', meson.project_source_root() / 'spec', '-maxdepth', '2', '-name', 'include', check: true)
include_flags = []
foreach folder : [harness_include] + helpers.stdout().strip().split('\n')
  include_flags += '-I' + folder
endforeach
harness_flags += include_flags
# A sanitizer's runtime must be in each program that loads the harness.
sanitize_flags = get_option('b_sanitize') == 'none' ? [] : ['-fsanitize=' + get_option('b_sanitize')]
# hipcc, which links some of them, would take clang's.
sanitize_libraries = []
foreach sanitizer, runtime : {'address': '-lasan', 'thread': '-ltsan'}
  sanitize_libraries += sanitizer in get_option('b_sanitize') ? ['-Wl,--no-as-needed', runtime] : []
endforeach
toolchain = configuration_data()
foreach key, words : {
  'platform': [hip_platform],
  'compile': hip_compile + harness_flags,
  'harness_flags': harness_flags,
  'host_compile': cpp.cmd_array() + ['-O2', '-fPIC'] + hip_host_flags + include_flags,
  'arch_flag': [hip_arch_flag],
  'link': cpp.cmd_array() + sanitize_flags,
  'libraries': [harness_lib.full_path(), '-Wl,-rpath,' + harness_dir, '-pthread'] + hip_libraries + sanitize_libraries,
  'probe': [probe_exe.full_path()],
  'vgpu': [has_vgpu ? meson.project_build_root() / 'vgpu' : ''],
  'virtual_architectures': virtual_architectures,
  'all_architectures': all_architectures,
  'default_architectures': default_architectures,
}
  items = []
  foreach word : words
    items += '"' + word.replace('\\', '\\\\').replace('"', '\\"') + '"'
  endforeach
  toolchain.set(key, ', '.join(items))
endforeach
# Any LD_AUDIT leaves too little thread-local storage for some programs, such as those with TSan.
audit = hip_has_rpath ? ', "LD_AUDIT": "/libhipspec-search-order.so"' : ''
toolchain.set('vgpu_paths', '"LD_LIBRARY_PATH": ""' + audit)
configure_file(
  input: 'setup/toolchain.json.in',
  output: 'toolchain.json',
  configuration: toolchain,
)

if get_option('selftest')
  subdir('tests/unit')
endif

installed_python = ''
if get_option('catalogue').disable_auto_if(get_option('selftest')).allowed()
  subdir('generated')
endif
subdir('cli')
