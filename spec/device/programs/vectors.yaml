api: programs-vectors
summary: Expressions on clang's vector types, which HIP's `half2`, `short2` and `float4` are built on.
description: |
  Pairs of 16-bit numbers, and on some GPUs pairs of `float`, have packed instructions (`v_pk_add_f16`,
  `v_pk_mad_i16`, `v_pk_fma_f32`), which can also swap, repeat or negate the halves of an operand.
  Vectors of bytes live in words, and longer vectors in several registers. The compiler also makes such
  vectors by itself, out of neighbouring scalar operations.
example: |
  typedef _Float16 pair __attribute__((ext_vector_type(2)));
  __device__ pair crossed_sum(pair a, pair b) { return a.yx + pair{-b.x, b.y}; }
related: [programs-floats, programs-bytes]
also_built_with: {O0: [-O0], O1: [-O1], O2: [-O2], Os: [-Os]}

requirements:
  lanewise:
    text: An operator on vectors acts on each element by itself, and a subscript names one element.
    source: clang-extensions, Vectors and Extended Vectors
    inferred: true

cases:
  vectors:
    verifies: [lanewise]
    programs:
      use: [integer_rules, float_rules]
      count: 48
      rules:
        E: any(u16, i16, u16, i16, u8, i8, u32, i32, u64)
        N: 2 if width(E) == 64 else any(2, 2, 4)
        V: vector_of(E, N)
        P: input(V)
        Q: input(V)
        lane(v): at(v, between(0, 3))
        element: any(lane(P), lane(P), lane(Q), E(0), constant(E), input(E))
        ints: any(P, Q, vector(times(N, element)), V(element), vector(times(N, constant(E))))
        R: any(f16, f16, f32)
        sparse(v): vector(times(N, any(lane(v), E(0))))
        Words: vector_of(u32, 2)
        Two: input(Words)
        Long: any(input(u64), bits(u64, Two))
        moved(x): any(x >> 32, x << 32, x & ones(32), x & ~ones(32))
        Half: input(f16)
        Shorts: vector_of(any(u16, i16), 2)
        short(x): bits(lane_type(Shorts), any(-x, -x, modified(x)))
        Whole: any(u32, u64)
        Parts: any(vector_of(u8, width(Whole) / 8), vector_of(any(u16, i16), width(Whole) / 16))
        parts: bits(Parts, input(Whole))
      shapes:
        integers:
          - binary(ints, ints)
          - binary(binary(P, ints), ints)
          - any(abs(ints), -ints, ints * ints + ints)
        saturated:
          - any(min(P, ~Q) + Q, max(P, ints) - Q, min(max(P, constant(E)), constant(E)))
          - to(vector_of(any(u8, i8), N), min(max(P >> any(0, place(E)), any(0, 0, -128)), any(255, 255, 127)))
        floats_with_a_constant_lane:
          - vector(modified(input(R)), R(any(0.0, -0.0, real)))
          - vector(R(any(0.0, -0.0, real)), modified(input(R)))
        floats_as_integers:
          - binary(vector(short(Half), any(short(Half), short(input(f16)))), input(Shorts))
          - binary(bits(Shorts, modified(input(any(f32, vector_of(f16, 2))))), input(Shorts))
        shuffles:
          - logic(sparse(P), sparse(any(P, Q)))
          - bits(Whole, binary(parts, parts))
          - used(bits(Whole, vector(times(width(Whole) / 8, u8(lane(binary(P, Q)))))))
          - to(vector_of(narrow_type, N), ints)
        halves_of_long_words:
          - logic(bits(Words, moved(Long)), bits(Words, moved(Long)))
          - bits(u64, logic(vector(at(Two, any(0, 1)), 0), vector(0, at(Two, any(0, 1)))))
          - binary(bits(Words, Long if condition else moved(Long)), any(Two, Words(1 << 31), Words(31)))
        three_lanes: digest(passed(binary(vector(times(3, element)), vector(times(3, element)))))
        subscripts:
          - used(at(any(P, binary(P, Q)), input(u32)))
          - stored(any(P, ints), input(u32), element)
          - at(stored(input(vector_of(Narrow, 8)), input(u32), input(Narrow)), input(u32))

  float_vectors:
    verifies: [lanewise]
    needs: {clang: 17}  # For `fma` and `copysign` of vectors.
    programs:
      use: [integer_rules, float_rules]
      count: 48
      rules:
        lane(v): at(v, between(0, 3))
        R: any(f16, f16, f32)
        Pair: vector_of(R, 2)
        S: input(Pair)
        U: input(any(Pair, Pair, vector_of(R, 4)))
        real_element: any(modified(lane(S)), modified(lane(U)), R(real), modified(input(R)))
        reals: modified(any(S, input(Pair), vector(real_element, real_element), vector(real_element, real_element), Pair(real)))
        Halves: bits(vector_of(f16, 2), modified(input(f32)))
        Single: any(bits(f32, modified(input(vector_of(f16, 2)))), at(bits(vector_of(f32, 2), modified(input(f64))), any(0, 1)))
      shapes:
        floats:
          - float_binary(reals, reals)
          - modified(fma(reals, reals, reals))
          - min(max(float_binary(S, reals), 0.0), 1.0)
          - reals if condition else reals
        floats_as_other_floats:
          - float_binary(vector(times(2, at(Halves, any(0, 1)))), input(vector_of(f16, 2)))
          - float_binary(Halves, input(vector_of(f16, 2)))
          - float_binary(vector(Single, Single), input(vector_of(f32, 2)))
        three_lanes: digest(passed(float_binary(vector(times(3, real_element)), modified(vector(times(3, real_element))))))
