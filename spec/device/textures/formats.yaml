api: texture formats
summary: What a fetch makes of each format of texel, and of each kind of memory.
description: |
  A texel has one, two or four channels of 8-, 16- or 32-bit integers, halves or floats. Every texture function
  converts them in the same way; the cases here fetch with `tex2D`.

  Halves always arrive as floats. With `hipReadModeNormalizedFloat`, so do 8- and 16-bit integers, which is the
  only way to filter them. A resource view lets a texture read an array as another format of the same size.
example: |
  // Makes a texture whose bytes are read as floats from 0 to 1.
  hipError_t as_colours(hipTextureObject_t *colours, hipArray_t rgba8) {
    hipResourceDesc resource{};
    resource.resType = hipResourceTypeArray;
    resource.res.array.array = rgba8;
    hipTextureDesc sampling{};
    sampling.readMode = hipReadModeNormalizedFloat;
    return hipCreateTextureObject(colours, &resource, &sampling, nullptr);
  }
related: [tex2D, tex1Dfetch, hipCreateChannelDesc, hipCreateTextureObject]
include: [hipspec/textures.hpp, hip/hip_fp16.h]
needs: {arch: [images, sm_*], gpu: has_images()}
declare: |
  constexpr Layout layout{16, 16};
  // Thread `i` has texel `i`.
  template <class T>
  __device__ T own_texel(hipTextureObject_t object, unsigned i) {
    return tex2D<T>(object, i % layout.width + 0.5f, i / layout.width + 0.5f);
  }

requirements:
  element_type:
    text: >-
      A texel may be a basic integer, a float, or a vector of one, two or four of them. With
      `hipReadModeElementType` it is returned without conversion.
    source: cuda-guide, Texture Memory
  normalized_range:
    text: >-
      With `hipReadModeNormalizedFloat` the full range of an 8- or 16-bit integer is mapped to [0, 1], or if it
      is signed to [-1, 1].
    source: cuda-guide, Texture Memory
  normalized_values:
    text: Within that range an integer reads as its quotient by the type's greatest value.
    source: cuda-guide, Texture Memory
    inferred: true
  halves:
    text: Channels of 16-bit floats are promoted to 32-bit floats.
    source: cuda-guide, 16-Bit Floating-Point Textures
  filters_converted:
    text: The linear filter blends the texels of any texture that returns floats.
    source: cuda-guide, Texture Memory
  srgb:
    text: With `sRGB` the three colour channels are decoded by the sRGB curve, and alpha is not.
    source: cuda-runtime, cudaCreateTextureObject
    inferred: true
  view:
    text: A resource view's `format` says how the array's data is interpreted.
    source: cuda-runtime, cudaCreateTextureObject
  pitched:
    text: A 2D texture can be linear memory, with `pitchInBytes` between its rows.
    source: cuda-runtime, cudaCreateTextureObject
  by_reference:
    text: A reference with `hipReadModeNormalizedFloat` gives the floating-point type that matches its texels.
    source: cuda-guide, tex2D()

cases:
  element_type:
    verifies: [element_type]
    matrix:
      T:
        types: [char, signed char, char2, char4, unsigned char, uchar1, uchar2, uchar4, short, short2, short4, unsigned short,
                ushort2, ushort4, int, int2, int4, unsigned, uint2, uint4, float, float1, float2, float4]
    buffers:
      texels: {type: T, count: layout.count(), fill: texel_fill<T>(), memory: pageable}
      found: {type: T, count: layout.count()}
    arguments: {object: hipTextureObject_t}
    device: found[i] = own_texel<T>(object, i);
    host: |
      const Array array(texel_format<T>(), layout, texels);
      const Texture made(resource_of(array));
      object = made;
      launch();
      ok(hipDeviceSynchronize());
    reference: std::copy_n(texels, layout.count(), found);

  normalized:
    verifies: {normalized_range: values == ends, normalized_values: values == any}
    matrix:
      Stored, T: {types: [[unsigned char, float], [char4, float4], [ushort2, float2], [short, float]]}
      values: {ends: ends_of_range<Stored>(), any: hipspec::random}
    buffers:
      texels: {type: Stored, count: layout.count(), fill: values, memory: pageable}
      found: {type: T, count: layout.count(), compare: {absolute: quarter_step<Stored>}}
    arguments: {object: hipTextureObject_t}
    device: found[i] = own_texel<T>(object, i);
    host: |
      const Array array(texel_format<Stored>(), layout, texels);
      const Texture made(resource_of(array), Addressing{}.describe(hipFilterModePoint, hipReadModeNormalizedFloat));
      object = made;
      launch();
      ok(hipDeviceSynchronize());
    reference: for (size_t k = 0; k < layout.count(); ++k) read_normalized(texels[k], channels_of(&found[k]));

  halves:
    verifies: [halves]
    matrix:
      T: {types: [float, float2, float4]}
    buffers:
      texels: {type: __half, count: layout.count() * channels_in<T>, fill: "log_uniform(0x1p-14, 65504)", memory: pageable}
      found: {type: T, count: layout.count()}
    launch: {grid: 1, block: layout.count()}
    arguments: {object: hipTextureObject_t}
    device: found[i] = own_texel<T>(object, i);
    host: |
      const Array array(Format{16, channels_in<T>}, layout, texels);
      const Texture made(resource_of(array));
      object = made;
      launch();
      ok(hipDeviceSynchronize());
    reference: for (size_t k = 0; k < layout.count() * channels_in<T>; ++k) channels_of(found)[k] = exact::value(texels[k]);

  filtered_bytes:
    verifies: [filters_converted]
    buffers:
      texels: {type: unsigned char, count: layout.count(), fill: random, memory: pageable}
      values: {type: float, count: layout.count(), fill: {each: "texels[k] / 255.0f"}, memory: pageable}
      draw: {type: uint4, count: probes, fill: random, memory: pageable}
      at: {type: float4, count: probes, fill: {each: "coordinates(draw[k], layout)"}}
      found: {type: float, count: probes, compare: {absolute: filter_error(layout)}}
    arguments: {object: hipTextureObject_t}
    device: found[i] = tex2D<float>(object, at[i].x, at[i].y);
    host: |
      const Array array(texel_format<unsigned char>(), layout, texels);
      const Texture made(resource_of(array), Addressing{}.describe(hipFilterModeLinear, hipReadModeNormalizedFloat));
      object = made;
      launch();
      ok(hipDeviceSynchronize());
    reference: for (unsigned k = 0; k < probes; ++k) found[k] = interpolated(values, at[k], layout, {});

  srgb:
    summary: The bound is one step of the stored bytes.
    verifies: [srgb]
    buffers:
      texels: {type: uchar4, count: layout.count(), fill: random, memory: pageable}
      found: {type: float4, count: layout.count(), compare: {absolute: 1.0 / 255}}
    arguments: {object: hipTextureObject_t}
    device: found[i] = own_texel<float4>(object, i);
    host: |
      const Array array(texel_format<uchar4>(), layout, texels);
      hipTextureDesc sampling = Addressing{}.describe(hipFilterModePoint, hipReadModeNormalizedFloat);
      sampling.sRGB = 1;
      const Texture made(resource_of(array), sampling);
      object = made;
      launch();
      ok(hipDeviceSynchronize());
    reference: |
      for (size_t k = 0; k < 4 * layout.count(); ++k) {
        const double c = channels_of(texels)[k] / 255.0;
        channels_of(found)[k] = k % 4 == 3 ? c : c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
      }

  view:
    verifies: [view]
    matrix:
      Stored: {types: [unsigned, uchar4]}
    buffers:
      texels: {type: Stored, count: layout.count(), fill: random, memory: pageable}
      found: {type: short2, count: layout.count()}
    arguments: {object: hipTextureObject_t}
    device: found[i] = own_texel<short2>(object, i);
    host: |
      const Array array(texel_format<Stored>(), layout, texels);
      const hipResourceViewDesc view{hipResViewFormatSignedShort2, layout.width, layout.height};
      const Texture made(resource_of(array), {}, &view);
      object = made;
      launch();
      ok(hipDeviceSynchronize());
    reference: std::memcpy(found, texels, layout.count() * sizeof(Stored));

  pitched:
    verifies: [pitched]
    matrix:
      pitch: {least: "std::max<size_t>(gpu.texturePitchAlignment, 64)", wide: 3 * 512}
    buffers:
      texels: {type: float, count: layout.count(), fill: {each: k + 1}, memory: pageable}
      found: {type: float, count: layout.count()}
    arguments: {object: hipTextureObject_t}
    device: found[i] = own_texel<float>(object, i);
    host: |
      const size_t row = layout.width * sizeof(float);
      const Block block(pitch * layout.height);
      ok(hipMemcpy2D(block, pitch, texels, row, row, layout.height, hipMemcpyHostToDevice));
      hipResourceDesc resource{};
      resource.resType = hipResourceTypePitch2D;
      resource.res.pitch2D = {block, Format{}.channels(), layout.width, layout.height, pitch};
      const Texture made(resource);
      object = made;
      launch();
      ok(hipDeviceSynchronize());
    reference: std::copy_n(texels, layout.count(), found);

  by_reference:
    verifies: [by_reference]
    needs: {platform: amd}
    declare: texture<uchar2, hipTextureType2D, hipReadModeNormalizedFloat> bound;
    matrix:
      pitched, names_format:
        "false": [false, false]
        "true": [true, false]
        false_with_format: [false, true]
        true_with_format: [true, true]
    buffers:
      texels: {type: uchar2, count: layout.count(), fill: random, memory: pageable}
      found: {type: float2, count: layout.count(), compare: {absolute: quarter_step<uchar2>}}
    device: found[i] = tex2D(bound, i % layout.width + 0.5f, i / layout.width + 0.5f);
    host: |
      const size_t row = layout.width * sizeof(uchar2), pitch = 512;
      const Array array(texel_format<uchar2>(), layout, texels);
      const Block block(pitch * layout.height);
      ok(hipMemcpy2D(block, pitch, texels, row, row, layout.height, hipMemcpyHostToDevice));
      size_t offset = 0;
      const hipChannelFormatDesc format = hipCreateChannelDesc<uchar2>();
      if (!pitched) ok(names_format ? hipBindTextureToArray(bound, array, format) : hipBindTextureToArray(bound, array));
      else if (names_format) ok(hipBindTexture2D(&offset, bound, block, format, layout.width, layout.height, pitch));
      else ok(hipBindTexture2D(&offset, bound, block, layout.width, layout.height, pitch));
      launch();
      ok(hipDeviceSynchronize());
      ok(hipUnbindTexture(bound));
    reference: for (size_t k = 0; k < layout.count(); ++k) read_normalized(texels[k], channels_of(&found[k]));
