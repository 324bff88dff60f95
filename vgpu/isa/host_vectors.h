// The host's vector instructions. Hot code is compiled for several kinds, and chosen at run time.
#pragma once

#include <array>

#include "isa/bits.h"

#ifdef __x86_64__
#define VGPU_AVX2 gnu::target("avx2,fma")
#define VGPU_AVX512 gnu::target("avx2,fma,bmi,bmi2,avx512f,avx512vl,avx512dq,avx512bw")
#else
// Other hosts count as having AVX2, and run its code as compiled for them.
#define VGPU_AVX2
#define VGPU_AVX512
#endif

namespace vgpu::isa {

enum class HostVectors : u8 { kNone, kAvx2, kAvx512 };

// Those that instructions bound from now on use: the host's widest, unless a test has lowered it.
HostVectors &host_vectors();

// A word for each of 32 lanes.
struct alignas(64) HalfRow : std::array<u32, 32> {};

// Each kind of host has a Vector, and fills it itself: a function compiled for a narrower host
// would do so word by word, even once inlined.
struct Baseline {
  using Vector = u32 __attribute__((vector_size(16)));

  static void fill(Vector &vector, u32 word) { vector = word - Vector{}; }
};

// top_bits() gathers the sign of each word. Compilers do not find the host's instruction for that.
struct Avx2 {
  using Vector = u32 __attribute__((vector_size(32)));

  [[VGPU_AVX2]] static void fill(Vector &vector, u32 word) { vector = word - Vector{}; }

  [[VGPU_AVX2]] static u32 top_bits(const HalfRow &words) {
    u32 bits = 0;
#ifdef __x86_64__
    using Floats = float __attribute__((vector_size(32), may_alias));
#pragma GCC unroll 4
    for (unsigned i = 0; i < 32; i += 8) {
      bits |= u32(__builtin_ia32_movmskps256(*reinterpret_cast<const Floats *>(&words[i]))) << i;
    }
#else
    for (unsigned i = 0; i < 32; ++i) bits |= words[i] >> 31 << i;
#endif
    return bits;
  }
};

#ifdef __x86_64__
struct Avx512 {
  using Vector = u32 __attribute__((vector_size(64)));

  [[VGPU_AVX512]] static void fill(Vector &vector, u32 word) { vector = word - Vector{}; }

  [[VGPU_AVX512]] static u32 top_bits(const HalfRow &words) {
    using Integers = int __attribute__((vector_size(64), may_alias));
    const auto *halves = reinterpret_cast<const Integers *>(words.data());
    return __builtin_ia32_kunpcksi(__builtin_ia32_cvtd2mask512(halves[1]),
                                   __builtin_ia32_cvtd2mask512(halves[0]));
  }
};
#else
using Avx512 = Avx2;
#endif

// `Body::run<Host>`, compiled with all that it calls for that host.
template <typename Body, typename... Parameters>
[[gnu::flatten, VGPU_AVX2]] auto with_avx2(Parameters... parameters) {
  return Body::template run<Avx2>(parameters...);
}
template <typename Body, typename... Parameters>
[[gnu::flatten, VGPU_AVX512]] auto with_avx512(Parameters... parameters) {
  return Body::template run<Avx512>(parameters...);
}

// The one of them that suits this host, or else `otherwise`.
template <typename Body, typename Result, typename... Parameters>
auto widest(Result (*otherwise)(Parameters...)) {
  if (host_vectors() == HostVectors::kAvx512) return with_avx512<Body, Parameters...>;
  return host_vectors() == HostVectors::kAvx2 ? with_avx2<Body, Parameters...> : otherwise;
}

}  // namespace vgpu::isa
