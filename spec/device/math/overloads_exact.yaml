for_each:
  - {T: float, Result: float, Other: float, needs: {}}
  # The host's templates serve integers, and CUDA's guide (F.3.8) allows no C++ library in device code.
  - {T: int, Result: double, Other: double, needs: {platform: amd}}

api: cmath-exact-overloads($T)
signature: $Result std::ldexp($T x, int n)
needs: $needs
summary: The overloads for `$T` of the math functions that split, scale, round or classify a number.
description: >-
  `std::frexp`, `std::modf`, `std::lround`, `std::isnan` and their kin take `$T` in a kernel, and work as the functions
  for `$Result` do. Apart from `pow`, their results are exact.
parameters:
  x: The argument.
  n: The power of two.
returns: The function's value.
example: |
  #include <cmath>

  __global__ void octaves(const $T *x, $Result *out) { out[threadIdx.x] = std::ldexp(x[threadIdx.x], 3); }
related: [cmath-overloads($T), ldexp, frexp, lround]
declare: |
  // Of `a` and `b`, which are the arguments, `c`, a floating-point one, and the integer `n`.
  #define HIPSPEC_EXACT(put) \
    int exponent, quotient; \
    $Result whole; \
    put(std::fma(a, b, c)) put(std::frexp(a, &exponent)) put(exponent) put(std::modf(a, &whole)) put(whole) \
    put(std::remquo(a, b, &quotient)) put(quotient % 8) put(std::scalbln(a, long{n})) put(std::scalbn(a, n)) \
    put(std::ldexp(a, n)) put(std::ilogb(b)) put(std::llrint(a)) put(std::lrint(a)) put(std::llround(a)) \
    put(std::lround(a)) put(std::nearbyint(a)) put(std::nextafter(a, c)) put(std::fpclassify(a) == FP_ZERO) \
    put(std::isfinite(a)) put(std::isinf(a)) put(std::isnan(a)) put(std::isnormal(a)) put(std::signbit(a)) \
    put(std::isgreater(a, c)) put(std::isgreaterequal(a, c)) put(std::isless(a, c)) put(std::islessequal(a, c)) \
    put(std::islessgreater(a, c)) put(std::isunordered(a, c)) put(isinf(a) != 0) put(isnan(a) != 0)
  constexpr unsigned results = 31;

requirements:
  exact:
    text: Each gives what the function for `$Result` gives for the same values.
    source: "cpp17, [cmath.syn]"
  whole_power:
    text: "`pow` with an `int` for its exponent is within 16 ULP of the exact value."
    source: ocml, Supported functions
    inferred: true

cases:
  exact:
    summary: The arguments are small multiples of a quarter, so that ties, zeros and equal pairs occur.
    verifies: [exact]
    needs: {platform: amd}  # As for `int`: nvcc takes `std::fpclassify` for host code.
    launch: {grid: 1, block: 256}
    buffers:
      x: {type: $T, fill: {each: (int(k % 64) - 32) / 4.0}}
      y: {type: $T, fill: {each: "(k % 5 + 4) / (k % 2 ? 4.0 : -2.0)"}}
      z: {type: $Other, fill: {each: "k % 7 == 0 ? x[k] : k % 7 == 1 ? NAN : (int(k / 4) - 32) / 4.0"}}
      values: {type: double, count: results * threads, compare: {ulp: 0}}
    device: |
      const $T a = x[i], b = y[i];
      const $Other c = z[i];
      const int n = i % 9 - 4;
      double *next = &values[results * i];
      #define HIPSPEC_PUT(value) *next++ = value;
      HIPSPEC_EXACT(HIPSPEC_PUT);
    reference: |
      using std::isinf, std::isnan;
      const $Result a = x[i], b = y[i], c = z[i];
      const int n = i % 9 - 4;
      double *next = &values[results * i];
      HIPSPEC_EXACT(HIPSPEC_PUT);

  whole_power:
    verifies: [whole_power]
    buffers:
      x: {type: $Result, fill: {uniform: [-4, 4]}}
      n: {type: int, fill: {uniform: [-5, 5]}}
    result: {type: $Result, compare: {ulp: 16}}
    device: $Result(pow(x[i], n[i]))
    reference: exact::pow(x[i], n[i])
