channel-kinds-swapped:
  title: "`hipCreateChannelDesc` has the wrong sign for `signed char` and `uchar4`"
  ids: ["hipCreateChannelDesc/of_type/made=schar", "hipCreateChannelDesc/of_type/made=uchar4"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^text_of\(made\)', expected: '^"signed 8 0 0 0"', actual: '^"unsigned 8 0 0 0"'}
    - {message: '^text_of\(made\)', expected: '^"unsigned 8 8 8 8"', actual: '^"signed 8 8 8 8"'}
  cause: The header's specialisations for these two types name the opposite signedness.
  workaround: Give the widths and the kind as arguments.

half2-has-one-channel:
  title: "`hipCreateChannelDescHalf2` describes one channel"
  ids: ["hipCreateChannelDescHalf2"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^text_of\(hipCreateChannelDescHalf2\(\)\)', actual: float 16 0 0 0}
  cause: The header gives the second channel no bits.
  workaround: Call `hipCreateChannelDesc(16, 16, 0, 0, hipChannelFormatKindFloat)`.

array-null-arguments:
  title: "`hipMallocArray` and its kin crash on a null pointer"
  ids:
    - "hip*Array*/refuses/error=null_result"
    - "hip*Array*/refuses/error=null_description"
    - "hipGetLastError/any_call/fail=hipMallocArray"
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The four functions that allocate arrays use both pointers without a check for null.

free-array-refuses-null:
  title: "`hipFreeArray(nullptr)` returns an error"
  severity: wrong-error-code
  ids: ["hipFreeArray/null_array"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^hipFreeArray\(nullptr\) ==', actual: hipErrorInvalidValue}
  cause: hipFreeArray shares the null check of hipArrayDestroy.
  deliberate: AMD's own test of `hipFreeArray` expects this code.
  workaround: Test for null first.

surface-arrays-refused:
  title: "`hipMallocArray` refuses the flags for surfaces and for gathering"
  ids: ["hipCreateSurfaceObject", "hipDestroySurfaceObject", "surf?D*", "tex2Dgather"]
  except: [tex2Dgather/pointer_form]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^could not allocate an array, actual: hipErrorNotSupported}
  cause: The runtime refuses to allocate an array with `hipArraySurfaceLoadStore` or `hipArrayTextureGather`.
  upstream: https://github.com/ROCm/clr/commit/53742adc0

mipmapped-getter-not-exported:
  title: "`hipTexRefGetMipMappedArray` does not link"
  ids: ["hipTexRefGetMipMappedArray"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  outcome: build-error
  symptoms:
    - message: 'undefined reference to .hipTexRefGetMipMappedArray\b'
  cause: >-
    The header spells the name with a capital M in "Mapped", and the library defines it without.

destroy-releases-array:
  title: "`hipDestroyTextureObject` frees the array behind the texture"
  ids: ["hipDestroyTextureObject/array_remains", "hipTexObjectDestroy/array_remains"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: >-
    An array's own image is mistaken for a view, so destroying the object frees the array's memory.

absent-view-reported:
  title: "`hipGetTextureObjectResourceViewDesc` succeeds for a texture without a view"
  severity: wrong-error-code
  ids: ["hipGetTextureObjectResourceViewDesc/without_view"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^hipGetTextureObjectResourceViewDesc\(.* == hipErrorInvalidValue', actual: hipSuccess}
  cause: An object without a view keeps a zeroed one, and reports that.
  workaround: Take a reported width of 0 to mean that there is no view.

null-resource-blames-channels:
  title: "`hipCreateTextureObject` reports a null description as a bad channel format"
  severity: wrong-error-code
  ids: ["hipCreateTextureObject/refuses/error=null_resource"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: ^the call with pResDesc = nullptr, actual: hipErrorInvalidChannelDescriptor}
  cause: >-
    HIP 7.0 announced this code for null descriptions in `hipBindTextureToArray` alone, and the header does not list
    it here. Both share one check, which returns it in a later upstream revision; 7.2's own source was not seen.

getters-always-fail:
  title: "The `hipTexRefGetMipmap...` functions always return an error"
  severity: wrong-error-code
  ids: ["hipTexRefGetMipmap*/refuses"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^hipTexRefGetMipmap(FilterMode|LevelBias|LevelClamp)\(.* failed', actual: hipErrorInvalidValue}
  cause: Each stores its result, and then returns hipErrorInvalidValue.
  workaround: Ignore the status, or read the field of the reference.

anisotropy-getter-always-fails:
  title: "`hipTexRefGetMaxAnisotropy` always returns an error"
  severity: wrong-error-code
  ids: ["hipTexRefGetMaxAnisotropy/refuses"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: '^hipTexRefGetMaxAnisotropy\(.* failed', actual: hipErrorInvalidValue}
  cause: It stores its result, and then returns hipErrorInvalidValue.
  workaround: Ignore the status, or read the reference's `maxAnisotropy`.

third-address-mode-unreadable:
  title: "`hipTexRefGetAddressMode` refuses the third dimension"
  severity: wrong-error-code
  ids: ["hipTexRefGetAddressMode/each_dimension/dim=2"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^hipTexRefGetAddressMode\(.* failed', actual: hipErrorInvalidValue}
  cause: The getter accepts two dimensions, although the setter accepts three.
  deliberate: A comment in the source allows only 0 and 1, as CUDA's documents do.
  workaround: Read the reference's `addressMode[2]`.

border-colour-not-kept:
  title: "`hipTexRefSetBorderColor` and its getter succeed, and do nothing"
  ids: ["hipTexRef?etBorderColor/set_then_get"]
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - message: ^found == colour
  cause: A texture reference has no field for the colour, so both functions only return success.

bind-offset-rounds-up:
  title: "`hipBindTexture` refuses memory that is not aligned"
  ids: ["hipBindTexture/unaligned"]
  targets: [{hip: {since: 5.2, before: 7.2}}]
  symptoms:
    - {message: '^bind\(&offset, block \+ 16\) failed', actual: hipErrorInvalidValue}
  cause: >-
    The distance up to the next aligned address is subtracted from the pointer, which leaves it
    unaligned and is then refused.
  workaround: Round the address down to `textureAlignment`, and add the difference to each index.

unaligned-bind-blames-channels:
  title: "`hipBindTexture` refuses unaligned memory as a bad channel format"
  ids: ["hipBindTexture/unaligned"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: '^bind\(&offset, block \+ 16\) failed', actual: hipErrorInvalidChannelDescriptor}
  cause: >-
    An unaligned address is refused as a bad channel descriptor. Upstream subtracts the distance up to the next
    aligned address, which leaves the pointer unaligned; this release's source was not seen.
  workaround: Round the address down to `textureAlignment`, and add the difference to each index.

bind-null-offset:
  title: "`hipBindTexture` crashes if `offset` is null"
  ids: ["hipBindTexture/no_offset"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The offset is read back through the pointer even when that is null.
  workaround: Pass the address of a variable.

nvidia-null-array-gets-unlisted-code:
  title: "`hipArrayDestroy(nullptr)` returns a code that HIP does not list"
  severity: wrong-error-code
  ids: ["hipArrayDestroy/null_array"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms:
    - {message: '^hipArrayDestroy\(nullptr\) ==', actual: cudaErrorInvalidResourceHandle}
  cause: >-
    The wrapper passes on the driver's `hipErrorInvalidHandle`, which HIP's header does not list for this call.

nvidia-channel-error-becomes-unknown:
  title: "`hipMallocArray` reports a bad format as `hipErrorUnknown`"
  severity: wrong-error-code
  ids: ["hipMallocArray/refuses/error=malformed"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms:
    - {message: '^the call with desc = &three_channels', actual: cudaErrorUnknown}
  cause: >-
    CUDA returns `cudaErrorInvalidChannelDescriptor`, which the wrapper's table of codes lacks, so it becomes
    `hipErrorUnknown`.

linear-width-declared-wrongly:
  title: "`hipDeviceGetTexture1DLinearMaxWidth` cannot be called"
  ids: [hipDeviceGetTexture1DLinearMaxWidth]
  targets: [{hip: {since: 6.4, before: 7.2}}]
  outcome: build-error
  symptoms: [{message: "no matching function for call to 'hipDeviceGetTexture1DLinearMaxWidth'"}]
  cause: The header declares it with a memory pool in place of its result and format, and it is not exported.

linear-width-from-a-clamped-size:
  title: "`hipDeviceGetTexture1DLinearMaxWidth` reports less than the real limit"
  ids: ["hipDeviceGetTexture1DLinearMaxWidth/at_the_limit"]
  targets: [{hip: {since: 7.2}}]
  symptoms: [{message: "^!can_make_texture"}]
  cause: >-
    It divides `maxTexture1DLinear`, an `int`, by the element's size, while textures are checked against
    the device's limit in elements, which is greater. Seen in upstream revisions, not in 7.2's own source.

range-copy-assumes-whole-array:
  title: "`hipMemcpyToArray` and `hipMemcpyFromArray` go wrong for part of a 2D array"
  ids: ["hipMemcpyToArray/part", "hipMemcpyFromArray*/part"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: ^after differs, where: actual == before}
    - {message: ^dst differs, where: actual == 0x5a}
  cause: >-
    They make a rectangle of `count`, dividing it by the array's height for the width and by the bytes of a row for
    the height. That is right only for the whole array; less than a row copies nothing, and succeeds.
  workaround: Use `hipMemcpy2DToArray` or `hipMemcpy2DFromArray`.

layered-rows-cannot-be-copied:
  title: "`hipMemcpy3D` refuses a layered 1D array"
  ids: ["hipMemcpy3D*(array)/box/layout=rows,*", "tex1DLayered", "tex1DLayeredLod", "tex1DLayeredGrad", "surf1DLayered*"]
  except: ["tex1DLayeredLod/by_object/levels=three,*", "tex1DLayeredLod/by_object/levels=halfway,*", "tex1DLayeredGrad/by_object/levels=3,*"]
  targets: [{hip: {since: 5.2, before: 6.1}}]
  symptoms:
    - {message: ^could not write an array, actual: hipErrorInvalidValue}
  cause: The runtime keeps the layers of such an array as its height, and checks the extent's depth against 1.
  upstream: https://github.com/ROCm/clr/commit/5a0085e5166640b1a93822454aa6652335740de4

mipmaps-promised-on-linux:
  title: "`hipMallocMipmappedArray` is documented for Linux, and is not supported there"
  severity: wrong-error-code
  ids: ["hipMallocMipmappedArray/on_linux", "hipMipmappedArrayCreate/on_linux"]
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - {message: '^hip(MallocMipmappedArray|MipmappedArrayCreate)\(.* failed', actual: hipErrorNotSupported}
  cause: >-
    The runtime asks each device for a mipmap extension that only its Windows back end has. The header said so
    until 6.2, and now names the two systems the other way round.
  upstream: https://github.com/ROCm/rocm-systems/pull/2082

device-side-position-ignored:
  title: "`hipMemcpy3D` between an array and device memory uses the wrong place in that memory"
  ids: ["hipMemcpy3D*(array)/box/*,space=device,*"]
  except: ["*/layout=rows,*"]
  targets: [{hip: {since: 5.2, before: 6.1}}]
  symptoms:
    - {message: ^target_array differs, where: index >= 800}
    - {message: ^dst differs, where: actual == dst or index < 792}
    - message: ^byte -\d+ of buffer dst was written
  cause: >-
    The copy kernel takes a byte offset, and is given the position's `x` alone. The row, the slice and the pointer's
    offset within its allocation are left out.
  upstream: https://github.com/ROCm/clr/commit/9a24e1fb305c158cb623b745d95d69647a007fae

nvidia-column-counts-elements:
  title: "`hipMemcpy3D` counts a pointer's `x` in the array's elements, not in bytes"
  ids: ["hipMemcpy3D*(array)/box/*,column=24"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms: [{message: '^hipMemcpy3D(Async)?\(.* failed', actual: cudaErrorInvalidValue}]
  cause: >-
    CUDA multiplies the position by the element's size, although its documents say that a pointer's element is a
    byte. It then copies at the wrong column, or refuses a box that leaves the row. That was measured on an H200.
  workaround: Leave the pointer's `x` at 0, and move the pointer instead.

pointer-offset-ignored:
  title: 2D copies between an array and pinned memory use the start of the allocation
  ids: ["hipMemcpy2DToArray*/part", "hipMemcpy2DFromArray*/part"]
  except: ["*Async_spt/*"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^after differs, where: index >= 56}
    - {message: ^dst differs, where: actual == 0x5a}
    - message: ^byte -\d+ of buffer dst was written
  cause: The copy kernel is not given the pointer's offset within its allocation.

planar-copies-unchecked:
  title: 2D copies to and from an array accept a narrow pitch and an unknown kind
  severity: wrong-error-code
  ids: ["hipMemcpy2D*Array*/refuses/code=narrow_pitch", "hipMemcpy2D*Array*/refuses/code=unknown_kind"]
  except: ["*Async_spt/*"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms: [{message: "== code does not hold", actual: hipSuccess}]
  cause: They neither compare the pitch with the width nor check the kind.

uchar2-described-as-signed:
  title: A `texture<uchar2>` that is bound with its own format reads its bytes as signed
  ids: ["texture formats/by_reference/pitched=true*", "texture formats/by_reference/pitched=false_with_format"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms: [{where: "actual < 0 or abs(actual * 127 - expected * 255) < 0.01"}]
  cause: The reference takes its format from `hipCreateChannelDesc<uchar2>`, which names the signed kind.
  workaround: Pass a channel descriptor when binding.
