api: atomics-on-host-memory
summary: The atomic functions without `_system` also update a word in pinned or managed memory.
description: |
  HIP's documents reserve host memory for the `_system` forms. But programs often keep a counter or a result in pinned or
  managed memory, update it from one GPU with plain `atomicMin` or `atomicAdd`, and read it after the kernel has ended.

  Such memory is usually fine-grained. Many of AMD's GPUs silently drop an atomic instruction on it, unless it is an
  integer addition, an exchange or a compare-and-swap. The compiler must then use a loop of the last. For a word that
  takes many updates, device memory is both safer and faster.
example: |
  // `least` comes from hipHostMalloc, and the host reads it after hipDeviceSynchronize.
  __global__ void find_least(const int *values, int *least) { atomicMin(least, values[threadIdx.x]); }
related: [system-scope-atomics, atomicMin, atomicAdd, safeAtomicAdd, unsafeAtomicAdd, option(-munsafe-fp-atomics), hipHostMalloc]
include: [hipspec/atomics.hpp]

requirements:
  integers:
    text: While only one device uses the word, an integer function changes it as it would in device memory.
    source: hip-language, Atomic functions
    inferred: true
  floats:
    text: So does a floating-point one, since by default no instruction is used that is wrong on fine-grained memory.
    source: hip-language, Unsafe floating-point atomic operations
    inferred: true
  safe:
    text: "`safeAtomicAdd` uses no instruction that is wrong on fine-grained memory."
    source: hip-language, Unsafe floating-point atomic operations
  unsafe:
    text: "`unsafeAtomicAdd` adds on fine-grained memory too."
    source: observed, its header calls that undefined; this shows on which GPUs it really goes wrong

cases:
  integers:
    verifies: [integers]
    declare: enum Function { add, sub, exch, cas, least, greatest, bit_and, bit_or, bit_xor, inc, dec };
    matrix:
      function, kind:
        atomicAdd: [add, Memory::pinned]
        atomicSub: [sub, Memory::managed]
        atomicExch: [exch, Memory::pinned]
        atomicCAS: [cas, Memory::managed]
        atomicMin: [least, Memory::pinned]
        atomicMax: [greatest, Memory::managed]
        atomicAnd: [bit_and, Memory::pinned]
        atomicOr: [bit_or, Memory::managed]
        atomicXor: [bit_xor, Memory::pinned]
        atomicInc: [inc, Memory::pinned]
        atomicDec: [dec, Memory::managed]
    launch: {grid: 1, block: 128}
    buffers:
      word: {type: unsigned, fill: random, memory: kind}
      value: {type: unsigned, fill: random}
    result: unsigned
    device: |
      unsigned *const at = word + i, x = value[i];
      switch (function) {
        case add: return atomicAdd(at, x);
        case sub: return atomicSub(at, x);
        case exch: return atomicExch(at, x);
        case cas: return atomicCAS(at, *at + i % 2, x);
        case least: return atomicMin(at, x);
        case greatest: return atomicMax(at, x);
        case bit_and: return atomicAnd(at, x);
        case bit_or: return atomicOr(at, x);
        case bit_xor: return atomicXor(at, x);
        case inc: return atomicInc(at, x);
        default: return atomicDec(at, x);
      }
    reference: |
      const unsigned old = word[i], x = value[i];
      const unsigned updated[] = {old + x, old - x, x, i % 2 ? old : x, std::min(old, x), std::max(old, x), old & x, old | x,
                                  old ^ x, old >= x ? 0 : old + 1, old == 0 || old > x ? x : old - 1};
      return std::exchange(word[i], updated[function]);

  contended:
    verifies: [integers]
    matrix:
      kind: {pinned: Memory::pinned, managed: Memory::managed}
    launch: {grid: 4, block: 256}
    buffers:
      total: {type: unsigned, count: 8, fill: random, memory: kind}
      value: {type: unsigned, fill: random}
    device: atomicAdd(total + i % 8, value[i]);
    reference: total[i % 8] += value[i];

  floats:
    verifies: {floats: function != safeAtomicAdd && function != unsafeAtomicAdd, safe: function == safeAtomicAdd,
               unsafe: function == unsafeAtomicAdd}
    needs: {platform: amd}
    declare: enum Function { add, least, greatest, safe_add, unsafe_add };
    matrix:
      T: {types: [float, double]}
      function: {atomicAdd: add, atomicMin: least, atomicMax: greatest, safeAtomicAdd: safe_add, unsafeAtomicAdd: unsafe_add}
    launch: {grid: 1, block: 128}
    buffers:
      word: {type: T, fill: {each: 1.5 * k - 50}, memory: pinned}
      value: {type: T, fill: {each: k % 17 + 0.25}}
    device: |
      switch (function) {
        case add: atomicAdd(word + i, value[i]); break;
        case least: atomicMin(word + i, value[i]); break;
        case greatest: atomicMax(word + i, value[i]); break;
        case safe_add: safeAtomicAdd(word + i, value[i]); break;
        default: unsafeAtomicAdd(word + i, value[i]);
      }
    reference: |
      const T old = word[i], x = value[i];
      word[i] = function == least ? std::min(old, x) : function == greatest ? std::max(old, x) : old + x;
