#include "isa/host_vectors.h"

namespace vgpu::isa {
namespace {

HostVectors widest_host_vectors() {
#ifdef __x86_64__
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) return HostVectors::kNone;
  if (__builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
      __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw")) {
    return HostVectors::kAvx512;
  }
#endif
  return HostVectors::kAvx2;
}

}  // namespace

HostVectors &host_vectors() {
  static HostVectors vectors = widest_host_vectors();
  return vectors;
}

}  // namespace vgpu::isa
