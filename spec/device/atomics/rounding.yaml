api: atomic-float-sums
summary: Concurrent floating-point `atomicAdd` calls round as if they had been made one after another.
description: |
  Each call adds its own value to the word, and rounds once. The order is not fixed, so the total can differ between
  runs, but it is always one that some order gives.

  A compiler may be tempted to add up a warp's values first, and make one atomic update for them all. With integers
  nobody can tell. With floating point the total, and the values that the calls return, are then ones that no order
  gives. If you want that speed and can accept the rounding, reduce within the warp yourself.
example: |
  // Many small terms are lost against a large total, so add them up in double.
  __global__ void sum(const float *terms, double *total) { atomicAdd(total, double(terms[threadIdx.x])); }
related: [atomicAdd, safeAtomicAdd, option(-munsafe-fp-atomics)]
include: [hipspec/atomics.hpp]

requirements:
  serialized:
    text: Calls on one word are serialized, in some order, and so each sum is rounded by itself.
    source: hip-language, Atomic functions

cases:
  chain:
    summary: Each call's own rounded sum must have been read by another call, or be the word's last value.
    verifies: [serialized]
    matrix:
      T: {types: [float, double]}
      terms: {labels: [different, equal]}
      space: {use: contended_spaces}
    launch: {grid: 4, block: 150}
    buffers:
      value: {type: T, fill: {uniform: [0.001, 3]}}
      held: {type: T, count: threads + 4, fill: {uniform: [1, 100]}}
    device: |
      const T term = value[terms == equal ? blockIdx.x : i];
      held[i] = update_together(space, held + threads, [&](T *at) { return atomicAdd(at, term); });
    reference: |
      const T sum = actual(held[i]) + value[terms == equal ? blockIdx.x : i];
      T gap = sum;
      for (unsigned k = 0; k < threads + 4; ++k) gap = std::min(gap, std::fabs(actual(held[k]) - sum));
      const T epsilons_off = gap / sum / std::numeric_limits<T>::epsilon();
      expect(epsilons_off == 0);
      unspecified(held[i]);
      unspecified(held[threads + i % 4]);

  absorbed:
    summary: Each term is too small to change the word, so in any order the word stays. No result is used. `calls` shows that they were made.
    verifies: [serialized]
    matrix:
      T: {types: [float, double]}
      terms: {labels: [different, equal]}
      space: {use: contended_spaces}
    launch: {grid: 4, block: 150}
    buffers:
      value: {type: T, fill: {uniform: [0.25, 0.45]}}
      total: {type: T, count: 4, fill: "1 / std::numeric_limits<T>::epsilon()"}
      calls: {type: T, count: 4, fill: 0}
    device: |
      const T term = value[terms == equal ? blockIdx.x : i];
      update_together(space, total, [&](T *at) { return atomicAdd(at, term), atomicAdd(calls + blockIdx.x, T(1)), T(); });
    reference: |
      if (i < 4) total[i] += value[i];
      calls[blockIdx.x] += 1;
