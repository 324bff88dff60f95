layered-pointer-form-calls-1d:
  title: "`tex2DLayered` does not compile in the form that takes a pointer"
  ids: [tex2DLayered/pointer_form]
  targets: [{hip: {since: 5.2}}]
  outcome: build-error
  symptoms: [{message: "no matching function for call to 'tex1DLayered'"}]
  cause: The overload in `texture_indirect_functions.h` passes its two coordinates and the layer on to `tex1DLayered`.
  workaround: Use the form that returns the texel.

gather-pointer-form-calls-cubemap:
  title: "`tex2Dgather` does not compile in the form that takes a pointer"
  ids: [tex2Dgather/pointer_form]
  targets: [{hip: {since: 5.2}}]
  outcome: build-error
  symptoms: [{message: "no matching function for call to 'texCubemapLayered'"}]
  cause: The overload in `texture_indirect_functions.h` passes its arguments on to `texCubemapLayered`.
  workaround: Use the form that returns the four values.

gather-component-off-by-one:
  title: "`tex2Dgather` on a texture object returns the channel before `comp`"
  ids: [tex2Dgather/component]
  targets: [{hip: {since: 5.2}, arch: [gfx906, gfx908, gfx1*]}]
  symptoms: [{where: actual // 4 == expected // 4 and (actual - expected) % 4 == 3}]
  cause: >-
    Its `switch` takes 1, 2 and 3 for red, green and blue, and anything else for alpha. So the default, 0, gathers
    a constant from a texture of one channel. The form for a reference counts from 0.
  workaround: On AMD, pass `comp + 1`.

gather-rounds-coordinates-down:
  title: "`tex2Dgather` returns the wrong four texels unless the texture's filter is linear"
  ids: ["tex2Dgather/four_texels/filter=point,*"]
  targets: [{hip: {since: 5.2}, arch: [gfx906, gfx908, gfx1*]}]
  symptoms: [{where: expected - actual == 1 or expected - actual == 13 or expected - actual == 14}]
  cause: >-
    For a point sampler the device library rounds the coordinates down, as it does before a sample. Past the middle
    of a texel, that moves the four one step back.
  workaround: Make the texture with `hipFilterModeLinear`.

gfx90a-lacks-level-fetches:
  title: "`tex2DLod`, `tex2DGrad`, `tex2Dgather` and their kin crash the compiler on gfx90a"
  ids: ["tex*Lod", "tex*Grad", tex2Dgather]
  except: ["tex?DLayeredLod/by_object", "texCubemap*Grad", tex2Dgather/pointer_form]
  targets: [{compiler: {since: 15, before: 21}, arch: [gfx90a]}]
  outcome: build-error
  symptoms: [{message: requested image instruction is not supported on this GPU}]
  cause: >-
    gfx90a has only the plain `image_sample`. The headers declare these functions there all the same, and the device
    library asks for the instructions with a level, with gradients or for a gather.

gfx90a-drops-level-fetches:
  title: On gfx90a a kernel that calls `tex2DLod`, `tex2DGrad` or `tex2Dgather` silently does nothing
  ids:
    - "tex?D*Lod/by_object/levels=one,*"
    - "tex?D*Grad/by_object/levels=1,*"
    - "tex?D*Lod/by_reference"
    - "tex?D*Grad/by_reference"
    - tex2Dgather
  except: ["tex?DLayeredLod/by_object", tex2Dgather/pointer_form]
  targets: [{compiler: {since: 21}, arch: [gfx90a]}]
  symptoms: [{actual: 0x5a5a5a5a}]
  cause: >-
    gfx90a has only the plain `image_sample`. The compiler removes the device library's functions that need more,
    with no warning, and then drops the code that leads to their calls as unreachable.

gfx90a-refuses-filtered-layers:
  title: "`hipCreateTextureObject` refuses the linear filter for layered textures on gfx90a"
  severity: wrong-error-code
  ids: ["tex?DLayered/linear", "tex?DLayered/by_reference/filter=linear"]
  targets: [{hip: {since: 5.7}, arch: [gfx90a]}]
  symptoms:
    - {message: '^(could not create a texture|hipBindTextureToArray)', actual: hipErrorNotSupported}
  cause: The check for 3D textures, which gfx90a is documented not to filter, takes any array with a depth for one.

first-address-mode-for-all:
  title: A texture uses `addressMode[0]` for every dimension
  ids: ["tex*/nearest/addressing=mixed"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms: [{where: "at[1] < 0 or at[1] >= 1 or at[2] < 0 or at[2] >= 1"}]
  cause: The runtime makes its sampler from the first mode alone, since HSA's took only one.

border-colour-ignored:
  title: A texture's border is always zero, whatever `borderColor` says
  ids: ["tex*/nearest/addressing=coloured_border"]
  targets: [{hip: {since: 5.2}}]
  symptoms: [{where: expected == 0.5 and actual == 0}]
  cause: The runtime never reads `borderColor`, and ROCr gives every sampler a transparent black border.

view-ignores-layers:
  title: A texture ignores the `firstLayer` of its resource view
  ids: ["tex?DLayered/view_of_layers"]
  targets: [{hip: {since: 5.2}}]
  symptoms: [{where: expected - actual == 37 or expected - actual == 13 * 7}]
  cause: The runtime takes only the format from a view.
  workaround: Add the first layer to each fetch's index.

signed-char-is-no-texel:
  title: Texture and surface functions do not compile for `signed char`
  ids: ["texture formats/element_type/T=signed char"]
  targets: [{hip: {since: 5.2}}]
  outcome: build-error
  symptoms: [{message: "no matching function for call to 'tex2D'"}]
  cause: The header's list of channel types has `char` and `unsigned char`, but not `signed char`.
  workaround: Use `char`.

surface-layer-taken-for-level:
  title: "`surf1DLayeredread`, `surf2DLayeredwrite` and their kin always use layer 0"
  ids: ["surf?DLayered*"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - {message: ^found differs, where: "at[2] > 0"}
    - {message: ^after differs, where: actual == before or index < 37}
  cause: The header passes the layer to the device library's loads and stores as a mipmap level.
  workaround: Use a 3D array, with the layer as `z`.
  upstream: https://github.com/ROCm/rocm-systems/issues/11872

layered-cube-write-takes-a-pointer:
  title: "`surfCubemapLayeredwrite` does not compile"
  ids: [surfCubemapLayeredwrite]
  targets: [{hip: {since: 5.2}}]
  outcome: build-error
  symptoms: [{message: "no matching function for call to 'surfCubemapLayeredwrite'"}]
  cause: The header declares `data` as a pointer, unlike every other write, and its body then treats that as the value.

boundary-mode-ignored:
  title: "`surf1Dread` reads zero out of range, whatever its boundary mode"
  ids: ["surf1Dread/boundary/mode=clamp"]
  targets: [{hip: {since: 5.7}}]
  symptoms: [{where: actual == 0 and (x < 0 or x >= 97)}]
  cause: The function discards the argument.
  deliberate: HIP 7.2's header says that the mode is ignored for now.
  workaround: Clamp the coordinate yourself.

nvidia-1d-filter-blends-second-border:
  title: "`tex1D` returns half the value if `addressMode[1]` is the border and the filter linear"
  ids: [tex1D/linear/addressing=border]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms: [{where: abs(2 * actual - expected) < 2 / 256}]
  cause: >-
    The results are those of a 2D texture of one row at `y = 0`, which lies half in the border above it. That was
    measured on an H200; CUDA's source is not public.
  workaround: Set the border mode only for the dimension that the texture has.

nvidia-view-of-words-is-normalized:
  title: A 16-bit view of an array of 32-bit integers is read as normalised floats
  ids: ["texture formats/view/Stored=unsigned"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms: [{message: ^found differs, input: "^texels = "}]
  cause: >-
    Each channel comes back as the low bits of the float that `hipReadModeNormalizedFloat` would give, although the
    texture asks for `hipReadModeElementType`. That was measured on an H200; CUDA's source is not public.

constant-level-zero-crashes-compiler:
  title: "`tex2DLod` and its kin crash the compiler if the level is the constant 0"
  ids: ["tex*Lod/by_reference"]
  targets: [{compiler: {since: 24}, arch: ["gfx10*", "gfx11*", "gfx12*"]}]
  outcome: build-error
  symptoms: [{message: Broken module found}]
  cause: >-
    The sample is rewritten to the form that takes no level, but keeps the attributes of all its former arguments. The
    verifier stops at "Attribute after last parameter".
  workaround: Use the function without `Lod`.
