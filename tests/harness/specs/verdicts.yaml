# A case's name starts with the outcome that it must get.
api: verdicts
signature: hipError_t hipSetDevice(int device)
include: [hip/hip_fp16.h]
summary: Right and wrong cases for each way of comparing.
requirements:
  holds: {text: The case holds., source: "c11, 1"}

cases:
  pass_crossed_edges:
    verifies: [holds]
    buffers:
      x: {type: float, fill: edges}
      y: {type: float, fill: edges}
    result: {type: float, compare: {ulp: 0}}
    device: x[i] + y[i]
    reference: exact::add(x[i], y[i])
    also_on_host: true

  fail_on_one_pair_of_edges:
    verifies: [holds]
    buffers:
      x: {type: int, fill: edges}
      y: {type: int, fill: edges}
    result: bool
    device: x[i] == INT32_MIN && y[i] == -1
    reference: false

  fail_sign_of_zero:
    verifies: [holds]
    result: {type: float, compare: {ulp: 4}}
    device: -0.0f
    reference: 0.0

  fail_past_the_limit:
    verifies: [holds]
    result: {type: float, compare: {ulp: 2}}
    device: bit_cast<float>(0x3f800003)
    reference: 1.0

  pass_at_the_limit:
    verifies: [holds]
    result: {type: __half2, compare: {ulp: 2}}
    device: bit_cast<__half2>(0x40003c02)
    reference: return {1, either(2, 3)};

  fail_overrun:
    verifies: [holds]
    launch: {block: 4}
    buffers:
      out: {type: int}
    device: out[i] = out[i + 1] = 1;
    reference: out[i] = 1;

  fail_unwritten:
    verifies: [holds]
    launch: {block: 4}
    buffers:
      out: {type: int}
    device: if (i < 3) out[i] = 1;
    reference: out[i] = 1;

  fail_input_changed:
    verifies: [holds]
    buffers:
      in: {type: int, fill: {each: k}}
    result: int
    device: in[i]++
    reference: in[i]

  pass_unordered:
    verifies: [holds]
    matrix:
      kind: [Memory::device, Memory::pinned, Memory::managed]
    buffers:
      out: {type: unsigned, count: 100, compare: unordered, memory: kind}
    device: out[i] = threads - 1 - i;
    reference: out[i] = i;

  fail_unordered_twice_one_value:
    verifies: [holds]
    launch: {block: 3}
    result: {type: unsigned, compare: unordered}
    device: i / 2
    reference: i > 0

  pass_thread_coordinates:
    verifies: [holds]
    launch: {grid: "dim3(2, 1, 3)", block: "dim3(5, 7, 2)"}
    result: uint3
    device: make_uint3(threadIdx.y, blockIdx.z, __lane_id())
    reference: make_uint3(threadIdx.y, blockIdx.z, lane)

  fail_expect:
    verifies: [holds]
    host: expect(gpu.warpSize == 3);

  fail_expect_of_temporaries:
    verifies: [holds]
    host: expect(std::string(20, 'a') >= std::string(20, 'b'));

  fail_in_another_thread:
    verifies: [holds]
    host: std::thread([] { ok(hipSetDevice(-1)); }).join();

  pass_errors:
    verifies: [holds]
    call: {device: 0}
    errors:
      negative: {with: {device: -1}, returns: hipErrorInvalidDevice}

  fail_wrong_code:
    verifies: [holds]
    call: {device: 0}
    errors:
      negative: {with: {device: -1}, returns: hipErrorOutOfMemory}

  fail_invalid_control:
    verifies: [holds]
    call: {device: -2}
    errors:
      negative: {with: {device: -1}, returns: hipErrorInvalidDevice}

  unsupported_condition:
    verifies: [holds]
    needs: {gpu: gpu.warpSize > 64}
    host: expect(false);

  inconclusive_all_unspecified:
    verifies: [holds]
    buffers:
      in: {type: int, fill: random}
    result: int
    device: in[i]
    reference: unspecified()

  inconclusive_check_never_reached:
    verifies: [holds]
    host: if (gpu.warpSize == 3) expect(false);

  inconclusive_launch_never_reached:
    verifies: [holds]
    buffers:
      out: {type: int}
    device: out[i] = 1;
    host: if (gpu.warpSize == 3) launch();
    reference: return;

  inconclusive_reference_overruns:
    verifies: [holds]
    buffers:
      out: {type: int, count: 4}
    device: out[i] = 1;
    reference: out[i] = out[i + 1] = 1;

  build-error_converted_result:
    verifies: [holds]
    result: double
    device: 1.0f
    reference: 1.0
