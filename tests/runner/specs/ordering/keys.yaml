api: keys
summary: Cases with `ordering` and `cannot_tell`.
include: [cstdlib, hipspec/litmus.hpp]
declare: |
  bool is_disturbed = false;
  std::string memory_model() {
    const char *value = std::getenv("HIPSPEC_VGPU_MEMORY");
    return value != nullptr ? value : "";
  }
requirements:
  holds: {text: It holds., source: "c11, 5.1.2.4"}
cases:
  ordered:
    verifies: [holds]
    ordering: true
    matrix: {turn: [1, 2]}
    host: expect(memory_model() == "weak");
  ordered_alone:
    verifies: [holds]
    ordering: true
    alone: true
    matrix: {turn: [1, 2]}
    host: |
      static int variants_in_process = 0;
      expect(++variants_in_process == 1);
      expect(memory_model() == "weak");
  bystander:
    verifies: [holds]
    ordering: true
    host: |
      is_disturbed = true;
      expect(memory_model() == "weak");
  races:
    verifies: [holds]
    ordering: true
    host: expect(!is_disturbed);
  plain:
    verifies: [holds]
    host: expect(memory_model() == "");
  blind_here:
    verifies: [holds]
    cannot_tell: {arch: [gfx9*], why: the lanes run in step}
    matrix: {value: [1, 2]}
    host: expect(value == 1);
  blind_elsewhere:
    verifies: [holds]
    cannot_tell: {arch: [wave32], why: the lanes run in step}
    host: expect(opaque(1) == 1);
  flag_never_raised:
    verifies: [holds]
    launch: {grid: 2, block: "litmus::block_size"}
    buffers:
      stage: {type: unsigned, count: "litmus::words(threads)", fill: 0}
    device: |
      const litmus::Player<litmus::Partner::on_device> me(stage, i, threads);
      me.read_data_if(me.sees_flag());
    host: expect(litmus::play(stage, threads, launch).violations == 0);
