api: tex1Dfetch
signature:
  - template <class T> T tex1Dfetch(hipTextureObject_t textureObject, int x)
  - template <class T> void tex1Dfetch(T *ptr, hipTextureObject_t textureObject, int x)
  - template <class T, hipTextureReadMode readMode> auto tex1Dfetch(texture<T, hipTextureType1D, readMode> t, int x)
summary: Reads one element of a texture of linear memory.
description: |
  This is the only fetch for a `hipResourceTypeLinear` resource; `tex1D` is for arrays. It takes an index, and
  never filters. It can still read 8- and 16-bit integers as normalised floats.

  Keep the index in range: the texture's address mode is ignored. The form for a texture reference is deprecated,
  and exists only on AMD.
parameters:
  T: The type of an element. For an object it is `float`, `float2` or `float4` if the texture holds halves or reads normalised.
  readMode: Whether a reference's 8- and 16-bit integers are read as they are, or as normalised floats.
  textureObject: A texture of linear memory.
  t: A texture reference that is bound to linear memory.
  ptr: Receives the result.
  x: The element's index.
returns: The element.
example: |
  __global__ void look_up(hipTextureObject_t table, const int *keys, float *out, int count) {
    const int k = blockIdx.x * blockDim.x + threadIdx.x;
    if (k < count) out[k] = tex1Dfetch<float>(table, keys[k]);
  }
related: [tex1D, hipCreateTextureObject, hipBindTexture, hipDeviceGetTexture1DLinearMaxWidth]
include: [hipspec/textures.hpp]
needs: {arch: [images, sm_*], gpu: has_images()}
declare: |
  // More than any array is wide.
  constexpr unsigned count = 140000;
  template <class T>
  struct Linear {
    Block block{count * sizeof(T)};
    hipResourceDesc resource{};
    explicit Linear(const T *elements) {
      ok(hipMemcpy(block, elements, count * sizeof(T), hipMemcpyHostToDevice));
      resource.resType = hipResourceTypeLinear;
      resource.res.linear = {block, texel_format<T>().channels(), count * sizeof(T)};
    }
  };

requirements:
  fetches:
    text: It fetches the element at the integer coordinate `x` of the texture's linear memory, with no filtering.
    source: cuda-guide, tex1Dfetch()
  promotes:
    text: Integers can be promoted to floats.
    source: cuda-guide, tex1Dfetch()
  pointer_form:
    text: The overload that stores through a pointer is supported, as is all that HIP's texture headers list.
    source: hip-kernel-language, Texture functions
  by_reference:
    text: With a texture reference, it fetches from the linear memory that is bound to it.
    source: cuda-guide, tex1Dfetch()

cases:
  element_type:
    verifies: [fetches]
    matrix:
      T: {types: [char, ushort2, int, uint2, float4]}
    buffers:
      elements: {type: T, count: count, fill: texel_fill<T>(), memory: pageable}
      x: {type: int, count: probes, fill: {each: "k * (count - 1) / (probes - 1)"}}
      found: {type: T, count: probes}
    launch: {grid: probes / 128, block: 128}
    arguments: {object: hipTextureObject_t}
    device: found[i] = tex1Dfetch<T>(object, x[i]);
    host: |
      const Linear<T> memory(elements);
      const Texture made(memory.resource);
      object = made;
      launch();
      ok(hipDeviceSynchronize());
    reference: for (unsigned k = 0; k < probes; ++k) found[k] = elements[x[k]];

  normalized:
    verifies: [promotes]
    matrix:
      Stored, T: {types: [[uchar4, float4], [short, float]]}
    buffers:
      elements: {type: Stored, count: count, fill: random, memory: pageable}
      found: {type: T, count: probes, compare: {absolute: quarter_step<Stored>}}
    launch: {grid: probes / 128, block: 128}
    arguments: {object: hipTextureObject_t}
    device: found[i] = tex1Dfetch<T>(object, i);
    host: |
      const Linear<Stored> memory(elements);
      const Texture made(memory.resource, Addressing{}.describe(hipFilterModePoint, hipReadModeNormalizedFloat));
      object = made;
      launch();
      ok(hipDeviceSynchronize());
    reference: for (unsigned k = 0; k < probes; ++k) read_normalized(elements[k], channels_of(&found[k]));

  pointer_form:
    verifies: [pointer_form]
    buffers:
      elements: {type: int, count: count, fill: random, memory: pageable}
      found: {type: int, count: probes}
    launch: {grid: probes / 128, block: 128}
    arguments: {object: hipTextureObject_t}
    device: tex1Dfetch(&found[i], object, 3 * i);
    host: |
      const Linear<int> memory(elements);
      const Texture made(memory.resource);
      object = made;
      launch();
      ok(hipDeviceSynchronize());
    reference: for (unsigned k = 0; k < probes; ++k) found[k] = elements[3 * k];

  by_reference:
    verifies: [by_reference]
    needs: {platform: amd}
    declare: texture<int, hipTextureType1D> bound;
    matrix:
      names_format: [false, true]
    buffers:
      elements: {type: int, count: count, fill: random, memory: pageable}
      found: {type: int, count: probes}
    launch: {grid: probes / 128, block: 128}
    device: found[i] = tex1Dfetch(bound, 3 * i);
    host: |
      const Linear<int> memory(elements);
      size_t offset = 0;
      if (names_format) ok(hipBindTexture(&offset, bound, memory.block, hipCreateChannelDesc<int>(), count * sizeof(int)));
      else ok(hipBindTexture(&offset, bound, memory.block, count * sizeof(int)));
      launch();
      ok(hipDeviceSynchronize());
      ok(hipUnbindTexture(bound));
    reference: for (unsigned k = 0; k < probes; ++k) found[k] = elements[3 * k];
