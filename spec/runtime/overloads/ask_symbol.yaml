for_each:
  - {name: hipGetSymbolAddress, what: address on the device, Result: "void *", parameter: void **result}
  - {name: hipGetSymbolSize, what: size, Result: "size_t ", parameter: size_t *result}

api: $name(typed)
signature: template <class T> hipError_t $name($parameter, const T &symbol)
summary: Gives the $what of a `__device__` or `__constant__` variable that is named directly.
description: It takes the variable itself where the C function takes its address.
parameters:
  T: The variable's type.
  result: Receives the answer.
  symbol: The variable.
example: |
  __device__ float table[64];

  hipError_t ask($parameter) { return $name(result, table); }
related: [$name]
declare: |
  __device__ short odd[7];
  __constant__ double one;

requirements:
  same:
    text: It gives the variable's $what, as the C function does.
    source: hip-header, $name

cases:
  same:
    verifies: [same]
    host: |
      const auto compare = [](const auto &variable) {
        // Apart at first, so that two calls which store nothing do not agree.
        ${Result}typed = ($Result)1;
        ${Result}plain = ($Result)2;
        ok($name(&typed, variable));
        ok($name(&plain, static_cast<const void *>(&variable)));
        expect(typed == plain);
      };
      compare(odd);
      compare(one);
